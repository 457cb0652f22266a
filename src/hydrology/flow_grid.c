#include "hydrology/flow_grid.h"

#include "base/memory.h"

#include <string.h>

/* The sort takes in this many at a time, so that the order keeps to cells that are in the cache. */
enum { CELLS_AT_ONCE = 1 << 16 };

bool flow_grid_init(FlowGrid *grid, int width, int height, Error *error)
{
    *grid = (FlowGrid){.width = width, .height = height};
    for (int direction = 0; direction < NEIGHBOURS; direction++)
        grid->steps[direction] = direction_step(direction).y * width + direction_step(direction).x;

    /* Outlets before and after the directions let count_donors look round every cell unchecked. */
    const size_t cells = flow_cell_count(grid), margin = (size_t)width + 1;
    grid->order = try_allocate(cells + 1, sizeof *grid->order, error);
    grid->memory = try_allocate(cells + margin, 2, error);
    if (!grid->order || !grid->memory) {
        flow_grid_free(grid);
        return false;
    }
    grid->donors = grid->memory;
    grid->directions = grid->donors + cells + margin;
    memset(grid->directions - margin, OUTLET, cells + 2 * margin);
    return true;
}

void flow_grid_free(FlowGrid *grid)
{
    free(grid->order);
    free(grid->memory);
    *grid = (FlowGrid){0};
}

void flow_grid_wrap(FlowGrid *grid, Tiling wraps)
{
    const int width = grid->width, height = grid->height;
    grid->wraps = wraps;
    grid->steps[TWIN_TO_EAST] = width - 2;
    grid->steps[TWIN_TO_WEST] = 2 - width;
    grid->steps[TWIN_TO_SOUTH] = (height - 2) * width;
    grid->steps[TWIN_TO_NORTH] = (2 - height) * width;
    for (uint32_t first = 0; wraps.x && first < flow_cell_count(grid); first += (uint32_t)width) {
        grid->directions[first] = TWIN_TO_EAST;
        grid->directions[first + (uint32_t)width - 1] = TWIN_TO_WEST;
    }
    if (wraps.y) {
        memset(grid->directions, TWIN_TO_SOUTH, (size_t)width);
        memset(grid->directions + flow_cell_count(grid) - width, TWIN_TO_NORTH, (size_t)width);
    }
}

void flow_grid_for_twins(const FlowGrid *grid, void (*visit)(void *data, uint32_t cell), void *data)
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

/* Each cell gets one donor too many, which the sort takes off when it comes by. Outlets and pits get another,
 * so that they never join the order. */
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

/* count_donors took the cell for an outlet. */
static void count_as_twins_donor(void *data, uint32_t cell)
{
    const FlowGrid *grid = data;
    grid->donors[cell]--;
    grid->donors[flow_receiver(grid, cell)]++;
}

/* Kahn's topological sort. Each cell is written past the end of the queue, which then grows or does not: a
 * branch here would be mispredicted half the time. */
void flow_grid_sort(FlowGrid *grid)
{
    const FlowGrid flow = *grid; /* a copy, which the stores below cannot alias */
    const uint32_t cells = flow_cell_count(&flow);
    count_donors(flow, flow.donors);
    flow_grid_for_twins(grid, count_as_twins_donor, grid);

    size_t count = 0, next = 0;
    for (uint32_t first = 0; first < cells; first += CELLS_AT_ONCE) {
        const uint32_t end = cells - first < CELLS_AT_ONCE ? cells : first + CELLS_AT_ONCE;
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
