#include "hydrology/erosion.h"

#include "base/maths.h"
#include "base/memory.h"
#include "hydrology/stream_power.h"
#include "terrain/resample.h"

enum { COARSEST_SIDE = 48, SMALL_MAP_CELLS = 100000, LARGE_MAP_CELLS = 500000, MEASURED_ROWS = 64 };

/* Totals over all the steps at one scale, at an amount of 1. Creep is weaker on coarse grids, where it lowers
 * whole summits. */
static const float TOTAL_CUTTING = 1, FINE_CREEP = 1.4F, COARSE_CREEP = 0.7F;

/* At an amount of 1, a hollow stays closed if it is deeper than this many mean rises, or this share of the
 * range. The share is less on a coarse grid, which makes a crater shallower than it is. */
static const float DEEP_RISES = 6, FINE_DEEP_SHARE = 0.07F, COARSE_DEEP_SHARE = 0.04F;

static const float FINER_CUTTING = 0.7F; /* of the cutting at the scale before */
static const float CREST = 1.2F, WANDER = 0.7F;
static const float SILTING = 0.002F; /* of the mean rise, at an amount of 1 */

enum { MAX_SCALES = 20 };

/* A map on ever coarser grids, each covering exactly the same ground. Unlike in a Pyramid, oblong cells grow
 * along their short side until they are square. */
typedef struct {
    Heightmap maps[MAX_SCALES]; /* the first borrows the map's memory; the last is one cell */
    float aspects[MAX_SCALES];  /* a cell's length north to south over its width */
    int count;
} Scales;

/* How many cells of the `wanted` size cover `count` cells of `size`; never more than `count`. */
static int cells_over(int count, double size, double wanted)
{
    return clamp_int((int)(count * size / wanted + 0.5), 1, count);
}

/* They must be freed even on failure. */
static bool scales_init(Scales *scales, const Heightmap *map, ParallelFor *parallel, Error *error)
{
    const CellShape cell = heightmap_cell_shape(map);
    *scales = (Scales){.maps = {*map}, .aspects = {cell.length / cell.width}, .count = 1};
    for (; scales->count < MAX_SCALES && heightmap_cells(&scales->maps[scales->count - 1]) > 1;
         scales->count++) {
        Heightmap *coarse = &scales->maps[scales->count];
        const Heightmap *fine = coarse - 1;
        const double side = (double)min_float(cell.width, cell.length) * (1 << scales->count);
        const int width = cells_over(map->width, cell.width, side),
                  height = cells_over(map->height, cell.length, side);
        if (!heightmap_init(coarse, width, height, error))
            return false;
        const Resampling how = {resample_axis(fine->width, width), resample_axis(fine->height, height)};
        resample(coarse, fine, how, parallel);
        scales->aspects[scales->count] =
            (float)((double)scales->aspects[0] * map->height / height * width / map->width);
    }
    return true;
}

static void scales_free(Scales *scales)
{
    for (int i = 1; i < scales->count; i++)
        heightmap_free(&scales->maps[i]);
    *scales = (Scales){0};
}

typedef struct {
    const Erosion *erosion;
    Progress *progress;
    Statistics range;
    Tiling tiling;
    Scales scales;
    int coarsest;            /* the scale at which cutting starts */
    float rises[MAX_SCALES]; /* at each scale, the mean from one cell of land to the next */
} ErosionJob;

/* The map at one scale, being eroded. Where it tiles, `heights` has a border of one cell round it. */
typedef struct {
    const ErosionJob *job;
    const Heightmap *source;
    Heightmap heights;
} Stage;

static float mean_rise(const Heightmap *map, float sea)
{
    double sum = 0, count = 0;
    for (int y = 0; y < map->height; y += 1 + map->height / MEASURED_ROWS) {
        const float *row = map->samples + heightmap_index(map, 0, y);
        const float *next_row = y + 1 < map->height ? row + map->width : row;
        for (int x = 0; x < map->width; x++) {
            const float rises =
                fabsf(row[min_int(x + 1, map->width - 1)] - row[x]) + fabsf(next_row[x] - row[x]);
            if (row[x] > sea && isfinite(rises)) {
                sum += rises;
                count += 2;
            }
        }
    }
    return count > 0 ? (float)(sum / count) : 0;
}

