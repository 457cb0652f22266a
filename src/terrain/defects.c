#include "terrain/defects.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"
#include "terrain/survey.h"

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

/* Its prominence, or 0 for a cell that is no spike. */
static inline float spike_size(const Heightmap *map, int x, int y, float threshold)
{
    const float *height = map->samples + heightmap_index(map, x, y);
    /* One neighbour clears nearly every cell. */
    if (isnan(*height) || (x > 0 && fabsf(*height - height[-1]) <= threshold))
        return 0;
    const float size = prominence(map, x, y);
    return size > threshold ? size : 0;
}

static void find_spikes(const Heightmap *map, Defects *defects)
{
    const float threshold = spike_threshold(map);
    float worst = 0;
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            const float size = spike_size(map, x, y, threshold);
            defects->spikes += size > 0;
            if (size > worst) {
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

static float neighbours_median(const Heightmap *map, int x, int y)
{
    float heights[8];
    size_t count = 0;
    for (int j = max_int(y - 1, 0); j <= min_int(y + 1, map->height - 1); j++)
        for (int i = max_int(x - 1, 0); i <= min_int(x + 1, map->width - 1); i++)
            if ((i != x || j != y) && !isnan(map->samples[heightmap_index(map, i, j)]))
                heights[count++] = map->samples[heightmap_index(map, i, j)];
    qsort(heights, count, sizeof *heights, compare_floats);
    return count > 0 ? heights[count / 2] : map->samples[heightmap_index(map, x, y)];
}

typedef struct {
    size_t index;
    float height;
} Repair;

size_t defects_mend_spikes(Heightmap *map)
{
    const Survey survey = survey_of(map);
    const float threshold = spike_threshold(map);
    /* Every cell is judged on the map as it came, so the order does not matter. */
    Repair *repairs = NULL;
    size_t count = 0, capacity = 0;
    for (int y = 0; y < map->height; y++) {
        const float *row = map->samples + heightmap_index(map, 0, y);
        for (int x = 0; x < map->width; x++) {
            float height = row[x];
            if (height > survey.high)
                height = spikes_hidden_height(&survey.summit, map, survey.low, survey.high, (Cell){x, y});
            if (height == row[x] && spike_size(map, x, y, threshold) > 0)
                height = neighbours_median(map, x, y);
            if (height == row[x] || isnan(height))
                continue;
            repairs = reserve(repairs, &capacity, count + 1, sizeof *repairs);
            repairs[count++] = (Repair){heightmap_index(map, x, y), height};
        }
    }
    for (size_t i = 0; i < count; i++)
        map->samples[repairs[i].index] = repairs[i].height;
    free(repairs);
    return count;
}
