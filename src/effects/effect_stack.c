/* Editing and ticking a stack, and evaluating its inputs. It uses no SDL, OpenGL or files. */
#include "effects/effect_stack.h"

#include "base/maths.h"
#include "base/types.h"

#include <string.h>

EffectEntry *effect_stack_add(EffectStack *stack, const EffectInfo *effect)
{
    if (stack->count == EFFECT_MAX_ENTRIES)
        return NULL;
    EffectEntry *entry = &stack->entries[stack->count++];
    *entry = (EffectEntry){.effect = effect};
    for (int input = 0; input < effect->input_count; input++)
        effect_entry_reset(entry, input);
    return entry;
}

EffectEntry *effect_stack_push(EffectStack *stack, const char *name)
{
    const int existing = effect_stack_find(stack, name);
    EffectEntry *entry = existing < 0 ? NULL : effect_stack_add(stack, stack->entries[existing].effect);
    if (entry) {
        effect_stack_switch(stack, stack->count - 1, true);
        entry->fade = 1;
    }
    return entry;
}

int effect_stack_find(const EffectStack *stack, const char *name)
{
    int file = -1;
    for (int index = 0; index < stack->count; index++) {
        const EffectInfo *effect = stack->entries[index].effect;
        if (strcmp(effect->name, name) != 0)
            continue;
        if (!effect->path)
            return index;
        if (file < 0)
            file = index;
    }
    return file;
}

int effect_stack_find_key(const EffectStack *stack, char key)
{
    for (int index = 0; key && index < stack->count; index++)
        if (stack->entries[index].key == key)
            return index;
    return -1;
}

static bool has_entry(const EffectStack *stack, int index)
{
    return index >= 0 && index < stack->count;
}

void effect_stack_switch(EffectStack *stack, int index, bool on)
{
    if (!has_entry(stack, index))
        return;
    EffectEntry *entry = &stack->entries[index];
    if (on && entry->fade == 0)
        entry->showing = ++stack->showings;
    entry->on = on;
}

void effect_stack_toggle(EffectStack *stack, int index)
{
    if (has_entry(stack, index))
        effect_stack_switch(stack, index, !stack->entries[index].on);
}

void effect_stack_clear(EffectStack *stack)
{
    for (int index = 0; index < stack->count; index++)
        effect_stack_switch(stack, index, false);
}

int effect_stack_toggle_key(EffectStack *stack, char key)
{
    const int index = effect_stack_find_key(stack, key);
    effect_stack_toggle(stack, index);
    return index;
}

int effect_stack_move(EffectStack *stack, int index, int places)
{
    if (!has_entry(stack, index))
        return index;
    const int goal = index + clamp_int(places, -index, stack->count - 1 - index);
    const int step = goal > index ? 1 : -1;
    const EffectEntry moved = stack->entries[index];
    for (; index != goal; index += step)
        stack->entries[index] = stack->entries[index + step];
    stack->entries[goal] = moved;
    return goal;
}

void effect_stack_tick(EffectStack *stack)
{
    stack->time += 1.0 / TICKS_PER_SECOND;
    for (int index = 0; index < stack->count; index++) {
        EffectEntry *entry = &stack->entries[index];
        /* In whole steps, so that a fade ends on exactly 0 or 1. */
        const int steps = (int)lroundf(entry->fade * EFFECT_FADE_TICKS) + (entry->on ? 1 : -1);
        entry->fade = (float)clamp_int(steps, 0, EFFECT_FADE_TICKS) / EFFECT_FADE_TICKS;
    }
}

void effect_stack_finish_fades(EffectStack *stack)
{
    for (int index = 0; index < stack->count; index++)
        stack->entries[index].fade = stack->entries[index].on;
}

bool effect_stack_active(const EffectStack *stack, int first)
{
    for (int index = first; index < stack->count; index++)
        if (stack->entries[index].fade > 0)
            return true;
    return false;
}

static bool entry_changing(const EffectEntry *entry)
{
    if (!entry->on)
        return entry->fade > 0;
    for (int input = 0; input < entry->effect->input_count; input++)
        if (entry->values[input].motion != EFFECT_CONSTANT)
            return true;
    return entry->fade < 1 || entry->effect->animated;
}

