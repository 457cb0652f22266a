/* Shader programs. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "platform/opengl.h"

/* Each source is whole, from its #version line on. On failure the message is the driver's own log. */
bool program_build(GLuint *program, const char *vertex, const char *fragment, Error *error);

/* Builds shaders/NAME.vert and shaders/NAME.frag, with `prelude` between the #version line and each.
 * A first line of `#include "FILE"` brings in shaders/FILE. */
bool program_build_embedded(GLuint *program, const char *name, const char *prelude, Error *error);

/* The whole text of one stage of that program; `extension` is "vert" or "frag". The caller frees it. */
Text program_embedded_source(const char *name, const char *extension, const char *prelude);

/* Sets a uniform of 1 to 4 floats in the program that is in use. One that it lacks is ignored. */
void program_set(GLuint program, const char *name, int count, const float *values);
