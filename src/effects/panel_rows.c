/* Steps through the effects panel's rows, and converts between an input's value and its slider. */
#include "effects/panel_rows.h"

#include "base/maths.h"

enum { SLIDER_NOTCHES = 40, FIELDS_PER_INPUT = 4 };

typedef struct {
    float min, max;
} Range;

static int field_count(const EffectEntry *entry)
{
    return entry->on ? FIELDS_PER_INPUT * entry->effect->input_count : 0;
}

static bool has_row(const EffectEntry *entry, int field)
{
    if (field < 0 || field >= field_count(entry))
        return field == PANEL_HEADING;
    const EffectInput *input = &entry->effect->inputs[field / FIELDS_PER_INPUT];
    return input->type != EFFECT_IMAGE && field % FIELDS_PER_INPUT < effect_input_components(input);
}

PanelRow panel_valid_row(const EffectStack *stack, PanelRow row)
{
    row.entry = clamp_int(row.entry, 0, max_int(stack->count - 1, 0));
    return has_row(&stack->entries[row.entry], row.field) ? row : (PanelRow){row.entry, PANEL_HEADING};
}

PanelRow panel_step(const EffectStack *stack, PanelRow row, int way)
{
    for (PanelRow next = row;;) {
        next.field += way;
        if (next.field < PANEL_HEADING || next.field >= field_count(&stack->entries[next.entry])) {
            next.entry += way;
            if (next.entry < 0 || next.entry >= stack->count)
                return row;
            next.field = way > 0 ? PANEL_HEADING : field_count(&stack->entries[next.entry]) - 1;
        }
        if (has_row(&stack->entries[next.entry], next.field))
            return next;
    }
}

const EffectInput *panel_input(const EffectStack *stack, PanelRow row)
{
    return &stack->entries[row.entry].effect->inputs[row.field / FIELDS_PER_INPUT];
}

float panel_value(const EffectStack *stack, PanelRow row)
{
    return effect_entry_value(&stack->entries[row.entry], row.field / FIELDS_PER_INPUT, stack->time)
        .v[row.field % FIELDS_PER_INPUT];
}

/* Makes up a range where the effect declares none. For an input with choices, it is the range of their
 * indices. */
static Range slider_range(const EffectInput *input, int component)
{
    if (input->choice_count > 0 || input->type == EFFECT_BOOL || input->type == EFFECT_EVENT)
        return (Range){0, (float)max_int(input->choice_count - 1, 1)};
    const float initial = input->initial.v[component], room = max_float(fabsf(initial), 1);
    const float min = input->min.v[component], max = input->max.v[component];
    return (Range){isinf(min) ? initial - room : min, isinf(max) ? initial + room : max};
}

float panel_fraction(const EffectStack *stack, PanelRow row)
{
    const EffectInput *input = panel_input(stack, row);
    const Range range = slider_range(input, row.field % FIELDS_PER_INPUT);
    const float value = panel_value(stack, row);
    const float place = input->choice_count > 0 ? (float)effect_input_choice(input, value) : value;
    return input->type == EFFECT_EVENT ? 0 : clamp_float((place - range.min) / (range.max - range.min), 0, 1);
}

void panel_set_fraction(EffectStack *stack, PanelRow row, float fraction)
{
    const EffectInput *input = panel_input(stack, row);
    const Range range = slider_range(input, row.field % FIELDS_PER_INPUT);
    float value = lerp(range.min, range.max, clamp_float(fraction, 0, 1));
    if (input->type == EFFECT_BOOL || input->type == EFFECT_INTEGER)
        value = roundf(value);
    if (input->choice_count > 0)
        value = (float)input->choices[min_int((int)value, input->choice_count - 1)].value;

    EffectEntry *entry = &stack->entries[row.entry];
    EffectVector vector = effect_entry_value(entry, row.field / FIELDS_PER_INPUT, stack->time);
    vector.v[row.field % FIELDS_PER_INPUT] = input->type == EFFECT_EVENT ? 1 : value;
    effect_entry_set_vector(entry, input->name, vector);
}

void panel_nudge(EffectStack *stack, PanelRow row, int way)
{
    const EffectInput *input = panel_input(stack, row);
    const Range range = slider_range(input, row.field % FIELDS_PER_INPUT);
    const bool whole = input->type == EFFECT_BOOL || input->type == EFFECT_INTEGER;
    const float notches = whole ? clamp_float(range.max - range.min, 1, SLIDER_NOTCHES) : SLIDER_NOTCHES;
    panel_set_fraction(stack, row, panel_fraction(stack, row) + (float)way / notches);
}
