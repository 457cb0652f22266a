/* The stage that shows a heightmap. Its `view` pointer is a View. */
#pragma once

#include "land/boxes/grid.h"
#include "stage/stage.h"

extern const StageType land_stage;

/* The boxes of the last frame that showed the land. */
const Grid *land_grid(Renderer *renderer);

/* Call before drawing a different View, because the cache only notices changes within one. */
void land_forget_grid(Renderer *renderer);