/* The rise per cell grows with the scale until cells are as wide as the hills. Cutting starts where a hill is
 * still several cells wide, so that a larger map of the same hills erodes no more than a small one. */
static int coarsest_level(const ErosionJob *job)
{
    float greatest = 0;
    for (int level = 0; level < job->scales.count; level++)
        greatest = max_float(job->rises[level], greatest);
    int hills = 0;
    while (job->rises[hills] < 0.8F * greatest)
        hills++;
    int level = max_int(hills - 2, 0);
    while (level > 0 &&
           max_int(job->scales.maps[level].width, job->scales.maps[level].height) < COARSEST_SIDE)
        level--;
    return level;
}

/* Each scale deepens the valleys of the one before, so finer scales must cut less, or a large map would end
 * as narrow slots between sharp ridges. */
static float cutting_share(const ErosionJob *job, int level)
{
    float share = 1;
    for (int above = level + 1; above < job->coarsest; above++)
        share *= FINER_CUTTING;
    return share;
}

static StreamPower power_for(const ErosionJob *job, int level)
{
    const Heightmap *source = &job->scales.maps[level];
    const size_t cells = heightmap_cells(source);
    const int steps = cells > LARGE_MAP_CELLS ? 4 : cells > SMALL_MAP_CELLS ? 8 : 12;
    const float amount = job->erosion->amount, rise = job->rises[level];
    const float deep_share = level > 0 ? COARSE_DEEP_SHARE : FINE_DEEP_SHARE;
    const float deepest = min_float(DEEP_RISES * rise, deep_share * (job->range.max - job->range.min));
    return (StreamPower){
        .steps = steps,
        .open_every = 2,
        .cutting = TOTAL_CUTTING * cutting_share(job, level) * amount / (float)steps,
        .creep = (level > 0 ? COARSE_CREEP : FINE_CREEP) * amount / (float)steps,
        .talus = INFINITY,
        .silting = SILTING * amount * rise,
        .descent = {.sea = job->erosion->sea,
                    .wander = WANDER,
                    .seed = (uint64_t)source->width,
                    .parallel = job->erosion->parallel,
                    .aspect = job->scales.aspects[level]},
        .crest = CREST,
        .keeps_hollows = true,
        .deepest_opened = amount * deepest,
        .only_cuts = level > 0, /* a dip on a coarse grid may be a small, deep crater */
        .wraps = job->tiling,
    };
}

/* Keeps the coast where it was, and the land within the map's range. */
static float within_bounds(const ErosionJob *job, float height, float original)
{
    const float min_share = 0.02F; /* of its height above the floor, that a cell keeps */
    const float sea = job->erosion->sea, floor = max_float(sea, job->range.min);
    const float bounded = clamp_float(height, lerp(floor, original, min_share), job->range.max);
    return original > sea && bounded > sea ? bounded : original;
}

/* The row of `heights` that lies over row y of the source. */
static float *stage_row(const Stage *stage, int y)
{
    const Tiling border = stage->job->tiling;
    return stage->heights.samples + heightmap_index(&stage->heights, border.x, y + border.y);
}

/* `fine` and `coarse` are counts of cells without the border. */
static ResampleAxis bordered_axis(int coarse, int fine, bool has_border)
{
    ResampleAxis axis = resample_axis(coarse, fine);
    axis.first += has_border ? 1 - axis.step : 0;
    return axis;
}

static void add_source(void *shared, int y)
{
    const Stage *stage = shared;
    const float *source = stage->source->samples + heightmap_index(stage->source, 0, y);
    float *row = stage_row(stage, y);
    for (int x = 0; x < stage->source->width; x++)
        row[x] = within_bounds(stage->job, source[x] + row[x], source[x]);
}

