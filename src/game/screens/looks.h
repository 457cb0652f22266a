/* Named sets of effects. */
#pragma once

#include "scene/effect_stack.h"

typedef struct {
    const char *name, *description;
    const char *effects[3]; /* ended by NULL */
} EffectLook;

enum { LOOK_COUNT = 6 };
extern const EffectLook effect_looks[LOOK_COUNT];

/* Switches its effects on, and all others off. */
void effect_look_apply(const EffectLook *look, EffectStack *stack);
bool effect_look_is_on(const EffectLook *look, const EffectStack *stack);
