#include "game/framing.h"

#include "base/maths.h"

enum { SAMPLES_A_SIDE = 40 };

/* The runner-up among values, so that one spike or pit does not move the camera. */
typedef struct {
    float first, second;
} Highest;

static void consider(Highest *highest, float value)
{
    highest->second = max_float(highest->second, min_float(highest->first, value));
    highest->first = max_float(highest->first, value);
}

/* Enough levels up that the samples of a wide view stand for all of its cells, and few enough that the
 * two extremes that they keep are never the same cell. */
static int level_for(Area area)
{
    int level = 0;
    while (fmax(area.width, area.height) > 2 * (SAMPLES_A_SIDE << level))
        level++;
    return level;
}

Framing framing_of(const Terrain *terrain, const Camera *camera, float sea, float relief)
{
    const Area area = camera->shown;
    const Cell column = camera_column_step(camera), row = camera_row_step(camera);
    const int level = level_for(area);
    const int across = clamp_int((int)area.width, 2, SAMPLES_A_SIDE);
    const int down = clamp_int((int)area.height, 2, SAMPLES_A_SIDE);

    Highest depths = {-INFINITY, -INFINITY}, crests = depths;
    for (int j = 0; j < down; j++) {
        for (int i = 0; i < across; i++) {
            const double x = (i + 0.5) / across * area.width, y = (j + 0.5) / down * area.height;
            const Cell cell = {(int)floor(area.x + x), (int)floor(area.y + y)};
            const float height = terrain_surface_at(terrain, sea, level, cell).height;
            const double from_far_corner =
                (column.x + row.x > 0 ? x : area.width - x) + (column.y + row.y > 0 ? y : area.height - y);
            consider(&depths, -height);
            consider(&crests, height - (float)from_far_corner / (2 * DIORAMA_RISE * relief));
        }
    }
    return (Framing){-depths.second, max_float(crests.second, -depths.second)};
}

static float ease(float value, float goal, float share, float least_step)
{
    const float next = approach(value, goal, max_float(fabsf(goal - value) * share, least_step));
    return next == value ? goal : next; /* a step too small for a float would never arrive */
}

Framing framing_ease(Framing framing, Framing goal, float least_step)
{
    /* The floor gets out of the way of lower ground quickly, and comes back at leisure. */
    return (Framing){ease(framing.floor, goal.floor, goal.floor < framing.floor ? 0.25F : 0.08F, least_step),
                     ease(framing.crest, goal.crest, 0.08F, least_step)};
}
