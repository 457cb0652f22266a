#include "photo/lens.h"

#include <cglm/struct.h>

static const float FILLED_WIDTH = 0.92F, FILLED_HEIGHT = 0.9F; /* of the picture */
static const float LEAST_ANGLE = 1e-4F; /* no direction is quite along an axis, so none divides by 0 */
enum { FRAMING_SAMPLES = 192 };

static float away_from_zero(float value)
{
    return fabsf(value) < LEAST_ANGLE ? copysignf(LEAST_ANGLE, value) : value;
}

Lens lens_aimed(const Miniature *land, float bearing, float tilt)
{
    const vec2s forward = {
        {away_from_zero(direction_of(bearing).x), away_from_zero(direction_of(bearing).y)}};
    return (Lens){.pivot = glms_vec2_scale(land->extent, 0.5F),
                  .right = {{-forward.y, forward.x}},
                  .forward = forward,
                  .sine = sinf(tilt),
                  .cosine = max_float(cosf(tilt), LEAST_ANGLE),
                  .scale = 1};
}

typedef struct {
    vec2s low, high;
} Bounds;

#define NO_BOUNDS ((Bounds){{{INFINITY, INFINITY}}, {{-INFINITY, -INFINITY}}})

static void include(Bounds *bounds, vec2s pixel)
{
    *bounds = (Bounds){glms_vec2_minv(bounds->low, pixel), glms_vec2_maxv(bounds->high, pixel)};
}

static void include_point(Bounds *bounds, const Lens *lens, vec3s point, bool any_bearing)
{
    if (!any_bearing) {
        include(bounds, glms_vec2(lens_project(lens, point)));
        return;
    }
    const float radius = glms_vec2_distance(glms_vec2(point), lens->pivot);
    include(bounds, (vec2s){{radius, lens_row(lens, radius, point.z)}});
    include(bounds, (vec2s){{-radius, lens_row(lens, -radius, point.z)}});
}

static Bounds bounds_of(const Miniature *land, const Lens *lens, bool any_bearing)
{
    Bounds bounds = NO_BOUNDS;
    for (int i = 0; i <= FRAMING_SAMPLES; i++) {
        for (int j = 0; j <= FRAMING_SAMPLES; j++) {
            const vec2s place = {
                {land->extent.x * (float)j / FRAMING_SAMPLES, land->extent.y * (float)i / FRAMING_SAMPLES}};
            const float z =
                land->ground
                    .z[lightmap_nearest(&land->ground, lightmap_locate(&land->ground, place.x, place.y))];
            include_point(&bounds, lens, (vec3s){{place.x, place.y, z}}, any_bearing);
            if (i % FRAMING_SAMPLES == 0 && j % FRAMING_SAMPLES == 0)
                include_point(&bounds, lens, (vec3s){{place.x, place.y, 0}}, any_bearing);
        }
    }
    for (size_t i = 0; i < land->solid_count; i++)
        include_point(&bounds, lens, land->solids[i].high, any_bearing);
    return bounds;
}

Lens lens_for_shot(const Miniature *land, const Shot *shot)
{
    Lens lens = lens_aimed(land, glm_rad(shot->bearing),
                           glm_rad(clamp_float(shot->tilt, PHOTO_MIN_TILT, PHOTO_MAX_TILT)));
    const Bounds bounds = bounds_of(land, &lens, shot->any_bearing);
    const vec2s room = {
        {(float)shot->size.width, (float)shot->size.height * (1 - clamp_float(shot->caption_room, 0, 0.9F))}};
    lens.scale = min_float(FILLED_WIDTH * room.x / (bounds.high.x - bounds.low.x),
                           FILLED_HEIGHT * room.y / (bounds.high.y - bounds.low.y));
    const vec2s middle = glms_vec2_lerp(bounds.low, bounds.high, 0.5F);
    lens.centre = glms_vec2_sub(glms_vec2_scale(room, 0.5F), glms_vec2_scale(middle, lens.scale));
    return lens;
}

Crossing lens_crossing(const Lens *lens, const Miniature *land, float x)
{
    const vec2s start = lens_place(lens, x, 0);
    Crossing crossing = {-INFINITY, INFINITY, SIDE_EAST};
    for (int axis = 0; axis < 2; axis++) {
        const float speed = lens->forward.raw[axis];
        const float at_low = -start.raw[axis] / speed,
                    at_high = (land->extent.raw[axis] - start.raw[axis]) / speed;
        if (min_float(at_low, at_high) > crossing.enters) {
            crossing.enters = min_float(at_low, at_high);
            crossing.side = (Side)(2 * axis + (speed > 0));
        }
        crossing.leaves = min_float(crossing.leaves, max_float(at_low, at_high));
    }
    return crossing;
}

SeenSolid lens_see_solid(const Lens *lens, const Solid *solid)
{
    Bounds bounds = NO_BOUNDS;
    for (int i = 0; i < 8; i++) {
        const vec3s corner = {{(i & 1 ? solid->high : solid->low).x, (i & 2 ? solid->high : solid->low).y,
                               (i & 4 ? solid->high : solid->low).z}};
        include_point(&bounds, lens, corner, false);
    }
    const vec3s middle = glms_vec3_lerp(solid->low, solid->high, 0.5F),
                projected = lens_project(lens, middle);
    const vec3s right = {{lens->right.x, lens->right.y, 0}};
    const vec3s up = {{lens->forward.x * lens->sine, lens->forward.y * lens->sine, lens->cosine}};
    SeenSolid seen = {.low = bounds.low, .high = bounds.high, .middle = glms_vec2(projected)};
    for (int i = 0, last = SOLID_PLANES; i < SOLID_PLANES; i++) {
        const vec3s normal = glms_vec3(solid->planes[i]);
        const float away = away_from_zero(glms_vec3_dot(normal, lens_gaze(lens)));
        const int place = away < 0 ? seen.facing_count++ : --last;
        seen.planes[place] = (uint8_t)i;
        seen.depths[place] =
            (vec3s){{-glms_vec3_dot(normal, right) / (away * lens->scale),
                     glms_vec3_dot(normal, up) / (away * lens->scale),
                     projected.z + (solid->planes[i].w - glms_vec3_dot(normal, middle)) / away}};
    }
    return seen;
}
