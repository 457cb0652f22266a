#include "hydrology/waterways.h"

#include "base/maths.h"
#include "base/memory.h"

#include <limits.h>
#include <string.h>

/* Shares of the land. Hollows cover a few percent of real land, and up to two thirds of plain noise. */
static const float NATURAL_HOLLOWS = 0.09F, NATURAL_FLATS = 0.4F, ERODED_HOLLOWS = 0.005F;
/* Noise that is broken into islands has few hollows too, but no long rivers. This is the mean distance to an
 * outlet, in nodes. */
static const float NATURAL_RUN = 35;
enum { MIN_NATURAL_NODES = 1000 };

static const float MIN_LAKE_DEPTH = 0.5F; /* in typical rises from one node to the next */
enum { MIN_LAKE_NODES = 8, MIN_SURVEYED_LAKE_NODES = 24 };

static const float WANDER = 0.35F;

void waterways_free(Waterways *waterways)
{
    drainage_free(&waterways->drainage);
    free(waterways->beds);
    free(waterways->places);
    free(waterways->means);
    free(waterways->lake_levels);
    free(waterways->to_outlet);
    *waterways = (Waterways){0};
}

static bool allocate_nodes(Waterways *waterways, const Pyramid *pyramid, Error *error)
{
    while (heightmap_cells(pyramid_level(pyramid, waterways->level)) > WATERWAYS_MAX_NODES)
        waterways->level++;
    const Heightmap *coarse = pyramid_level(pyramid, waterways->level);
    const size_t nodes = heightmap_cells(coarse);
    waterways->beds = try_allocate(nodes, sizeof(float), error);
    waterways->places = try_allocate(nodes, sizeof(Cell), error);
    waterways->means = try_allocate(nodes, sizeof(float), error);
    waterways->lake_levels = try_allocate(nodes, sizeof(float), error);
    waterways->to_outlet = try_allocate(nodes, sizeof(float), error);
    if (!waterways->beds || !waterways->places || !waterways->means || !waterways->lake_levels ||
        !waterways->to_outlet)
        return false;
    for (size_t node = 0; node < nodes; node++)
        waterways->means[node] = NAN; /* equal to no height, so every bed will be found */
    return drainage_init(&waterways->drainage, coarse->width, coarse->height, error);
}

/* The lowest of the four cells that `cell` of the next coarser level stands for. */
static Cell lowest_part(const Heightmap *map, Cell cell)
{
    const Cell first = {2 * cell.x, 2 * cell.y},
               last = {min_int(first.x + 1, map->width - 1), min_int(first.y + 1, map->height - 1)};
    float lowest = INFINITY;
    int chosen = 0;
    for (int i = 0; i < 4; i++) {
        const float height =
            map->samples[heightmap_index(map, i % 2 ? last.x : first.x, i / 2 ? last.y : first.y)];
        chosen += (height < lowest) * (i - chosen);
        lowest = min_float(height, lowest);
    }
    return (Cell){first.x + chosen % 2, first.y + chosen / 2};
}

/* Descends the pyramid by the lowest of each four cells, which finds a valley floor without reading every
 * cell. A row's nodes descend together, so that their cache misses overlap. */
static void find_beds(Waterways *waterways, const Pyramid *pyramid)
{
    const Heightmap *coarse = pyramid_level(pyramid, waterways->level);
    size_t *changed = allocate((size_t)coarse->width, sizeof *changed);
    Cell *places = waterways->places;
    for (int y = 0; y < coarse->height; y++) {
        int count = 0;
        for (int x = 0; x < coarse->width; x++) {
            const size_t node = heightmap_index(coarse, x, y);
            if (coarse->samples[node] == waterways->means[node])
                continue;
            waterways->means[node] = coarse->samples[node];
            places[node] = (Cell){x, y};
            changed[count++] = node;
        }
        for (int level = waterways->level - 1; level >= 0; level--)
            for (int i = 0; i < count; i++)
                places[changed[i]] = lowest_part(&pyramid->levels[level], places[changed[i]]);
        for (int i = 0; i < count; i++)
            waterways->beds[changed[i]] =
                pyramid_height(pyramid, 0, places[changed[i]].x, places[changed[i]].y);
    }
    free(changed);
}

/* Which hollows are shown as lakes. Most hollows in real data are only measurement errors. */
typedef struct {
    float min_depth; /* at the deepest point */
    int min_cells;
    /* Real data shows a lake as level ground, so this many level cells with banks all round are a lake too.
     */
    int min_level_cells;
} LakeRules;

enum { UNSEEN, DRY, WET };

/* Level ground is a lake only if it has this many higher neighbours for each lower one. */
enum { BANKS_PER_OUTFLOW = 12 };

/* Connected cells with one filled height. explore_pool lists them in the grid's `order`. */
typedef struct {
    int cells, submerged; /* all of them, and those below that height */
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
        pool.submerged += heights[cell] < level;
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
    const bool level = pool->cells >= rules->min_level_cells && pool->submerged * 4 < pool->cells;
    return level && pool->outflows * BANKS_PER_OUTFLOW < pool->banks;
}

/* `levels` comes in as each cell's filled height, and goes out as its lake's level, or -INFINITY. Returns how
 * many cells lie in hollows, lakes or not. Uses the grid's order as scratch. */
