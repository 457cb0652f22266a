/* Tells real peaks from errors in the data, among the cells above a map's ordinary range. A peak has slopes
 * leading up to it. A spike stands alone, or far above any other ground. */
#include "base/maths.h"
#include "terrain/survey.h"

enum {
    MIN_SUPPORTS = 3,         /* neighbours that must reach half a peak's height */
    TALL_RANGES = 4,          /* a peak this many ordinary ranges tall needs high ground around it */
    FOOT_RADIUS = 2,          /* cells */
    OCTAVES = 64,             /* heights are binned by doublings of the ordinary range */
    MAX_GAP = 2,              /* octaves between one real peak and the next higher one */
    MAX_GROUND_DISTANCE = 64, /* cells from a spike */
};

static bool is_inside(const Heightmap *map, int x, int y)
{
    return x >= 0 && y >= 0 && x < map->width && y < map->height;
}

typedef struct {
    int above, all;
} Count;

/* Counts the cells within `radius` of this one, itself included. */
static Count count_above(const Heightmap *map, Cell cell, int radius, float height)
{
    Count count = {0, 0};
    for (int y = max_int(cell.y - radius, 0); y <= min_int(cell.y + radius, map->height - 1); y++) {
        for (int x = max_int(cell.x - radius, 0); x <= min_int(cell.x + radius, map->width - 1); x++) {
            count.above += map->samples[heightmap_index(map, x, y)] > height;
            count.all++;
        }
    }
    return count;
}

static bool stands_alone(const Heightmap *map, float low, Cell cell)
{
    const float half_way = (low + map->samples[heightmap_index(map, cell.x, cell.y)]) / 2;
    return count_above(map, cell, 1, half_way).above - 1 < MIN_SUPPORTS;
}

/* A cloud in radar data leaves a clump of a few cells, many times as tall as the land, with no slopes around
 * it. */
static bool is_peak(const Heightmap *map, float low, float high, Cell cell)
{
    if (stands_alone(map, low, cell))
        return false;
    const float rise = map->samples[heightmap_index(map, cell.x, cell.y)] - low;
    /* A cell at the edge of such a clump is not a peak either. */
    if (count_above(map, cell, 1, low + TALL_RANGES * rise).above > 0)
        return false;
    const Count foot = count_above(map, cell, FOOT_RADIUS, high);
    return rise < TALL_RANGES * (high - low) || 2 * foot.above > foot.all;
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
    for (int octave = 0; octave < OCTAVES && octave <= octave_of(summit->height, low, high) + MAX_GAP;
         octave++)
        if (tops[octave].height > summit->height)
            *summit = tops[octave];
}

/* The mean of the nearest ground no higher than `limit`, in eight directions. */
static float ground_around(const Heightmap *map, float limit, Cell cell)
{
    for (int radius = 1; radius <= MAX_GROUND_DISTANCE; radius *= 2) {
        float sum = 0;
        int count = 0;
        for (int direction = 0; direction < 9; direction++) {
            const int x = cell.x + (direction % 3 - 1) * radius, y = cell.y + (direction / 3 - 1) * radius;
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
