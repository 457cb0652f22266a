#include "hydrology/lakes.h"

#include "base/maths.h"

#include <string.h>

enum { UNSEEN, DRY, WET };

/* Level ground is a lake only if its lower borders, the outflow, are rarer than one in this many. */
enum { BANKS_TO_AN_OUTFLOW = 12 };

/* Cells that touch, and share one filled height. They are listed in the grid's order. */
typedef struct {
    int cells, sunken; /* of them, those under that height */
    int banks, outflows;
    float depth;
} Pool;

static Pool explore_pool(FlowGrid *grid, const float *heights, const float *levels, uint32_t first)
{
    uint8_t *marks = grid->donors;
    const float level = levels[first];
    Pool pool = {.cells = 1};
    grid->order[0] = first;
    marks[first] = DRY;
    for (int next = 0; next < pool.cells; next++) {
        const uint32_t cell = grid->order[next];
        pool.sunken += heights[cell] < level;
        pool.depth = max_float(level - heights[cell], pool.depth);
        for (int direction = 0; direction < NEIGHBOURS; direction++) {
            const uint32_t neighbour = flow_neighbour(grid, cell, direction);
            pool.banks += levels[neighbour] > level;
            pool.outflows += levels[neighbour] < level;
            if (levels[neighbour] == level && marks[neighbour] == UNSEEN &&
                grid->directions[neighbour] != OUTLET) {
                marks[neighbour] = DRY;
                grid->order[pool.cells++] = neighbour;
            }
        }
    }
    return pool;
}

static bool is_surveyed_lake(const Pool *pool, const LakeRules *rules)
{
    const bool level = pool->cells >= rules->least_level_cells && pool->sunken * 4 < pool->cells;
    return level && pool->outflows * BANKS_TO_AN_OUTFLOW < pool->banks;
}

size_t lakes_find(FlowGrid *grid, const float *heights, float *levels, const LakeRules *rules)
{
    const uint32_t cells = flow_cell_count(grid);
    uint8_t *marks = grid->donors;
    memset(marks, UNSEEN, cells);
    size_t sunken = 0;
    for (uint32_t first = 0; first < cells; first++) {
        const bool standing =
            grid->directions[first] != OUTLET && levels[flow_receiver(grid, first)] == levels[first];
        if (!standing || marks[first] != UNSEEN)
            continue;
        const Pool pool = explore_pool(grid, heights, levels, first);
        const bool deep = pool.sunken >= rules->least_cells && pool.depth >= rules->least_depth;
        const bool surveyed = is_surveyed_lake(&pool, rules);
        for (int i = 0; i < pool.cells; i++)
            if (surveyed || (deep && heights[grid->order[i]] < levels[first]))
                marks[grid->order[i]] = WET;
        sunken += (size_t)pool.sunken;
    }
    for (uint32_t cell = 0; cell < cells; cell++)
        levels[cell] = marks[cell] == WET ? levels[cell] : -INFINITY;
    return sunken;
}
