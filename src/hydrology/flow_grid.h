/* Which way each cell drains, and the order in which water meets the cells. drainage.h is the way in; this is
 * what its parts share. */
#pragma once

#include "base/geometry.h"
#include "terrain/heightmap.h"

#include <stdint.h>

/* Directions 0 to 7 lead to a neighbour, clockwise from the east. The odd ones are diagonal. */
enum {
    NEIGHBOURS = 8,
    OUTLET = NEIGHBOURS, /* water leaves the map: an edge, the sea, a missing cell or one beside it */
    PIT,                 /* water stays: only where hollows are left closed */
};

typedef struct {
    int width, height;
    uint8_t *directions;
    int32_t steps[PIT + 1]; /* what each direction adds to a cell's index; 0 for an outlet or a pit */
    uint32_t *order;        /* the cells that drain to a neighbour, each before that neighbour */
    size_t order_count;
    uint8_t *donors; /* scratch */
    void *memory;
} FlowGrid;

bool flow_grid_init(FlowGrid *grid, int width, int height, Error *error);
void flow_grid_free(FlowGrid *grid);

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
