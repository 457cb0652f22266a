/* A map on ever coarser grids, each of which covers exactly the same ground. Unlike a pyramid's, oblong cells
 * grow along their short side until they are square. */
#pragma once

#include "hydrology/bands.h"
#include "terrain/resample.h"

enum { MAX_SCALES = 20 };

typedef struct {
    Heightmap maps[MAX_SCALES]; /* the first borrows the map's memory; the last is one cell */
    float aspects[MAX_SCALES];  /* a cell's length north to south over its width */
    int count;
} Scales;

/* Even on failure, they must be freed. `parallel` may be NULL. */
bool scales_init(Scales *scales, const Heightmap *map, ParallelFor *parallel, Error *error);
void scales_free(Scales *scales);

/* All of resample_rows, shared out among cores. */
void scales_resample(Heightmap *to, const Heightmap *from, Resampling how, ParallelFor *parallel);
