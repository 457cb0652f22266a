/* OpenGL's functions. Use only what both OpenGL 3.3 core and WebGL 2 have: no buffer textures, swizzles,
 * LOD bias on a texture or interface blocks between stages. Shaders must be valid after either line below. */
#pragma once

#include <GL/glew.h>

#define GLSL_DESKTOP_LINE "#version 330 core\n"
#define GLSL_ES_LINES                                                                                        \
    "#version 300 es\n"                                                                                      \
    "precision highp float; precision highp int; precision highp sampler2D; precision highp usampler2D;\n"

/* How every shader begins on this system. */
#define GLSL_VERSION_LINE GLSL_DESKTOP_LINE
