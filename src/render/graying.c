#include "render/graying.h"

#include <string.h>

float graying_of(const EffectStack *stack)
{
    float kept = 1;
    for (const EffectEntry *entry = stack->entries; entry < stack->entries + stack->count; entry++) {
        const EffectInfo *effect = entry->effect;
        if (entry->fade == 0)
            continue;
        if (effect->path || strcmp(effect->name, "grayscale") != 0)
            return 0;
        /* finish.glsl knows only the default tint and method. */
        const int intensity = effect_find_input(effect, "intensity");
        for (int input = 0; input < effect->input_count; input++)
            if (input != intensity && entry->values[input].chosen)
                return 0;
        kept *= 1 - entry->fade * effect_entry_value(entry, intensity, stack->time).v[0];
    }
    return 1 - kept;
}