static size_t find_lakes(FlowGrid *grid, const float *heights, float *levels, const LakeRules *rules)
{
    const uint32_t cells = flow_cell_count(grid);
    uint8_t *marks = grid->donors;
    memset(marks, UNSEEN, cells);
    size_t submerged = 0;
    for (uint32_t first = 0; first < cells; first++) {
        const bool standing =
            grid->directions[first] != OUTLET && levels[flow_receiver(grid, first)] == levels[first];
        if (!standing || marks[first] != UNSEEN)
            continue;
        const Pool pool = explore_pool(grid, heights, levels, first);
        const bool deep = pool.submerged >= rules->min_cells && pool.depth >= rules->min_depth;
        const bool surveyed = is_surveyed_lake(&pool, rules);
        for (int i = 0; i < pool.cells; i++)
            if (surveyed || (deep && heights[grid->order[i]] < levels[first]))
                marks[grid->order[i]] = WET;
        submerged += (size_t)pool.submerged;
    }
    for (uint32_t cell = 0; cell < cells; cell++)
        levels[cell] = marks[cell] == WET ? levels[cell] : -INFINITY;
    return submerged;
}

typedef struct {
    size_t land, flats, hollows; /* nodes that drain at all; over level ground; through a hollow */
    double run;                  /* the sum of their distances to an outlet, in cells */
} FlowCounts;

static FlowCounts measure_courses(Waterways *waterways)
{
    const FlowGrid *flow = &waterways->drainage.flow;
    const float node_cells = (float)(1 << waterways->level);
    FlowCounts counts = {.land = flow->order_count};
    for (size_t i = flow->order_count; i-- > 0;) {
        const uint32_t node = flow->order[i], receiver = flow_receiver(flow, node);
        const float beyond = flow->directions[receiver] == OUTLET ? 0 : waterways->to_outlet[receiver];
        waterways->to_outlet[node] = beyond + node_cells * direction_length(flow->directions[node]);
        counts.run += waterways->to_outlet[node];
        counts.flats += waterways->beds[node] == waterways->beds[receiver];
    }
    return counts;
}

/* A map that was natural is judged half as strictly, so that its rivers do not flicker on and off under a
 * brush. */
static bool is_natural(const Waterways *waterways, const FlowCounts *counts)
{
    if (counts->land < MIN_NATURAL_NODES)
        return false;
    const float leeway = waterways->natural ? 2.0F : 1.0F, land = (float)counts->land;
    const float hollows = (float)counts->hollows / land / leeway,
                flats = (float)counts->flats / land / leeway;
    const float run = (float)counts->run / land / (float)(1 << waterways->level) * leeway;
    if (hollows > NATURAL_HOLLOWS || flats > NATURAL_FLATS)
        return false;
    return waterways->surveyed || run > NATURAL_RUN || hollows < ERODED_HOLLOWS;
}

static bool find_water(Waterways *waterways, const Terrain *terrain, Error *error)
{
    find_beds(waterways, &terrain->pyramid);
    const Descent descent = {.sea = waterways->sea, .wander = WANDER, .aspect = waterways->cell_aspect};
    if (!drainage_find(&waterways->drainage, waterways->beds, &descent, waterways->lake_levels, error))
        return false;
    FlowCounts counts = measure_courses(waterways);

    const LakeRules rules = {waterways->least_lake_depth, MIN_LAKE_NODES,
                             waterways->surveyed ? MIN_SURVEYED_LAKE_NODES : INT_MAX};
    counts.hollows = find_lakes(&waterways->drainage.flow, waterways->beds, waterways->lake_levels, &rules);
    waterways->natural = is_natural(waterways, &counts);
    return true;
}

bool waterways_update(Waterways *waterways, const Terrain *terrain, WaterRules rules, Error *error)
{
    const bool found = waterways->beds != NULL;
    bool ok = found || allocate_nodes(waterways, &terrain->pyramid, error);
    const float least_lake_depth = MIN_LAKE_DEPTH * rules.slopes->rises[waterways->level];
    if (found && waterways->edits == terrain->edits && waterways->sea == rules.sea &&
        waterways->surveyed == rules.surveyed && waterways->least_lake_depth == least_lake_depth &&
        waterways->cell_aspect == rules.cell_aspect)
        return true;
    waterways->edits = terrain->edits;
    waterways->sea = rules.sea;
    waterways->cell_aspect = rules.cell_aspect;
    waterways->surveyed = rules.surveyed;
    waterways->least_lake_depth = least_lake_depth;
    ok = ok && find_water(waterways, terrain, error);
    if (!ok)
        waterways_free(waterways);
    waterways->lacked_memory = !ok;
    return ok;
}

/* The first view is from the south-east, and a river that runs away from it is hidden by its own valley. */
static float towards_viewer(int direction)
{
    const Cell step = direction_step(direction);
    return step.x + step.y < 0 ? 0 : 1;
}

float waterways_appeal(const Waterways *waterways, Cell corner, int span)
{
    enum { MAX_NODES_ACROSS = 64 };
    const FlowGrid *flow = &waterways->drainage.flow;
    const int across = max_int(span >> waterways->level, 1), stride = 1 + across / MAX_NODES_ACROSS;
    /* A river counts in full once it drains as much as the view holds. */
    const float full_area = (float)across * (float)across, min_area = full_area / 16;
    float river = 0, lake = 0;
    for (int y = across / 8; y < across - across / 8; y += stride) {
        for (int x = across / 8; x < across - across / 8; x += stride) {
            const int node = wrap((corner.y >> waterways->level) + y, flow->height) * flow->width +
                             wrap((corner.x >> waterways->level) + x, flow->width);
            const float area = (float)waterways->drainage.areas[node];
            if (waterways->lake_levels[node] > -INFINITY)
                lake++;
            else if (area > min_area && flow->directions[node] != OUTLET)
                river += sqrtf(min_float(area / full_area, 1)) * towards_viewer(flow->directions[node]);
        }
    }
    const float samples_to_side = (float)(stride * stride) / (float)across;
    return 0.7F * min_float(river * samples_to_side, 1) + 0.3F * min_float(lake * samples_to_side / 2, 1);
}
