#include "headwaters/puzzles/layouts.h"

#include "base/memory.h"

typedef struct {
    Layouts *layouts;
    Contours contours;
    Cells workable;
    int most_cost;
} Search;

/* The layouts within these heights. Each branch is cut from its parent's in turn, so none is met twice. */
typedef struct {
    Heights lowest, highest;
    Layout layout; /* the nearest to the untouched sketch; its water is not filled in */
    int cost;
} Region;

static void explore(Search *search, const Region *region);

static void branch(Search *search, Region *rest, int cell, int to)
{
    const int from = search->contours.heights.at[cell], cost = rest->cost + abs(to - from);
    if (to < rest->lowest.at[cell] || to > rest->highest.at[cell] || cost > search->most_cost)
        return;
    Region region = *rest;
    while (region.cost < cost)
        region.layout.moves[region.cost++] = (uint8_t)cell;
    if (to < from) {
        region.layout.dug |= only(cell);
        region.highest.at[cell] = (uint8_t)to;
        rest->lowest.at[cell] = (uint8_t)(to + 1);
    } else {
        region.layout.built |= only(cell);
        region.lowest.at[cell] = (uint8_t)to;
        rest->highest.at[cell] = (uint8_t)(to - 1);
    }
    contours_set_height(&search->contours, cell, to);
    explore(search, &region);
    contours_set_height(&search->contours, cell, from);
}

static void explore(Search *search, const Region *region)
{
    const Spill spill = spill_over(&search->contours);
    LayoutList *list = &search->layouts->costing[region->cost];
    if (list->count == list->capacity)
        list->layouts = reserve(list->layouts, &list->capacity, list->count + 1, sizeof *list->layouts);
    Layout *layout = &list->layouts[list->count++];
    *layout = region->layout;
    layout->content = spill.content;
    layout->wet = spill.wet;
    if (region->cost == search->most_cost)
        return;

    Region rest = *region;
    FOR_CELLS (cell, spill.wet & search->workable) {
        branch(search, &rest, cell, search->contours.heights.at[cell] + 1);
        branch(search, &rest, cell, search->contours.heights.at[cell] - 1);
    }
    /* A bank must come down to the highest water beside it. */
    Cells dry = search->workable & ~spill.wet;
    for (int level = SKETCH_LEVELS - 1; level >= 0; level--) {
        FOR_CELLS (cell, cells_beside(spill.surfaces[level]) & dry)
            branch(search, &rest, cell, level);
        dry &= ~cells_beside(spill.surfaces[level]);
    }
}

void layouts_find(Layouts *layouts, const Sketch *sketch, int most_cost)
{
    for (int cost = 0; cost <= MOST_PAR; cost++)
        layouts->costing[cost].count = 0;
    Region all = {0};
    FOR_CELLS (cell, sketch->land)
        all.highest.at[cell] = SKETCH_LEVELS - 2;
    explore(&(Search){layouts, contours_of(sketch), sketch_workable(sketch), most_cost}, &all);
}

void layouts_free(Layouts *layouts)
{
    for (int cost = 0; cost <= MOST_PAR; cost++)
        free(layouts->costing[cost].layouts);
    *layouts = (Layouts){0};
}
