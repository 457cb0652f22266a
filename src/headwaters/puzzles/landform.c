#include "headwaters/puzzles/landform.h"

#include "headwaters/puzzles/spill.h"

#include <stdlib.h>

enum {
    DRAWINGS = 120,
    SHORTEST_RIVER = 6,
    LEAST_LAND = 36,
    FARTHEST_BANK = 3, /* from the river, past which ground would be idle */
    MOUTH_HEIGHT = 1,
    ROUGHNESS = PATCH_SCALE / 24,
};

typedef struct {
    Sketch *sketch;
    Random *random;
    int ground[SKETCH_CELLS]; /* the map's, from 0 to about PATCH_SCALE */
    int river[SKETCH_CELLS];  /* from the mouth to the spring */
    int river_length;
    int catchment; /* of the mouth, in cells */
} Drawing;

static int patch_index(Cell corner, int turn, int cell)
{
    Cell at = sketch_cell(cell);
    for (; turn > 0; turn--)
        at = (Cell){at.y, SKETCH_SIDE - 1 - at.x};
    return (corner.y + at.y) * LANDFORM_PATCH_SIDE + corner.x + at.x;
}

/* A hillside that falls to the front, with a hollow down it. */
static int invented_height(int cell, int hollow, int slant)
{
    const Cell at = sketch_cell(cell);
    const int across = abs(4 * at.x - hollow - slant * (at.y - SKETCH_SIDE / 2));
    return (PATCH_SCALE * (SKETCH_SIDE - at.y) + PATCH_SCALE * across / 8) / (SKETCH_SIDE + 2);
}

static void read_ground(Drawing *drawing, const LandPatch *patch, Cell corner, int invention)
{
    Random *random = drawing->random;
    const int turn = random_below(random, 4), hollow = 10 + random_below(random, 10);
    const int slant = random_below(random, 5) - 1;
    int low = PATCH_SCALE, high = 0;
    for (int cell = 0; cell < SKETCH_CELLS; cell++) {
        const int index = patch_index(corner, turn, cell);
        drawing->ground[cell] = patch->heights[index];
        low = min_int(low, patch->heights[index]);
        high = max_int(high, patch->heights[index]);
        drawing->sketch->sea |= patch->sea[index] && invention < FULL_INVENTION / 2 ? only(cell) : 0;
    }
    drawing->sketch->land = ~drawing->sketch->sea;
    for (int cell = 0; cell < SKETCH_CELLS; cell++) {
        const int own = (drawing->ground[cell] - low) * PATCH_SCALE / (high - low + 1);
        const int invented = invented_height(cell, hollow, slant) + random_below(random, 4 * ROUGHNESS);
        drawing->ground[cell] = (own * (FULL_INVENTION - invention) + invented * invention) / FULL_INVENTION +
                                random_below(random, ROUGHNESS);
    }
}

/* The one of `cells` with the least of `values` if `sign` is -1, or the most if it is 1. */
static int extreme_cell(Cells cells, const int *values, int sign)
{
    int best = cells_first(cells);
    FOR_CELLS (cell, cells)
        best = sign * values[cell] > sign * values[best] ? cell : best;
    return best;
}

/* Floods the land from its shore, lowest first, to see what drains where. The river is the stream with the
 * largest catchment, and at each fork the larger branch. */
static void trace_river(Drawing *drawing)
{
    const Cells land = drawing->sketch->land;
    Cells tributaries[SKETCH_CELLS], seen = shore_of(land);
    int order[SKETCH_CELLS], count = 0, catchments[SKETCH_CELLS];
    for (Cells waiting = seen; waiting;) {
        const int cell = order[count++] = extreme_cell(waiting, drawing->ground, -1);
        tributaries[cell] = cells_beside(only(cell)) & land & ~seen;
        seen |= tributaries[cell];
        waiting ^= only(cell) | tributaries[cell];
    }
    while (count-- > 0) {
        catchments[order[count]] = 1;
        FOR_CELLS (cell, tributaries[order[count]])
            catchments[order[count]] += catchments[cell];
    }
    for (Cells choices = shore_of(land); choices;) {
        const int cell = drawing->river[drawing->river_length++] = extreme_cell(choices, catchments, 1);
        drawing->sketch->bed |= only(cell);
        drawing->sketch->spring = cell;
        drawing->catchment = max_int(drawing->catchment, catchments[cell]);
        choices = tributaries[cell];
    }
}

