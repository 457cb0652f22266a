/* Draws a stack of effects. Every call needs an OpenGL context; each leaves blending and the scissor,
 * depth and culling tests off, texture unit 0 active, and its own program, vertex array and target bound. */
#pragma once

#include "effects/library.h"
#include "effects/shader.h"

typedef struct EffectState EffectState;

/* The buffers for one use of effects: the camera has one runner, and sprites of one size another. Starts as
 * {0}. */
typedef struct {
    bool separate_passes; /* set it to switch fusion off */
    GLuint mask;     /* set it to the texture that effects know as waterAndSky; 0 counts everything as both */
    bool is_reduced; /* set it if the picture will be stretched: size expressions know it as $REDUCED */
    EffectFusions fusions;
    EffectState *states; /* owned; the buffers of the entries that showed in the last run */
    size_t state_count, state_capacity;
    Target scratch[3];
    GLuint vertex_array, blank, silence, white, blend_program, cut_program;
} EffectRunner;

void effect_runner_free(EffectRunner *runner);

/* Runs the entries from index `first` on. `source` has a texture and the same size as `destination`, which
 * may be the window. Transparent pixels show `backdrop`, unless that is NULL. An effect that does not compile
 * is skipped, and makes every run fail with "file:line: message" until it is fixed; the others are still
 * drawn. */
bool effect_runner_run(EffectRunner *runner, const EffectLibrary *library, const EffectStack *stack,
                       int first, const Target *source, const Target *destination, const Rgb *backdrop,
                       Error *error);

/* A part of a texture whose first row is the picture's top one, as texture_create makes from a Picture. */
typedef struct {
    GLuint atlas;            /* straight alpha */
    int x, y, width, height; /* in texels from the top left, as it lies in the atlas */
    bool rotated;            /* it lies there turned a quarter clockwise */
} EffectSprite;

/* Fills `destination` with the upright sprite and its effects, in straight alpha. */
bool effect_runner_run_sprite(EffectRunner *runner, const EffectLibrary *library, const EffectStack *stack,
                              const EffectSprite *sprite, const Target *destination, Error *error);

/* Compiles and draws one effect that has not run yet, so that switching it on will not stutter. Entries with
 * a key go first. Returns false once none is left. It draws in a corner of the window's back buffer, so draw
 * a whole frame before the next swap. */
bool effect_runner_warm_up(EffectRunner *runner, const EffectLibrary *library, const EffectStack *stack);

/* The per-pixel entries that lead the stack, as a function for the caller's own shader, or NULL when there
 * are none or fusion is off. Valid until the runner's next call. Run the remainder from `*rest`, which is
 * 0 with NULL. The caller must pass every colour that it draws through the function, the background too. */
const EffectFusion *effect_runner_fuse_leading(EffectRunner *runner, const EffectStack *stack, int *rest);

/* Whether any visible entry reads the mask. */
bool effect_stack_reads_mask(const EffectStack *stack);
/* Whether every visible entry may run on a smaller picture. */
bool effect_stack_is_scalable(const EffectStack *stack);
