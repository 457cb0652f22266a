/* The controls. Each is drawn afresh every frame and keeps no state: it shows what the caller passes, and a
 * click, a tap or the focus sends its Command. One whose action does not work just now is dimmed.
 *
 *     ui_button(ui, rect, &(Button){ICON_FIT, "Fit", .command = {&camera_actions[CAMERA_FIT]}});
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
    bool chosen; /* the selected tool, or the open tab */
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
    int steps; /* arrow presses from end to end; 0 for a fine slider */
    Command command, first;
    const Action *shortcut;
    float mark; /* the fraction at which it started, for a notch on the track; 0 for none */
} Slider;

/* In a `rect` that is taller than UI_ROW, the icon stands over the label. */
void ui_button(const Ui *ui, Rect rect, const Button *button);
float ui_button_width(const Ui *ui, const Button *button);

/* A button that stands by itself on the stage: a disc, or a pill if `rect` is wide. It is cream, or coral in
 * a cream ring if it is chosen or BUTTON_PRIMARY, or translucent if it is BUTTON_QUIET. Its icon and label
 * grow with it. ICON_NEXT follows the label, and any other icon leads it. */
enum { ROUND_SMALL = 44, ROUND_LARGE = 60, ROUND_CHOSEN = 68 };
void ui_round_button(const Ui *ui, Rect rect, const Button *button);

/* Draws a button's background and adds its hotspot, for the caller to draw on. Returns whether it is hovered,
 * pressed or focused. */
bool ui_button_face(const Ui *ui, Rect rect, const Button *button);

/* Lays buttons side by side, each as wide as it needs. If they do not fit, those with labels lose their
 * icons. */
void ui_button_row(const Ui *ui, Rect rect, Align align, const Button *buttons, int count);

/* Tabs of equal width that fill `rect`. */
void ui_tabs(const Ui *ui, Rect rect, const Button *tabs, int count);

/* A label and a switch, which is on if the button is `chosen`. */
void ui_toggle(const Ui *ui, Rect rect, const Button *button);

/* The switch alone. `position` runs from 0, off, to 1. */
void ui_switch(const Ui *ui, vec2s centre, float position);

/* The label and the value stand over the track. With no label, there is only the track. */
void ui_slider(const Ui *ui, Rect rect, const Slider *slider);

/* A number under its label, between a minus and a plus. A button whose command has no action is dimmed. */
typedef struct {
    const char *label, *value;
    Command less, more;
    Command type; /* sent by a press on the number; optional */
} Stepper;

enum { STEPPER_HEIGHT = 58 };
void ui_stepper(const Ui *ui, Rect rect, const Stepper *stepper);

/* Gold with a darker edge if it is earned, and otherwise a hollow. */
void ui_star(const Ui *ui, vec2s centre, float size, bool earned);

/* Of three stars, `earned` are lit. */
void ui_stars(const Ui *ui, vec2s centre, float size, int earned);

/* key_caps.c: keys drawn as caps. `y` is their middle, and `size` that of the text beside them. */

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

/* Shows the hovered or focused control's tip and key. Call it last, when every hotspot has been added. */
void tooltip_draw(const Ui *ui);

/* Typing a number, on the keyboard or on the keypad. */

/* A typing command carries an index into this. */
#define TYPED_KEYS "123456789-0."
#define TYPING_ACTION_KEYS "1 2 3 4 5 6 7 8 9 - 0 ."

char typed_key(int place);

/* Ignores a key that cannot come next in a number, or that does not fit. */
void type_key(char *text, size_t size, char key);

void erase_key(char *text);

/* A number keypad. Each key sends `type` with its index in TYPED_KEYS. */
void ui_keypad(const Ui *ui, Rect rect, const Action *type);

/* panels.c: what holds widgets. */

enum { TOOLBAR_HEIGHT = 68, MAX_TOOLS = 20, SIDE_PANEL_WIDTH = 330 };

/* Centred on the bottom edge. A button with no icon is a divider. Labels that do not fit become tips. */
void ui_toolbar(const Ui *ui, const Button *all, int all_count);
/* The highest that any toolbar reaches. In a narrow window one may have two rows. */
float ui_toolbar_top(const Ui *ui);

/* The fraction of the window that a side panel takes from the stage: on the right, or the bottom in
 * portrait. */
float ui_panel_share(Size size, float scale);

/* A side panel and a sheet each have a title and a close button, and return the area under the title. */
Rect ui_side_panel(const Ui *ui, const char *title);

/* Centred in the dimmed window, and clamped to it. A click outside also closes it. */
Rect ui_sheet(const Ui *ui, const char *title, float width, float height);

/* A row of a menu, which closes the menu and then sends its action. */
typedef struct {
    Icon icon;
    Rgba colour; /* of the disc behind the icon */
    const char *title, *text;
    const Action *action;
    int stars;
} Choice;

enum { CHOICE_SHEET_WIDTH = 480 };

/* The rows fill `rect`. */
void ui_choices(const Ui *ui, Rect rect, const Choice *choices, int count);
float ui_choice_sheet_height(int count);

/* Arrows either side of "2 of 3", which send `previous` and `next`. Draws nothing for a single page. */
void ui_pager(const Ui *ui, Rect rect, int page, int pages, Command previous, Command next);

enum { THUMBNAIL_WIDTH = 300, THUMBNAIL_HEIGHT = 200 };

/* A render target's texture, as large as fits in `rect`. A texture of 0 draws nothing. */
void ui_thumbnail(const Ui *ui, Rect rect, GLuint texture, Rgba tint);

/* A question over the dimmed window. `text` wraps, and may be NULL. */
void ui_dialog(const Ui *ui, const char *title, const char *text, const Button *answers, int count);

/* A result with up to three stars, at the foot of the window so that the stage stays in view. */

typedef struct {
    const char *title, *detail;
    int stars;
    int ticks; /* since the result: it appears after WIN_CARD_DELAY, then each star in turn */
    const Button *buttons;
    int button_count;
} WinCard;

enum { WIN_CARD_DELAY = 40 };

void win_card_draw(const Ui *ui, const WinCard *win);
