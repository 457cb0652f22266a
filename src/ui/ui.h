/* The base of the interface: its theme, hotspots, icons, cards and text. widgets.h builds on these. */
#pragma once

#include "base/error.h"
#include "ui/canvas.h"
#include "ui/command.h"
#include "ui/icons.h"

/* Cream cards with plum text. The first five are for text on a card. */
#define UI_TEXT ((Rgba){74, 58, 88, 255})
#define UI_DIM ((Rgba){118, 100, 126, 255})
#define UI_HEADING ((Rgba){198, 66, 42, 255}) /* UI_ACCENT, dark enough for small text */
#define UI_GOOD ((Rgba){34, 128, 84, 255})
#define UI_BAD ((Rgba){200, 44, 72, 255})
#define UI_ACCENT ((Rgba){238, 96, 68, 255})
#define UI_INK ((Rgba){255, 252, 246, 255}) /* on UI_ACCENT, and straight on the land or the sea */
#define UI_GOLD ((Rgba){255, 190, 46, 255})
#define UI_WATER ((Rgba){31, 165, 230, 255})
#define UI_BLOOM ((Rgba){255, 111, 156, 255})
#define UI_CARD ((Rgba){255, 249, 236, 250})
#define UI_SOLID ((Rgba){255, 250, 240, 255})
#define UI_WELL ((Rgba){140, 92, 84, 44})     /* a hollow in a card */
#define UI_SHADE ((Rgba){52, 36, 72, 130})    /* under UI_INK, so that it shows on pale land */
#define UI_WHITE ((Rgba){255, 255, 255, 255}) /* the tint that leaves a picture as it is */
#define UI_RADIUS 20.0F                       /* of a card's corners */
#define UI_LIFT 7.0F                          /* how far a card's shadow spreads */
#define UI_MARGIN 14.0F
#define UI_PADDING 18.0F
#define UI_GAP 8.0F
#define UI_ROW 44.0F /* the height of a control: enough for a finger */

/* hotspots.c: what responds to the pointer and the focus. */

typedef enum {
    HOTSPOT_INERT,  /* only blocks clicks on the stage behind it */
    HOTSPOT_BUTTON, /* sends `command` on release; a WHILE_HELD one lasts from press to release */
    HOTSPOT_SLIDER, /* sends `command` while it is dragged, with an amount from 0 to 1 across it */
    HOTSPOT_MINIMAP,
    HOTSPOT_CELL,  /* acts as `command`'s cell of the map, for a marker drawn over it */
    HOTSPOT_PLANE, /* part of a picture to drag on: sends `first` on the press, and `command` as it moves */
} HotspotKind;

/* A picture that is dragged on, zoomed and moved. Its commands' x and y run from 0 to PLANE_STEPS across it.
 */
typedef struct {
    Rect whole;         /* where all of it would lie, which may reach far past the window */
    const Action *zoom; /* by `amount` notches of the wheel, about x and y */
    const Action *pan;  /* by x and y: for the other buttons, and two fingers */
} Plane;

enum { PLANE_STEPS = 1 << 22 };

/* A hash of a hotspot's position, so it is stable from frame to frame. 0 is none. */
typedef uint64_t HotspotId;

typedef struct {
    HotspotKind kind;
    Rect rect;     /* in pixels, once added */
    Command first; /* sent once before `command`, to select its target; optional */
    Command command;
    Plane plane;            /* of a HOTSPOT_PLANE; in pixels, once added */
    float step;             /* what an arrow key adds to a slider's amount */
    bool is_default;        /* the focus starts here */
    bool pointer_only;      /* never takes the focus */
    bool is_scattered;      /* it stands in no row or column, like a place on a map */
    char tip[120];          /* shown while it is hovered or focused; may be empty */
    const Action *shortcut; /* whose key the tip shows, or NULL */
    HotspotId id;           /* set by hotspots_add */
} Hotspot;

/* The areas of the last frame that respond to the pointer or the focus, from bottom to top. Widgets add them
 * as they draw, and the app's input turns events on them into commands. Starts as {0}. */
typedef struct {
    Hotspot items[256];
    int count;
    int first_focusable; /* earlier ones lie under the top screen */
    HotspotId hovered, pressed, focused;
} Hotspots;

/* Returns its id. */
HotspotId hotspots_add(Hotspots *hotspots, Hotspot hotspot);

/* These return NULL if there is none. */
const Hotspot *hotspot_at(const Hotspots *hotspots, vec2s pixel);
const Hotspot *hotspot_with_id(const Hotspots *hotspots, HotspotId id);