static Cells land_by_the_river(const Sketch *sketch)
{
    Cells near = sketch->bed;
    for (int step = 0; step < FARTHEST_BANK; step++)
        near = cells_near(near, 1) & sketch->land;
    return without_spits(near, cells_near(sketch->bed, 1));
}

/* The terraces are cut by rank, so that each is broad whatever the slope. They stand one block apart, or two
 * where the ground between them is steep. */
static void lay_terraces(const Drawing *drawing)
{
    Sketch *sketch = drawing->sketch;
    const int count = cells_count(sketch->land),
              breadth = count / 4 + random_below(drawing->random, count / 6);
    const int steep = PATCH_SCALE / 5 + random_below(drawing->random, PATCH_SCALE / 5);
    int wanted = breadth - random_below(drawing->random, breadth / 2), mean_below = PATCH_SCALE;
    int level = 1; /* the first terrace is one more, which leaves room for the bed */
    for (Cells left = sketch->land; left; wanted = breadth) {
        Cells terrace = 0;
        int sum = 0;
        for (; wanted > 0 && left; wanted--) {
            const int cell = extreme_cell(left, drawing->ground, -1);
            terrace |= only(cell);
            left &= ~terrace;
            sum += drawing->ground[cell];
        }
        const int mean = sum / cells_count(terrace);
        level += mean - mean_below > steep ? 2 : 1;
        mean_below = mean;
        FOR_CELLS (cell, terrace)
            sketch->heights.at[cell] = (uint8_t)level;
    }
}

/* Gives each cell the height of most of its neighbours on the same side of the river, if it has none of its
 * own height. */
static void smooth_terraces(Sketch *sketch)
{
    const Cells banks = sketch->land & ~sketch->bed;
    FOR_CELLS (cell, banks) {
        int votes[SKETCH_LEVELS] = {0};
        FOR_CELLS (other, cells_beside(only(cell)) & banks)
            votes[sketch->heights.at[other]]++;
        for (int level = 0; level < SKETCH_LEVELS; level++)
            if (votes[level] > 2 * votes[sketch->heights.at[cell]])
                sketch->heights.at[cell] = (uint8_t)level;
    }
}

/* Widens the river where the ground beside it is lowest. */
static Cells choose_pond(const Drawing *drawing)
{
    const Sketch *sketch = drawing->sketch;
    const Cells room = sketch->land & ~shore_of(sketch->land);
    Cells best = 0;
    int lowest = INT32_MAX;
    const int place = drawing->river[2 + random_below(drawing->random, drawing->river_length - 2)];
    for (int corner = 0; corner < 4; corner++) {
        const Cells pond = UINT64_C(0x303) << (place - corner % 2 - corner / 2 * SKETCH_SIDE);
        int sum = 0;
        FOR_CELLS (cell, pond)
            sum += drawing->ground[cell];
        if (!(pond & ~room) && sum < lowest) {
            best = pond;
            lowest = sum;
        }
    }
    return best;
}

/* The bed never climbs, and lies a block below its lowest bank, or two along one stretch. */
static void carve_river(const Drawing *drawing, Cells pond)
{
    Sketch *sketch = drawing->sketch;
    const int gorge_head =
        random_below(drawing->random, 2 * drawing->river_length) - drawing->river_length / 2;
    const int gorge_foot = gorge_head - 1 - random_below(drawing->random, drawing->river_length);
    const Cells banks = sketch->land & ~sketch->bed;
    int level = SKETCH_LEVELS;
    for (int i = drawing->river_length - 1; i >= 0; i--) {
        const Cells stretch = cells_have(pond, drawing->river[i]) ? pond : only(drawing->river[i]);
        FOR_CELLS (bank, cells_beside(stretch) & banks)
            level = min_int(level, sketch->heights.at[bank] - (i <= gorge_head && i > gorge_foot ? 2 : 1));
        FOR_CELLS (cell, stretch)
            sketch->heights.at[cell] = (uint8_t)level;
    }
    FOR_CELLS (cell, sketch->land)
        sketch->heights.at[cell] = (uint8_t)(sketch->heights.at[cell] + MOUTH_HEIGHT - level);
}

