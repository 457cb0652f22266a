#include "terrain/terrain.h"

#include "base/maths.h"
#include "base/memory.h"

/* A running mean that skips missing samples. */
typedef struct {
    double sum;
    int count;
} Mean;

static void mean_add(Mean *total, float sample)
{
    total->sum += isnan(sample) ? 0 : sample;
    total->count += !isnan(sample);
}

/* Exact for equal samples, so that rounding never lifts a flat sea bed above the sea. */
static float mean_value(Mean total)
{
    return total.count > 0 ? (float)(total.sum / total.count) : NAN;
}

/* Averages the 2x2 blocks of two rows: first all of them in a loop that vectorises, and then again those with
 * a missing cell or at the edge. */
static void halve_row(float *restrict row, const float *upper, const float *lower, size_t width, size_t first,
                      size_t end)
{
    const size_t whole = end < width / 2 ? end : width / 2;
    int voids = 0;
    for (size_t x = first; x < whole; x++) {
        row[x] = ((upper[2 * x] + upper[2 * x + 1]) + (lower[2 * x] + lower[2 * x + 1])) / 4;
        voids += isnan(row[x]) ? 1 : 0;
    }
    for (size_t x = voids ? first : whole; x < end; x++) {
        if (x < whole && !isnan(row[x]))
            continue;
        Mean total = {0};
        for (size_t i = 2 * x; i < 2 * x + 2 && i < width; i++) {
            mean_add(&total, upper[i]);
            mean_add(&total, lower[i]);
        }
        row[x] = mean_value(total);
    }
}

static void halve_heights(Heightmap *coarse, const Heightmap *fine, CellRect area)
{
    for (int y = area.y0; y < area.y1; y++)
        halve_row(coarse->samples + heightmap_index(coarse, 0, y),
                  fine->samples + heightmap_index(fine, 0, 2 * y),
                  fine->samples + heightmap_index(fine, 0, min_int(2 * y + 1, fine->height - 1)),
                  (size_t)fine->width, (size_t)area.x0, (size_t)area.x1);
}

static void halve_colours(Heightmap *coarse, const Heightmap *fine)
{
    for (int y = 0; y < coarse->height; y++) {
        const Rgb *upper = fine->colours + heightmap_index(fine, 0, 2 * y);
        const Rgb *lower = fine->colours + heightmap_index(fine, 0, min_int(2 * y + 1, fine->height - 1));
        for (int x = 0; x < coarse->width; x++) {
            const int left = 2 * x, right = min_int(left + 1, fine->width - 1);
            const Rgb a = upper[left], b = upper[right], c = lower[left], d = lower[right];
            coarse->colours[heightmap_index(coarse, x, y)] =
                (Rgb){(uint8_t)((a.r + b.r + c.r + d.r + 2) / 4), (uint8_t)((a.g + b.g + c.g + d.g + 2) / 4),
                      (uint8_t)((a.b + b.b + c.b + d.b + 2) / 4)};
        }
    }
}

static bool add_level(Pyramid *pyramid, Error *error)
{
    const Heightmap *fine = &pyramid->levels[pyramid->count - 1];
    Heightmap *coarse = &pyramid->levels[pyramid->count++];
    if (!heightmap_init(coarse, (fine->width + 1) / 2, (fine->height + 1) / 2, error))
        return false;
    if (!fine->colours)
        return true;
    coarse->colours = try_allocate(heightmap_cells(coarse), sizeof *coarse->colours, error);
    if (coarse->colours)
        halve_colours(coarse, fine);
    return coarse->colours != NULL;
}

bool pyramid_allocate(Pyramid *pyramid, const Heightmap *map, Error *error)
{
    *pyramid = (Pyramid){.levels = {*map}, .count = 1};
    while (heightmap_cells(&pyramid->levels[pyramid->count - 1]) > 1) {
        if (!add_level(pyramid, error)) {
            pyramid_free(pyramid);
            return false;
        }
    }
    return true;
}

bool pyramid_init(Pyramid *pyramid, const Heightmap *map, Error *error)
{
    if (!pyramid_allocate(pyramid, map, error))
        return false;
    pyramid_refresh(pyramid, heightmap_bounds(map));
    return true;
}

void pyramid_free(Pyramid *pyramid)
{
    for (int level = 1; level < pyramid->count; level++)
        heightmap_free(&pyramid->levels[level]);
    *pyramid = (Pyramid){0};
}

