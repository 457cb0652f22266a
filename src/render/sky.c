#include "render/sky.h"

#include "base/memory.h"
#include "gl/program.h"
#include "render/graying.h"
#include "scene/projection.h"

#include <stdio.h>

void sky_renderer_free(SkyRenderer *renderer)
{
    glDeleteVertexArrays(1, &renderer->vertex_array);
    for (int i = 0; i < COUNT_OF(renderer->programs); i++)
        glDeleteProgram(renderer->programs[i]);
    *renderer = (SkyRenderer){0};
}

static void set_shadow(GLuint program, const SlabShadow *shadow)
{
    /* One of less than no size covers nothing. */
    static const SlabShadow none = {.step = {{1, 1}}, .sides = {{-1, -1}}, .softness = 1};
    if (!shadow)
        shadow = &none;
    program_set(program, "shadow_corner", 2, shadow->corner.raw);
    program_set(program, "shadow_axes", 4, projection_axes(shadow->step, shadow->skew).raw);
    program_set(program, "shadow_size", 3,
                (const float[]){shadow->sides.x, shadow->sides.y, 1 / shadow->softness});
}

bool sky_draw(SkyRenderer *renderer, const Sky *sky, const Target *target, vec4s to_clip, Error *error)
{
    const Daylight *daylight = &sky->daylight;
    const bool starry = daylight->stars > 0;
    GLuint *slot = &renderer->programs[starry + (sky->gray > 0 ? 2 : 0)];
    char variant[64];
    snprintf(variant, sizeof variant, "%s%s", graying_variant(sky->gray), starry ? "#define STARS" : "");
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
    glDrawArrays(GL_TRIANGLES, 0, 3);
    return true;
}
