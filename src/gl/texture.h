/* Two-dimensional RGBA textures: filtered linearly, clamped at the edges. */
#pragma once

#include "base/colour.h"

#include <GL/glew.h>

/* `format` is a sized one, such as GL_RGBA8. `pixels` may be NULL; its first row lies at t = 0. Left bound.
 */
GLuint texture_create(int width, int height, GLenum format, const Rgba *pixels);

/* The longest side that a texture, and so a Target, can have. */
int texture_max_side(void);
