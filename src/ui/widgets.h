/* The controls. Each is drawn afresh every frame and keeps no state: it shows what the caller passes, and a
 * click, a tap or the focus sends its Command. One whose action does not work just now is dimmed.
 *
 *     ui_button(ui, rect, &(Button){ICON_UNDO, "Undo", .command = {&sculpt_actions[SCULPT_UNDO]}});
 */
#pragma once

#include "base/maths.h"
#include "ui/ui.h"

#include <string.h>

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

/* Keys drawn as caps, from the table of actions. `y` is their middle, and `size` that of the text beside
 * them. */

/* All the keys of an action's help line. */
void key_caps_draw(const Ui *ui, float x, float y, float size, const ActionGroup *group,
                   const Action *action);
float key_caps_width(const Ui *ui, float size, const ActionGroup *group, const Action *action);

/* Only the action's own first key. */
void key_cap_draw(const Ui *ui, float x, float y, float size, const Action *action);
float key_cap_width(const Ui *ui, float size, const Action *action);

/* An action's first key, followed by words. Drawing returns the width too. */
float key_hint_draw(const Ui *ui, float x, float y, const ActionGroup *group, const Action *action,
                    const char *words);
float key_hint_width(const Ui *ui, const ActionGroup *group, const Action *action, const char *words);

/* What the hovered or focused control does, and its key. */

/* Call last, when every hotspot has been added. */
void tooltip_draw(const Ui *ui);

/* Typing a number, on a keyboard or on a keypad on screen. */

/* A command that types carries a place in this. */
#define TYPED_KEYS "123456789-0."
#define TYPING_ACTION_KEYS "1 2 3 4 5 6 7 8 9 - 0 ."

static inline char typed_key(int place)
{
    return TYPED_KEYS[wrap(place, sizeof TYPED_KEYS - 1)];
}

/* Ignores a key that could not be next in a number, or that there is no room for. */
static inline void type_key(char *text, size_t size, char key)
{
    const size_t length = strlen(text);
    const bool misplaced = (key == '-' && length > 0) || (key == '.' && strchr(text, '.'));
    if (misplaced || length + 1 == size)
        return;
    text[length] = key;
    text[length + 1] = '\0';
}

static inline void erase_key(char *text)
{
    if (*text)
        text[strlen(text) - 1] = '\0';
}

/* What holds widgets: the toolbar, side panels, sheets and dialogs. */

enum { TOOLBAR_HEIGHT = 68, MOST_TOOLS = 20, SIDE_PANEL_WIDTH = 330 };

/* The middle of the bottom edge. A button with no icon leaves a divider. Where the labels do not fit, they
 * become tips. */
void ui_toolbar(const Ui *ui, const Button *all, int all_count);
/* What lies above this clears any toolbar, which may have two rows in a narrow window. */
float ui_toolbar_top(const Ui *ui);

/* How much of a window a side panel takes from the land: its right, or the bottom of an upright one. */
float ui_panel_share(Size size, float scale);

/* These have a title and a button that closes the screen. They return the room under the title. */
Rect ui_side_panel(const Ui *ui, const char *title);

/* In the middle of the dimmed window, and no larger than that. A click outside it closes it too. */
Rect ui_sheet(const Ui *ui, const char *title, float width, float height);

/* Arrows either side of "2 of 3". They send `previous` and `next`, and with one page there is nothing. */
void ui_pager(const Ui *ui, Rect rect, int page, int pages, Command previous, Command next);
/* A target's picture, as large as fits in `rect`. A texture of 0 draws nothing. */
void ui_thumbnail(const Ui *ui, Rect rect, GLuint texture, Rgba tint);
/* A question over the dimmed window. `text` wraps, and may be NULL. */
void ui_dialog(const Ui *ui, const char *title, const char *text, const Button *answers, int count);

/* The card at the foot of the window after a win. It leaves the land in view. */

typedef struct {
    const char *title, *detail;
    int stars;
    int ticks; /* since the win: it waits for the celebration, and the stars then come one by one */
    const Button *buttons;
    int button_count;
} WinCard;

enum { WIN_CARD_DELAY = 40 };

void win_card_draw(const Ui *ui, const WinCard *win);

enum { THUMBNAIL_WIDTH = 300, THUMBNAIL_HEIGHT = 200 };
