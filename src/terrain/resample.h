/* Puts a map's heights on another grid. The results are the same on every platform. */
#pragma once

#include "base/parallel.h"
#include "terrain/band.h"

/* New cell i is centred on old cell first + i * step. */
typedef struct {
    double first, step;
    bool wraps; /* past one edge lies the other, as on a map that tiles */
} ResampleAxis;

typedef struct {
    ResampleAxis x, y;
} Resampling;

/* The axis on which `to` cells cover the same ground as `from` did. */
ResampleAxis resample_axis(int from, int to);

/* Fills the heights of `to`. Along an axis that shrinks, a new cell is the mean of the ground that it covers,
 * and is missing only if all of that is. Along one that grows, heights follow a cubic that never overshoots
 * the cells on either side, so a level sea stays level. `parallel` may be NULL. */
void resample(Heightmap *to, const Heightmap *from, Resampling how, ParallelFor *parallel);

/* For a map that arrives in bands. Whether the axis shrinks, and gives the same cells if it wraps as if it
 * does not, since that is not known until the end. */
bool resample_shrinks_either_way(ResampleAxis axis, int from, int to);

/* The first and last of the old rows or columns that a new one is made from, on an axis like that. */
void resample_sources(ResampleAxis axis, int cell, int from, int *first, int *last);

/* Fills rows y0 up to but not including y1, whose sources the band must hold. */
void resample_rows(Heightmap *to, MapBand from, Resampling how, int y0, int y1);

/* Adds a smooth enlargement of `coarse`, which must have no missing cells, to `fine`. The scales are coarse
 * cells per fine cell, and the grids share their north-west corner. */
bool enlarge_onto(Heightmap *fine, const Heightmap *coarse, float scale_x, float scale_y,
                  ParallelFor *parallel, Error *error);

/* Enlarges `coarse` into `fine`, which must be zeroed, displacing each part at random by about a coarse cell.
 * That bends valleys, which would otherwise run straight along the grid's rows and diagonals. */
bool enlarge_warped(Heightmap *fine, const Heightmap *coarse, uint64_t seed, ParallelFor *parallel,
                    Error *error);
