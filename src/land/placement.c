/* Places the camera on a map: chooses the opening view, and keeps views from crossing the map's edge. */
#include "land/view.h"

#include "base/maths.h"

#include <math.h>

/* A candidate view is scored from this many samples a side. */
enum { SAMPLE_SIDE = 9, SAMPLE_COUNT = SAMPLE_SIDE * SAMPLE_SIDE };

/* Heights are in slab widths above the map's lowest ground. `water` and `shores` are fractions of the
 * samples. */
typedef struct {
    float lowest, highest, mean;
    float near_sides; /* the mean height along the two edges nearest the camera */
    float bumps;      /* the mean curvature */
    float water, shores;
} ViewStats;

/* A map that is drawn without its sea is scored by its sea bed, except in version 1 recordings, whose opening
 * view must not move. */
static bool is_scored_drained(const Terrain *terrain)
{
    return terrain->survey.play.shore < terrain->survey.play.sea && !terrain->ceiling_is_fixed;
}

static ViewStats measure_view(const Terrain *terrain, Cell corner, int span, float relief)
{
    ViewStats stats = {.lowest = INFINITY, .highest = -INFINITY};
    float heights[SAMPLE_COUNT];
    bool was_water = false;
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        const int column = i % SAMPLE_SIDE, row = i / SAMPLE_SIDE;
        const Cell cell = {corner.x + column * (span - 1) / (SAMPLE_SIDE - 1),
                           corner.y + row * (span - 1) / (SAMPLE_SIDE - 1)};
        const Surface surface = is_scored_drained(terrain)
                                    ? terrain_play_surface_at(terrain, terrain->survey.play.shore, 0, cell)
                                    : terrain_play_surface(terrain, cell);
        const float height = (surface.height - terrain->survey.low) * relief / (float)span;
        heights[i] = height;
        if (column >= 2 && row >= 2)
            stats.bumps += (fabsf(height - 2 * heights[i - 1] + heights[i - 2]) +
                            fabsf(height - 2 * heights[i - SAMPLE_SIDE] + heights[i - 2 * SAMPLE_SIDE])) /
                           SAMPLE_COUNT;
        stats.lowest = min_float(height, stats.lowest);
        stats.highest = max_float(height, stats.highest);
        stats.mean += height / SAMPLE_COUNT;
        if (max_int(column, row) == SAMPLE_SIDE - 1)
            stats.near_sides += height / (2 * SAMPLE_SIDE - 1);
        if (surface.water)
            stats.water += 1.0F / SAMPLE_COUNT;
        if (column > 0 && surface.water != was_water)
            stats.shores += 1.0F / SAMPLE_COUNT;
        was_water = surface.water;
    }
    return stats;
}

/* The score stops rising at these values. They are in slab widths, except the fraction of water. */
static const float IDEAL_RANGE = 0.28F, ENOUGH_BULK = 0.1F, ENOUGH_BUMPS = 0.05F, ENOUGH_WATER = 0.2F;

/* Weights in the score, relative to 1 for the range of heights. */
static const float BUMPS_WEIGHT = 4, SUMMIT_WEIGHT = 0.15F, WALL_WEIGHT = 1.2F, WATER_WEIGHT = 0.5F;
static const float RIVER_WEIGHT = 0.22F;

/* A good view has hills about a quarter of the slab tall rather than one plain slope, a winding shore, and
 * low ground on its two near sides, where high ground would show as a wall and hide the rest. */
static float score_view(const Terrain *terrain, Cell corner, int span, float relief)
{
    const ViewStats stats = measure_view(terrain, corner, span, relief);
    const float range = stats.highest - stats.lowest;
    const float height_score = min_float(range, IDEAL_RANGE) - max_float(range - IDEAL_RANGE, 0) / 2 +
                               min_float(stats.mean - stats.lowest, ENOUGH_BULK);
    const float summit = stats.highest * (float)span / relief / (terrain->survey.high - terrain->survey.low);
    return height_score + BUMPS_WEIGHT * min_float(stats.bumps, ENOUGH_BUMPS) +
           SUMMIT_WEIGHT * min_float(summit, 1) - WALL_WEIGHT * (stats.near_sides - stats.lowest) +
           WATER_WEIGHT * min_float(stats.water, ENOUGH_WATER) + WATER_WEIGHT * stats.shores;
}

/* Where the nth of `count` candidate views starts along one axis, without crossing a seam. */
static int candidate_start(int n, int count, int size, int span, bool seam)
{
    return seam || size <= span ? max_int(size - span, 0) * n / (count - 1) : size * n / count;
}

Cell terrain_best_view(const Terrain *terrain, const Waterways *waterways, int span)
{
    enum { CANDIDATES = 24 };
    Cell best = {0, 0};
    float best_score = -INFINITY;
    const float relief = (is_scored_drained(terrain) ? survey_play_land_relief : survey_play_relief)(
        &terrain->survey, &terrain->map, (float)span);
    for (int i = 0; i < CANDIDATES * CANDIDATES; i++) {
        const Cell corner = {
            candidate_start(i % CANDIDATES, CANDIDATES, terrain->map.width, span, terrain->survey.seam_x),
            candidate_start(i / CANDIDATES, CANDIDATES, terrain->map.height, span, terrain->survey.seam_y)};
        const float rivers =
            waterways && !terrain->ceiling_is_fixed ? waterways_appeal(waterways, corner, span) : 0;
        const float score = score_view(terrain, corner, span, relief) + RIVER_WEIGHT * rivers;
        /* The margin stops rounding errors from deciding a tie. */
        if (score > best_score + 0.0005F) {
            best_score = score;
            best = corner;
        }
    }
    return best;
}

/* One axis of a view. */
typedef struct {
    double start, length;
} Extent;

/* The shift that moves `extent` inside the copy of the map that holds `anchor`'s middle; 0 if it cannot
 * fit. */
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

static void keep_inside(Area *area, const Terrain *terrain, Area before)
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
    keep_inside(&camera->goal, terrain, before);
    keep_inside(&camera->shown, terrain, before);
}

void camera_move_inside(Camera *camera, const Terrain *terrain)
{
    const Area goal = camera->goal;
    if (camera->look == LOOK_DIORAMA)
        keep_inside(&camera->goal, terrain, (Area){goal.x + goal.width / 2, goal.y + goal.height / 2, 0, 0});
}
