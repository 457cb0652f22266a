/* The rows of the effects panel: a heading for each entry of the stack, and sliders under those that are
 * on. */
#pragma once

#include "effects/effect_stack.h"

/* A field is one number of one input: four times the input's index, plus the component. */
enum { PANEL_HEADING = -1 };

typedef struct {
    int entry, field;
} PanelRow;

/* Returns the nearest row that still exists after the stack has changed. */
PanelRow panel_valid_row(const EffectStack *stack, PanelRow row);

/* The row after (`way` 1) or before (-1), or the same one at either end. */
PanelRow panel_step(const EffectStack *stack, PanelRow row, int way);

/* The rest take a valid row that is not a heading. */
const EffectInput *panel_input(const EffectStack *stack, PanelRow row);
float panel_value(const EffectStack *stack, PanelRow row);

/* Where the value stands on its slider, from 0 to 1. */
float panel_fraction(const EffectStack *stack, PanelRow row);
void panel_set_fraction(EffectStack *stack, PanelRow row, float fraction);
void panel_nudge(EffectStack *stack, PanelRow row, int way);

static inline bool panel_row_equal(PanelRow a, PanelRow b)
{
    return a.entry == b.entry && a.field == b.field;
}
