/* The occlusion layer: the sweeps of sky light, under a white sky and with nothing bouncing. */
#include "base/memory.h"
#include "photo/horizon.h"
#include "photo/meter.h"
#include "photo/photo.h"

#include <cglm/struct.h>

/* A large map has half the directions, to keep the wait short. */
enum { DIRECTIONS = 32, LARGE_MAP_CELLS = 2100 * 2100 };

typedef struct {
    const Heightmap *map;
    vec2s cell;
    float *shares;
    SkyTable *table;
    int directions;
    Sweep sweep;
} OcclusionJob;

/* The rise over one cell along an axis. Beside the edge or a missing cell it comes from the other side. */
static inline float rise_at(const float *height, ptrdiff_t stride, int place, int count)
{
    const float before = place > 0 ? *height - height[-stride] : NAN;
    const float after = place < count - 1 ? height[stride] - *height : NAN;
    if (isnan(before))
        return isnan(after) ? 0 : after;
    return isnan(after) ? before : (before + after) / 2;
}

static void sweep_bundle(void *shared, int bundle)
{
    const OcclusionJob job = *(const OcclusionJob *)shared;
    const Sweep *sweep = &job.sweep;
    Hulls hulls = hulls_create(sweep);
    float heights[SWEEP_LINES] = {0};
    for (int number = 0; number < sweep->steps; number++) {
        const SweepStep step = sweep_step(sweep, bundle, number);
        const float distance = (float)number * sweep->run;
        sweep_heights(sweep, &step, job.map->samples, true, heights);
        for (int line = step.from; line < step.to; line++) {
            const size_t i = sweep_texel(sweep, &step, line);
            const float z = heights[line], *cell = &job.map->samples[i];
            if (isnan(z))
                continue;
            const float rise =
                rise_at(cell, sweep->along, number, sweep->steps) +
                rise_at(cell, sweep->across, step.column + line, sweep->breadth) * sweep->drift;
            const float slope = -rise / sweep->run;
            const Corner *horizon = hull_horizon(&hulls, hull_top(&hulls, line), distance, z);
            const float steepest = max_float((horizon->z - z) / (distance - horizon->distance), slope);
            job.shares[i] += sky_above(job.table, slot_of(clamp_float(steepest, 0, 1e6F), 1), slope)[3];
            hull_push(&hulls, line, horizon, (Corner){.distance = distance, .z = z});
        }
    }
    free(hulls.corners);
}

static void finish_row(void *shared, int y)
{
    const OcclusionJob *job = shared;
    const Heightmap *map = job->map;
    for (int x = 0; x < map->width; x++) {
        const size_t i = heightmap_index(map, x, y);
        const vec3s normal = {{rise_at(&map->samples[i], 1, x, map->width) / job->cell.x,
                               rise_at(&map->samples[i], map->width, y, map->height) / job->cell.y, 1}};
        const float share = job->shares[i] / (float)job->directions / glms_vec3_norm(normal);
        job->shares[i] = isnan(map->samples[i]) ? NAN : clamp_float(share, 0, 1);
    }
}

bool photo_occlusion(float *shares, const Heightmap *map, CellSize cell, Progress *progress, Error *error)
{
    static const Lighting no_light; /* only the weights are used */
    memset(shares, 0, heightmap_cells(map) * sizeof *shares);
    OcclusionJob job = {.map = map,
                        .cell = {{(float)cell.width, (float)cell.length}},
                        .shares = shares,
                        .table = sky_table_create(&no_light),
                        .directions = heightmap_cells(map) > LARGE_MAP_CELLS ? DIRECTIONS / 2 : DIRECTIONS};
    Meter meter = {progress, error, 0};
    bool ok = true;
    for (int i = 0; ok && i < job.directions; i++) {
        job.sweep =
            sweep_of((Size){map->width, map->height}, job.cell, horizon_direction(i, job.directions), i);
        ok = meter_run(&meter, 1 / (float)job.directions, job.sweep.bundles, sweep_bundle, &job);
    }
    ok = ok && meter_run_rows(&meter, 0, map->height, finish_row, &job);
    free(job.table);
    return ok;
}
