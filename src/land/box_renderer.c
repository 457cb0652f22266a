/* Sends boxes to the GPU in an integer texture, from which the vertex shader makes one quad for each. */
#include "land/box_renderer.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "gl/gl.h"

#include <cglm/struct.h>
#include <stdio.h>

/* A batch is one upload of the texture, which has a row for each run. */
enum { BOXES_PER_BATCH = 8192, TEXELS_PER_BOX = 2 };
_Static_assert(sizeof(Box) == sizeof(uint32_t[TEXELS_PER_BOX][4]),
               "shaders/box.glsl reads a box as two texels");

static void create_buffers(BoxRenderer *renderer)
{
    uint16_t indices[BOXES_PER_RUN * 6];
    for (int i = 0; i < COUNT_OF(indices); i++)
        indices[i] = (uint16_t)(i / 6 * 4 + (const int[]){0, 1, 2, 2, 1, 3}[i % 6]);
    glGenVertexArrays(1, &renderer->vertex_array);
    glBindVertexArray(renderer->vertex_array);
    glGenBuffers(1, &renderer->indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, renderer->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    renderer->texture =
        texture_create(BOXES_PER_RUN * TEXELS_PER_BOX, BOXES_PER_BATCH / BOXES_PER_RUN, GL_RGBA32UI, NULL);
    texture_use_nearest();
}

void box_renderer_free(BoxRenderer *renderer)
{
    glDeleteVertexArrays(1, &renderer->vertex_array);
    glDeleteBuffers(1, &renderer->indices);
    glDeleteTextures(1, &renderer->texture);
    target_free(&renderer->probe);
    for (int i = 0; i < COUNT_OF(renderer->lit); i++) {
        glDeleteProgram(renderer->lit[i]);
        glDeleteProgram(renderer->walls[i]);
    }
    sky_renderer_free(&renderer->sky);
    skyline_free(&renderer->skyline);
    for (int i = 0; i < COUNT_OF(renderer->flat); i++)
        glDeleteProgram(renderer->flat[i].program);
    *renderer = (BoxRenderer){0};
}

static bool use_program(BoxRenderer *renderer, GLuint *program, const char *name, const char *variant,
                        Error *error)
{
    if (!renderer->vertex_array)
        create_buffers(renderer);
    if (!*program) {
        Text prelude = {0};
        text_append(&prelude, "#define BOXES_PER_RUN %d\n%s\n", BOXES_PER_RUN, variant);
        const bool ok = program_build_embedded(program, name, prelude.chars, error);
        text_free(&prelude);
        if (!ok)
            return false;
    }
    glUseProgram(*program);
    glBindVertexArray(renderer->vertex_array);
    return true;
}

static void set_projection(GLuint program, const Lattice *lattice, const Projection *projection,
                           vec4s to_clip)
{
    program_set(program, "to_clip", 4, to_clip.raw);
    program_set(program, "origin", 2, projection->origin.raw);
    program_set(program, "lattice_steps", 4, projection_axes(projection->step, projection->skew).raw);
    program_set(program, "top_sides", 4, projection_axes(projection->diamond, projection->skew).raw);
    program_set(program, "rise", 1, &projection->rise);
    program_set(program, "slab", 4,
                (const float[]){lattice->low.x, lattice->low.y, lattice->high.x, lattice->high.y});
}

/* Uploads the full rows and then the partial one, so that nothing past the last box is read. */
static void upload_batch(const Box *boxes, int count)
{
    const int rows = count / BOXES_PER_RUN, rest = count % BOXES_PER_RUN;
    if (rows > 0)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, BOXES_PER_RUN * TEXELS_PER_BOX, rows, GL_RGBA_INTEGER,
                        GL_UNSIGNED_INT, boxes);
    if (rest > 0)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows, rest * TEXELS_PER_BOX, 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                        boxes + count - rest);
}

static void draw_list(const BoxRenderer *renderer, GLuint program, const Box *boxes, size_t count)
{
    glBindTexture(GL_TEXTURE_2D, renderer->texture);
    for (size_t first = 0; first < count; first += BOXES_PER_BATCH) {
        const int batch = (int)(count - first < BOXES_PER_BATCH ? count - first : BOXES_PER_BATCH);
        upload_batch(boxes + first, batch);
        glUniform1i(glGetUniformLocation(program, "box_count"), batch);
        glDrawElementsInstanced(GL_TRIANGLES, BOXES_PER_RUN * 6, GL_UNSIGNED_SHORT, NULL,
                                (batch + BOXES_PER_RUN - 1) / BOXES_PER_RUN);
        /* Lets a software driver rasterise this batch on other cores while the next is set up. */
        if (count > BOXES_PER_BATCH)
            glFlush();
    }
}

static FlatProgram *flat_slot(BoxRenderer *renderer, uint64_t key)
{
    for (int i = 0; i < COUNT_OF(renderer->flat); i++)
        if (renderer->flat[i].program && renderer->flat[i].key == key)
            return &renderer->flat[i];
    FlatProgram *oldest = &renderer->flat[renderer->next_flat];
    renderer->next_flat = (renderer->next_flat + 1) % COUNT_OF(renderer->flat);
    glDeleteProgram(oldest->program);
    *oldest = (FlatProgram){.key = key};
    return oldest;
}

