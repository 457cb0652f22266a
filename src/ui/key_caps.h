/* Keys drawn as caps, from the table of actions. `y` is their middle, and `size` that of the text beside
 * them. */
#pragma once

#include "ui/ui.h"

/* All the keys of an action's help line. */
void key_caps_draw(const Ui *ui, float x, float y, float size, const Action *action);
float key_caps_width(const Ui *ui, float size, const Action *action);

/* Only the action's own first key. */
void key_cap_draw(const Ui *ui, float x, float y, float size, const Action *action);
float key_cap_width(const Ui *ui, float size, const Action *action);

/* An action's first key, followed by words. Drawing returns the width too. */
float key_hint_draw(const Ui *ui, float x, float y, const Action *action, const char *words);
float key_hint_width(const Ui *ui, const Action *action, const char *words);
