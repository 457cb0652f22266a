/* Neighbouring per-pixel effects as one GLSL function, made from the sources that they run from alone. */
#pragma once

#include "effects/library.h"
#include "platform/opengl.h"

#include <stdint.h>

typedef struct {
    uint64_t key; /* never 0; it differs whenever `glsl` does */
    /* Owned. Defines `vec3 fused_effects(vec3)`, for either stage; its other names
     * begin with isf_. It clamps and rounds to 8 bits wherever separate passes would. NULL if the sources
     * do not compile together. */
    char *glsl;
    GLuint program; /* the same as a full-screen pass; 0 until one is needed */
} EffectFusion;

/* The most recent few. Starts as {0}. */
typedef struct {
    EffectFusion slots[16];
    int next;
} EffectFusions;

void effect_fusions_free(EffectFusions *fusions);

/* The index after the last of the per-pixel entries that show in a row from `first`, which it returns when
 * there are none. Entries that do not show do not break the row. */
int effect_fusion_end(const EffectStack *stack, int first);

/* For the entries that show from `first` up to `end`. NULL if they cannot be fused. Needs a context. */
EffectFusion *effect_fusions_get(EffectFusions *fusions, const EffectStack *stack, int first, int end);

/* Sets the uniforms of those entries' `glsl` in `program`, which must be in use. */
void effect_fusion_set_uniforms(GLuint program, const EffectStack *stack, int first, int end);
