/* Shader programs. */
#pragma once

#include "base/error.h"

#include <GL/glew.h>

/* Each source is whole, from its #version line on. On failure the message is the driver's own log. */
bool program_build(GLuint *program, const char *vertex, const char *fragment, Error *error);

/* Builds shaders/NAME.vert and shaders/NAME.frag, with `prelude` between the #version line and each.
 * A first line of `#include "FILE"` brings in shaders/FILE. */
bool program_build_embedded(GLuint *program, const char *name, const char *prelude, Error *error);

/* Sets a uniform of 1 to 4 floats in the program that is in use. One that it lacks is ignored. */
void program_set(GLuint program, const char *name, int count, const float *values);
