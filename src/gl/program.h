/* Shader programs. */
#pragma once

#include "base/error.h"

#include <GL/glew.h>

/* Each source is whole, from its #version line on. On failure the message is the driver's own log. */
bool program_build(GLuint *program, const char *vertex, const char *fragment, Error *error);

/* Builds shaders/NAME.vert and shaders/NAME.frag, with `prelude` between the #version line and each. */
bool program_build_embedded(GLuint *program, const char *name, const char *prelude, Error *error);
