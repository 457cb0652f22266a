/* Flow routing (D8): each cell drains to one of its eight neighbours, until the water reaches an outlet. It
 * takes 10 bytes a cell, and the results are the same on every platform and with any number of threads.
 *
 * After drainage_find, flow_receiver leads from any cell to the next one downstream. */
#pragma once

#include "base/parallel.h"
#include "terrain/survey.h"

/* Directions 0 to 7 lead to a neighbour, clockwise from the east. The odd ones are diagonal. */
enum {
    NEIGHBOURS = 8,
    OUTLET = NEIGHBOURS, /* water leaves the map: an edge, the sea, a missing cell or one beside it */
    PIT,                 /* water stays: only where hollows are left closed */
    /* On a grid that wraps, the border is of ghost cells. Each drains to the real cell that it copies, just
       inside the opposite border. */
    GHOST_TO_EAST,
    GHOST_TO_WEST,
    GHOST_TO_SOUTH,
    GHOST_TO_NORTH,
    DIRECTION_COUNT
};

/* Which way each cell drains, and the cells in upstream-to-downstream order. */
typedef struct {
    int width, height;
    Tiling wraps;
    uint8_t *directions;
    int32_t steps[DIRECTION_COUNT]; /* what each direction adds to a cell's index; 0 for an outlet or a pit */
    uint32_t *order;                /* the cells that drain to a neighbour, each before that neighbour */
    size_t order_count;
    uint8_t *donors; /* scratch, a byte for each cell */
    void *memory;    /* owns `directions` and `donors` */
} FlowGrid;

/* Turns the borders along those axes from outlets into ghost cells. */
void flow_grid_wrap(FlowGrid *grid, Tiling wraps);

/* Calls `visit` for each ghost cell. A corner copies another ghost, which is visited first. */
void flow_grid_for_ghosts(const FlowGrid *grid, void (*visit)(void *data, uint32_t cell), void *data);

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

static inline bool flow_is_ghost(const FlowGrid *grid, uint32_t cell)
{
    return grid->directions[cell] > PIT;
}

/* `cell` or, for a ghost, the real cell that it copies. */
static inline uint32_t flow_real_cell(const FlowGrid *grid, uint32_t cell)
{
    while (flow_is_ghost(grid, cell))
        cell = flow_receiver(grid, cell);
    return cell;
}

/* How each cell picks its way down. */
typedef struct {
    float sea;     /* cells at or below it are outlets; -INFINITY for none */
    float wander;  /* 0 to 1: each slope is weakened at random by up to this share, which hides the grid */
    uint64_t seed; /* of the wander */
    ParallelFor *parallel;    /* may be NULL */
    float aspect;             /* a cell's length north to south over its width; 0 for square */
    const float *row_aspects; /* one for each row, in place of that; may be NULL */
} Descent;

typedef struct {
    FlowGrid flow;
    uint32_t *areas; /* how many cells drain through each, itself included */
} Drainage;

bool drainage_init(Drainage *drainage, int width, int height, Error *error);
void drainage_free(Drainage *drainage);

/* Routes all water to an outlet: each hollow spills over its lowest pass. May be called again with other
 * heights. Unless it is NULL, `filled` gets the heights with each hollow raised to its spill level; it may be
 * `heights` itself. */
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

/* A step of drainage_find, in hollows.c. Reverses the path from each pit of a sorted grid to its pass, which
 * invalidates the order. A hollow that is deeper than `deepest`, or has no way out, keeps its lowest pit.
 * `labels` is scratch, one for each cell. `filled` is as above. */
bool hollows_open(FlowGrid *grid, const float *heights, float deepest, uint32_t *labels, float *filled,
                  Error *error);
