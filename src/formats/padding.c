#include "formats/padding.h"

#include "base/maths.h"
#include "base/memory.h"

enum {
    MIN_PADDED_CELLS = 64,
    PADDING_SAMPLE_ROWS = 64,
    EDGE_SHARE = 10,   /* a possible height is padding only if it fills 1 in this many edge cells */
    MARKER_GAP = 500,  /* a marker must lie this far below all the land */
    LOWEST_INLAND = 50 /* in metres or feet: land that stays above this has no shore */
};

static const float no_data_markers[] = {-9999, -32767, -99999, -999999};
static const float padding_heights[] = {0, UINT16_MAX, INT16_MAX};

typedef struct {
    float low, high;
} HeightRange;

static size_t count_in_line(const float *first, int count, ptrdiff_t stride, float value)
{
    size_t found = 0;
    for (int i = 0; i < count; i++)
        found += first[i * stride] == value;
    return found;
}

static size_t count_in_row(MapBand band, int y, float value)
{
    return band_holds(band, y) ? count_in_line(band_row(band, y), band.rows->width, 1, value) : 0;
}

static size_t count_on_edge(MapBand band, float value)
{
    const Heightmap *rows = band.rows;
    return count_in_row(band, 0, value) + count_in_row(band, band.map_height - 1, value) +
           count_in_line(rows->samples, rows->height, rows->width, value) +
           count_in_line(rows->samples + rows->width - 1, rows->height, rows->width, value);
}

static bool is_much_of_edge(MapBand band, size_t cells)
{
    return cells * EDGE_SHARE >= 2 * (size_t)(band.rows->width + band.map_height);
}

/* Checks a few rows and the edge, which keeps the usual unpadded map cheap. */
static bool occurs_in_sample(MapBand band, float value)
{
    for (int y = 0; y < band.map_height; y += 1 + band.map_height / PADDING_SAMPLE_ROWS)
        if (count_in_row(band, y, value) > 0)
            return true;
    return count_on_edge(band, value) > 0;
}

static float gap_between(HeightRange land, float value)
{
    return max_float(land.low - value, value - land.high);
}

/* The range of the cells other than `value`. Stops early once it comes within `near` of `value`. */
static HeightRange range_of_others(const Heightmap *map, float value, float near)
{
    HeightRange land = {INFINITY, -INFINITY};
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

static bool is_no_data_marker(const Heightmap *map, float value)
{
    if (!occurs_in_sample(band_of_all(map), value))
        return false;
    const HeightRange land = range_of_others(map, value, MARKER_GAP);
    return land.low <= land.high && land.low - value > MARKER_GAP;
}

static bool is_padding(const Heightmap *map, float value, bool in_ground_units)
{
    if (!is_much_of_edge(band_of_all(map), count_on_edge(band_of_all(map), value)))
        return false;
    const HeightRange land = range_of_others(map, value, 1);
    /* Flat shapes on a flat background are a drawing, and 0 above a sea bed is the coast or the land. */
    if (land.low >= land.high || (value == 0 && land.high < 0))
        return false;
    const float gap = gap_between(land, value);
    if (value == 0 && in_ground_units)
        return gap >= LOWEST_INLAND;
    return gap > max_float(land.high - land.low, LOWEST_INLAND);
}

/* The value that pads the map, or NaN. A sea at 0 is not padding, since its shores slope down to it. With
 * `in_ground_units`, heights are metres or feet, and a smaller gap is enough evidence. */
static float find_padding_value(const Heightmap *map, bool in_ground_units)
{
    if (heightmap_cells(map) < MIN_PADDED_CELLS || (map->type == SAMPLES_U8 && !in_ground_units))
        return NAN;
    for (int i = 0; i < COUNT_OF(no_data_markers); i++)
        if (is_no_data_marker(map, no_data_markers[i]))
            return no_data_markers[i];
    for (int i = 0; i < COUNT_OF(padding_heights); i++)
        if (is_padding(map, padding_heights[i], in_ground_units))
            return padding_heights[i];
    return NAN;
}

/* Returns how many cells had the value. */
static size_t mark_missing(Heightmap *map, float value)
{
    const size_t cells = heightmap_cells(map);
    size_t count = 0;
    for (size_t i = 0; i < cells; i++) {
        count += map->samples[i] == value;
        map->samples[i] = map->samples[i] == value ? NAN : map->samples[i];
    }
    return count;
}

void padding_remove(MapFile *file, bool is_elevation)
{
    const float value = find_padding_value(&file->map, is_elevation || georeference_is_given(&file->place));
    if (isnan(value))
        return;
    file->no_data = value;
    map_file_note_hinted(file, "--no-data none keeps them",
                         "cells of %g lie far from all the land, so they are taken as missing (%zu)", value,
                         mark_missing(&file->map, value));
}

static bool holds_any(const Heightmap *map, CellRect area, const float *values, int count)
{
    for (int y = area.y0; y < area.y1; y++)
        for (int i = 0; i < count; i++)
            if (count_in_line(map->samples + heightmap_index(map, area.x0, y), area.x1 - area.x0, 1,
                              values[i]))
                return true;
    return false;
}

bool padding_may_be_in(const Heightmap *map, CellRect area)
{
    return holds_any(map, area, no_data_markers, COUNT_OF(no_data_markers)) ||
           holds_any(map, area, padding_heights, COUNT_OF(padding_heights));
}

bool padding_may_show_in(MapBand band, atomic_size_t *edge_cells)
{
    for (int i = 0; i < COUNT_OF(no_data_markers); i++)
        if (occurs_in_sample(band, no_data_markers[i]))
            return true;
    for (int i = 0; i < COUNT_OF(padding_heights); i++)
        *edge_cells += count_on_edge(band, padding_heights[i]);
    return is_much_of_edge(band, *edge_cells);
}
