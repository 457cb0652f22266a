#include "hydrology/descent.h"

#include "base/maths.h"
#include "base/random.h"

/* Each run of cells takes its random weights from random places in one table, so that the loop vectorises. */
enum { RUN_CELLS = 256, WEIGHT_STARTS = 1024 };

typedef struct {
    FlowGrid *grid;
    const float *heights;
    const Descent *descent;
    float weights[WEIGHT_STARTS + RUN_CELLS];
} Slopes;

static void descend_run(const Slopes *slopes, Cell first, int count)
{
    const FlowGrid *grid = slopes->grid;
    const size_t start = (size_t)first.y * (size_t)grid->width + (size_t)first.x;
    const float *heights = slopes->heights + start, *neighbours[NEIGHBOURS], *weights[NEIGHBOURS];
    Random random = {hash_cell(first.x, first.y) ^ slopes->descent->seed};
    for (int direction = 0; direction < NEIGHBOURS; direction++) {
        neighbours[direction] = heights + grid->steps[direction];
        weights[direction] = slopes->weights + random_below(&random, WEIGHT_STARTS);
    }

    const Descent *descent = slopes->descent;
    const float given = descent->row_aspects ? descent->row_aspects[first.y] : descent->aspect;
    const float aspect = given > 0 ? given : 1;
    const float nearness[4] = {1, 1 / sqrtf(1 + aspect * aspect), 1 / aspect, 1 / sqrtf(1 + aspect * aspect)};

    const float sea = descent->sea;
    int32_t chosen[RUN_CELLS];
    for (int x = 0; x < count; x++) {
        float steepest = 0, sum = 0;
        int32_t best = PIT;
        for (int direction = 0; direction < NEIGHBOURS; direction++) {
            const float drop = heights[x] - neighbours[direction][x];
            const float slope = drop * nearness[direction % 4] * weights[direction][x];
            best = slope > steepest ? direction : best;
            steepest = max_float(slope, steepest);
            sum += slope;
        }
        best = heights[x] <= sea ? OUTLET : best;
        chosen[x] = isnan(sum) ? OUTLET : best;
    }
    uint8_t *directions = grid->directions + start;
    for (int x = 0; x < count; x++)
        directions[x] = (uint8_t)chosen[x];
}

/* The cells on the map's edge are outlets from the start. */
static void descend_inner_row(void *shared, int row)
{
    const Slopes *slopes = shared;
    const int end = slopes->grid->width - 1;
    for (int x = 1; x < end; x += RUN_CELLS)
        descend_run(slopes, (Cell){x, row + 1}, min_int(RUN_CELLS, end - x));
}

/* The direction of a neighbour at the same height that drains, or PIT. Straight steps come first. */
static uint8_t level_way_out(const FlowGrid *grid, const float *heights, uint32_t cell)
{
    static const uint8_t straight_first[NEIGHBOURS] = {0, 2, 4, 6, 1, 3, 5, 7};
    for (int i = 0; i < NEIGHBOURS; i++) {
        const uint32_t neighbour = flow_neighbour(grid, cell, straight_first[i]);
        /* A twin's stand-in is none: that twin might drain back to this cell's. */
        if (heights[neighbour] == heights[cell] && grid->directions[neighbour] < PIT)
            return straight_first[i];
    }
    return PIT;
}

/* Breadth first from the `count` cells in the order: pits at the same height drain towards them. */
static void spread_over_level_ground(FlowGrid grid, const float *heights, size_t count)
{
    for (size_t next = 0; next < count; next++) {
        const uint32_t cell = grid.order[next];
        for (int direction = 0; direction < NEIGHBOURS; direction++) {
            const uint32_t neighbour = flow_neighbour(&grid, cell, direction);
            if (grid.directions[neighbour] == PIT && heights[neighbour] == heights[cell]) {
                grid.directions[neighbour] = direction_opposite(direction);
                grid.order[count++] = neighbour;
            }
        }
    }
}

static void drain_level_ground(FlowGrid *grid, const float *heights)
{
    const uint32_t cells = flow_cell_count(grid);
    size_t count = 0;
    for (uint32_t pit = flow_next_pit(grid, 0); pit < cells; pit = flow_next_pit(grid, pit + 1)) {
        /* Kept aside until all are found, or each would be a way out for the next. */
        grid->donors[count] = level_way_out(grid, heights, pit);
        if (grid->donors[count] != PIT)
            grid->order[count++] = pit;
    }
    for (size_t i = 0; i < count; i++)
        grid->directions[grid->order[i]] = grid->donors[i];
    spread_over_level_ground(*grid, heights, count);

    for (uint32_t pit = flow_next_pit(grid, 0); pit < cells; pit = flow_next_pit(grid, pit + 1)) {
        grid->directions[pit] = OUTLET; /* for now, so that the spreading does not come back to it */
        grid->order[0] = pit;
        spread_over_level_ground(*grid, heights, 1);
        grid->directions[pit] = PIT;
    }
}

void descent_find(FlowGrid *grid, const float *heights, const Descent *descent)
{
    Slopes slopes = {.grid = grid, .heights = heights, .descent = descent};
    Random random = {descent->seed};
    for (int i = 0; i < WEIGHT_STARTS + RUN_CELLS; i++)
        slopes.weights[i] = 1 - descent->wander * random_unit(&random);
    for_each_row(descent->parallel, grid->height - 2, descend_inner_row, &slopes);
    drain_level_ground(grid, heights);
}
