/* isoterra 2.0's erosion (METHOD_FIRST), kept unchanged for old recordings, journals and links. It fills
 * every hollow to its spill level, and treats cells as square. */
#include "base/maths.h"
#include "hydrology/erosion.h"
#include "hydrology/stream_power.h"
#include "terrain/resample.h"
#include "terrain/terrain.h"

enum { COARSEST_SIDE = 48, SMALL_MAP_CELLS = 100000, LARGE_MAP_CELLS = 500000 };

/* Totals over all the steps at one scale, at an amount of 1. */
static const float TOTAL_CUTTING = 0.7F, TOTAL_CREEP = 1.6F;

static const float WANDER = 0.7F;
static const float SILTING = 2e-4F; /* of the range of heights, from one side of the map to the other */

typedef struct {
    Pyramid source;
    Statistics range;
    const Erosion *erosion;
    Progress *progress;
} ErosionJob;

static int longer_side(const Heightmap *map)
{
    return max_int(map->width, map->height);
}

/* Larger grids take fewer and longer steps. */
static StreamPower power_for(const ErosionJob *job, const Heightmap *map)
{
    const size_t cells = heightmap_cells(map);
    int steps = 12;
    if (cells > SMALL_MAP_CELLS)
        steps = cells > LARGE_MAP_CELLS ? 5 : 8;
    const float share = job->erosion->amount / (float)steps;
    return (StreamPower){
        .steps = steps,
        .open_every = 2,
        .cutting = TOTAL_CUTTING * share,
        .creep = TOTAL_CREEP * share,
        .talus = INFINITY,
        .silting = SILTING * (job->range.max - job->range.min) / (float)longer_side(map),
        .descent = {job->erosion->sea, WANDER, (uint64_t)map->width, .parallel = job->erosion->parallel},
    };
}

/* Enlarging can overshoot: this keeps the coast where it was, and the land within the map's range. */
static void keep_in_bounds(const ErosionJob *job, Heightmap *map, const Heightmap *source)
{
    const float sea = job->erosion->sea, floor = max_float(sea, job->range.min);
    const float min_share = 0.02F; /* of its height above the floor, that a cell keeps */
    for (size_t i = 0; i < heightmap_cells(map); i++) {
        const float original = source->samples[i];
        const float height = clamp_float(map->samples[i], lerp(floor, original, min_share), job->range.max);
        map->samples[i] = original > sea && height > sea ? height : original;
    }
}

/* Erodes one level of the source, starting from what the coarser level's `change` did to it. */
static bool erode_level(const ErosionJob *job, int level, const Heightmap *change, Heightmap *map,
                        Error *error)
{
    const Heightmap *source = &job->source.levels[level];
    if (!heightmap_copy_heights(map, source, error))
        return false;
    if (change->samples && !enlarge_onto(map, change, 0.5F, 0.5F, job->erosion->parallel, error))
        return false;
    keep_in_bounds(job, map, source);
    const StreamPower power = power_for(job, map);
    if (!stream_power_erode(map, &power, job->progress, error))
        return false;
    keep_in_bounds(job, map, source);
    return progress_report(job->progress, longer_side(map), longer_side(&job->source.levels[0]), error);
}

static void subtract(Heightmap *map, const Heightmap *source)
{
    for (size_t i = 0; i < heightmap_cells(map); i++)
        map->samples[i] = isnan(source->samples[i]) ? 0 : map->samples[i] - source->samples[i];
}

static bool erode_levels(const ErosionJob *job, Heightmap *result, Error *error)
{
    int level = 0;
    while (longer_side(pyramid_level(&job->source, level + 1)) >= COARSEST_SIDE)
        level++;
    for (bool ok = true; level >= 0; level--) {
        Heightmap change = *result;
        ok = erode_level(job, level, &change, result, error);
        heightmap_free(&change);
        if (!ok)
            return false;
        if (level > 0)
            subtract(result, &job->source.levels[level]);
    }
    return true;
}

bool first_erosion_apply(Heightmap *map, const Erosion *erosion, Progress *progress, Error *error)
{
    ErosionJob job = {.range = statistics_of(map), .erosion = erosion, .progress = progress};
    const bool has_relief = job.range.max > job.range.min;
    if (erosion->amount <= 0 || !has_relief)
        return true;
    if (!pyramid_init(&job.source, map, error))
        return false;
    Heightmap result = {0};
    const bool ok = erode_levels(&job, &result, error);
    if (ok)
        heightmap_copy_area(map, &result, heightmap_bounds(map));
    heightmap_free(&result);
    pyramid_free(&job.source);
    return ok;
}
