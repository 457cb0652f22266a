/* Grayscale gives the same picture before blending as after, so the diorama's shaders can do its work. */
#pragma once

#include "scene/effect_stack.h"

/* How much of the colour the stack drains, if that is all that it does. Otherwise 0. */
float graying_of(const EffectStack *stack);

/* The first lines of a shader that includes finish.glsl. */
static inline const char *graying_variant(float gray)
{
    return gray > 0 ? "#define GRAYED\n" : "";
}
