/* What a mode adds to the HUD. Each row of MODES has one, in ui/modes/. */
#pragma once

#include "ui/ui.h"

/* Any of the functions may be NULL. */
typedef struct {
    bool stands_alone;  /* it shows no map, so it has no title card, minimap or legend */
    bool hides_pointer; /* it marks the pointed cell in its own way */
    void (*draw_heading)(const Ui *ui, float x, float y, TextStyle style); /* in the title card */
    void (*draw_meters)(const Ui *ui, float x, float y, float width);      /* lower down in it */
    void (*draw_controls)(const Ui *ui);                                   /* its toolbar and the like */
    void (*draw_guides)(const Ui *ui);   /* on the land, under the rest of the HUD */
    void (*draw_cards)(const Ui *ui);    /* over it; these two show even while it is hidden */
    const char *(*advice)(const Ui *ui); /* a line for the top of the window, or NULL */
} ModeHud;

#define DECLARE_MODE_HUD(NAME, name) extern const ModeHud name##_hud;
MODES(DECLARE_MODE_HUD)
