/* What the parts of the HUD share: its colours, its cards and key caps, and the places that take clicks. */
#pragma once

#include "game/actions.h"
#include "render/sprites.h"
#include "scene/box_list.h"

#define UI_TEXT ((Rgba){244, 247, 252, 255})
#define UI_DIM ((Rgba){180, 193, 212, 255})
#define UI_ACCENT ((Rgba){255, 210, 84, 255})
#define UI_GOOD ((Rgba){126, 224, 140, 255})
#define UI_BAD ((Rgba){255, 112, 96, 255})
#define UI_CARD ((Rgba){16, 22, 38, 200})
#define UI_SOLID ((Rgba){16, 22, 38, 240})
#define UI_WELL ((Rgba){255, 255, 255, 42})
#define UI_MARGIN 14.0F

typedef enum {
    HOTSPOT_INERT,  /* keeps clicks from the land behind it */
    HOTSPOT_BUTTON, /* picks `row` in the panel, then sends `action` */
    HOTSPOT_SLIDER, /* picks `row`, then slides it while the button is down */
    HOTSPOT_MINIMAP,
} HotspotKind;

typedef struct {
    HotspotKind kind;
    Rect rect; /* in pixels, once added */
    PanelRow row;
    const Action *action;
} Hotspot;

/* Those of the last frame. Later ones lie over earlier ones. */
typedef struct {
    Hotspot items[256];
    int count;
} Hotspots;

typedef struct {
    Canvas *canvas;
    const Sprites *sprites; /* loaded during a round */
    const Game *game;
    const Grid *grid;
    Hotspots *hotspots;
    float width, height; /* of the window, in the canvas's units */
} Ui;

/* Pixels for each unit. Windows of 640x480 and more get at least 800x600 units. */
float ui_scale_for(Size size);

void ui_hotspot(const Ui *ui, Hotspot hotspot);
const Hotspot *hotspot_at(const Hotspots *hotspots, vec2s pixel);

/* A card that is more solid than UI_CARD may cover text. */
void ui_card(const Ui *ui, Rect rect, Rgba colour);
void ui_bar(const Ui *ui, Rect rect, float fraction, Rgba colour);

/* One line whose middle is at `y`. Returns its width. */
PRINTF_LIKE(5) float ui_print(const Ui *ui, float x, float y, TextStyle style, const char *format, ...);

/* The same for text that users named, which is cut short to fit `room`. */
float ui_print_within(const Ui *ui, float x, float y, TextStyle style, float room, const char *text);

/* Caps for the keys of an action's help line. Returns their width; with an `x` of NaN, only measures. */
float ui_keys(const Ui *ui, float x, float y, float size, const Action *action);

/* The same for one action's first key, followed by words. */
float ui_hint(const Ui *ui, float x, float y, const char *action, const char *words);

/* A point of the picture, in the canvas's units. */
vec2s ui_from_pixels(const Ui *ui, vec2s pixel);

static inline TextStyle ui_style(float size, Rgba colour, Align align)
{
    return (TextStyle){.size = size, .colour = colour, .align = align};
}
