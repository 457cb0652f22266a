/* What the parts of the HUD share: its colours, cards, icons and text. widgets.h builds on these. */
#pragma once

#include "base/error.h"
#include "ui/canvas.h"
#include "ui/command.h"
#include "ui/hotspots.h"
#include "ui/icons.h"

#define UI_TEXT ((Rgba){244, 247, 252, 255})
#define UI_DIM ((Rgba){180, 193, 212, 255})
#define UI_ACCENT ((Rgba){255, 210, 84, 255})
#define UI_GOOD ((Rgba){126, 224, 140, 255})
#define UI_BAD ((Rgba){255, 112, 96, 255})
#define UI_CARD ((Rgba){16, 22, 38, 200})
#define UI_SOLID ((Rgba){16, 22, 38, 240})
#define UI_WELL ((Rgba){255, 255, 255, 42})
#define UI_INK ((Rgba){28, 30, 44, 255}) /* on UI_ACCENT */
#define UI_MARGIN 14.0F
#define UI_PADDING 18.0F
#define UI_GAP 8.0F
#define UI_ROW 44.0F /* the height of a control: enough for a finger */

typedef struct HudStatus HudStatus;
typedef struct Renderer Renderer;

/* What one frame of the interface is drawn with. */
typedef struct Ui {
    Canvas *canvas;
    Icons *icons;
    Hotspots *hotspots;
    float width, height; /* of the window, in the canvas's units */
    bool by_touch;       /* the last input came from a finger, so there may be no mouse and no keys */
    bool (*accepts)(const Game *game, const Action *action); /* a control whose action is refused is dimmed */
    const Action *back;                                      /* closes a panel or a sheet */

    /* For the code that uses the widgets, which themselves never look inside. */
    const Game *game;
    const HudStatus *status;
    Renderer *renderer;
} Ui;

/* Pixels for each unit. `density` is the pixels for each of the window's points. A window that is 375 points
 * or more each way gets controls large enough to touch, and at least 440 units each way. */
float ui_scale_for(Size size, float density);

/* Takes its rectangle in the canvas's units. */
HotspotId ui_hotspot(const Ui *ui, Hotspot hotspot);

/* Sharpest at ICON_SIZE. */
void ui_icon(const Ui *ui, Icon icon, vec2s centre, float size, Rgba colour);

/* A card keeps clicks from the land. One that is more solid than UI_CARD may cover text. */
void ui_card(const Ui *ui, Rect rect, Rgba colour);
void ui_bar(const Ui *ui, Rect rect, float fraction, Rgba colour);

/* One line whose middle is at `y`. Returns its width. */
PRINTF_LIKE(5) float ui_print(const Ui *ui, float x, float y, TextStyle style, const char *format, ...);

/* The same for text that users named, which is cut short to fit `room`. */
float ui_print_within(const Ui *ui, float x, float y, TextStyle style, float room, const char *text);

typedef struct {
    char chars[1024];
} ShownText;

/* For a message that may name files: a page leaves out its folders, which mean nothing to the player. */
ShownText ui_shown_text(const char *text);

/* The style, made up to a quarter smaller if one line of `text` would be wider than `room`. */
TextStyle ui_shrink_to_fit(const Ui *ui, TextStyle style, float room, const char *text);

/* A short label on a dark pill, which takes no clicks. `icon` may be ICON_NONE, and `text` NULL. */
void ui_badge(const Ui *ui, vec2s centre, Icon icon, const char *text, Rgba colour);
/* A point of the picture, in the canvas's units. */
vec2s ui_from_pixels(const Ui *ui, vec2s pixel);

static inline TextStyle ui_style(float size, Rgba colour, Align align)
{
    return (TextStyle){.size = size, .colour = colour, .align = align};
}

/* As on a phone that is held upright: nothing fits between the cards in the top corners. */
static inline bool ui_is_narrow(const Ui *ui)
{
    return ui->width < 780;
}
