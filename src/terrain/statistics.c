#include "terrain/statistics.h"

#include "base/maths.h"

/* Separate running figures for neighbouring cells let the compiler use vector instructions. */
enum { LANES = 64 };

typedef struct {
    float min[LANES], max[LANES];
    double sum[LANES];
    uint32_t missing[LANES];
} Lanes;

static void lanes_add(Lanes *restrict lanes, const float *restrict samples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const float sample = samples[i];
        lanes->min[i] = min_float(sample, lanes->min[i]);
        lanes->max[i] = max_float(sample, lanes->max[i]);
        lanes->sum[i] += isnan(sample) ? 0 : sample;
        lanes->missing[i] += isnan(sample) ? 1 : 0;
    }
}

Statistics statistics_of(const Heightmap *map)
{
    Lanes lanes = {0};
    for (int i = 0; i < LANES; i++) {
        lanes.min[i] = INFINITY;
        lanes.max[i] = -INFINITY;
    }
    const size_t cells = heightmap_cells(map);
    for (size_t start = 0; start < cells; start += LANES)
        lanes_add(&lanes, map->samples + start, cells - start < LANES ? cells - start : LANES);

    Statistics all = {.min = INFINITY, .max = -INFINITY};
    for (int i = 0; i < LANES; i++) {
        all.min = min_float(lanes.min[i], all.min);
        all.max = max_float(lanes.max[i], all.max);
        all.mean += lanes.sum[i];
        all.missing += lanes.missing[i];
    }
    if (all.missing == cells)
        return (Statistics){.missing = cells};
    all.mean /= (double)(cells - all.missing);
    return all;
}

bool sea_has_depth(const Heightmap *map, float sea)
{
    size_t below = 0, level = 0;
    for (size_t i = 0; i < heightmap_cells(map); i++) {
        below += map->samples[i] < sea;
        level += map->samples[i] == sea;
    }
    return below > level;
}
