/* What trees and huts do to the light. Their shadows come from a picture of their depths that is taken from
 * the sun, and read more blurred the further they fall. To the sky, each of their parts is a ball. */
#include "photo/exposure.h"

#include <cglm/struct.h>

enum { LEAST_TEXELS = 8, MOST_TEXELS = 18 }; /* along a box, in the sharpest picture */
enum { BLUR_RATIO = 3, BORDER = 3 * BLUR_RATIO * BLUR_RATIO };
static const float BALL_REACH = 6; /* in radii: beyond it a ball hides too little to matter */

static void draw_solid(const PropShadows *shadows, const Solid *solid)
{
    const SeenSolid seen = lens_see_solid(&shadows->lens, solid);
    const Lightmap *map = shadows->depths;
    int plane;
    for (int y = max_int((int)seen.low.y, 0); y <= min_int((int)seen.high.y, map->height - 1); y++) {
        for (int x = max_int((int)seen.low.x, 0); x <= min_int((int)seen.high.x, map->width - 1); x++) {
            const size_t i = lightmap_index(map, x, y);
            const float depth = seen_solid_depth(&seen, (float)x + 0.5F, (float)y + 0.5F, &plane);
            if (depth < (map->paint[i].a ? map->z[i] : INFINITY)) {
                map->z[i] = depth;
                map->paint[i].a = UINT8_MAX;
            }
        }
    }
}

static bool blur(Lightmap *blurred, const Lightmap *sharp, Error *error)
{
    if (!lightmap_init(blurred, (Size){sharp->width / BLUR_RATIO, sharp->height / BLUR_RATIO},
                       glms_vec2_one(), false, error))
        return false;
    for (int row = 0; row < blurred->height; row++) {
        for (int column = 0; column < blurred->width; column++) {
            int cover = 0;
            float depth = 0;
            for (int part = 0; part < BLUR_RATIO * BLUR_RATIO; part++) {
                const size_t i = lightmap_index(sharp, column * BLUR_RATIO + part % BLUR_RATIO,
                                                row * BLUR_RATIO + part / BLUR_RATIO);
                cover += sharp->paint[i].a;
                depth += (float)sharp->paint[i].a * sharp->z[i];
            }
            const size_t i = lightmap_index(blurred, column, row);
            blurred->z[i] = depth / (float)max_int(cover, 1);
            blurred->paint[i].a = (uint8_t)(cover / (BLUR_RATIO * BLUR_RATIO));
        }
    }
    return true;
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
    if (!lightmap_init(shadows->depths, size, glms_vec2_one(), false, error))
        return false;
    for (size_t i = 0; i < land->solid_count; i++)
        draw_solid(shadows, &land->solids[i]);
    shadows->distances[0] = 1.15F / (lens->scale * lighting->sun_radius);
    for (int i = 1; i < PROP_SHADOW_BLURS; i++) {
        shadows->distances[i] = BLUR_RATIO * shadows->distances[i - 1];
        if (!blur(&shadows->depths[i], &shadows->depths[i - 1], error))
            return false;
    }
    return true;
}

/* A quadratic B-spline's weights for three texels, at a place from 0 to 1 within the middle one. */
static Linear spline_weights(float place)
{
    return (Linear){0.5F * (1 - place) * (1 - place), 0.5F + place * (1 - place), 0.5F * place * place, 0};
}

/* How much of a shadow that falls this far belongs to one picture. The shares of all of them sum to 1. */
static inline float share_of_blur(const PropShadows *shadows, int blur, float behind)
{
    const float *distances = shadows->distances;
    const float begun = blur == 0 ? (float)(behind > 0)
                                  : (behind - distances[blur - 1]) / (distances[blur] - distances[blur - 1]);
    const float left = blur == PROP_SHADOW_BLURS - 1
                           ? 1
                           : (distances[blur + 1] - behind) / (distances[blur + 1] - distances[blur]);
    return clamp_float(min_float(begun, left), 0, 1);
}

float prop_shadows_at(const PropShadows *shadows, vec3s point)
{
    const vec3s seen = lens_project(&shadows->lens, point);
    float hidden = 0, scale = 1.0F / (BLUR_RATIO * BLUR_RATIO);
    for (int blur = PROP_SHADOW_BLURS - 1, cover = 1; blur >= 0 && cover > 0; blur--) {
        const Lightmap *map = &shadows->depths[blur];
        const vec2s place = {{seen.x * scale, seen.y * scale}};
        if (!(place.x >= 1 && place.y >= 1 && place.x < (float)(map->width - 1) &&
              place.y < (float)(map->height - 1)))
            break;
        const int x = (int)place.x, y = (int)place.y;
        const Linear across = spline_weights(place.x - (float)x), down = spline_weights(place.y - (float)y);
        cover = 0;
        for (int tap = 0; tap < 9; tap++) {
            const size_t i = lightmap_index(map, x + tap % 3 - 1, y + tap / 3 - 1);
            if (map->paint[i].a == 0)
                continue;
            cover++;
            hidden += across[tap % 3] * down[tap / 3] * (float)map->paint[i].a *
                      share_of_blur(shadows, blur, seen.z - map->z[i]);
        }
        scale *= BLUR_RATIO;
    }
    return max_float(1 - hidden / UINT8_MAX, 0);
}