bool effect_stack_changing(const EffectStack *stack)
{
    for (int index = 0; index < stack->count; index++)
        if (entry_changing(&stack->entries[index]))
            return true;
    return false;
}

const char *effect_type_name(EffectInputType type)
{
    static const char *const names[] = {
        [EFFECT_FLOAT] = "float",   [EFFECT_BOOL] = "bool",    [EFFECT_INTEGER] = "long",
        [EFFECT_POINT] = "point2D", [EFFECT_COLOUR] = "color", [EFFECT_EVENT] = "event",
        [EFFECT_IMAGE] = "image",
    };
    return names[type];
}

float effect_number(double number)
{
    return (float)clamp_double(number, -1e30, 1e30);
}

int effect_integer(double number)
{
    return (int)lround(clamp_double(number, -0x1p24, 0x1p24));
}

int effect_input_components(const EffectInput *input)
{
    return input->type == EFFECT_COLOUR ? 4 : input->type == EFFECT_POINT ? 2 : 1;
}

int effect_input_choice(const EffectInput *input, float value)
{
    for (int choice = 0; choice < input->choice_count; choice++)
        if ((float)input->choices[choice].value == value)
            return choice;
    return -1;
}

int effect_find_input(const EffectInfo *effect, const char *name)
{
    for (int input = 0; input < effect->input_count; input++)
        if (strcmp(effect->inputs[input].name, name) == 0)
            return input;
    return -1;
}

/* The nearest number that an input of this type can take. */
static float snap(const EffectInput *input, float number)
{
    if (input->type != EFFECT_BOOL && input->type != EFFECT_INTEGER)
        return number;
    float nearest = input->choice_count ? (float)input->choices[0].value : roundf(number);
    for (int choice = 1; choice < input->choice_count; choice++) {
        const float value = (float)input->choices[choice].value;
        if (fabsf(value - number) < fabsf(nearest - number))
            nearest = value;
    }
    return nearest;
}

static EffectVector constrain(const EffectInput *input, EffectVector vector)
{
    EffectVector result = {0};
    for (int i = 0; i < effect_input_components(input); i++)
        result.v[i] = snap(input, clamp_float(vector.v[i], input->min.v[i], input->max.v[i]));
    return result;
}

void effect_entry_set(EffectEntry *entry, int input, EffectValue value)
{
    const EffectInput *declared = &entry->effect->inputs[input];
    if (declared->type == EFFECT_EVENT) {
        entry->values[input].from.v[0] += value.from.v[0] != 0 ? 1.0F : 0.0F;
        return;
    }
    const bool moves = value.motion != EFFECT_CONSTANT && value.seconds > 0 && declared->type != EFFECT_IMAGE;
    value.from = constrain(declared, value.from);
    value.to = constrain(declared, value.to);
    entry->values[input] = moves ? value : (EffectValue){.from = value.from};
    entry->values[input].chosen = true;
}

void effect_entry_reset(EffectEntry *entry, int input)
{
    entry->values[input] = (EffectValue){.from = entry->effect->inputs[input].initial};
}

void effect_entry_set_vector(EffectEntry *entry, const char *name, EffectVector vector)
{
    const int input = entry ? effect_find_input(entry->effect, name) : -1;
    if (input >= 0)
        effect_entry_set(entry, input, (EffectValue){.from = vector});
}

void effect_entry_set_number(EffectEntry *entry, const char *name, float number)
{
    effect_entry_set_vector(entry, name, (EffectVector){{number}});
}

EffectVector effect_entry_value(const EffectEntry *entry, int input, double time)
{
    const EffectValue *value = &entry->values[input];
    if (value->motion == EFFECT_CONSTANT)
        return value->from;

    const double cycles = time / value->seconds;
    const double ramp = 1 - fabs(1 - 2 * (cycles - floor(cycles)));
    const float amount = (float)(value->motion == EFFECT_SINE ? (1 - cos(ramp * M_PI)) / 2 : ramp);
    EffectVector now;
    for (int i = 0; i < 4; i++)
        now.v[i] = lerp(value->from.v[i], value->to.v[i], amount);
    return constrain(&entry->effect->inputs[input], now);
}