/* `changed` is in the cells of the level before `first`. */
static void refresh_levels(Pyramid *pyramid, int first, int last, CellRect changed)
{
    for (int level = first; level <= last && level < pyramid->count; level++) {
        changed = (CellRect){changed.x0 / 2, changed.y0 / 2, (changed.x1 + 1) / 2, (changed.y1 + 1) / 2};
        halve_heights(&pyramid->levels[level], &pyramid->levels[level - 1], changed);
    }
}

void pyramid_refresh(Pyramid *pyramid, CellRect changed)
{
    refresh_levels(pyramid, 1, PYRAMID_MAX_LEVELS, changed);
}

int pyramid_band_count(const Pyramid *pyramid)
{
    return 1 + (pyramid->levels[0].height - 1) / PYRAMID_BAND_ROWS;
}

void pyramid_fill_band(Pyramid *pyramid, int band)
{
    const Heightmap *map = &pyramid->levels[0];
    const int top = band * PYRAMID_BAND_ROWS;
    refresh_levels(pyramid, 1, PYRAMID_BAND_LEVELS,
                   (CellRect){0, top, map->width, min_int(top + PYRAMID_BAND_ROWS, map->height)});
}

void pyramid_fill_top(Pyramid *pyramid)
{
    refresh_levels(pyramid, PYRAMID_BAND_LEVELS + 1, PYRAMID_MAX_LEVELS,
                   heightmap_bounds(pyramid_level(pyramid, PYRAMID_BAND_LEVELS)));
}

/* Updates the coarser levels as if the 2x2 block of the map that holds `cell` had these heights. */
static void pyramid_replace_block(Pyramid *pyramid, Cell cell, const float heights[4])
{
    if (pyramid->count == 1)
        return;
    Heightmap *halved = &pyramid->levels[1];
    const int x = cell.x / 2, y = cell.y / 2;
    halve_row(halved->samples + heightmap_index(halved, x, y), heights, heights + 2, 2, 0, 1);
    refresh_levels(pyramid, 2, PYRAMID_MAX_LEVELS, (CellRect){x, y, x + 1, y + 1});
}

/* A height for a missing cell that is level with the nearest ground. NaN if the map has none. */
static float pyramid_fill(const Pyramid *pyramid, int level, int x, int y)
{
    for (; level < pyramid->count; level++) {
        const Heightmap *map = &pyramid->levels[level];
        Mean total = {0};
        for (int i = 0; i < 9; i++) {
            const int near_x = clamp_int((x >> level) + i % 3 - 1, 0, map->width - 1);
            const int near_y = clamp_int((y >> level) + i / 3 - 1, 0, map->height - 1);
            mean_add(&total, map->samples[heightmap_index(map, near_x, near_y)]);
        }
        if (total.count > 0)
            return mean_value(total);
    }
    return NAN;
}

bool terrain_init(Terrain *terrain, const Heightmap *map, Error *error)
{
    *terrain = (Terrain){.map = *map, .survey = survey_of(map)};
    if (pyramid_init(&terrain->pyramid, map, error) && terrain_finish(terrain, error))
        return true;
    terrain_free(terrain);
    return false;
}

void terrain_free(Terrain *terrain)
{
    pyramid_free(&terrain->pyramid);
    surroundings_free(&terrain->surroundings);
    *terrain = (Terrain){0};
}

Summit terrain_summit(const Terrain *terrain)
{
    const bool is_raised = terrain->edits > 0 && terrain->raised.height > terrain->survey.summit.height;
    return is_raised ? terrain->raised : terrain->survey.summit;
}

static bool has_spikes(const Terrain *terrain)
{
    return terrain->survey.statistics.max > terrain->survey.high;
}

static float shown_height(const Terrain *terrain, int x, int y)
{
    const Summit summit = terrain_summit(terrain);
    return spikes_hidden_height(&summit, &terrain->map, terrain->survey.low, terrain->survey.high,
                                (Cell){x, y});
}

/* Keeps spikes out of the coarser levels, where they would show again when the view widens. */
static void hide_spikes_in(Terrain *terrain, CellRect area)
{
    if (!has_spikes(terrain))
        return;
    const Heightmap *map = &terrain->map;
    for (int y = area.y0 & ~1; y < min_int(area.y1 + 1, map->height); y++) {
        for (int x = area.x0 & ~1; x < min_int(area.x1 + 1, map->width); x++) {
            if (!(map->samples[heightmap_index(map, x, y)] > terrain->survey.high))
                continue;
            float block[4];
            for (int i = 0; i < 4; i++)
                block[i] = shown_height(terrain, min_int((x & ~1) + i % 2, map->width - 1),
                                        min_int((y & ~1) + i / 2, map->height - 1));
            pyramid_replace_block(&terrain->pyramid, (Cell){x, y}, block);
        }
    }
}