/* The one that has the focus, or else where the focus would start. */
const Hotspot *hotspot_in_focus(const Hotspots *hotspots);

/* The nearest focusable one UP, RIGHT, DOWN or LEFT of `from`; or `from` itself. */
const Hotspot *hotspot_beside(const Hotspots *hotspots, const Hotspot *from, int way);

/* ui.c: drawing. */

typedef struct {
    GLuint texture;
    int cell_pixels;
} IconSheet;

/* The icons as textures, rasterised on first use. Starts as {0}. */
typedef struct {
    IconSheet sharp; /* at ICON_SIZE, a texel to a pixel */
    IconSheet large; /* for every other size */
    GLuint wordmark;
    int wordmark_pixels; /* its width */
} Icons;

void icons_free(Icons *icons);

typedef struct HudStatus HudStatus;
typedef struct Renderer Renderer;

/* The context for drawing one frame of the interface. */
typedef struct Ui {
    Canvas *canvas;
    Icons *icons;
    Hotspots *hotspots;
    float width, height; /* of the window, in the canvas's units */
    bool by_touch;       /* the last input came from a finger, so there may be no mouse and no keys */
    bool (*accepts)(const Game *game, const Action *action); /* a control is dimmed if this is false */
    const Action *back;                                      /* closes a panel or a sheet */

    /* Passed along for the callers. The widgets never look inside these. */
    const Game *game;
    const HudStatus *status;
    Renderer *renderer;
} Ui;

/* Returns pixels per unit. `density` is pixels per window point. A window of at least 375 points each way
 * gets controls large enough to touch, and at least 440 units each way. */
float ui_scale_for(Size size, float density);

/* Takes its rectangle in the canvas's units. */
HotspotId ui_hotspot(const Ui *ui, Hotspot hotspot);

/* Sharpest at ICON_SIZE. */
void ui_icon(const Ui *ui, Icon icon, vec2s centre, float size, Rgba colour);

/* Five petals of `colour` round a gold heart. */
void ui_flower(const Ui *ui, vec2s centre, float size, Rgba colour);

/* The game's name, which is WORDMARK_ASPECT times as wide as it is high. */
enum { WORDMARK_ASPECT = 4 };
void ui_wordmark(const Ui *ui, vec2s centre, float width);

/* A card blocks clicks on the stage. Only one that is more opaque than UI_CARD can cover earlier text. */
void ui_card(const Ui *ui, Rect rect, Rgba colour);
void ui_bar(const Ui *ui, Rect rect, float fraction, Rgba colour);

/* One line whose middle is at `y`. Returns its width. */
PRINTF_LIKE(5) float ui_print(const Ui *ui, float x, float y, TextStyle style, const char *format, ...);

/* The same in bold. */
PRINTF_LIKE(5) float ui_print_bold(const Ui *ui, float x, float y, TextStyle style, const char *format, ...);

/* One line, cut short with an ellipsis to fit `room`. For text of any length, such as a file's name. */
float ui_print_within(const Ui *ui, float x, float y, TextStyle style, float room, const char *text);

/* The same in bold. */
float ui_title(const Ui *ui, float x, float y, TextStyle style, float room, const char *text);

/* A few ASCII words in spaced capitals, to stand over a title. Returns their width. */
float ui_caption(const Ui *ui, float x, float y, TextStyle style, const char *text);

typedef struct {
    char chars[1024];
} ShownText;

/* Prepares a message that may name files: on the web, strips the virtual folders, which the player never
 * sees. */
ShownText ui_shown_text(const char *text);

/* The style, made up to a quarter smaller if one line of `text` would be wider than `room`. */
TextStyle ui_shrink_to_fit(const Ui *ui, TextStyle style, float room, const char *text);

/* A short label on a cream pill, which takes no clicks. `icon` may be ICON_NONE, and `text` NULL. */
void ui_badge(const Ui *ui, vec2s centre, Icon icon, const char *text, Rgba colour);
/* Converts pixels to the canvas's units. */
vec2s ui_from_pixels(const Ui *ui, vec2s pixel);

static inline TextStyle ui_style(float size, Rgba colour, Align align)
{
    return (TextStyle){.size = size, .colour = colour, .align = align};
}

/* True on a phone in portrait, where nothing fits between the cards in the top corners. */
static inline bool ui_is_narrow(const Ui *ui)
{
    return ui->width < 780;
}
