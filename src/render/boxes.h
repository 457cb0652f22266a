/* Draws a grid's boxes, instanced, and the sky behind them. */
#pragma once

#include "effects/fusion.h"
#include "gl/target.h"
#include "scene/box_list.h"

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
    GLuint vertex_array, indices, buffer, texture;
    GLuint lit, walls, skies[2];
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
