/* The lowest ways from each basin into the next. */
#pragma once

#include "hydrology/flow_grid.h"

/* Two neighbouring cells in different basins. */
typedef struct {
    float height;           /* of the higher */
    uint32_t cell : 30;     /* the first */
    uint32_t direction : 2; /* from it to the second */
    uint32_t basins[2];
} Pass;

typedef struct {
    Pass *items; /* owned */
    size_t count, capacity;
} PassList;

/* Lists, lowest first, the lowest pass between each two basins that touch, and perhaps a few higher ones.
 * `basins` has each cell's, and is 0 at every outlet. On failure, too, the list must be freed. */
bool passes_find(PassList *passes, const FlowGrid *grid, const float *heights, const uint32_t *basins,
                 Error *error);
