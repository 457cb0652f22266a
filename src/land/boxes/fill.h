/* Makes a frame's boxes: fill.c builds the still scene, and life.c animates a copy of it. */
#pragma once

#include "land/boxes/grid.h"
#include "stage/stage.h"

/* Fills the grid in the view's look. `level` is at least projection_level, and its fraction blends the boxes
 * towards the next coarser level. `size` and `room` are as in projection_of. */
void grid_fill(Grid *grid, const View *view, Size size, Size room, float level);

/* A diorama with more boxes than projection_level allows is a poster, and is listed a patch at a time, so
 * that it needs 10 bytes for each box and not 140. Drawn in their order, the patches make the whole picture.
 */
bool grid_begin_poster(Grid *grid, const View *view, Size size, int level, Error *error);
int grid_patch_count(const Grid *grid);
/* Lists the patch's boxes, less most of those that miss these pixels. */
void grid_fill_patch(Grid *grid, const View *view, int patch, CellRect pixels);

/* The height between contour lines in this view: 1, 2 or 5 times a power of ten. */
double diorama_contour_interval(const View *view);

/* The grid's boxes with surf, ripples, glints, cloud shadows, birds and smoke, valid until the next call.
 * The animation is a function of the clock alone, so any frame can be drawn again. */
const BoxList *life_animate(Grid *grid, const View *view, const LifeClock *clock);
