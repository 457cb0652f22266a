/* Carries heights from a coarse grid to a finer one. `land:` maps rest on this arithmetic. */
#pragma once

#include "hydrology/bands.h"
#include "terrain/heightmap.h"

/* Adds `coarse` to `fine`, smoothly. `scale_x` and `scale_y` are coarse cells to a fine one, and the two
 * share their north-west corner. `coarse` must have no missing cells. */
bool enlarge_onto(Heightmap *fine, const Heightmap *coarse, float scale_x, float scale_y,
                  ParallelFor *parallel, Error *error);

/* Sets `fine`, which must be zeroed, to the same land as `coarse`, with each part of it pushed aside by about
 * a coarse cell. That bends the valleys, which on any one grid run straight along its rows and diagonals. */
bool enlarge_bending(Heightmap *fine, const Heightmap *coarse, uint64_t seed, ParallelFor *parallel,
                     Error *error);
