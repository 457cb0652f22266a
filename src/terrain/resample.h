/* A map on another grid.
 *
 * Along an axis that shrinks, a new cell is the mean of the ground that it covers, and is missing only if all
 * of that is. Along one that grows, heights follow a cubic that never overshoots the cells on either side, so
 * a level sea stays level. The heights are the same on every platform. */
#pragma once

#include "terrain/heightmap.h"

/* New cell i is centred on old cell first + i * step. */
typedef struct {
    double first, step;
    bool wraps; /* past either edge lies the other, and not the end of the ground */
} ResampleAxis;

typedef struct {
    ResampleAxis x, y;
} Resampling;

/* The axis on which `to` cells cover the same ground as `from` did. */
ResampleAxis resample_axis(int from, int to);

/* Fills the heights of rows y0 up to y1 of `to`. Threads may fill different rows at once. */
void resample_rows(Heightmap *to, const Heightmap *from, Resampling how, int y0, int y1);
