/* Which way each cell drains, and the order in which water meets the cells. drainage.h is the way in; this is
 * what its parts share. */
#pragma once

#include "base/geometry.h"
#include "terrain/tiling.h"

#include <stdint.h>

/* Directions 0 to 7 lead to a neighbour, clockwise from the east. The odd ones are diagonal. */
enum {
    NEIGHBOURS = 8,
    OUTLET = NEIGHBOURS, /* water leaves the map: an edge, the sea, a missing cell or one beside it */
    PIT,                 /* water stays: only where hollows are left closed */
    /* On a grid that wraps, a border cell only stands for its twin, just inside the far border. */
    TWIN_TO_EAST,
    TWIN_TO_WEST,
    TWIN_TO_SOUTH,
    TWIN_TO_NORTH,
    DIRECTION_COUNT
};

typedef struct {
    int width, height;
    Tiling wraps;
    uint8_t *directions;
    int32_t steps[DIRECTION_COUNT]; /* what each direction adds to a cell's index; 0 for an outlet or a pit */
    uint32_t *order;                /* the cells that drain to a neighbour, each before that neighbour */
    size_t order_count;
    uint8_t *donors; /* scratch */
    void *memory;
} FlowGrid;

bool flow_grid_init(FlowGrid *grid, int width, int height, Error *error);
void flow_grid_free(FlowGrid *grid);

/* Makes the borders of those axes stand for their twins, where they were outlets. */
void flow_grid_wrap(FlowGrid *grid, Tiling wraps);

/* Calls `visit` for each cell that stands for its twin. A corner's twin is on the border too, and comes
 * first. */
void flow_grid_for_twins(const FlowGrid *grid, void (*visit)(void *data, uint32_t cell), void *data);

/* Finds `order` from `directions`. */
void flow_grid_sort(FlowGrid *grid);

/* The first pit at or after `cell`, or the number of cells if there is none. */
uint32_t flow_next_pit(const FlowGrid *grid, uint32_t cell);

static inline uint32_t flow_cell_count(const FlowGrid *grid)
{
    return (uint32_t)grid->width * (uint32_t)grid->height;
}

static inline Cell direction_step(int direction)
{
    static const Cell steps[PIT + 1] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    return steps[direction];
}

static inline float direction_length(int direction)
{
    static const float lengths[2] = {1, 1.41421356F};
    return lengths[direction & 1];
}

static inline uint8_t direction_opposite(int direction)
{
    return (uint8_t)((direction + NEIGHBOURS / 2) % NEIGHBOURS);
}

static inline uint32_t flow_neighbour(const FlowGrid *grid, uint32_t cell, int direction)
{
    return cell + (uint32_t)grid->steps[direction];
}

/* The cell that `cell` drains to. An outlet or a pit is its own. */
static inline uint32_t flow_receiver(const FlowGrid *grid, uint32_t cell)
{
    return flow_neighbour(grid, cell, grid->directions[cell]);
}

static inline bool flow_stands_for_twin(const FlowGrid *grid, uint32_t cell)
{
    return grid->directions[cell] > PIT;
}

/* `cell`, or the one that it stands for. */
static inline uint32_t flow_real_cell(const FlowGrid *grid, uint32_t cell)
{
    while (flow_stands_for_twin(grid, cell))
        cell = flow_receiver(grid, cell);
    return cell;
}
