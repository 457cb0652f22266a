/* Published effects lean on liberties that desktop drivers allow and browsers refuse. This takes them out:
 *
 *   float x = 1;                      float x = float(1);                and every other implicit conversion
 *   float sign(vec2 a, vec2 b)        float isf_own_sign(vec2 a, vec2 b) and the calls that mean it
 *   float ratio = RENDERSIZE.x;       float ratio;                       set as main begins
 *   uniform float gain = 2.0;         the same
 *
 * It is no compiler. What it cannot follow it leaves alone, for the driver to judge. */
#pragma once

#include "base/text.h"

/* Takes a whole shader, and keeps its line numbers. The caller frees the result. */
Text glsl_make_portable(const char *shader);
