/* Finds where each hollow spills, with the basin graph of Cordonnier, Bovy and Braun (2019).
 *
 * A basin is all the cells that drain to one pit; those that reach an outlet make one more. Water leaves
 * along the minimum spanning tree of the passes between basins, so only passes are sorted, never cells. */
#include "base/maths.h"
#include "base/memory.h"
#include "hydrology/drainage.h"

#include <string.h>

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

/* East and the three to the south: together they meet each pair of neighbours once. */
enum { FORWARD_DIRECTIONS = 4 };

enum { RECENT_BITS = 15, RUN_CELLS = 1024, DIGIT_BITS = 11, DIGITS = 1 << DIGIT_BITS };

typedef struct {
    PassList *passes;
    const FlowGrid *grid;
    const float *heights;
    const uint32_t *basins;
    uint32_t *recent; /* by a hash of two basins, the pass last listed between them */
} PassSearch;

static bool reserve_passes(PassList *passes, size_t more, Error *error)
{
    if (passes->count + more <= passes->capacity)
        return true;
    const size_t capacity = 2 * passes->count + more;
    Pass *items = try_allocate(capacity, sizeof *items, error);
    if (!items)
        return false;
    if (passes->items)
        memcpy(items, passes->items, passes->count * sizeof *items);
    free(passes->items);
    passes->items = items;
    passes->capacity = capacity;
    return true;
}

/* Two basins meet along a line of cells, so the last pass between them is nearly always still in `recent`.
 * When it is not, the pair is listed twice, which does no harm. */
static void add_pass(const PassSearch *search, uint32_t cell, unsigned direction)
{
    if (flow_is_ghost(search->grid, cell))
        return; /* its real cell has the same neighbours */
    const uint32_t neighbour = flow_neighbour(search->grid, cell, (int)direction);
    const uint32_t here = search->basins[cell], there = search->basins[neighbour];
    const Pass pass = {max_float(search->heights[cell], search->heights[neighbour]),
                       cell & 0x3fffffffU,
                       direction & 3U,
                       {here < there ? here : there, here < there ? there : here}};
    const uint32_t hash = (pass.basins[0] * 0x9e3779b1U + pass.basins[1]) * 0x85ebca6bU;
    uint32_t *recent = &search->recent[hash >> (32 - RECENT_BITS)];
    Pass *known = &search->passes->items[*recent];
    if (known->basins[0] != pass.basins[0] || known->basins[1] != pass.basins[1]) {
        *recent = (uint32_t)search->passes->count++;
        search->passes->items[*recent] = pass;
    } else if (pass.height < known->height) {
        *known = pass;
    }
}

/* A step off the side of the map lands on the far side. Both cells are then outlets, and make no pass. */
static void search_run(const PassSearch *search, uint32_t first, uint32_t count, unsigned direction)
{
    const uint32_t *here = search->basins + first, *there = here + search->grid->steps[direction];
    uint32_t divides[RUN_CELLS + 1] = {0}, found = 0;
    for (uint32_t i = 0; i < count; i++) {
        divides[found] = i;
        found += here[i] != there[i];
    }
    for (uint32_t i = 0; i < found; i++)
        add_pass(search, first + divides[i], direction);
}

static bool list_passes(const PassSearch *search, Error *error)
{
    const uint32_t end = flow_cell_count(search->grid) - (uint32_t)search->grid->width - 1;
    for (uint32_t first = 0; first < end; first += RUN_CELLS) {
        if (!reserve_passes(search->passes, (size_t)RUN_CELLS * FORWARD_DIRECTIONS, error))
            return false;
        for (unsigned direction = 0; direction < FORWARD_DIRECTIONS; direction++)
            search_run(search, first, (uint32_t)min_int(RUN_CELLS, (int)(end - first)), direction);
    }
    return true;
}

