/* The controls. Each is drawn afresh every frame and keeps no state: it shows what the caller passes, and a
 * click, a tap or the focus sends its Command. One whose action does not work just now is dimmed.
 *
 *     ui_button(ui, rect, &(Button){ICON_UNDO, "Undo", .command = {&sculpt_actions[SCULPT_UNDO]}});
 */
#pragma once

#include "ui/ui.h"

typedef enum {
    BUTTON_PLAIN,
    BUTTON_PRIMARY, /* the one to press next; the focus starts on it */
    BUTTON_QUIET,   /* has no face until it is hovered */
} ButtonStyle;

/* Give it an icon, a label or both. */
typedef struct {
    Icon icon;
    const char *label;
    Command command;
    Command first; /* sent just before, as to close the screen that the button is on */
    ButtonStyle style;
    bool chosen; /* the tool in hand, or the open tab */
    bool disabled;
    bool absent;            /* a toolbar or a row leaves it out */
    const char *tip;        /* NULL for the label */
    const Action *shortcut; /* whose key the tip shows; NULL for the command's own */
} Button;

/* Its command carries an amount from 0 to 1. */
typedef struct {
    const char *label;
    const char *value; /* as text, or NULL */
    float fraction;
    int steps; /* that the arrows take from end to end; 0 for a fine slider */
    Command command, first;
    const Action *shortcut;
    float mark; /* the fraction at which it started, for a notch on the track; 0 for none */
} Slider;

/* In a `rect` that is taller than UI_ROW, the icon stands over the label. */
void ui_button(const Ui *ui, Rect rect, const Button *button);
float ui_button_width(const Ui *ui, const Button *button);

/* Only the face and the behaviour of a button, for the caller to draw on. Returns whether it is hovered or
 * has the focus. */
bool ui_button_face(const Ui *ui, Rect rect, const Button *button);

/* Side by side, each as wide as it needs. Where there is no room, those with labels lose their icons. */
void ui_button_row(const Ui *ui, Rect rect, Align align, const Button *buttons, int count);

/* Sharing `rect` evenly, in one well. */
void ui_tabs(const Ui *ui, Rect rect, const Button *tabs, int count);

/* A label and a switch, which is on if the button is `chosen`. */
void ui_toggle(const Ui *ui, Rect rect, const Button *button);

/* The switch alone. `position` runs from 0, off, to 1. */
void ui_switch(const Ui *ui, vec2s centre, float position);

/* The label and the value stand over the track. With no label, there is only the track. */
void ui_slider(const Ui *ui, Rect rect, const Slider *slider);

/* The keys of a number, which send `type` with their place in TYPED_KEYS. */
void ui_keypad(const Ui *ui, Rect rect, const Action *type);

/* Of three stars, `earned` are lit. */
void ui_stars(const Ui *ui, vec2s centre, float size, int earned);
