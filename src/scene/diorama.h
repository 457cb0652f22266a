/* The diorama's boxes: lit ground, what stands on it, and the slab's cut sides. */
#pragma once

#include "scene/grid.h"

/* The grid's lattice and projection must be set. `merge` is the fraction of grid_fill's level. */
void diorama_fill(Grid *grid, const View *view, float merge);

/* The height between contour lines in this view: 1, 2 or 5 times a power of ten. */
double diorama_contour_interval(const View *view);
