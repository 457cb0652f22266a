/* Interpolates the daylight between key frames, and draws the sky. */
#include "stage/sky.h"

#include "base/maths.h"
#include "base/memory.h"
#include "gl/gl.h"

#include <cglm/struct.h>
#include <stdio.h>

typedef struct {
    float hour;
    vec3s sun, shade, zenith, horizon;
} KeyFrame;

// clang-format off
/*               sun                       shade                     zenith                    horizon */
#define NIGHT    {{0.24F, 0.25F, 0.28F}},  {{0.22F, 0.25F, 0.38F}},  {{0.02F, 0.03F, 0.08F}},  {{0.08F, 0.11F, 0.22F}}
#define TWILIGHT {{0, 0, 0}},              {{0.42F, 0.39F, 0.56F}},  {{0.09F, 0.1F, 0.26F}},   {{0.6F, 0.35F, 0.4F}}
#define GOLDEN   {{0.72F, 0.47F, 0.15F}},  {{0.54F, 0.54F, 0.74F}},  {{0.25F, 0.32F, 0.56F}},  {{0.99F, 0.72F, 0.5F}}
#define DAY      {{0.53F, 0.39F, 0.14F}},  {{0.49F, 0.62F, 0.87F}},  {{0.24F, 0.47F, 0.76F}},  {{0.8F, 0.88F, 0.93F}}
// clang-format on

static const KeyFrame key_frames[] = {
    {0, NIGHT},   {4.5F, NIGHT},   {6, TWILIGHT},  {6.8F, GOLDEN}, {8.5F, DAY},
    {15.5F, DAY}, {17.2F, GOLDEN}, {18, TWILIGHT}, {19.5F, NIGHT}, {24, NIGHT},
};

/* At night the moon follows the sun's path. They swap at twilight, when there is no direct light. */
static vec3s direction_at(float hour)
{
    const float arc = fmodf(hour + 6, 12) / 12 * GLM_PIf;
    const float elevation = glm_rad(7 + 45 * sinf(arc) * sinf(arc));
    /* From behind the right of the screen, past the viewer, to behind the left. */
    const float azimuth = glm_rad(45) + (arc - GLM_PI_2f) * 1.55F;
    return (vec3s){{cosf(azimuth) * cosf(elevation), sinf(azimuth) * cosf(elevation), sinf(elevation)}};
}

Daylight daylight_at(float hour)
{
    const KeyFrame *to = key_frames + 1;
    while (to->hour < min_float(hour, 24))
        to++;
    const KeyFrame *from = to - 1;
    const float amount = smooth_step(from->hour, to->hour, hour);
    return (Daylight){
        .towards_sun = direction_at(hour),
        .sun = glms_vec3_lerp(from->sun, to->sun, amount),
        .shade = glms_vec3_lerp(from->shade, to->shade, amount),
        .zenith = glms_vec3_lerp(from->zenith, to->zenith, amount),
        .horizon = glms_vec3_lerp(from->horizon, to->horizon, amount),
        .stars = smooth_step(5.9F, 7.2F, fabsf(hour - 12)),
    };
}

Daylight daylight_with_haze(Rgba haze, float hour)
{
    Daylight daylight = daylight_at(hour);
    const vec3s tint =
        glms_vec3_scale((vec3s){{haze.r, haze.g, haze.b}}, glms_vec3_max(daylight.horizon) / 255);
    const float amount = (float)haze.a / 255;
    daylight.horizon = glms_vec3_lerp(daylight.horizon, tint, amount);
    daylight.zenith =
        glms_vec3_lerp(daylight.zenith, glms_vec3_mul(daylight.zenith, glms_vec3_adds(tint, 0.2F)), amount);
    return daylight;
}

void sky_renderer_free(SkyRenderer *renderer)
{
    glDeleteVertexArrays(1, &renderer->vertex_array);
    for (int i = 0; i < COUNT_OF(renderer->programs); i++)
        glDeleteProgram(renderer->programs[i]);
    *renderer = (SkyRenderer){0};
}

static void set_shadow(GLuint program, const SlabShadow *shadow)
{
    /* A negative size covers nothing. */
    static const SlabShadow none = {.axes = {{1, 1, -1, 1}}, .sides = {{-1, -1}}, .softness = 1};
    if (!shadow)
        shadow = &none;
    program_set(program, "shadow_corner", 2, shadow->corner.raw);
    program_set(program, "shadow_axes", 4, shadow->axes.raw);
    program_set(program, "shadow_size", 3,
                (const float[]){shadow->sides.x, shadow->sides.y, 1 / shadow->softness});
}

bool sky_draw(SkyRenderer *renderer, const Sky *sky, const Target *target, vec4s to_clip, Error *error)
{
    const Daylight *daylight = &sky->daylight;
    const bool starry = daylight->stars > 0;
    GLuint *slot = &renderer->programs[starry + (sky->gray > 0 ? 2 : 0)];
    char variant[96];
    snprintf(variant, sizeof variant, "#define MAX_PARTS %d\n%s%s", MAX_SKY_PARTS, graying_variant(sky->gray),
             starry ? "#define STARS" : "");
    if (!*slot && !program_build_embedded(slot, "sky", variant, error))
        return false;
    if (!renderer->vertex_array)
        glGenVertexArrays(1, &renderer->vertex_array);

    const GLuint program = *slot;
    target_bind(target);
    glUseProgram(program);
    glBindVertexArray(renderer->vertex_array);
    program_set(program, "to_clip", 4, to_clip.raw);
    program_set(program, "size", 2, (const float[]){(float)sky->size.width, (float)sky->size.height});
    program_set(program, "zenith_colour", 3, daylight->zenith.raw);
    program_set(program, "horizon_colour", 3, daylight->horizon.raw);
    program_set(program, "starlight", 1, &daylight->stars);
    set_shadow(program, sky->shadow);
    program_set(program, "graying", 1, &sky->gray);
    glDisable(GL_BLEND);
    static const SkyParts whole = {{{{-SKY_BEYOND, -SKY_BEYOND, SKY_BEYOND, SKY_BEYOND}}}, 1};
    const SkyParts *parts = sky->parts ? sky->parts : &whole;
    glUniform4fv(glGetUniformLocation(program, "parts"), parts->count, parts->rects[0].raw);
    glDrawArrays(GL_TRIANGLES, 0, 6 * parts->count);
    return true;
}
