#include "game/screens/looks.h"

#include <stddef.h>

const EffectLook effect_looks[] = {
    {"Plain", "No effects", {NULL}},
    {"Model", "A miniature, photographed from close up", {"tilt-shift", "vignette"}},
    {"Dream", "Soft light, dancing in the water", {"caustics", "bloom"}},
    {"Starlit", "A glowing dusk under stars", {"twinkle", "bloom"}},
    {"Archive", "An expedition's brown and scratched film", {"sepia", "old-film"}},
    {"Arcade", "Inked edges on an old screen", {"outline", "crt"}},
};

static bool has_entry(const EffectLook *look, const EffectStack *stack, int index)
{
    for (const char *const *name = look->effects; *name; name++)
        if (effect_stack_find(stack, *name) == index)
            return true;
    return false;
}

void effect_look_apply(const EffectLook *look, EffectStack *stack)
{
    for (int index = 0; index < stack->count; index++)
        effect_stack_switch(stack, index, has_entry(look, stack, index));
}

bool effect_look_is_on(const EffectLook *look, const EffectStack *stack)
{
    for (int index = 0; index < stack->count; index++)
        if (stack->entries[index].on != has_entry(look, stack, index))
            return false;
    return true;
}
