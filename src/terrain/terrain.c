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

/* A good picture has a wide range of heights, some winding shore, and its high ground at the back. */
static float appeal(const Terrain *terrain, Cell corner, int span)
{
    enum { SIDE = 9, COUNT = SIDE * SIDE };
    const Survey *survey = &terrain->survey;
    float sum = 0, squares = 0, tilt = 0, water = 0, shores = 0;
    bool was_water = false;
    for (int i = 0; i < COUNT; i++) {
        const int column = i % SIDE, row = i / SIDE;
        const Cell cell = {corner.x + (2 * column + 1) * span / (2 * SIDE),
                           corner.y + (2 * row + 1) * span / (2 * SIDE)};
        const Surface surface = terrain_surface_at(terrain, survey->sea, 0, cell);
        const float height = clamp_float((surface.height - survey->low) / (survey->high - survey->low), 0, 1);
        sum += height;
        squares += height * height;
        tilt += height * (float)(SIDE - 1 - column - row) / SIDE;
        water += surface.water ? 1.0F : 0.0F;
        shores += column > 0 && surface.water != was_water ? 1.0F : 0.0F;
        was_water = surface.water;
    }
    const float spread = sqrtf(max_float(squares / COUNT - (sum / COUNT) * (sum / COUNT), 0));
    const float wet = water / COUNT;
    return (spread + min_float(tilt / COUNT, spread / 5)) * (1 + 4 * min_float(wet, 0.2F)) *
           (1 + shores / COUNT * 2);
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
    float best_appeal = 0;
    for (int i = 0; i < CANDIDATES * CANDIDATES; i++) {
        const Cell corner = {
            candidate_start(i % CANDIDATES, CANDIDATES, terrain->map.width, span, terrain->survey.seam_x),
            candidate_start(i / CANDIDATES, CANDIDATES, terrain->map.height, span, terrain->survey.seam_y)};
        const float score = appeal(terrain, corner, span);
        /* The margin keeps rounding from choosing between equals. */
        if (score > best_appeal * 1.001F) {
            best_appeal = score;
            best = corner;
        }
    }
    return best;
}