/* It has about the same surface as its solid, and so looks as large on average. */
typedef struct {
    vec3s middle;
    float radius;
    Linear radiance;
} Ball;

static Ball ball_of(const Solid *solid, const Lighting *lighting)
{
    const vec3s size = glms_vec3_sub(solid->high, solid->low);
    const bool pointed = solid->planes[0].z > 0;
    const float surface = (size.x * size.y + (size.x + size.y) * size.z) * (pointed ? 1.3F : 2);
    Ball ball = {glms_vec3_lerp(solid->low, solid->high, 0.5F), sqrtf(surface / (4 * GLM_PIf)),
                 solid->albedo * (0.35F * lighting->open_sky + 0.06F * lighting->sun)};
    ball.middle.z -= pointed ? size.z / 4 : 0;
    return ball;
}

/* Puts the ball in the view of a card that is `offset` from its middle, and `in_front` of which that lies. */
static inline Linear past_ball(const Ball *ball, Linear light, vec3s offset, float in_front)
{
    const float nearness = 1 / max_float(glms_vec3_norm2(offset), ball->radius * ball->radius);
    const float size = ball->radius * ball->radius * nearness - 1 / (BALL_REACH * BALL_REACH);
    return linear_mix(light, ball->radiance,
                      clamp_float(max_float(size, 0) * in_front * sqrtf(nearness), 0, 0.85F));
}

static void hide_sky_from_levels(const Lightmap *map, const Ball *ball, size_t texel, vec3s offset)
{
    const int count = lightmap_levels(map, texel);
    for (int level = 0; level < count; level++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            const float in_front =
                offset.x * (float)side_normal(side).x + offset.y * (float)side_normal(side).y;
            Linear *light = &map->level_sky[map->first_level[texel] + (size_t)level].facing[side];
            if (in_front > 0 && map->sides[texel] >> side & 1)
                *light = past_ball(ball, *light, offset, in_front);
        }
        offset.z -= (map->tops[texel] - map->z[texel]) / (float)(count - 1);
    }
}

void props_hide_sky(Exposure *exposure, const Miniature *land)
{
    const Lightmap *map = &exposure->coarse;
    for (size_t solid = 0; solid < land->solid_count; solid++) {
        const Ball ball = ball_of(&land->solids[solid], &exposure->lighting);
        const size_t own = exposure_prop_texel(exposure, land, land->solids[solid].cell);
        const float reach = BALL_REACH * ball.radius;
        const vec2s low = lightmap_locate(map, ball.middle.x - reach, ball.middle.y - reach),
                    high = lightmap_locate(map, ball.middle.x + reach, ball.middle.y + reach);
        for (int y = max_int((int)low.y, 0); y <= min_int((int)high.y, map->height - 1); y++) {
            for (int x = max_int((int)low.x, 0); x <= min_int((int)high.x, map->width - 1); x++) {
                const size_t i = lightmap_index(map, x, y);
                const vec2s place = lightmap_place(map, x, y);
                const vec3s offset = glms_vec3_sub(ball.middle, (vec3s){{place.x, place.y, map->z[i]}});
                map->sky[i] = past_ball(&ball, map->sky[i], offset, offset.z);
                if (map->sides[i] && i != own)
                    hide_sky_from_levels(map, &ball, i, offset);
            }
        }
    }
}

/* The share of the sky that a part hides from a point `gap` below its underside. */
static float hidden_by_overhang(const Solid *part, int plane, vec3s point, float gap)
{
    const float beyond[SIDE_COUNT] = {part->high.x - point.x, point.x - part->low.x, part->high.y - point.y,
                                      point.y - part->low.y};
    if (plane < SIDE_COUNT) {
        const float eaves = max_float(beyond[plane], 0);
        return 0.6F * (1 - gap / sqrtf(eaves * eaves + gap * gap));
    }
    const float under = min_float(min_float(beyond[0], beyond[1]), min_float(beyond[2], beyond[3]));
    const float area = (beyond[0] + beyond[1]) * (beyond[2] + beyond[3]);
    return 0.45F * (1 + under / sqrtf(under * under + gap * gap)) * area / (area + gap * gap);
}

float prop_openness(const Miniature *land, const Solid *solid, int plane, vec3s point)
{
    const Solid *end = land->solids + land->solid_count;
    float hidden = 0;
    for (const Solid *part = solid + 1; part < end && cell_equal(part->cell, solid->cell); part++)
        if (part->low.z > point.z)
            hidden = max_float(hidden, hidden_by_overhang(part, plane, point, part->low.z - point.z));
    return 1 - hidden;
}
