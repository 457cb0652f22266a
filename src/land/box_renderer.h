/* Draws a grid's boxes, instanced, and the sky behind them. */
#pragma once

#include "effects/shader.h"
#include "land/boxes/grid.h"
#include "stage/renderer.h"
#include "stage/sky.h"

/* A software driver pays for each instance as for a draw call, so an instance is a run of boxes. */
enum { BOXES_A_RUN = 128 };

typedef struct {
    uint64_t key; /* the fusion's, or 0 */
    GLuint program;
} FlatProgram;

/* Starts as {0}. Programs are built when they are first needed. */
typedef struct {
    GLuint vertex_array, indices, texture;
    GLuint lit[2], walls[2]; /* plain and grayed */
    SkyRenderer sky;
    FlatProgram flat[8];
    int next_flat;
    Target probe;
} BoxRenderer;

void box_renderer_free(BoxRenderer *renderer);

typedef struct {
    const BoxList *boxes, *walls; /* the grid's, or changed copies */
    Rgb earth;
    Daylight daylight;
    const Rgba *plain_sky; /* a colour in place of the sky, or NULL */
    float gray;            /* the share of colour to drain */
} Diorama;

/* These fill the target, and leave it bound. `to_clip` takes the picture's pixels to it: a scale, then an
 * offset. */
bool boxes_draw_classic(BoxRenderer *renderer, const Grid *grid, const FusedEffects *fused, bool no_sky,
                        const Target *target, vec4s to_clip, Error *error);
bool boxes_draw_diorama(BoxRenderer *renderer, const Grid *grid, const Diorama *diorama, const Target *target,
                        vec4s to_clip, Error *error);
