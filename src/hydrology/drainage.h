/* Where rain goes: each cell drains to one of its eight neighbours, and all water reaches an outlet.
 *
 *     Drainage drainage;
 *     drainage_init(&drainage, map.width, map.height, error);
 *     drainage_find(&drainage, map.samples, &(Descent){.sea = -INFINITY}, NULL, error);
 *     for (cell = spring; drainage.flow.directions[cell] != OUTLET; cell = flow_receiver(&drainage.flow,
 * cell)) drainage.areas[cell] cells drain through here
 *
 * It takes 10 bytes a cell. Results are the same on every platform and with any number of threads. */
#pragma once

#include "hydrology/descent.h"

typedef struct {
    FlowGrid flow;
    uint32_t *areas; /* the cells that drain through each, itself included */
} Drainage;

bool drainage_init(Drainage *drainage, int width, int height, Error *error);
void drainage_free(Drainage *drainage);

/* May be called again with other heights. Unless it is NULL, `filled` gets the heights with each hollow
 * raised to its spill level; it may be `heights` itself. */
bool drainage_find(Drainage *drainage, const float *heights, const Descent *descent, float *filled,
                   Error *error);

/* The same, but water that runs into a hollow deeper than `deepest` stays there. The grid may wrap. */
bool drainage_find_shallow(Drainage *drainage, const float *heights, const Descent *descent, float deepest,
                           Error *error);

/* Twice as fast, but water that runs into a hollow stays there. */
void drainage_find_closed(Drainage *drainage, const float *heights, const Descent *descent);

/* These two replace a map's heights, and missing cells stay missing. Water leaves only by the edges and the
 * missing cells. `parallel` and `row_aspects` (see Descent) may be NULL. On failure the map is unchanged. */
bool drainage_fill_map(Heightmap *map, ParallelFor *parallel, Error *error);
bool drainage_flow_map(Heightmap *map, const float *row_aspects, ParallelFor *parallel, Error *error);
