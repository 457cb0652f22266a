/* Draws a grid's boxes, instanced, and the sky behind them. */
#pragma once

#include "effects/shader.h"
#include "land/boxes/skyline.h"
#include "stage/renderer.h"
#include "stage/sky.h"

/* A software driver pays as much for an instance as for a draw call, so each instance is a run of boxes. */
enum { BOXES_PER_RUN = 128 };

typedef struct {
    uint64_t key; /* of the fused effects, or 0 for none */
    GLuint program;
} FlatProgram;

/* Starts as {0}. Programs are built when they are first needed. */
typedef struct {
    GLuint vertex_array, indices, texture;
    GLuint lit[2], walls[2]; /* plain and grayed */
    SkyRenderer sky;
    Skyline skyline;
    FlatProgram flat[8];
    int next_flat;
    Target probe;
} BoxRenderer;

void box_renderer_free(BoxRenderer *renderer);

typedef struct {
    const BoxList *boxes, *walls; /* the grid's own, or modified copies */
    Rgb earth;
    Daylight daylight;
    const Rgba *plain_sky; /* a colour in place of the sky, or NULL */
    float gray;            /* from 0, full colour, to 1, grayscale */
    bool is_later_patch;   /* it goes over what is there, with no sky */
    bool is_whole_slab; /* the lists have all of its ground and walls, so what those hide can be left out */
    int divisor;        /* as in ScenePass; 0 counts as 1 */
} Diorama;

/* Both fill the target and leave it bound. `to_clip` maps the picture's pixels to clip space: scale in xy,
 * offset in zw. */
bool boxes_draw_classic(BoxRenderer *renderer, const Grid *grid, const ScenePass *pass, bool no_sky,
                        Error *error);
bool boxes_draw_diorama(BoxRenderer *renderer, const Grid *grid, const Diorama *diorama, const Target *target,
                        vec4s to_clip, Error *error);
