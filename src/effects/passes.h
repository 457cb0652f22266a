/* Drawing the passes of one entry, and the buffers that they keep. */
#pragma once

#include "effects/effect.h"
#include "effects/library.h"
#include "gl/target.h"

/* A pass draws into `spare` while `latest` can be read, and the two then change places. */
typedef struct {
    Target latest, spare;
} EffectBuffer;

/* What one showing of an entry keeps from frame to frame. Starts as {0}. */
typedef struct EffectState {
    int showing;
    uint64_t hash; /* of the effect that it was made for */
    bool used;     /* in the current run */
    int frame;
    double time;
    float presses[EFFECT_MAX_INPUTS];
    EffectBuffer buffers[EFFECT_MAX_SAMPLERS];
} EffectState;

/* Where a pass draws. With a backdrop, the result is laid over it; without, it keeps its alpha. */
typedef struct {
    const Target *target;
    const Rgb *backdrop;
} EffectOutput;

typedef struct {
    const EffectLibrary *library;
    const EffectEntry *entry;
    double time;
    const Target *frame;
    GLuint blank, silence, mask;
} EffectInputs;

void effect_state_free(EffectState *state);

/* Returns the target that holds the result: the output's, or a buffer if the last pass has a TARGET.
 * NULL on failure. A vertex array must be bound. */
const Target *effect_draw_passes(EffectState *state, const EffectInputs *inputs, EffectOutput output,
                                 Error *error);

/* For the program in use. */
void effect_bind_texture(GLuint program, const char *name, int unit, GLuint texture);
void effect_draw_quad(GLuint program, EffectOutput output, bool clear);
