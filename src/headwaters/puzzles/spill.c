#include "headwaters/puzzles/spill.h"

Contours contours_of(const Sketch *sketch)
{
    Contours contours = {sketch->heights, .shore = shore_of(sketch->land), .spring = only(sketch->spring)};
    FOR_CELLS (cell, sketch->land)
        for (int level = sketch->heights.at[cell]; level < SKETCH_LEVELS; level++)
            contours.up_to[level] |= only(cell);
    return contours;
}

void contours_set_height(Contours *contours, int cell, int height)
{
    const int before = contours->heights.at[cell];
    for (int level = min_int(before, height); level < max_int(before, height); level++)
        contours->up_to[level] ^= only(cell);
    contours->heights.at[cell] = (uint8_t)height;
}

Cells spill_firm_part(Cells surface, Cells sources, Cells brinks, int *brinks_left)
{
    const int count = cells_count(surface & brinks);
    if (count <= *brinks_left) {
        *brinks_left -= count > 1 ? count : 0; /* a single fall keeps the stream together */
        return cells_flood(sources, surface);
    }
    Cells firm = 0;
    for (Cells ring = sources & surface; ring && cells_count((firm | ring) & brinks) <= *brinks_left;
         ring = cells_beside(firm) & surface & ~firm)
        firm |= ring;
    *brinks_left = 0;
    return firm;
}

Spill spill_over(const Contours *contours)
{
    /* Upwards from the shore, as far as the spring: the level that water must reach to leave each cell. */
    Spill spill = {0};
    int level = 0;
    Cells drained = 0;
    for (; !(drained & contours->spring); level++) {
        spill.surfaces[level] = cells_flood(drained | contours->shore, contours->up_to[level]) & ~drained;
        drained |= spill.surfaces[level];
    }

    /* Then down from the spring, keeping the part of each level that the water gets to. */
    Cells firm = 0, lower = drained;
    for (int brinks_left = MOST_BRINKS; level-- > 0;) {
        lower &= ~spill.surfaces[level];
        const Cells surface = cells_flood(cells_beside(spill.wet) | contours->spring, spill.surfaces[level]);
        spill.surfaces[level] = surface;
        spill.wet |= surface;
        if (brinks_left > 0)
            firm |= spill_firm_part(surface, cells_beside(firm) | contours->spring,
                                    cells_beside(lower) | contours->shore, &brinks_left);
        spill.content.of[GOAL_GARDEN] |= cells_beside(surface) & contours->up_to[level + 1];
        spill.content.of[GOAL_PADDY] |= level > 0 ? surface & contours->up_to[level - 1] : 0;
    }
    spill.content.of[GOAL_COTTAGE] = ~firm;
    return spill;
}

Cells spill_troubles(const Contours *contours, const Goals *goals)
{
    const Spill spill = spill_over(contours);
    return goals_in_trouble(goals, &spill.content);
}
