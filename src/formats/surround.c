#include "formats/surround.h"

#include "base/maths.h"
#include "base/memory.h"

enum {
    FEWEST_CELLS = 64,
    SAMPLED_ROWS = 64,
    EDGE_SHARE = 10,   /* a value that could be a height must make up one in this many of the edge's cells */
    MARKER_GAP = 500,  /* from a value that is nothing but a marker down or up to any land */
    LOWEST_INLAND = 50 /* in metres or feet: land that never comes lower has no shore */
};

static const float markers[] = {-9999, -32767, -99999, -999999};
static const float possible_heights[] = {0, UINT16_MAX, INT16_MAX};

typedef struct {
    float low, high;
} Span;

static size_t count_in_line(const float *first, int count, ptrdiff_t stride, float value)
{
    size_t found = 0;
    for (int i = 0; i < count; i++)
        found += first[i * stride] == value;
    return found;
}

static size_t count_on_edge(const Heightmap *map, float value)
{
    const float *cells = map->samples;
    return count_in_line(cells, map->width, 1, value) +
           count_in_line(cells + heightmap_index(map, 0, map->height - 1), map->width, 1, value) +
           count_in_line(cells, map->height, map->width, value) +
           count_in_line(cells + map->width - 1, map->height, map->width, value);
}

/* Looks at a few rows, so that the many maps with no surround cost next to nothing. */
static bool is_seen(const Heightmap *map, float value)
{
    for (int y = 0; y < map->height; y += 1 + map->height / SAMPLED_ROWS)
        if (count_in_line(map->samples + heightmap_index(map, 0, y), map->width, 1, value) > 0)
            return true;
    return count_on_edge(map, value) > 0;
}

static float gap_between(Span land, float value)
{
    return max_float(land.low - value, value - land.high);
}

/* Of the cells that are not `value`. It stops early once they come within `near` of it. */
static Span span_of_others(const Heightmap *map, float value, float near)
{
    Span land = {INFINITY, -INFINITY};
    for (int y = 0; y < map->height && gap_between(land, value) > near; y++) {
        const float *row = map->samples + heightmap_index(map, 0, y);
        for (int x = 0; x < map->width; x++) {
            const float height = row[x] == value ? NAN : row[x];
            land.low = min_float(height, land.low);
            land.high = max_float(height, land.high);
        }
    }
    return land;
}

static bool is_marker(const Heightmap *map, float value)
{
    if (!is_seen(map, value))
        return false;
    const Span land = span_of_others(map, value, MARKER_GAP);
    return land.low <= land.high && land.low - value > MARKER_GAP;
}

static bool pads(const Heightmap *map, float value, bool in_ground_units)
{
    if (count_on_edge(map, value) * EDGE_SHARE < 2 * (size_t)(map->width + map->height))
        return false;
    const Span land = span_of_others(map, value, 1);
    /* Level shapes on a level ground are a drawing; and 0 above a sea bed is its coast, or the land. */
    if (land.low >= land.high || (value == 0 && land.high < 0))
        return false;
    const float gap = gap_between(land, value);
    if (value == 0 && in_ground_units)
        return gap >= LOWEST_INLAND;
    return gap > max_float(land.high - land.low, LOWEST_INLAND);
}

float surround_value(const Heightmap *map, bool in_ground_units)
{
    if (heightmap_cells(map) < FEWEST_CELLS || (map->type == SAMPLES_U8 && !in_ground_units))
        return NAN;
    for (int i = 0; i < COUNT_OF(markers); i++)
        if (is_marker(map, markers[i]))
            return markers[i];
    for (int i = 0; i < COUNT_OF(possible_heights); i++)
        if (pads(map, possible_heights[i], in_ground_units))
            return possible_heights[i];
    return NAN;
}

size_t surround_remove(Heightmap *map, float value)
{
    const size_t cells = heightmap_cells(map);
    size_t count = 0;
    for (size_t i = 0; i < cells; i++) {
        count += map->samples[i] == value;
        map->samples[i] = map->samples[i] == value ? NAN : map->samples[i];
    }
    return count;
}
