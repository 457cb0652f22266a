/* Something to draw into. As everywhere in OpenGL, its row 0 is the bottom one. */
#pragma once

#include "base/colour.h"
#include "base/error.h"
#include "platform/window.h"

/* Starts as {0}. With only a size set, it stands for the window. */
typedef struct {
    GLuint framebuffer, texture;
    GLenum format;
    int width, height;
} Target;

/* Does nothing if the target is already so; otherwise it is made anew, transparent black. */
bool target_ensure(Target *target, int width, int height, GLenum format, Error *error);
/* For timing and testing what a window would do, since a driver may take other paths there than for a
 * texture. The target becomes the hidden context's own framebuffer where that can be drawn into, and else a
 * texture. */
bool target_ensure_as_window(Target *target, Context *hidden, int width, int height, Error *error);
void target_free(Target *target);

/* Sends drawing to the whole target. */
void target_bind(const Target *target);

/* Binds the target, and fills it. */
void target_clear(const Target *target, Rgba colour);

/* Makes drawing blend straight alpha over what is there. An opaque target stays opaque. */
void target_blend_over(void);

/* Copies every pixel out, top row first. */
void target_read(const Target *target, Rgba *pixels);
void target_read_rows(const Target *target, int first, int count, Rgba *pixels);
