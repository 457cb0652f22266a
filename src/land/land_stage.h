/* The land as a stage. Its view is a View. */
#pragma once

#include "land/boxes/grid.h"
#include "stage/stage.h"

extern const StageType land_stage;

/* The boxes of the last frame that showed the land. */
const Grid *land_grid(Renderer *renderer);

/* Call between frames of different Views: only the changes within one View are tracked. */
void land_forget_grid(Renderer *renderer);
