#include "hydrology/drainage.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"

#include <string.h>

bool drainage_init(Drainage *drainage, int width, int height, Error *error)
{
    *drainage = (Drainage){.flow = {.width = width, .height = height}};
    FlowGrid *grid = &drainage->flow;
    for (int direction = 0; direction < NEIGHBOURS; direction++)
        grid->steps[direction] = direction_step(direction).y * width + direction_step(direction).x;

    /* A margin of outlets before and after the directions lets count_donors read every neighbour without
     * bounds checks. */
    const size_t cells = flow_cell_count(grid), margin = (size_t)width + 1;
    grid->order = try_allocate(cells + 1, sizeof *grid->order, error);
    grid->memory = try_allocate(cells + margin, 2, error);
    drainage->areas = try_allocate(cells, sizeof *drainage->areas, error);
    if (!grid->order || !grid->memory || !drainage->areas) {
        drainage_free(drainage);
        return false;
    }
    grid->donors = grid->memory;
    grid->directions = grid->donors + cells + margin;
    memset(grid->directions - margin, OUTLET, cells + 2 * margin);
    return true;
}

void drainage_free(Drainage *drainage)
{
    free(drainage->flow.order);
    free(drainage->flow.memory);
    free(drainage->areas);
    *drainage = (Drainage){0};
}

void flow_grid_wrap(FlowGrid *grid, Tiling wraps)
{
    const int width = grid->width, height = grid->height;
    grid->wraps = wraps;
    grid->steps[GHOST_TO_EAST] = width - 2;
    grid->steps[GHOST_TO_WEST] = 2 - width;
    grid->steps[GHOST_TO_SOUTH] = (height - 2) * width;
    grid->steps[GHOST_TO_NORTH] = (2 - height) * width;
    for (uint32_t first = 0; wraps.x && first < flow_cell_count(grid); first += (uint32_t)width) {
        grid->directions[first] = GHOST_TO_EAST;
        grid->directions[first + (uint32_t)width - 1] = GHOST_TO_WEST;
    }
    if (wraps.y) {
        memset(grid->directions, GHOST_TO_SOUTH, (size_t)width);
        memset(grid->directions + flow_cell_count(grid) - width, GHOST_TO_NORTH, (size_t)width);
    }
}

void flow_grid_for_ghosts(const FlowGrid *grid, void (*visit)(void *data, uint32_t cell), void *data)
{
    const uint32_t width = (uint32_t)grid->width, cells = flow_cell_count(grid);
    const uint32_t top = grid->wraps.y ? width : 0;
    for (uint32_t first = top; grid->wraps.x && first < cells - top; first += width) {
        visit(data, first);
        visit(data, first + width - 1);
    }
    for (uint32_t x = 0; x < top; x++) {
        visit(data, x);
        visit(data, cells - width + x);
    }
}

uint32_t flow_next_pit(const FlowGrid *grid, uint32_t cell)
{
    const uint8_t *pit = memchr(grid->directions + cell, PIT, flow_cell_count(grid) - cell);
    return pit ? (uint32_t)(pit - grid->directions) : flow_cell_count(grid);
}

/* Each run of cells takes its random weights from random places in one table, so that the loop vectorises. */
enum { RUN_CELLS = 256, WEIGHT_STARTS = 1024 };

typedef struct {
    FlowGrid *grid;
    const float *heights;
    const Descent *descent;
    float weights[WEIGHT_STARTS + RUN_CELLS];
} DescentJob;

static void descend_run(const DescentJob *job, Cell first, int count)
{
    const FlowGrid *grid = job->grid;
    const size_t start = (size_t)first.y * (size_t)grid->width + (size_t)first.x;
    const float *heights = job->heights + start, *neighbours[NEIGHBOURS], *weights[NEIGHBOURS];
    Random random = {hash_cell(first.x, first.y) ^ job->descent->seed};
    for (int direction = 0; direction < NEIGHBOURS; direction++) {
        neighbours[direction] = heights + grid->steps[direction];
        weights[direction] = job->weights + random_below(&random, WEIGHT_STARTS);
    }

    const Descent *descent = job->descent;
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
    const DescentJob *job = shared;
    const int end = job->grid->width - 1;
    for (int x = 1; x < end; x += RUN_CELLS)
        descend_run(job, (Cell){x, row + 1}, min_int(RUN_CELLS, end - x));
}

