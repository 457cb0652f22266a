/* OpenGL's functions. Use only what both OpenGL 3.3 core and WebGL 2 have: no buffer textures, swizzles,
 * LOD bias on a texture or interface blocks between stages. Shaders must be valid after either line below. */
#pragma once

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
