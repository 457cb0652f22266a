/* Draws a grid's boxes, instanced, and the sky behind them. */
#pragma once

#include "effects/fusion.h"
#include "render/sky.h"
#include "scene/grid.h"

/* A software driver pays for each instance as for a draw call, so an instance is a run of boxes. */
enum { BOXES_A_RUN = 128 };

/* Effects that are applied to the classic look's flat colours, in place of a pass over every pixel. */
typedef struct {
    const EffectFusion *fusion; /* NULL for none */
    const EffectStack *stack;
    int end; /* the entries before this one */
} FusedEffects;

typedef struct {
    uint64_t key; /* the fusion's, or 0 */
    GLuint program;
} FlatProgram;

/* Starts as {0}. Programs are built when they are first needed. */
typedef struct {
    GLuint vertex_array, indices, texture;
    GLuint lit, walls;
    SkyRenderer sky;
    FlatProgram flat[8];
    int next_flat;
    Target probe;
} BoxRenderer;

void box_renderer_free(BoxRenderer *renderer);

/* These fill the target, and leave it bound. `to_clip` takes the picture's pixels to it: a scale, then an
 * offset. */
bool boxes_draw_classic(BoxRenderer *renderer, const Grid *grid, const FusedEffects *fused,
                        const Target *target, vec4s to_clip, Error *error);
bool boxes_draw_diorama(BoxRenderer *renderer, const Grid *grid, float hour, const Target *target,
                        vec4s to_clip, Error *error);

/* The steps of those two, for drawing boxes with another shader that includes shaders/box.glsl. */

/* Puts shaders/NAME.vert and .frag in use. If `*program` is 0 they are built, with `variant` before them, and
 * the caller deletes the program in the end. */
bool boxes_use_program(BoxRenderer *renderer, GLuint *program, const char *name, const char *variant,
                       Error *error);
void boxes_set_projection(GLuint program, const Grid *grid, vec4s to_clip);
void boxes_set_light(GLuint program, const Grid *grid, const Daylight *daylight);

/* One quad a box, in order. The boxes take texture unit 0. */
void boxes_draw_list(const BoxRenderer *renderer, GLuint program, const Box *boxes, size_t count);
