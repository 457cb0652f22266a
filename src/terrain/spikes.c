#include "terrain/spikes.h"

#include "base/maths.h"

enum {
    LEAST_SUPPORTS = 3,   /* neighbours of about a peak's own height */
    TOWERING = 4,         /* ordinary ranges, past which a peak needs a foot */
    FOOT_REACH = 2,       /* cells */
    OCTAVES = 64,         /* doublings of the ordinary range */
    WIDEST_GAP = 2,       /* octaves from one true height to the next */
    FARTHEST_GROUND = 64, /* cells from a spike */
};

static bool is_inside(const Heightmap *map, int x, int y)
{
    return x >= 0 && y >= 0 && x < map->width && y < map->height;
}

typedef struct {
    int above, all;
} Count;

/* The cells within `reach` of this one, itself included. */
static Count count_above(const Heightmap *map, Cell cell, int reach, float height)
{
    Count count = {0, 0};
    for (int y = max_int(cell.y - reach, 0); y <= min_int(cell.y + reach, map->height - 1); y++) {
        for (int x = max_int(cell.x - reach, 0); x <= min_int(cell.x + reach, map->width - 1); x++) {
            count.above += map->samples[heightmap_index(map, x, y)] > height;
            count.all++;
        }
    }
    return count;
}

static bool stands_alone(const Heightmap *map, float low, Cell cell)
{
    const float half_way = (low + map->samples[heightmap_index(map, cell.x, cell.y)]) / 2;
    return count_above(map, cell, 1, half_way).above - 1 < LEAST_SUPPORTS;
}

/* A cloud in radar data leaves a clump of a few cells, many times as tall as the land, with no foot. */
static bool is_peak(const Heightmap *map, float low, float high, Cell cell)
{
    if (stands_alone(map, low, cell))
        return false;
    const float rise = map->samples[heightmap_index(map, cell.x, cell.y)] - low;
    /* The skirt of such a clump is no peak either. */
    if (count_above(map, cell, 1, low + TOWERING * rise).above > 0)
        return false;
    const Count foot = count_above(map, cell, FOOT_REACH, high);
    return rise < TOWERING * (high - low) || 2 * foot.above > foot.all;
}

static int octave_of(float height, float low, float high)
{
    return clamp_int(ilogbf((height - low) / (high - low)), 0, OCTAVES - 1);
}

void spikes_raise_summit(Summit *summit, const Heightmap *map, float low, float high, CellRect area)
{
    Summit tops[OCTAVES];
    for (int octave = 0; octave < OCTAVES; octave++)
        tops[octave] = *summit;
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            const float height = map->samples[heightmap_index(map, x, y)];
            if (!(height > summit->height))
                continue;
            Summit *top = &tops[octave_of(height, low, high)];
            if (height > top->height && is_peak(map, low, high, (Cell){x, y}))
                *top = (Summit){height, {x, y}};
        }
    }
    for (int octave = 0; octave < OCTAVES && octave <= octave_of(summit->height, low, high) + WIDEST_GAP;
         octave++)
        if (tops[octave].height > summit->height)
            *summit = tops[octave];
}

/* The mean of the nearest ground no higher than `limit`, in eight directions. */
static float ground_around(const Heightmap *map, float limit, Cell cell)
{
    for (int reach = 1; reach <= FARTHEST_GROUND; reach *= 2) {
        float sum = 0;
        int count = 0;
        for (int way = 0; way < 9; way++) {
            const int x = cell.x + (way % 3 - 1) * reach, y = cell.y + (way / 3 - 1) * reach;
            if (is_inside(map, x, y) && map->samples[heightmap_index(map, x, y)] <= limit) {
                sum += map->samples[heightmap_index(map, x, y)];
                count++;
            }
        }
        if (count > 0)
            return sum / (float)count;
    }
    return limit;
}

float spikes_hidden_height(const Summit *summit, const Heightmap *map, float low, float high, Cell cell)
{
    const float height = map->samples[heightmap_index(map, cell.x, cell.y)];
    if (height > summit->height)
        return ground_around(map, summit->height, cell);
    if (height > high && stands_alone(map, low, cell))
        return ground_around(map, (low + height) / 2, cell);
    return height;
}
