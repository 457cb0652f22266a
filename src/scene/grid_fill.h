/* From a view to its boxes, in either look. */
#pragma once

#include "scene/grid.h"

/* `level` is projection_level or more. Its fraction merges boxes part of the way into the next level's. */
void grid_fill(Grid *grid, const View *view, Size size, float level);
