#include "terrain/terrain.h"

#include "base/maths.h"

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

/* Averaged into the pyramid, a spike would come back as a tower when the view widens. */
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
    hide_spikes_in(terrain, (CellRect){0, 0, terrain->map.width, terrain->map.height});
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

/* Surroundings are a sea at the foot of the land. A hole is a pool level with its banks, never a pit. */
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

/* Spikes often stand beside voids, and would raise a tower of water there. Infinite if it has no bank. */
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
    const bool is_outside = surroundings_hold(&terrain->surroundings, heightmap_index(&terrain->map, x, y));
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
