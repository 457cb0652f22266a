#include "base/maths.h"
#include "land/view.h"

#include <math.h>

/* A candidate view is judged on this many samples a side. */
enum { GLANCE_SIDE = 9, GLANCE_COUNT = GLANCE_SIDE * GLANCE_SIDE };

/* Heights are in slab widths above the map's lowest ground; the rest are shares of the samples. */
typedef struct {
    float lowest, highest, mean;
    float near_sides; /* the mean height along the two edges nearest the camera */
    float bumps;      /* the mean curvature */
    float water, shores;
} Glance;

/* A map that is drawn drained is judged by its bed. Home must not move in a recording of version 1. */
static bool is_judged_drained(const Terrain *terrain)
{
    return terrain->survey.play.shore < terrain->survey.play.sea && !terrain->ceiling_is_fixed;
}

static Glance glance_at(const Terrain *terrain, Cell corner, int span, float relief)
{
    Glance glance = {.lowest = INFINITY, .highest = -INFINITY};
    float heights[GLANCE_COUNT];
    bool was_water = false;
    for (int i = 0; i < GLANCE_COUNT; i++) {
        const int column = i % GLANCE_SIDE, row = i / GLANCE_SIDE;
        const Cell cell = {corner.x + column * (span - 1) / (GLANCE_SIDE - 1),
                           corner.y + row * (span - 1) / (GLANCE_SIDE - 1)};
        const Surface surface = is_judged_drained(terrain)
                                    ? terrain_play_surface_at(terrain, terrain->survey.play.shore, 0, cell)
                                    : terrain_play_surface(terrain, cell);
        const float height = (surface.height - terrain->survey.low) * relief / (float)span;
        heights[i] = height;
        if (column >= 2 && row >= 2)
            glance.bumps += (fabsf(height - 2 * heights[i - 1] + heights[i - 2]) +
                             fabsf(height - 2 * heights[i - GLANCE_SIDE] + heights[i - 2 * GLANCE_SIDE])) /
                            GLANCE_COUNT;
        glance.lowest = min_float(height, glance.lowest);
        glance.highest = max_float(height, glance.highest);
        glance.mean += height / GLANCE_COUNT;
        if (max_int(column, row) == GLANCE_SIDE - 1)
            glance.near_sides += height / (2 * GLANCE_SIDE - 1);
        if (surface.water)
            glance.water += 1.0F / GLANCE_COUNT;
        if (column > 0 && surface.water != was_water)
            glance.shores += 1.0F / GLANCE_COUNT;
        was_water = surface.water;
    }
    return glance;
}

/* More than these adds nothing to a view. In slab widths, but for the share of water. */
static const float IDEAL_RANGE = 0.28F, ENOUGH_BULK = 0.1F, ENOUGH_BUMPS = 0.05F, ENOUGH_WATER = 0.2F;

/* What each quality counts for, beside a weight of 1 for the range of heights. */
static const float BUMPS_WEIGHT = 4, SUMMIT_WEIGHT = 0.15F, WALL_WEIGHT = 1.2F, WATER_WEIGHT = 0.5F;
static const float RIVER_WEIGHT = 0.22F;

/* A good picture has hills, not one plain slope, about a quarter of the slab tall; some winding shore, and
 * low ground on its two near sides, where high ground would be all wall and hide the rest. */
static float appeal(const Terrain *terrain, Cell corner, int span, float relief)
{
    const Glance glance = glance_at(terrain, corner, span, relief);
    const float range = glance.highest - glance.lowest;
    const float drama = min_float(range, IDEAL_RANGE) - max_float(range - IDEAL_RANGE, 0) / 2 +
                        min_float(glance.mean - glance.lowest, ENOUGH_BULK);
    const float summit = glance.highest * (float)span / relief / (terrain->survey.high - terrain->survey.low);
    return drama + BUMPS_WEIGHT * min_float(glance.bumps, ENOUGH_BUMPS) +
           SUMMIT_WEIGHT * min_float(summit, 1) - WALL_WEIGHT * (glance.near_sides - glance.lowest) +
           WATER_WEIGHT * min_float(glance.water, ENOUGH_WATER) + WATER_WEIGHT * glance.shores;
}

/* Where the nth of `count` candidate views starts along one axis, clear of any seam. */
static int candidate_start(int n, int count, int size, int span, bool seam)
{
    return seam || size <= span ? max_int(size - span, 0) * n / (count - 1) : size * n / count;
}

Cell terrain_best_view(const Terrain *terrain, const Waterways *waterways, int span)
{
    enum { CANDIDATES = 24 };
    Cell best = {0, 0};
    float best_appeal = -INFINITY;
    const float relief = (is_judged_drained(terrain) ? survey_play_land_relief : survey_play_relief)(
        &terrain->survey, &terrain->map, (float)span);
    for (int i = 0; i < CANDIDATES * CANDIDATES; i++) {
        const Cell corner = {
            candidate_start(i % CANDIDATES, CANDIDATES, terrain->map.width, span, terrain->survey.seam_x),
            candidate_start(i / CANDIDATES, CANDIDATES, terrain->map.height, span, terrain->survey.seam_y)};
        const float rivers =
            waterways && !terrain->ceiling_is_fixed ? waterways_appeal(waterways, corner, span) : 0;
        const float score = appeal(terrain, corner, span, relief) + RIVER_WEIGHT * rivers;
        /* The margin keeps rounding from choosing between equals. */
        if (score > best_appeal + 0.0005F) {
            best_appeal = score;
            best = corner;
        }
    }
    return best;
}

/* One axis of a view. */
typedef struct {
    double start, length;
} Extent;

/* What takes `extent` into the repeat that holds the middle of `anchor`; 0 if it cannot fit. */
static double shift_inside(Extent extent, Extent anchor, int size)
{
    const double edge = floor((anchor.start + anchor.length / 2) / size) * size;
    return extent.length > size
               ? 0
               : clamp_double(extent.start, edge, edge + size - extent.length) - extent.start;
}

static double shift_back(Extent now, Extent before, int size)
{
    const bool was_inside = fabs(shift_inside(before, before, size)) < 1e-6;
    return was_inside ? shift_inside(now, before, size) : 0;
}

static void stop_area(Area *area, const Terrain *terrain, Area before)
{
    if (terrain->survey.seam_x)
        area->x +=
            shift_back((Extent){area->x, area->width}, (Extent){before.x, before.width}, terrain->map.width);
    if (terrain->survey.seam_y)
        area->y += shift_back((Extent){area->y, area->height}, (Extent){before.y, before.height},
                              terrain->map.height);
}

void camera_stop_at_edges(Camera *camera, const Terrain *terrain, Area before)
{
    if (camera->look == LOOK_CLASSIC || camera->fitted)
        return;
    stop_area(&camera->goal, terrain, before);
    stop_area(&camera->shown, terrain, before);
}

void camera_move_inside(Camera *camera, const Terrain *terrain)
{
    const Area goal = camera->goal;
    if (camera->look == LOOK_DIORAMA)
        stop_area(&camera->goal, terrain, (Area){goal.x + goal.width / 2, goal.y + goal.height / 2, 0, 0});
}
