/* Thin helpers over OpenGL: shader programs, textures and render targets. */
#pragma once

#include "base/text.h"
#include "base/types.h"
#include "platform/window.h"

/* Each source is complete, from its #version line on. On failure the message is the driver's log. */
bool program_build(GLuint *program, const char *vertex, const char *fragment, Error *error);
bool shader_compiles(GLenum stage, const char *source);

/* Builds shaders/NAME.vert and shaders/NAME.frag, inserting `prelude` after the #version line of each. A
 * first line of `#include "FILE"` includes shaders/FILE. */
bool program_build_embedded(GLuint *program, const char *name, const char *prelude, Error *error);
/* The complete source of one stage of that program. `extension` is "vert" or "frag". The caller frees it. */
Text program_embedded_source(const char *name, const char *extension, const char *prelude);

/* Sets a uniform of 1 to 4 floats in the program in use. An unknown name is ignored. */
void program_set(GLuint program, const char *name, int count, const float *values);

/* Describes an attribute of the bound vertex array and buffer. Integers are normalised to 0..1. */
void vertex_attribute(GLuint location, GLint count, GLenum type, size_t stride, size_t offset);

/* Creates and binds a 2D texture, filtered linearly and clamped at the edges. `format` is GL_RGBA8, GL_R8,
 * GL_RGBA16F, GL_RGBA32F, GL_RGBA32UI or GL_DEPTH_COMPONENT24. Only GL_RGBA8 takes `pixels`, which may be
 * NULL; their first row lies at t = 0. */
GLuint texture_create(int width, int height, GLenum format, const Rgba *pixels);
/* Turns filtering off for the bound texture. An integer texture cannot be sampled without this. */
void texture_use_nearest(void);
/* The driver's limit on a side of a texture, and so of a Target. */
int texture_max_side(void);

/* A framebuffer with one colour texture; row 0 is at the bottom. Starts as {0}. With only a size set, it is
 * the window. */
typedef struct {
    GLuint framebuffer, texture;
    GLenum format;
    int width, height;
} Target;

/* Recreates the target as transparent black, unless it already has this size and format. */
bool target_ensure(Target *target, int width, int height, GLenum format, Error *error);
/* For benchmarks and tests, since a driver may treat a window differently from a texture. The target becomes
 * the hidden context's default framebuffer where possible, and otherwise a texture. */
bool target_ensure_as_window(Target *target, Context *hidden, int width, int height, Error *error);
void target_free(Target *target);

/* Binds the framebuffer and sets the viewport to all of it. */
void target_bind(const Target *target);
/* Also binds it. */
void target_clear(const Target *target, Rgba colour);
/* Stretches `from` over `to`, within the scissor rectangle if that is on, and binds `to`. */
void target_copy(const Target *from, const Target *to);
/* Enables straight-alpha "over" blending. An opaque target stays opaque. */
void target_blend_over(void);

/* These read pixels back, top row first. */
void target_read(const Target *target, Rgba *pixels);
void target_read_rows(const Target *target, int first, int count, Rgba *pixels);