bool terrain_finish(Terrain *terrain, Error *error)
{
    hide_spikes_in(terrain, heightmap_bounds(&terrain->map));
    return surroundings_find(&terrain->surroundings, &terrain->map, &terrain->survey, error);
}

void terrain_refresh(Terrain *terrain, CellRect changed)
{
    const Survey *survey = &terrain->survey;
    if (terrain->edits++ == 0)
        terrain->raised = (Summit){.height = survey->high};
    spikes_raise_summit(&terrain->raised, &terrain->map, survey->low, survey->high, changed);
    pyramid_refresh(&terrain->pyramid, changed);
    hide_spikes_in(terrain, changed);
}

/* The surroundings are drawn as a sea below the land, and a hole as a pool level with its banks. */
static Surface missing_surface(const Terrain *terrain, bool is_outside, float sea, int level, int x, int y)
{
    const float fill = is_outside ? NAN : pyramid_fill(&terrain->pyramid, level, x, y);
    const float height = max_float(fill, max_float(sea, terrain->survey.low));
    return (Surface){.height = height, .water = true, .missing = true};
}

static inline float ground_at(const Terrain *terrain, int level, int x, int y)
{
    const float ground = pyramid_height(&terrain->pyramid, level, x, y);
    const bool may_be_spike = ground > terrain->survey.high && level == 0 && has_spikes(terrain);
    return may_be_spike ? shown_height(terrain, x, y) : ground;
}

/* Caps a pool's height: spikes often stand beside holes, and would raise a tower of water there. Infinite if
 * the cell has no bank. */
static float highest_shown_bank(const Terrain *terrain, int x, int y)
{
    float highest = -INFINITY;
    for (int i = 0; i < 9; i++)
        highest = max_float(ground_at(terrain, 0, clamp_int(x + i % 3 - 1, 0, terrain->map.width - 1),
                                      clamp_int(y + i / 3 - 1, 0, terrain->map.height - 1)),
                            highest);
    return highest > -INFINITY ? highest : INFINITY;
}

static inline Surface flooded(float ground, float sea)
{
    if (ground <= sea)
        return (Surface){.height = sea, .depth = sea - ground, .water = true};
    return (Surface){.height = ground};
}

Surface terrain_surface(const Terrain *terrain, float sea, int level, int x, int y)
{
    const float ground = ground_at(terrain, level, x, y);
    if (!isnan(ground))
        return flooded(ground, sea);
    const bool is_outside =
        surroundings_contain(&terrain->surroundings, heightmap_index(&terrain->map, x, y));
    Surface pool = missing_surface(terrain, is_outside, sea, level, x, y);
    if (!is_outside && level == 0 && has_spikes(terrain))
        pool.height = min_float(pool.height, max_float(highest_shown_bank(terrain, x, y), sea));
    return pool;
}

Surface terrain_surface_at(const Terrain *terrain, float sea, int level, Cell cell)
{
    return terrain_surface(terrain, sea, level, wrap(cell.x, terrain->map.width),
                           wrap(cell.y, terrain->map.height));
}

Surface terrain_play_surface_at(const Terrain *terrain, float sea, int level, Cell cell)
{
    const int x = wrap(cell.x, terrain->map.width), y = wrap(cell.y, terrain->map.height);
    const float ground = ground_at(terrain, level, x, y);
    if (isnan(ground))
        return missing_surface(terrain, terrain->survey.play.outlined, sea, level, x, y);
    return flooded(ground, sea);
}

static Surface capped_surface(const Terrain *terrain, float sea, float ceiling, Cell cell)
{
    const float ground = heightmap_at(&terrain->map, cell.x, cell.y);
    if (ground > sea)
        return (Surface){.height = min_float(ground, ceiling)};
    return terrain_play_surface_at(terrain, sea, 0, cell);
}

Surface terrain_play_surface(const Terrain *terrain, Cell cell)
{
    float ceiling = terrain->survey.play.ceiling;
    if (terrain->edits > 0 && !terrain->ceiling_is_fixed)
        ceiling = max_float(ceiling, terrain->raised.height);
    return capped_surface(terrain, terrain->survey.play.sea, ceiling, cell);
}

float terrain_level_at(const Terrain *terrain, Cell cell)
{
    if (terrain->ceiling_is_fixed)
        return capped_surface(terrain, -INFINITY, terrain->survey.play.ceiling, cell).height;
    return terrain_play_surface_at(terrain, -INFINITY, 0, cell).height;
}
