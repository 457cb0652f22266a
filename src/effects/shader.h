/* Generates the GLSL around an effect's source, builds its programs and sets their uniforms. */
#pragma once

#include "effects/effect.h"
#include "gl/gl.h"

typedef struct {
    Text vertex, fragment;
} ShaderPair;

void shader_pair_free(ShaderPair *shaders);

/* The complete shaders of one pass, with the declarations that ISF specifies. */
ShaderPair effect_shaders(const Effect *effect, int pass);
/* The complete shaders for HOST_SHADERS/NAME.frag, which may call `functions`. */
ShaderPair host_shaders(const char *name, const char *functions);

/* Whether the pass affects the result. One with no TARGET does only if it is the last. */
bool effect_pass_matters(const Effect *effect, int pass);

/* Builds host_shaders into `*program`, unless it is already built. */
bool quad_program_ensure(GLuint *program, const char *name, const char *functions, Error *error);
/* Use this instead of glGetUniformLocation, as these programs rename some uniforms. It works on any program.
 */
GLint quad_uniform(GLuint program, const char *name);

/* Sets TIME and the entry's inputs in the program in use, with `prefix` before each name. An event is true
 * when its count exceeds that in `presses`, which has one count per input and may be NULL. */
void effect_set_inputs(GLuint program, const char *prefix, const EffectEntry *entry, double time,
                       const float *presses);

/* Consecutive per-pixel effects fused into one GLSL function, to save a pass for each. */
typedef struct {
    uint64_t key; /* never 0; it differs whenever `glsl` does */
    /* Owned. Defines `vec3 fused_effects(vec3)` for either stage; its other names begin with isf_. It clamps
     * and rounds to 8 bits wherever separate passes would. NULL if the sources do not compile together. */
    char *glsl;
    GLuint program; /* the function as a full-screen pass; 0 until needed */
} EffectFusion;

/* A cache of the most recent fusions. Starts as {0}. */
typedef struct {
    EffectFusion slots[16];
    int next;
} EffectFusions;

void effect_fusions_free(EffectFusions *fusions);

/* The end of the run of visible per-pixel entries that starts at `first`, or `first` if there are none.
 * Hidden entries do not break a run. */
int effect_fusion_end(const EffectStack *stack, int first);
/* Fuses the visible entries from `first` up to `end`. NULL if that is not possible. Needs a context. */
EffectFusion *effect_fusions_get(EffectFusions *fusions, const EffectStack *stack, int first, int end);
/* Sets those entries' uniforms in `program`, which must be in use. */
void effect_fusion_set_uniforms(GLuint program, const EffectStack *stack, int first, int end);
