#include "hydrology/hollows.h"

#include "base/maths.h"
#include "base/memory.h"
#include "hydrology/passes.h"

#include <string.h>

enum { OUTSIDE = 0 }; /* the basin of all outlets */

typedef struct {
    uint32_t group;  /* its parent in a union-find forest */
    uint32_t degree; /* how many of the tree's passes it has */
    uint32_t passes; /* their indices, XORed together: once only one is left, that one */
    float level;     /* of its lake */
    float bottom;    /* the height of its pit */
    bool is_root;    /* it spills nowhere: OUTSIDE, and the lowest basin of each hollow that stays closed */
} Basin;

typedef struct {
    Basin *basins;
    uint32_t count;
    uint32_t *leaves_first; /* all but the roots, each before the one that it spills into */
    uint32_t leaf_count;
    float deepest; /* of the hollows that are opened */
    PassList passes;
} BasinGraph;

/* Returns how many basins there are. */
static uint32_t label_basins(const FlowGrid *grid, uint32_t *labels)
{
    const uint32_t cells = flow_cell_count(grid);
    uint32_t count = OUTSIDE + 1;
    memset(labels, 0, cells * sizeof *labels);
    for (uint32_t pit = flow_next_pit(grid, 0); pit < cells; pit = flow_next_pit(grid, pit + 1))
        labels[pit] = count++;
    for (size_t i = grid->order_count; i-- > 0;)
        labels[grid->order[i]] = labels[flow_receiver(grid, grid->order[i])];
    return count;
}

static uint32_t group_of(Basin *basins, uint32_t basin)
{
    while (basins[basin].group != basin) {
        basins[basin].group = basins[basins[basin].group].group;
        basin = basins[basin].group;
    }
    return basin;
}

/* The group of `basin` once its water has risen to `level`. One that is then too deep is closed, and takes in
 * water from then on as the outside does. */
static uint32_t group_at(const BasinGraph *graph, uint32_t basin, float level)
{
    const uint32_t group = group_of(graph->basins, basin);
    Basin *lowest = &graph->basins[group];
    if (level - lowest->bottom <= graph->deepest)
        return group;
    lowest->is_root = true;
    return lowest->group = OUTSIDE;
}

/* Kruskal's algorithm. A group is named by its lowest basin. */
static void span_basins(BasinGraph *graph)
{
    Basin *basins = graph->basins;
    for (uint32_t i = 0; i < graph->passes.count; i++) {
        const uint32_t *ends = graph->passes.items[i].basins;
        const float level = graph->passes.items[i].height;
        const uint32_t first = group_at(graph, ends[0], level), second = group_at(graph, ends[1], level);
        if (first == second)
            continue;
        const bool first_is_lower = basins[first].bottom < basins[second].bottom;
        basins[first_is_lower ? second : first].group = first_is_lower ? first : second;
        for (int end = 0; end < 2; end++) {
            basins[ends[end]].degree++;
            basins[ends[end]].passes ^= i;
        }
    }
    for (uint32_t basin = 0; basin < graph->count; basin++)
        basins[basin].is_root |= basins[basin].group == basin;
}

static uint32_t beyond(const Pass *pass, uint32_t basin)
{
    return pass->basins[0] == basin ? pass->basins[1] : pass->basins[0];
}

/* Plucks leaves off the tree until only its roots are left. Each basin keeps the pass that it spills over. */
static void root_tree(BasinGraph *graph)
{
    Basin *basins = graph->basins;
    for (uint32_t first = OUTSIDE + 1; first < graph->count; first++) {
        for (uint32_t leaf = first; !basins[leaf].is_root && basins[leaf].degree == 1;) {
            const uint32_t parent = beyond(&graph->passes.items[basins[leaf].passes], leaf);
            basins[leaf].degree = 0;
            basins[parent].degree--;
            basins[parent].passes ^= basins[leaf].passes;
            graph->leaves_first[graph->leaf_count++] = leaf;
            leaf = parent;
        }
    }
}

/* Turns round the path from `cell` down to its pit, so that the pit drains through it in `direction`. */
static void reverse_path(FlowGrid *grid, uint32_t cell, uint8_t direction)
{
    for (;;) {
        cell = flow_real_cell(grid, cell);
        const uint8_t downhill = grid->directions[cell];
        grid->directions[cell] = direction;
        if (downhill == PIT)
            return;
        cell = flow_neighbour(grid, cell, downhill);
        direction = direction_opposite(downhill);
    }
}

static void spill(BasinGraph *graph, FlowGrid *grid, const uint32_t *labels)
{
    if (!graph->passes.items)
        return; /* there is no hollow */
    for (uint32_t i = graph->leaf_count; i-- > 0;) {
        const uint32_t basin = graph->leaves_first[i];
        const Pass *pass = &graph->passes.items[graph->basins[basin].passes];
        graph->basins[basin].level = max_float(pass->height, graph->basins[beyond(pass, basin)].level);
        const uint32_t cell = pass->cell;
        const uint8_t direction = pass->direction;
        if (labels[cell] == basin)
            reverse_path(grid, cell, direction);
        else
            reverse_path(grid, flow_neighbour(grid, cell, direction), direction_opposite(direction));
    }
}

static bool build_graph(BasinGraph *graph, const FlowGrid *grid, const float *heights, const uint32_t *labels,
                        Error *error)
{
    if (graph->count > 1 && !passes_find(&graph->passes, grid, heights, labels, error))
        return false;
    graph->basins = try_allocate(graph->count, sizeof *graph->basins, error);
    graph->leaves_first = try_allocate(graph->count, sizeof *graph->leaves_first, error);
    if (!graph->basins || !graph->leaves_first)
        return false;
    graph->basins[OUTSIDE] = (Basin){.level = -INFINITY, .bottom = -INFINITY};
    for (uint32_t basin = OUTSIDE + 1, pit = 0; basin < graph->count; basin++, pit++) {
        pit = flow_next_pit(grid, pit);
        graph->basins[basin] = (Basin){.group = basin, .level = -INFINITY, .bottom = heights[pit]};
    }
    span_basins(graph);
    root_tree(graph);
    return true;
}

static bool open_hollows(FlowGrid *grid, const float *heights, float deepest, uint32_t *scratch,
                         float *filled, Error *error)
{
    BasinGraph graph = {.count = label_basins(grid, scratch), .deepest = deepest};
    const bool ok = build_graph(&graph, grid, heights, scratch, error);
    if (ok)
        spill(&graph, grid, scratch);
    if (ok && filled) {
        const uint32_t cells = flow_cell_count(grid);
        for (uint32_t cell = 0; cell < cells; cell++)
            filled[cell] = max_float(graph.basins[scratch[cell]].level, heights[cell]);
    }
    free(graph.passes.items);
    free(graph.leaves_first);
    free(graph.basins);
    return ok;
}

bool hollows_open(FlowGrid *grid, const float *heights, uint32_t *scratch, float *filled, Error *error)
{
    return open_hollows(grid, heights, INFINITY, scratch, filled, error);
}

bool hollows_open_shallow(FlowGrid *grid, const float *heights, float deepest, uint32_t *scratch,
                          Error *error)
{
    return open_hollows(grid, heights, deepest, scratch, NULL, error);
}
