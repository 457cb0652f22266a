#include "headwaters/puzzles/walk.h"

/* The layouts within these heights. Each branch is cut from its parent's in turn, so none is met twice. */
typedef struct {
    Heights lowest, highest;
    Earthwork work; /* of the nearest to the untouched ground */
} Region;

static void explore(Walk *walk, const Region *region);

static bool can_afford(const Walk *walk, int digs, int builds)
{
    return earthwork_cost(digs, builds, walk->carries) <= walk->most_cost;
}

static void branch(Walk *walk, Region *rest, int cell, int to)
{
    const int from = walk->contours.heights.at[cell];
    const int digs = rest->work.digs + max_int(from - to, 0),
              builds = rest->work.builds + max_int(to - from, 0);
    if (to < rest->lowest.at[cell] || to > rest->highest.at[cell] || !can_afford(walk, digs, builds))
        return;
    Region region = *rest;
    for (int move = rest->work.digs + rest->work.builds; move < digs + builds; move++)
        region.work.moves[move] = (uint8_t)cell;
    region.work.digs = (uint8_t)digs;
    region.work.builds = (uint8_t)builds;
    if (to < from) {
        region.work.dug |= only(cell);
        region.highest.at[cell] = (uint8_t)to;
        rest->lowest.at[cell] = (uint8_t)(to + 1);
    } else {
        region.work.built |= only(cell);
        region.lowest.at[cell] = (uint8_t)to;
        rest->highest.at[cell] = (uint8_t)(to - 1);
    }
    contours_set_height(&walk->contours, cell, to);
    explore(walk, &region);
    contours_set_height(&walk->contours, cell, from);
}

static void explore(Walk *walk, const Region *region)
{
    const Earthwork *work = &region->work;
    const Spill spill = walk->visit(walk->data, &walk->contours, work);
    if (!can_afford(walk, work->digs + 1, work->builds) && !can_afford(walk, work->digs, work->builds + 1))
        return;

    Region rest = *region;
    FOR_CELLS (cell, spill.wet & walk->workable) {
        branch(walk, &rest, cell, walk->contours.heights.at[cell] + 1);
        branch(walk, &rest, cell, walk->contours.heights.at[cell] - 1);
    }
    /* A bank must come down to the highest water beside it. */
    Cells dry = walk->workable & ~spill.wet;
    for (int level = SKETCH_LEVELS - 1; level >= 0; level--) {
        FOR_CELLS (cell, cells_beside(spill.surfaces[level]) & dry)
            branch(walk, &rest, cell, min_int(level, walk->contours.heights.at[cell] - 1));
        dry &= ~cells_beside(spill.surfaces[level]);
    }
}

void walk_layouts(Walk walk)
{
    Region all = {0};
    FOR_CELLS (cell, walk.workable)
        all.highest.at[cell] = SKETCH_LEVELS - 2;
    explore(&walk, &all);
}

Contours contours_after(Contours contours, const Earthwork *work, unsigned chosen)
{
    for (int i = 0; i < work->digs + work->builds; i++) {
        const int cell = work->moves[i], change = cells_have(work->dug, cell) ? -1 : 1;
        if (chosen >> i & 1)
            contours_set_height(&contours, cell, contours.heights.at[cell] + change);
    }
    return contours;
}
