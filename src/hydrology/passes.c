#include "hydrology/passes.h"

#include "base/maths.h"
#include "base/memory.h"

#include <string.h>

/* East and the three to the south: together they meet each pair of neighbours once. */
enum { FORWARD_DIRECTIONS = 4 };

enum { RECENT_BITS = 15, RUN_CELLS = 1024, DIGIT_BITS = 11, DIGITS = 1 << DIGIT_BITS };

typedef struct {
    PassList *passes;
    const FlowGrid *grid;
    const float *heights;
    const uint32_t *basins;
    uint32_t *recent; /* by a hash of two basins, the pass last listed between them */
} Search;

static bool make_room(PassList *passes, size_t more, Error *error)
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
static void offer(const Search *search, uint32_t cell, unsigned direction)
{
    if (flow_stands_for_twin(search->grid, cell))
        return; /* the twin meets the same neighbours */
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
static void search_run(const Search *search, uint32_t first, uint32_t count, unsigned direction)
{
    const uint32_t *here = search->basins + first, *there = here + search->grid->steps[direction];
    uint32_t divides[RUN_CELLS + 1] = {0}, found = 0;
    for (uint32_t i = 0; i < count; i++) {
        divides[found] = i;
        found += here[i] != there[i];
    }
    for (uint32_t i = 0; i < found; i++)
        offer(search, first + divides[i], direction);
}

static bool list_passes(const Search *search, Error *error)
{
    const uint32_t end = flow_cell_count(search->grid) - (uint32_t)search->grid->width - 1;
    for (uint32_t first = 0; first < end; first += RUN_CELLS) {
        if (!make_room(search->passes, (size_t)RUN_CELLS * FORWARD_DIRECTIONS, error))
            return false;
        for (unsigned direction = 0; direction < FORWARD_DIRECTIONS; direction++)
            search_run(search, first, (uint32_t)min_int(RUN_CELLS, (int)(end - first)), direction);
    }
    return true;
}

/* A digit of a whole number that sorts as the height does. */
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

bool passes_find(PassList *passes, const FlowGrid *grid, const float *heights, const uint32_t *basins,
                 Error *error)
{
    *passes = (PassList){0};
    const Search search = {passes, grid, heights, basins, allocate(1 << RECENT_BITS, sizeof(uint32_t))};
    const bool listed = list_passes(&search, error);
    free(search.recent);
    return listed && sort_passes(passes, error);
}
