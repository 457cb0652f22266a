/* An OpenGL context, with a window or without any display, and OpenGL's functions.
 *
 * Use only what both OpenGL 3.3 core and WebGL 2 have: no buffer textures, swizzles, LOD bias on a texture or
 * interface blocks between stages. Shaders must be valid as GLSL 3.30 and as GLSL ES 3.00. */
#pragma once

#include "base/error.h"

#include <SDL.h>

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <GL/glew.h>
#endif

#define GLSL_DESKTOP_LINE "#version 330 core\n"
#define GLSL_ES_PRECISION                                                                                    \
    "precision highp float; precision highp int; precision highp sampler2D; precision highp usampler2D;\n"
#define GLSL_ES_LINES "#version 300 es\n" GLSL_ES_PRECISION

/* How every shader begins on this system. Any #extension goes between the two halves. */
#ifdef __EMSCRIPTEN__
#define GLSL_VERSION "#version 300 es\n"
#define GLSL_PRECISION GLSL_ES_PRECISION
#else
#define GLSL_VERSION GLSL_DESKTOP_LINE
#define GLSL_PRECISION ""
#endif
#define GLSL_VERSION_LINE GLSL_VERSION GLSL_PRECISION

typedef struct {
    SDL_Window *window;
    SDL_GLContext gl;
} Context;

/* The first, quick step of opening a context. Call it before starting any thread: SDL may fork here to find
 * D-Bus, and the child would deadlock on a lock that another thread held. */
bool context_start_video(bool visible, Error *error);

/* On failure nothing is left to close. The size is in points, which may be several pixels each. */
bool context_open_window(Context *context, int width, int height, Error *error);

/* Its own framebuffer is one pixel: draw into a Target. */
bool context_open_hidden(Context *context, Error *error);

/* Resizes a hidden context's default framebuffer, so that it can stand in for a window's. Returns false, and
 * changes nothing, on systems that may skip drawing to hidden windows. */
bool context_size_hidden(Context *context, int width, int height);

/* The current context's support for float textures. Only browsers have less than FLOATS_FILTERED. */
typedef enum {
    FLOATS_FILTERED,   /* 32 bits can be drawn into and filtered */
    FLOATS_UNFILTERED, /* they can be drawn into, but a filtered one reads as black, as on iPhones */
    FLOATS_HALF,       /* only 16 bits can be drawn into, which can always be filtered */
    FLOATS_NONE,
} FloatSupport;

FloatSupport context_float_support(void);

void context_close(Context *context);