/* Binds the classic look's program with these effects compiled into it. Returns 0 on failure. */
static GLuint use_flat_program(BoxRenderer *renderer, const FusedEffects *fused, Error *error)
{
    const EffectFusion *fusion = fused->fusion;
    FlatProgram *flat = flat_slot(renderer, fusion ? fusion->key : 0);
    if (!use_program(renderer, &flat->program, "box", fusion ? fusion->glsl : "#define fused_effects", error))
        return 0;
    if (fusion)
        effect_fusion_set_uniforms(flat->program, fused->stack, 0, fused->end);
    glDisable(GL_BLEND);
    return flat->program;
}

/* The fused effects apply to the black background too. Drawing one pixel of a black box gives the resulting
 * colour, and clearing to that is far cheaper than shading every pixel. */
static bool find_backdrop(BoxRenderer *renderer, GLuint program, Rgba *colour, Error *error)
{
    if (!target_ensure(&renderer->probe, 1, 1, GL_RGBA8, error))
        return false;
    target_bind(&renderer->probe);
    program_set(program, "to_clip", 4, (const float[]){1, 1, 0, 0});
    program_set(program, "origin", 2, (const float[]){0, 0});
    program_set(program, "lattice_steps", 4, (const float[]){0, 0, 0, 0});
    program_set(program, "top_sides", 4, (const float[]){1, 1, -1, 1});
    draw_list(renderer, program, &(const Box){0}, 1);
    target_read(&renderer->probe, colour);
    return true;
}

bool boxes_draw_classic(BoxRenderer *renderer, const Grid *grid, const ScenePass *pass, bool no_sky,
                        Error *error)
{
    const FusedEffects *fused = &pass->fused;
    Rgba backdrop = {0, 0, 0, 255};
    const GLuint program = use_flat_program(renderer, fused, error);
    if (!program || (fused->fusion && !find_backdrop(renderer, program, &backdrop, error)))
        return false;
    target_clear(pass->target, no_sky ? (Rgba){0} : backdrop);
    const Projection projection = projection_divided(&grid->projection, pass->divisor);
    set_projection(program, &grid->lattice, &projection, pass->to_clip);
    draw_list(renderer, program, grid->boxes.items, grid->boxes.count);
    return true;
}

static bool draw_sky(BoxRenderer *renderer, const Lattice *lattice, const Projection *projection,
                     const Diorama *diorama, const Target *target, vec4s to_clip, Error *error)
{
    const SlabShadow shadow = {
        .corner = projection_point(projection, lattice->low, -0.75F * projection->floor_z),
        .axes = projection_axes(projection->step, projection->skew),
        .sides = glms_vec2_sub(lattice->high, lattice->low),
        .softness = 1.8F * projection->floor_z,
    };
    const SkyParts *parts = diorama->is_whole_slab ? &renderer->skyline.sky : NULL;
    return sky_draw(&renderer->sky,
                    &(Sky){projection->size, diorama->daylight, &shadow, diorama->gray, parts}, target,
                    to_clip, error);
}

static void set_light(GLuint program, const Grid *grid, const Diorama *diorama)
{
    const Daylight *daylight = &diorama->daylight;
    program_set(program, "graying", 1, &diorama->gray);
    const vec3s sun = daylight->towards_sun;
    const Rgb earth = diorama->earth;
    program_set(program, "sun_colour", 3, daylight->sun.raw);
    program_set(program, "shade_colour", 3, daylight->shade.raw);
    program_set(program, "side_sun", 2,
                (const float[]){clamp_float(0.55F + 0.75F * sun.x, 0, 1.2F),
                                clamp_float(0.72F + 0.8F * sun.y, 0, 1.3F)});
    program_set(program, "earth_colour", 3, glms_vec3_divs((vec3s){{earth.r, earth.g, earth.b}}, 255).raw);
    program_set(program, "detail", 1, (const float[]){grid_detail(grid)});
}

bool boxes_draw_diorama(BoxRenderer *renderer, const Grid *grid, const Diorama *diorama, const Target *target,
                        vec4s to_clip, Error *error)
{
    const int divisor = max_int(diorama->divisor, 1);
    const Projection projection = projection_divided(&grid->projection, divisor);
    const BoxList *boxes = diorama->boxes;
    if (diorama->is_whole_slab) {
        skyline_trace(&renderer->skyline, boxes, &grid->lattice, &projection);
        boxes = &renderer->skyline.shown;
    }

    if (diorama->is_later_patch)
        target_bind(target);
    else if (diorama->plain_sky)
        target_clear(target, *diorama->plain_sky);
    else if (!draw_sky(renderer, &grid->lattice, &projection, diorama, target, to_clip, error))
        return false;

    char variant[64];
    snprintf(variant, sizeof variant, "%s#define LIT", graying_variant(diorama->gray));
    GLuint *lit = &renderer->lit[diorama->gray > 0], *walls = &renderer->walls[diorama->gray > 0];
    if (!use_program(renderer, lit, "box", variant, error))
        return false;
    target_blend_over();
    set_projection(*lit, &grid->lattice, &projection, to_clip);
    set_light(*lit, grid, diorama);
    program_set(*lit, "divisor", 1, (const float[]){(float)divisor});
    draw_list(renderer, *lit, boxes->items, boxes->count);

    if (!use_program(renderer, walls, "wall", variant, error))
        return false;
    set_projection(*walls, &grid->lattice, &projection, to_clip);
    set_light(*walls, grid, diorama);
    program_set(*walls, "slab_thickness", 1, &grid->projection.floor_z);
    draw_list(renderer, *walls, diorama->walls->items, diorama->walls->count);
    return true;
}
