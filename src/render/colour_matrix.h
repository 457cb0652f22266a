/* An affine change of colours, as shaders/finish.glsl applies it. */
#pragma once

#include "platform/opengl.h"
#include <cglm/struct.h>

typedef struct {
    vec3s columns[4]; /* what red, green and blue each add, then what black becomes */
} ColourMatrix;

/* The prelude for a shader that is to apply `matrix`, which may be NULL. */
static inline const char *colour_matrix_variant(const ColourMatrix *matrix)
{
    return matrix ? "#define RECOLOURED\n" : "";
}

static inline void colour_matrix_set(GLuint program, const ColourMatrix *matrix)
{
    if (matrix)
        glUniformMatrix4x3fv(glGetUniformLocation(program, "colour_matrix"), 1, GL_FALSE,
                             matrix->columns[0].raw);
}
