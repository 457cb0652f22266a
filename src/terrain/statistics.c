/* Exact measurements of a map: the range and mean of its heights, and whether its edges match. */
#include "base/maths.h"
#include "base/vectors.h"
#include "terrain/survey.h"

/* One accumulator for each of LANES neighbouring cells lets the compiler vectorise the loop. */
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

WIDEST_VECTORS static void lanes_add_all(Lanes *lanes, const float *samples, size_t count)
{
    for (size_t start = 0; start < count; start += LANES)
        lanes_add(lanes, samples + start, count - start < LANES ? count - start : LANES);
}

Statistics statistics_of(const Heightmap *map)
{
    Lanes lanes = {0};
    for (int i = 0; i < LANES; i++) {
        lanes.min[i] = INFINITY;
        lanes.max[i] = -INFINITY;
    }
    const size_t cells = heightmap_cells(map);
    lanes_add_all(&lanes, map->samples, cells);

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

enum { MIN_TILE_SIDE = 16 };

/* Sums the differences between two whole columns, or rows. */
static double line_difference(const Heightmap *map, bool columns, int a, int b)
{
    double sum = 0;
    for (int i = 0; i < (columns ? map->height : map->width); i++) {
        const float difference = columns ? heightmap_at(map, a, i) - heightmap_at(map, b, i)
                                         : heightmap_at(map, i, a) - heightmap_at(map, i, b);
        sum += isnan(difference) ? 0 : fabsf(difference);
    }
    return sum;
}

/* The step across the edge is clearly larger than the steps beside it. */
static bool has_seam(const Heightmap *map, bool columns)
{
    const double beside = line_difference(map, columns, 0, 1) + line_difference(map, columns, -2, -1);
    return line_difference(map, columns, -1, 0) > 1.25 * beside;
}

Tiling tiling_of(const Heightmap *map)
{
    return (Tiling){!has_seam(map, true), !has_seam(map, false)};
}

Tiling tiling_for_wrapping(const Heightmap *map)
{
    return (Tiling){map->width >= MIN_TILE_SIDE && !has_seam(map, true),
                    map->height >= MIN_TILE_SIDE && !has_seam(map, false)};
}

static bool shares_edge(const Heightmap *map, bool columns)
{
    for (int i = 0; i < (columns ? map->height : map->width); i++) {
        const float first = columns ? heightmap_at(map, 0, i) : heightmap_at(map, i, 0);
        const float last = columns ? heightmap_at(map, -1, i) : heightmap_at(map, i, -1);
        if (first != last && !(isnan(first) && isnan(last)))
            return false;
    }
    return (columns ? map->width : map->height) >= MIN_TILE_SIDE;
}

Tiling tiling_by_shared_edges(const Heightmap *map)
{
    return (Tiling){shares_edge(map, true), shares_edge(map, false)};
}
