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

enum { GLANCE_SIDE = 9, GLANCE_COUNT = GLANCE_SIDE * GLANCE_SIDE };

/* A good picture has hills, not one plain slope, about a quarter of the slab tall; some winding shore, and
 * low ground on its two near sides, where high ground would be all wall and hide the rest. */
static float appeal(const Terrain *terrain, Cell corner, int span, float relief)
{
    float lowest = INFINITY, highest = -INFINITY, all = 0, near_sides = 0, water = 0, shores = 0;
    float heights[GLANCE_COUNT], bumps = 0;
    bool was_water = false;
    for (int i = 0; i < GLANCE_COUNT; i++) {
        const int column = i % GLANCE_SIDE, row = i / GLANCE_SIDE;
        const Cell cell = {corner.x + column * (span - 1) / (GLANCE_SIDE - 1),
                           corner.y + row * (span - 1) / (GLANCE_SIDE - 1)};
        const Surface surface = terrain_surface_at(terrain, terrain->survey.sea, 0, cell);
        const float height = (surface.height - terrain->survey.low) * relief / (float)span;
        heights[i] = height;
        if (column >= 2 && row >= 2)
            bumps += (fabsf(height - 2 * heights[i - 1] + heights[i - 2]) +
                      fabsf(height - 2 * heights[i - GLANCE_SIDE] + heights[i - 2 * GLANCE_SIDE])) /
                     GLANCE_COUNT;
        lowest = min_float(height, lowest);
        highest = max_float(height, highest);
        all += height / GLANCE_COUNT;
        near_sides += max_int(column, row) == GLANCE_SIDE - 1 ? height / (2 * GLANCE_SIDE - 1) : 0;
        water += surface.water ? 1.0F / GLANCE_COUNT : 0;
        shores += column > 0 && surface.water != was_water ? 1.0F / GLANCE_COUNT : 0;
        was_water = surface.water;
    }
    const float drama = min_float(highest - lowest, 0.28F) - max_float(highest - lowest - 0.28F, 0) / 2 +
                        min_float(all - lowest, 0.1F);
    const float summit = highest * (float)span / relief / (terrain->survey.high - terrain->survey.low);
    return drama + 4 * min_float(bumps, 0.05F) + 0.15F * min_float(summit, 1) - 1.2F * (near_sides - lowest) +
           0.5F * min_float(water, 0.2F) + 0.5F * shores;
}

/* Where the nth of `count` candidate views starts along one axis, clear of any seam. */
static int candidate_start(int n, int count, int size, int span, bool seam)
{
    return seam || size <= span ? max_int(size - span, 0) * n / (count - 1) : size * n / count;
}

Cell terrain_best_view(const Terrain *terrain, int span)
{
    enum { CANDIDATES = 24 };
    Cell best = {0, 0};
    float best_appeal = -INFINITY;
    const float relief = survey_relief(&terrain->survey, &terrain->map, (float)span);
    for (int i = 0; i < CANDIDATES * CANDIDATES; i++) {
        const Cell corner = {
            candidate_start(i % CANDIDATES, CANDIDATES, terrain->map.width, span, terrain->survey.seam_x),
            candidate_start(i / CANDIDATES, CANDIDATES, terrain->map.height, span, terrain->survey.seam_y)};
        const float score = appeal(terrain, corner, span, relief);
        /* The margin keeps rounding from choosing between equals. */
        if (score > best_appeal + 0.0005F) {
            best_appeal = score;
            best = corner;
        }
    }
    return best;
}
