#include "terrain/defects.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"
#include "terrain/survey.h"

enum { PROBES = 4096 };

/* The prominence above which a cell is a spike: well beyond both the map's usual step and half its usual
 * range, estimated from a sample. */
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
    /* Fast path: one neighbour rules out nearly every cell. */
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
    /* Repairs are applied afterwards, so that one cannot affect the next. */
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

/* How many distinct heights a 16-bit map has, if they are few and far apart; otherwise 0. */
static int count_coarse_levels(const Heightmap *map)
{
    enum { MIN_LEVELS = 8, MAX_LEVELS = 256, MIN_GAP = 16, MIN_REPEATS = 4 };
    const size_t cells = heightmap_cells(map);
    bool used[UINT16_MAX + 1] = {false};
    int levels = 0;
    for (size_t i = 0; i < cells && levels <= MAX_LEVELS; i++) {
        if (isnan(map->samples[i]))
            continue;
        bool *seen = &used[(int)clamp_float(map->samples[i], 0, UINT16_MAX)];
        levels += !*seen;
        *seen = true;
    }
    if (levels < MIN_LEVELS || levels > MAX_LEVELS || cells < (size_t)levels * MIN_REPEATS)
        return 0;
    for (int level = 0, last = -MIN_GAP; level <= UINT16_MAX; level++) {
        if (used[level] && level - last < MIN_GAP)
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

enum {
    SAMPLED_ROWS = 128,
    MIN_STRAY_CELLS = 8,  /* fewer are spikes, which drawing hides */
    GAP_IN_RANGES = 2,    /* from the value to the other heights, in multiples of their range */
    MIN_LAND_LEVELS = 16, /* with fewer distinct heights the map is a drawing of flat shapes */
};

/* The sampled cells that do not have a given value, and how many do. */
typedef struct {
    float low, high;
    size_t matches;
    size_t levels; /* different heights, counted up to MIN_LAND_LEVELS */
} OtherHeights;

static OtherHeights heights_other_than(const Heightmap *map, float value)
{
    OtherHeights others = {INFINITY, -INFINITY, 0, 0};
    float seen[MIN_LAND_LEVELS];
    for (int y = 0; y < map->height; y += 1 + map->height / SAMPLED_ROWS) {
        for (int x = 0; x < map->width; x++) {
            const float height = heightmap_at(map, x, y);
            others.matches += height == value;
            if (height == value || isnan(height))
                continue;
            others.low = min_float(others.low, height);
            others.high = max_float(others.high, height);
            size_t level = others.levels < MIN_LAND_LEVELS ? 0 : MIN_LAND_LEVELS;
            while (level < others.levels && seen[level] != height)
                level++;
            if (level == others.levels && level < MIN_LAND_LEVELS)
                seen[others.levels++] = height;
        }
    }
    return others;
}

float stray_value_of(const Heightmap *map)
{
    const OtherHeights all = heights_other_than(map, NAN);
    const float ends[] = {all.low, all.high};
    for (int i = 0; i < 2; i++) {
        const OtherHeights land = heights_other_than(map, ends[i]);
        const float gap = max_float(land.low - ends[i], ends[i] - land.high);
        if (land.matches >= MIN_STRAY_CELLS && land.levels == MIN_LAND_LEVELS &&
            gap > GAP_IN_RANGES * (land.high - land.low))
            return ends[i];
    }
    return NAN;
}
