/* From a pixel to what is drawn there. */
#pragma once

#include "scene/grid.h"

/* The cell of the land, or of the decor's board, at a pixel of the frame that `grid` was filled for. */
bool view_pick(const View *view, const Grid *grid, vec2s pixel, Cell *cell);
