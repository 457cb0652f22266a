#include "terrain/defects.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"

enum { PROBES = 4096 };

/* Well beyond both the map's ordinary steps and its ordinary range, as a sample of its cells gives them. */
static float spike_threshold(const Heightmap *map)
{
    float heights[PROBES], steps[PROBES];
    size_t count = 0;
    Random random = {0};
    for (int i = 0; i < PROBES; i++) {
        const int x = random_below(&random, map->width), y = random_below(&random, map->height);
        const float next = heightmap_at(map, min_int(x + 1, map->width - 1), min_int(y + 1, map->height - 1));
        heights[count] = heightmap_at(map, x, y);
        steps[count] = fabsf(next - heights[count]);
        count += isnan(steps[count]) ? 0 : 1;
    }
    if (count == 0)
        return INFINITY;
    qsort(heights, count, sizeof *heights, compare_floats);
    qsort(steps, count, sizeof *steps, compare_floats);
    const float range = heights[count * 95 / 100] - heights[count * 5 / 100];
    const float one_level = map->type == SAMPLES_FLOAT ? 0 : 1;
    return max_float(range / 2, 10 * max_float(steps[count * 3 / 4], one_level));
}

/* How far a cell stands above the highest of its neighbours or below the lowest. 0 if it has too few. */
static float prominence(const Heightmap *map, int x, int y)
{
    float low = INFINITY, high = -INFINITY;
    int neighbours = 0;
    for (int j = max_int(y - 1, 0); j <= min_int(y + 1, map->height - 1); j++) {
        for (int i = max_int(x - 1, 0); i <= min_int(x + 1, map->width - 1); i++) {
            const float other = i == x && j == y ? NAN : map->samples[heightmap_index(map, i, j)];
            low = min_float(other, low);
            high = max_float(other, high);
            neighbours += !isnan(other);
        }
    }
    const float height = map->samples[heightmap_index(map, x, y)];
    return neighbours < 2 ? 0 : max_float(height - high, low - height);
}

static void find_spikes(const Heightmap *map, Defects *defects)
{
    const float threshold = spike_threshold(map);
    float worst = 0;
    for (int y = 0; y < map->height; y++) {
        const float *row = map->samples + heightmap_index(map, 0, y);
        for (int x = 0; x < map->width; x++) {
            /* One neighbour clears nearly every cell. */
            if (isnan(row[x]) || (x > 0 && fabsf(row[x] - row[x - 1]) <= threshold))
                continue;
            const float size = prominence(map, x, y);
            defects->spikes += size > threshold;
            if (size > threshold && size > worst) {
                worst = size;
                defects->spike_x = x;
                defects->spike_y = y;
            }
        }
    }
}

static int count_coarse_levels(const Heightmap *map)
{
    enum { FEWEST = 8, MOST = 256, LEAST_GAP = 16, LEAST_REPEATS = 4 };
    const size_t cells = heightmap_cells(map);
    bool used[UINT16_MAX + 1] = {false};
    int levels = 0;
    for (size_t i = 0; i < cells && levels <= MOST; i++) {
        if (isnan(map->samples[i]))
            continue;
        bool *seen = &used[(int)clamp_float(map->samples[i], 0, UINT16_MAX)];
        levels += !*seen;
        *seen = true;
    }
    if (levels < FEWEST || levels > MOST || cells < (size_t)levels * LEAST_REPEATS)
        return 0;
    for (int level = 0, last = -LEAST_GAP; level <= UINT16_MAX; level++) {
        if (used[level] && level - last < LEAST_GAP)
            return 0;
        last = used[level] ? level : last;
    }
    return levels;
}

Defects defects_of(const Heightmap *map)
{
    Defects defects = {.coarse_levels = map->type == SAMPLES_U16 ? count_coarse_levels(map) : 0};
    find_spikes(map, &defects);
    return defects;
}