/* One radix digit of an integer key that sorts as the height does. */
static uint32_t digit_of(float height, int shift)
{
    uint32_t bits;
    memcpy(&bits, &height, sizeof bits);
    const uint32_t sign = 0x80000000U;
    return ((bits & sign ? ~bits : bits | sign) >> shift) % DIGITS;
}

/* A radix sort, which is also stable: equal passes keep their order on every platform. */
static bool sort_passes(PassList *passes, Error *error)
{
    Pass *spare = try_allocate(passes->count, sizeof *spare, error);
    if (!spare)
        return false;
    for (int shift = 0; shift < 32; shift += DIGIT_BITS) {
        uint32_t starts[DIGITS + 1] = {0};
        for (size_t i = 0; i < passes->count; i++)
            starts[digit_of(passes->items[i].height, shift) + 1]++;
        for (int digit = 1; digit < DIGITS; digit++)
            starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < passes->count; i++)
            spare[starts[digit_of(passes->items[i].height, shift)]++] = passes->items[i];
        Pass *sorted = spare;
        spare = passes->items;
        passes->items = sorted;
    }
    passes->capacity = passes->count;
    free(spare);
    return true;
}

/* Lists, lowest first, the lowest pass between each two basins that touch, and perhaps a few higher ones.
 * `basins` has each cell's, and is 0 at every outlet. The list must be freed even on failure. */
static bool find_passes(PassList *passes, const FlowGrid *grid, const float *heights, const uint32_t *basins,
                        Error *error)
{
    *passes = (PassList){0};
    const PassSearch search = {passes, grid, heights, basins, allocate(1 << RECENT_BITS, sizeof(uint32_t))};
    const bool listed = list_passes(&search, error);
    free(search.recent);
    return listed && sort_passes(passes, error);
}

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

/* The group of `basin` once its water has risen to `level`. A group that is then too deep is closed: it joins
 * OUTSIDE, and so absorbs water. */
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
static void build_spanning_tree(BasinGraph *graph)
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

static uint32_t other_side(const Pass *pass, uint32_t basin)
{
    return pass->basins[0] == basin ? pass->basins[1] : pass->basins[0];
}

/* Removes leaves from the tree until only its roots are left. Each basin keeps the pass that it spills over.
 */
static void root_tree(BasinGraph *graph)
{
    Basin *basins = graph->basins;
    for (uint32_t first = OUTSIDE + 1; first < graph->count; first++) {
        for (uint32_t leaf = first; !basins[leaf].is_root && basins[leaf].degree == 1;) {
            const uint32_t parent = other_side(&graph->passes.items[basins[leaf].passes], leaf);
            basins[leaf].degree = 0;
            basins[parent].degree--;
            basins[parent].passes ^= basins[leaf].passes;
            graph->leaves_first[graph->leaf_count++] = leaf;
            leaf = parent;
        }
    }
}

/* Reverses the path from `cell` down to its pit, so that the pit drains through `cell` in `direction`. */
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
        graph->basins[basin].level = max_float(pass->height, graph->basins[other_side(pass, basin)].level);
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
    if (graph->count > 1 && !find_passes(&graph->passes, grid, heights, labels, error))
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
    build_spanning_tree(graph);
    root_tree(graph);
    return true;
}

bool hollows_open(FlowGrid *grid, const float *heights, float deepest, uint32_t *labels, float *filled,
                  Error *error)
{
    BasinGraph graph = {.count = label_basins(grid, labels), .deepest = deepest};
    const bool ok = build_graph(&graph, grid, heights, labels, error);
    if (ok)
        spill(&graph, grid, labels);
    if (ok && filled) {
        const uint32_t cells = flow_cell_count(grid);
        for (uint32_t cell = 0; cell < cells; cell++)
            filled[cell] = max_float(graph.basins[labels[cell]].level, heights[cell]);
    }
    free(graph.passes.items);
    free(graph.leaves_first);
    free(graph.basins);
    return ok;
}
