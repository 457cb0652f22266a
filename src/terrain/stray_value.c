#include "terrain/stray_value.h"

#include "base/maths.h"

enum {
    SAMPLED_ROWS = 128,
    FEWEST_CELLS = 8,   /* fewer are spikes, which the picture hides */
    GAP_IN_RANGES = 2,  /* from the value to the other heights, in their own range */
    FEWEST_LEVELS = 16, /* level shapes on a level ground are a drawing */
};

typedef struct {
    float low, high;
    size_t left_out;
    size_t levels; /* different heights, counted up to FEWEST_LEVELS */
} Others;

static Others others_than(const Heightmap *map, float value)
{
    Others others = {INFINITY, -INFINITY, 0, 0};
    float met[FEWEST_LEVELS];
    for (int y = 0; y < map->height; y += 1 + map->height / SAMPLED_ROWS) {
        for (int x = 0; x < map->width; x++) {
            const float height = heightmap_at(map, x, y);
            others.left_out += height == value;
            if (height == value || isnan(height))
                continue;
            others.low = min_float(others.low, height);
            others.high = max_float(others.high, height);
            size_t level = others.levels < FEWEST_LEVELS ? 0 : FEWEST_LEVELS;
            while (level < others.levels && met[level] != height)
                level++;
            if (level == others.levels && level < FEWEST_LEVELS)
                met[others.levels++] = height;
        }
    }
    return others;
}

float stray_value_of(const Heightmap *map)
{
    const Others all = others_than(map, NAN);
    const float ends[] = {all.low, all.high};
    for (int i = 0; i < 2; i++) {
        const Others land = others_than(map, ends[i]);
        const float gap = max_float(land.low - ends[i], ends[i] - land.high);
        if (land.left_out >= FEWEST_CELLS && land.levels == FEWEST_LEVELS &&
            gap > GAP_IN_RANGES * (land.high - land.low))
            return ends[i];
    }
    return NAN;
}
