/* What a mode adds to the HUD. Each row of MODES has one, in ui/modes/. */
#pragma once

#include "ui/ui.h"

enum { HINTS_A_SIDE = 4 };

typedef struct {
    const Action *action;
    const char *words;
} Hint;

/* Any of the functions but `draw_heading` may be NULL. */
typedef struct {
    Hint left_hints[HINTS_A_SIDE], right_hints[HINTS_A_SIDE]; /* the last go first when there is no room */
    bool stands_alone;  /* it shows no map, so it has no title card, minimap, legend, hints or toolbar */
    bool hides_pointer; /* it marks the pointed cell in its own way */

    void (*draw_heading)(const Ui *ui, float x, float y, TextStyle style); /* in the title card */
    void (*draw_meters)(const Ui *ui, float x, float y, float width);      /* lower down in it */
    void (*draw_toolbar)(const Ui *ui);                                    /* with ui_toolbar */
    void (*draw_guides)(const Ui *ui); /* on the land, under the rest of the HUD */
    void (*draw_cards)(const Ui *ui);  /* over it; these two show even while it is hidden */
} ModeHud;

#define DECLARE_MODE_HUD(NAME, name) extern const ModeHud name##_hud;
MODES(DECLARE_MODE_HUD)