/* Bares the highest ground. */
static void add_crags(const Drawing *drawing)
{
    Sketch *sketch = drawing->sketch;
    const Cells banks = sketch->land & ~sketch->bed;
    for (int left = random_below(drawing->random, cells_count(banks) / 4); left > 0; left--)
        sketch->rock |= only(extreme_cell(banks & ~sketch->rock, drawing->ground, 1));
    sketch->rock &= cells_beside(sketch->rock);
}

static int river_bends(const Drawing *drawing)
{
    const int *river = drawing->river;
    int bends = 0;
    for (int i = 2; i < drawing->river_length; i++)
        bends += river[i] - river[i - 1] != river[i - 1] - river[i - 2];
    return bends;
}

/* How far the map's own ground rises along the river's way. */
static int river_climb(const Drawing *drawing)
{
    int climb = 0;
    for (int i = 1; i < drawing->river_length; i++)
        climb += max_int(drawing->ground[drawing->river[i - 1]] - drawing->ground[drawing->river[i]], 0);
    return climb;
}

/* How far the map's own ground lies below the river's banks, on average. */
static int valley_depth(const Drawing *drawing)
{
    const Sketch *sketch = drawing->sketch;
    int depth = 0;
    for (int i = 0; i < drawing->river_length - 1; i++) {
        const int cell = drawing->river[i];
        FOR_CELLS (bank, cells_beside(only(cell)) & sketch->land & ~sketch->bed)
            depth += drawing->ground[bank] - drawing->ground[cell];
    }
    return depth / (2 * drawing->river_length);
}

/* Most of all, the river should be one that the map has. */
static int grace_of(const Drawing *drawing)
{
    const Sketch *sketch = drawing->sketch;
    const bool reaches_sea = cells_beside(only(drawing->river[0])) & sketch->sea;
    const int truth = drawing->catchment / 2 + min_int(160 * valley_depth(drawing) / PATCH_SCALE, 30) -
                      48 * river_climb(drawing) / PATCH_SCALE + (reaches_sea ? 10 : 0);
    return truth + min_int(sketch_descent(sketch), 60) / 4 + 2 * min_int(river_bends(drawing), 3);
}

static bool mouth_is_in_view(const Drawing *drawing)
{
    const Cells land = drawing->sketch->land;
    return !cells_have(land >> SKETCH_SIDE & (land & ~WEST_COLUMN) >> 1, drawing->river[0]);
}

static bool draw_one(Landform *landform, const LandPatch *patch, int invention, Random *random)
{
    enum { SLACK = LANDFORM_PATCH_SIDE - SKETCH_SIDE };
    *landform = (Landform){0};
    landform->corner.x = random_below(random, SLACK + 1);
    landform->corner.y = random_below(random, SLACK + 1);
    Sketch *sketch = &landform->sketch;
    Drawing drawing = {sketch, random, .river_length = 0};
    read_ground(&drawing, patch, landform->corner, invention);
    trace_river(&drawing);
    if (drawing.river_length < SHORTEST_RIVER || !mouth_is_in_view(&drawing))
        return false;
    const Cells pond = random_below(random, 2) ? choose_pond(&drawing) : 0;
    sketch->bed |= pond;
    sketch->land = land_by_the_river(sketch);
    if (cells_count(sketch->land) < LEAST_LAND)
        return false;
    lay_terraces(&drawing);
    smooth_terraces(sketch);
    carve_river(&drawing, pond);
    add_crags(&drawing);

    const int fall = sketch->heights.at[sketch->spring] - MOUTH_HEIGHT;
    const int shift = abs(landform->corner.x - SLACK / 2) + abs(landform->corner.y - SLACK / 2);
    landform->grace = grace_of(&drawing) + (pond ? 2 : 0) - 2 * shift - 4 * invention;
    const Contours contours = contours_of(sketch);
    return fall >= 2 && sketch_is_calm(sketch) && spill_over(&contours).wet == sketch->bed;
}

bool landform_draw(Landform *best, const LandPatch *patch, int invention, Random *random)
{
    bool found = false;
    for (int i = 0; i < DRAWINGS; i++) {
        Landform landform;
        if (draw_one(&landform, patch, invention, random) && (!found || landform.grace > best->grace)) {
            *best = landform;
            found = true;
        }
    }
    return found;
}
