/* The shadows of trees and huts, from a picture of their depths that is taken from the sun. */
#include "photo/exposure.h"

#include <cglm/struct.h>

enum { LEAST_TEXELS = 6, MOST_TEXELS = 18 }; /* along a box. The blur of a few is the shadow's soft edge */
enum { BORDER = 3 };
static const float FADING_FROM = 5, FADED_AT = 16; /* in boxes: a wide sun shines round so small a thing */

static void draw_solid(const PropShadows *shadows, const Solid *solid)
{
    const SeenSolid seen = lens_see_solid(&shadows->lens, solid);
    const Lightmap *map = &shadows->depths;
    int plane;
    for (int y = max_int((int)seen.low.y, 0); y <= min_int((int)seen.high.y, map->height - 1); y++) {
        for (int x = max_int((int)seen.low.x, 0); x <= min_int((int)seen.high.x, map->width - 1); x++) {
            float *depth = &map->z[lightmap_index(map, x, y)];
            *depth = min_float(*depth, seen_solid_depth(&seen, (float)x + 0.5F, (float)y + 0.5F, &plane));
        }
    }
}

bool prop_shadows_cast(PropShadows *shadows, const Miniature *land, const Lighting *lighting, int box_texels,
                       Error *error)
{
    if (land->solid_count == 0)
        return true;
    Lens *lens = &shadows->lens;
    *lens = lens_aimed(land, lighting->sun_bearing + GLM_PIf, lighting->sun_height);
    lens->scale = (float)clamp_int(box_texels, LEAST_TEXELS, MOST_TEXELS);
    vec2s low = {{INFINITY, INFINITY}}, high = {{-INFINITY, -INFINITY}};
    for (size_t i = 0; i < land->solid_count; i++) {
        const SeenSolid seen = lens_see_solid(lens, &land->solids[i]);
        low = glms_vec2_minv(low, seen.low);
        high = glms_vec2_maxv(high, seen.high);
    }
    lens->centre = (vec2s){{BORDER - low.x, BORDER - low.y}};
    const Size size = {(int)(high.x - low.x) + 2 * BORDER + 1, (int)(high.y - low.y) + 2 * BORDER + 1};
    if (!lightmap_init(&shadows->depths, size, glms_vec2_one(), false, error))
        return false;
    for (size_t i = 0; i < lightmap_texels(&shadows->depths); i++)
        shadows->depths.z[i] = INFINITY;
    for (size_t i = 0; i < land->solid_count; i++)
        draw_solid(shadows, &land->solids[i]);
    return true;
}

/* A quadratic B-spline's weights for three texels, at a place from 0 to 1 within the middle one. */
static Linear spline_weights(float place)
{
    return (Linear){0.5F * (1 - place) * (1 - place), 0.5F + place * (1 - place), 0.5F * place * place, 0};
}

float prop_shadows_at(const PropShadows *shadows, vec3s point)
{
    const Lightmap *map = &shadows->depths;
    const vec3s seen = lens_project(&shadows->lens, point);
    if (!(seen.x >= 1 && seen.y >= 1 && seen.x < (float)(map->width - 1) &&
          seen.y < (float)(map->height - 1)))
        return 1;
    const int x = (int)seen.x, y = (int)seen.y;
    const Linear across = spline_weights(seen.x - (float)x), down = spline_weights(seen.y - (float)y);
    float light = 1;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            const float behind = seen.z - map->z[lightmap_index(map, x + column - 1, y + row - 1)];
            if (behind > 0)
                light -= across[column] * down[row] * smooth_step(FADED_AT, FADING_FROM, behind);
        }
    }
    return light;
}