/* The direction of a neighbour at the same height that drains, or PIT. Straight steps come first. */
static uint8_t level_way_out(const FlowGrid *grid, const float *heights, uint32_t cell)
{
    static const uint8_t straight_first[NEIGHBOURS] = {0, 2, 4, 6, 1, 3, 5, 7};
    for (int i = 0; i < NEIGHBOURS; i++) {
        const uint32_t neighbour = flow_neighbour(grid, cell, straight_first[i]);
        /* Not through a ghost: its real cell might drain back to this one. */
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
        /* Applied only after all are found, or each would be a way out for the next. */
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

/* Points each cell at its steepest lower neighbour. Level ground drains to its nearest way down; where it has
 * none, one of its cells is a PIT and the others drain to that. Uses the order as scratch. */
static void point_downhill(FlowGrid *grid, const float *heights, const Descent *descent)
{
    DescentJob job = {.grid = grid, .heights = heights, .descent = descent};
    Random random = {descent->seed};
    for (int i = 0; i < WEIGHT_STARTS + RUN_CELLS; i++)
        job.weights[i] = 1 - descent->wander * random_unit(&random);
    for_each_row(descent->parallel, grid->height - 2, descend_inner_row, &job);
    drain_level_ground(grid, heights);
}

/* Counts the neighbours that drain into each cell, plus one that the sort removes when its scan reaches the
 * cell. Outlets and pits get plus two, so that they never join the order. */
static void count_donors(FlowGrid grid, uint8_t *restrict donors)
{
    const ptrdiff_t cells = (ptrdiff_t)flow_cell_count(&grid);
    for (ptrdiff_t cell = 0; cell < cells; cell++) {
        uint8_t count = grid.directions[cell] >= OUTLET ? 2 : 1;
        for (int direction = 0; direction < NEIGHBOURS; direction++)
            count = (uint8_t)(count + (grid.directions[cell - grid.steps[direction]] == direction));
        donors[cell] = count;
    }
}

/* count_donors treated the ghost as an outlet. */
static void count_ghost_as_donor(void *data, uint32_t cell)
{
    const FlowGrid *grid = data;
    grid->donors[cell]--;
    grid->donors[flow_receiver(grid, cell)]++;
}

/* Finds `order` from `directions`, by Kahn's topological sort. Each cell is written past the end of the
 * queue, which then grows or does not: a branch here would be mispredicted half the time. */
static void sort_cells(FlowGrid *grid)
{
    enum { SORT_BATCH = 1 << 16 }; /* cells scanned at a time, so that the order stays local in the cache */
    const FlowGrid flow = *grid;   /* a copy, which the stores below cannot alias */
    const uint32_t cells = flow_cell_count(&flow);
    count_donors(flow, flow.donors);
    flow_grid_for_ghosts(grid, count_ghost_as_donor, grid);

    size_t count = 0, next = 0;
    for (uint32_t first = 0; first < cells; first += SORT_BATCH) {
        const uint32_t end = cells - first < SORT_BATCH ? cells : first + SORT_BATCH;
        for (uint32_t cell = first; cell < end; cell++) {
            flow.order[count] = cell;
            count += --flow.donors[cell] == 0;
        }
        for (; next < count; next++) {
            const uint32_t receiver = flow_receiver(&flow, flow.order[next]);
            flow.order[count] = receiver;
            count += --flow.donors[receiver] == 0;
        }
    }
    grid->order_count = count;
}

static bool route(Drainage *drainage, const float *heights, const Descent *descent, float deepest,
                  float *filled, Error *error)
{
    point_downhill(&drainage->flow, heights, descent);
    sort_cells(&drainage->flow);
    return hollows_open(&drainage->flow, heights, deepest, drainage->areas, filled, error);
}

static void accumulate(Drainage *drainage)
{
    sort_cells(&drainage->flow);
    const FlowGrid flow = drainage->flow;
    const uint32_t cells = flow_cell_count(&flow);
    uint32_t *areas = drainage->areas;
    for (uint32_t cell = 0; cell < cells; cell++)
        areas[cell] = !flow_is_ghost(&flow, cell);
    for (size_t i = 0; i < flow.order_count; i++)
        areas[flow_receiver(&flow, flow.order[i])] += areas[flow.order[i]];
}

bool drainage_find(Drainage *drainage, const float *heights, const Descent *descent, float *filled,
                   Error *error)
{
    if (!route(drainage, heights, descent, INFINITY, filled, error))
        return false;
    accumulate(drainage);
    return true;
}

bool drainage_find_shallow(Drainage *drainage, const float *heights, const Descent *descent, float deepest,
                           Error *error)
{
    if (!route(drainage, heights, descent, deepest, NULL, error))
        return false;
    accumulate(drainage);
    return true;
}

void drainage_find_closed(Drainage *drainage, const float *heights, const Descent *descent)
{
    point_downhill(&drainage->flow, heights, descent);
    accumulate(drainage);
}

bool drainage_fill_map(Heightmap *map, ParallelFor *parallel, Error *error)
{
    Drainage drainage;
    if (!drainage_init(&drainage, map->width, map->height, error))
        return false;
    const Descent descent = {.sea = -INFINITY, .parallel = parallel};
    const bool ok = route(&drainage, map->samples, &descent, INFINITY, map->samples, error);
    drainage_free(&drainage);
    return ok;
}

bool drainage_flow_map(Heightmap *map, const float *row_aspects, ParallelFor *parallel, Error *error)
{
    Drainage drainage;
    if (!drainage_init(&drainage, map->width, map->height, error))
        return false;
    const Descent descent = {.sea = -INFINITY, .parallel = parallel, .row_aspects = row_aspects};
    const bool ok = drainage_find(&drainage, map->samples, &descent, NULL, error);
    if (ok) {
        const size_t cells = heightmap_cells(map);
        for (size_t cell = 0; cell < cells; cell++)
            map->samples[cell] = isnan(map->samples[cell]) ? NAN : (float)drainage.areas[cell];
        map->type = SAMPLES_FLOAT;
        map->ground = ground_cells_only(&map->ground);
        map->play = (PlayFacts){0};
    }
    drainage_free(&drainage);
    return ok;
}
