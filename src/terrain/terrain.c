#include "terrain/terrain.h"

#include "base/maths.h"

bool terrain_init(Terrain *terrain, const Heightmap *map, Error *error)
{
    *terrain = (Terrain){.map = *map, .survey = survey_of(map)};
    return pyramid_init(&terrain->pyramid, map, error);
}

void terrain_free(Terrain *terrain)
{
    pyramid_free(&terrain->pyramid);
    *terrain = (Terrain){0};
}

void terrain_refresh(Terrain *terrain, CellRect changed)
{
    pyramid_refresh(&terrain->pyramid, changed);
    terrain->edits++;
}

/* Surroundings are a sea at the foot of the land. A hole is a pool level with its banks, never a pit. */
static Surface missing_surface(const Terrain *terrain, float sea, int level, int x, int y)
{
    const float fill = terrain->survey.outlined ? NAN : pyramid_fill(&terrain->pyramid, level, x, y);
    const float height = max_float(fill, max_float(sea, terrain->survey.low));
    return (Surface){.height = height, .water = true, .missing = true};
}

Surface terrain_surface(const Terrain *terrain, float sea, int level, int x, int y)
{
    const float ground = pyramid_height(&terrain->pyramid, level, x, y);
    if (isnan(ground))
        return missing_surface(terrain, sea, level, x, y);
    if (ground <= sea)
        return (Surface){.height = sea, .depth = sea - ground, .water = true};
    return (Surface){.height = min_float(ground, terrain->survey.ceiling)};
}

Surface terrain_surface_at(const Terrain *terrain, float sea, int level, Cell cell)
{
    return terrain_surface(terrain, sea, level, wrap(cell.x, terrain->map.width),
                           wrap(cell.y, terrain->map.height));
}

void terrain_finish_edit(Terrain *terrain)
{
    terrain->edits++;
}
