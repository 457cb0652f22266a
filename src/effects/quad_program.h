/* Programs that cover their target with one quad and have no vertex shader of their own. */
#pragma once

#include "base/text.h"
#include "platform/opengl.h"

typedef struct {
    Text vertex, fragment;
} ShaderPair;

/* Completes a fragment shader that begins with GLSL_VERSION_LINE, and keeps its line numbers.
 *
 * llvmpipe fetches and bounds-checks a uniform anew for every few pixels, which can be half the cost of a
 * simple pass, while a flat input is nearly free. So the vertex shader reads the uniforms and hands them
 * on. The input takes the uniform's name, so find the uniform with quad_uniform. */
ShaderPair quad_shaders(const char *fragment);
void shader_pair_free(ShaderPair *shaders);

/* As glGetUniformLocation, for a uniform that quad_shaders may have moved. It suits any other program too. */
GLint quad_uniform(GLuint program, const char *name);

/* HOST_SHADERS/NAME.frag, which may use `functions`. */
ShaderPair host_shaders(const char *name, const char *functions);

/* Builds those shaders, unless `*program` is already made. */
bool quad_program_ensure(GLuint *program, const char *name, const char *functions, Error *error);