/* Replaces each height, border included, with its change, which is 0 or less. */
static void subtract_source(void *shared, int y)
{
    const Stage *stage = shared;
    const Tiling border = stage->job->tiling;
    float *row = stage->heights.samples + heightmap_index(&stage->heights, 0, y);
    const int width = stage->source->width;
    const float *source =
        stage->source->samples + heightmap_index(stage->source, 0, wrap(y - border.y, stage->source->height));
    for (int x = 0; x < width; x++)
        row[x + border.x] = min_float(row[x + border.x] - source[x], 0);
    if (border.x) {
        row[0] = row[width];
        row[width + 1] = row[1];
    }
}

/* Starts from what the coarser levels cut away. The heights must be freed even on failure. */
static bool erode_level(Stage *stage, const Stage *coarser, int level, Error *error)
{
    const ErosionJob *job = stage->job;
    const Heightmap *source = stage->source;
    Heightmap *heights = &stage->heights;
    /* Not heightmap_init, as the border may take the largest map past its limits. */
    *heights =
        (Heightmap){.width = source->width + 2 * job->tiling.x, .height = source->height + 2 * job->tiling.y};
    heights->samples = try_allocate(heightmap_cells(heights), sizeof *heights->samples, error);
    if (!heights->samples)
        return false;
    if (coarser->source) {
        const Resampling how = {bordered_axis(coarser->source->width, source->width, job->tiling.x),
                                bordered_axis(coarser->source->height, source->height, job->tiling.y)};
        resample(heights, &coarser->heights, how, job->erosion->parallel);
    }
    for_each_row(job->erosion->parallel, source->height, add_source, stage);

    const StreamPower power = power_for(job, level);
    if (!stream_power_erode(heights, &power, job->progress, error))
        return false;
    if (level > 0)
        for_each_row(job->erosion->parallel, heights->height, subtract_source, stage);
    return progress_report(job->progress, 1, 1 << level, error);
}

/* `map` may have a last column or row more than the source, which repeats its first. */
static void write_result(Heightmap *map, const Stage *stage)
{
    for (int y = 0; y < map->height; y++) {
        const float *eroded = stage_row(stage, y);
        float *row = map->samples + heightmap_index(map, 0, y);
        for (int x = 0; x < map->width; x++)
            row[x] = within_bounds(stage->job, eroded[x], row[x]);
    }
}

static bool erode_levels(ErosionJob *job, Heightmap *map, Error *error)
{
    for (int level = 0; level < job->scales.count; level++)
        job->rises[level] = mean_rise(&job->scales.maps[level], job->erosion->sea);
    Stage stage = {.job = job};
    bool ok = true;
    job->coarsest = coarsest_level(job);
    for (int level = job->coarsest; ok && level >= 0; level--) {
        Stage coarser = stage;
        stage = (Stage){.job = job, .source = &job->scales.maps[level]};
        ok = erode_level(&stage, &coarser, level, error);
        heightmap_free(&coarser.heights);
    }
    if (ok)
        write_result(map, &stage);
    heightmap_free(&stage.heights);
    return ok;
}

bool erosion_apply(Heightmap *map, const Erosion *erosion, Progress *progress, Error *error)
{
    if (erosion->method == METHOD_FIRST)
        return first_erosion_apply(map, erosion, progress, error);
    ErosionJob job = {.erosion = erosion,
                      .progress = progress,
                      .range = statistics_of(map),
                      .tiling = tiling_for_wrapping(map)};
    if (erosion->amount <= 0 || job.range.max == job.range.min)
        return true;

    /* If the last row or column repeats the first, erode the map without it. */
    const Tiling shared = tiling_by_shared_edges(map);
    Heightmap period = {0};
    if ((shared.x || shared.y) &&
        !heightmap_crop(&period, map, (CellRect){0, 0, map->width - shared.x, map->height - shared.y}, error))
        return false;
    const bool ok = scales_init(&job.scales, period.samples ? &period : map, erosion->parallel, error) &&
                    erode_levels(&job, map, error);
    scales_free(&job.scales);
    heightmap_free(&period);
    return ok;
}
