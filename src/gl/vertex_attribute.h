/* The layout of a vertex buffer. */
#pragma once

#include "platform/opengl.h"

#include <stddef.h>

/* For the bound vertex array and buffer. Integers reach the shader as floats from 0 to 1. */
static inline void vertex_attribute(GLuint location, GLint count, GLenum type, size_t stride, size_t offset)
{
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    glVertexAttribPointer(location, count, type, type != GL_FLOAT, (GLsizei)stride, (const void *)offset);
}
