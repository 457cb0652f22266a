/* From an effect's source to OpenGL programs: the declarations that ISF promises, and their values. */
#pragma once

#include "effects/effect.h"
#include "effects/quad_program.h"

/* The whole text of both stages of a pass. */
ShaderPair effect_shaders(const Effect *effect, int pass);

/* Appends a uniform's declaration for each input that is not an image. */
void effect_declare_inputs(Text *text, const EffectInfo *effect);

/* Whether the pass shows in the result. One with no TARGET does only if it is the last. */
bool effect_pass_matters(const Effect *effect, int pass);

/* The rest need a context. */

/* Makes every pass's program, once. It fails with "file:line: message". */
bool effect_compile(Effect *effect, Error *error);

/* Sets TIME and the inputs in the program in use, each under its name with `prefix` before it. An event
 * is true when it has more presses than in `presses`, which has one count an input and may be NULL. */
void effect_set_inputs(GLuint program, const char *prefix, const EffectEntry *entry, double time,
                       const float *presses);
