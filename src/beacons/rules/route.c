/* The cost of a step, straight walks, and an A* search for the cheapest way. */
#include "beacons/rules/route.h"

#include "base/maths.h"
#include "base/memory.h"

/* Costs use the relief of a view this many cells wide, whatever the camera shows. */
enum { RELIEF_SPAN = 54 };

/* A rise of less than this many box widths is too small to see, so it is level ground. */
static const float LEVEL_RISE = 0.06F;
static const float CLIMB_FACTOR = 16;

WalkGround walk_ground_of(const Terrain *terrain)
{
    return (WalkGround){terrain, survey_play_relief(&terrain->survey, &terrain->map, RELIEF_SPAN)};
}

static Surface surface_at(const WalkGround *ground, Cell cell)
{
    return terrain_play_surface(ground->terrain, cell);
}

bool walk_ground_is_land(const WalkGround *ground, Cell cell)
{
    return !surface_at(ground, cell).water;
}

static int cost_between(const WalkGround *ground, Surface from, Surface to)
{
    const float rise = (to.height - from.height) * ground->relief;
    const int climb = rise < LEVEL_RISE ? 0 : 1 + (int)min_float(CLIMB_FACTOR * rise * rise, MAX_STEP_COST);
    return min_int((to.water ? WATER_COST : 1) + climb, MAX_STEP_COST);
}

int route_step_cost(const WalkGround *ground, Cell from, Cell to)
{
    return cost_between(ground, surface_at(ground, from), surface_at(ground, to));
}

Cell route_neighbour(Cell cell, int way)
{
    return (Cell){cell.x + (way == 0) - (way == 2), cell.y + (way == 1) - (way == 3)};
}

int route_distance(Cell a, Cell b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static int64_t distance_from_line(Cell from, Cell cell, Cell to)
{
    return llabs((int64_t)(cell.x - from.x) * (to.y - from.y) - (int64_t)(cell.y - from.y) * (to.x - from.x));
}

Cell route_straight_step(Cell from, Cell at, Cell to)
{
    const Cell across = {at.x + clamp_int(to.x - at.x, -1, 1), at.y};
    const Cell down = {at.x, at.y + clamp_int(to.y - at.y, -1, 1)};
    if (at.x == to.x || at.y == to.y)
        return at.x == to.x ? down : across;
    return distance_from_line(from, across, to) <= distance_from_line(from, down, to) ? across : down;
}

int route_straight_cost(const WalkGround *ground, Cell from, Cell to)
{
    int cost = 0;
    for (Cell at = from; !cell_equal(at, to);) {
        const Cell next = route_straight_step(from, at, to);
        cost += route_step_cost(ground, at, next);
        at = next;
    }
    return cost;
}

static uint16_t *slot_of(const CostField *field, Cell cell)
{
    const int x = cell.x - field->corner.x, y = cell.y - field->corner.y;
    const bool inside = x >= 0 && y >= 0 && x < field->side && y < field->side;
    return inside ? field->costs + (ptrdiff_t)y * field->side + x : NULL;
}

int cost_field_at(const CostField *field, Cell cell)
{
    const uint16_t *slot = slot_of(field, cell);
    return slot && *slot ? *slot - 1 : NO_WAY;
}

/* Cells waiting to be expanded, by their estimate. A step raises that by at most MAX_STEP_COST + 1. */
enum { BUCKETS = MAX_STEP_COST + 2 };

typedef struct {
    Cell *cells;
    size_t count, capacity;
} Bucket;

static void relax(CostField *field, Bucket buckets[BUCKETS], Cell cell, int cost, int budget)
{
    const int estimate = cost + route_distance(field->start, cell);
    uint16_t *slot = slot_of(field, cell);
    if (estimate > budget || !slot || cost >= cost_field_at(field, cell))
        return;
    *slot = (uint16_t)(cost + 1);
    Bucket *bucket = &buckets[estimate % BUCKETS];
    bucket->cells = reserve(bucket->cells, &bucket->capacity, bucket->count + 1, sizeof(Cell));
    bucket->cells[bucket->count++] = cell;
}

/* A* backwards from the goal. Every step costs at least 1, which bounds the search on the endless plane. */
static void search(CostField *field, const WalkGround *ground, int budget, bool only_start)
{
    Bucket buckets[BUCKETS] = {0};
    relax(field, buckets, field->goal, 0, budget);
    for (int estimate = route_distance(field->start, field->goal); estimate <= budget; estimate++) {
        for (Bucket *bucket = &buckets[estimate % BUCKETS]; bucket->count > 0;) {
            const Cell cell = bucket->cells[--bucket->count];
            const int cost = cost_field_at(field, cell);
            if (cost + route_distance(field->start, cell) != estimate)
                continue; /* a cheaper way here was found since */
            const Surface surface = surface_at(ground, cell);
            for (int way = 0; way < 4; way++) {
                const Cell before = route_neighbour(cell, way);
                relax(field, buckets, before,
                      cost + cost_between(ground, surface_at(ground, before), surface), budget);
            }
        }
        if (only_start)
            budget = min_int(budget, cost_field_at(field, field->start));
    }
    for (int i = 0; i < BUCKETS; i++)
        free(buckets[i].cells);
}

static CostField empty_field(Cell start, Cell goal, int budget)
{
    const int radius = budget / 2 + 1, side = 2 * radius + 1;
    const Cell corner = {start.x + (goal.x - start.x) / 2 - radius,
                         start.y + (goal.y - start.y) / 2 - radius};
    return (CostField){start, goal, corner, side, allocate((size_t)side * (size_t)side, sizeof(uint16_t))};
}

void cost_field_init(CostField *field, const WalkGround *ground, Cell start, Cell goal, int budget)
{
    *field = empty_field(start, goal, budget);
    search(field, ground, budget, false);
}

void cost_field_free(CostField *field)
{
    free(field->costs);
    *field = (CostField){0};
}

int route_cheapest_cost(const WalkGround *ground, Cell from, Cell to)
{
    const int straight = route_straight_cost(ground, from, to);
    CostField field = empty_field(from, to, straight);
    search(&field, ground, straight, true);
    const int cost = cost_field_at(&field, from);
    cost_field_free(&field);
    return cost;
}

Cell cost_field_next(const CostField *field, const WalkGround *ground, Cell cell)
{
    for (int way = 0; way < 4; way++) {
        const Cell next = route_neighbour(cell, way);
        if (route_step_cost(ground, cell, next) + cost_field_at(field, next) == cost_field_at(field, cell))
            return next;
    }
    return cell;
}
