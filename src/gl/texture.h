/* Two-dimensional textures: filtered linearly, clamped at the edges. */
#pragma once

#include "base/colour.h"
#include "platform/opengl.h"

/* `format` is GL_RGBA8, GL_R8, GL_RGBA16F, GL_RGBA32F or GL_RGBA32UI. Only the first takes `pixels`, which
 * may be NULL; its first row lies at t = 0. The texture is left bound. */
GLuint texture_create(int width, int height, GLenum format, const Rgba *pixels);

/* Turns filtering off for the bound texture. One of integers cannot be read until this is done. */
void texture_use_nearest(void);

/* The longest side that a texture, and so a Target, can have. */
int texture_max_side(void);
