/* The places of the last frame that answer the pointer or the focus. Widgets add them as they are drawn, and
 * app/input/ turns what happens to them into commands. */
#pragma once

#include "ui/canvas.h"
#include "ui/command.h"

typedef enum {
    HOTSPOT_INERT,  /* keeps clicks from the land behind it */
    HOTSPOT_BUTTON, /* sends `command` on release; a WHILE_HELD one lasts from press to release */
    HOTSPOT_SLIDER, /* sends `command` while it is dragged, with an amount from 0 to 1 across it */
    HOTSPOT_MINIMAP,
    HOTSPOT_CELL, /* counts as the land at `command`'s cell, as a flag does for the cell under it */
} HotspotKind;

/* Stays the same from frame to frame while a hotspot keeps its place. 0 is none. */
typedef uint64_t HotspotId;

typedef struct {
    HotspotKind kind;
    Rect rect;     /* in pixels, once added */
    Command first; /* sent once before `command`, to choose what that acts on; its action may be NULL */
    Command command;
    float step;             /* of a slider for each press of an arrow, from `command`'s amount */
    bool is_default;        /* the focus starts here */
    bool pointer_only;      /* the focus passes it by */
    char tip[120];          /* shown while it is hovered or focused; may be empty */
    const Action *shortcut; /* whose key the tip shows, or NULL */
    HotspotId id;           /* given as it is added */
} Hotspot;

/* Later ones lie over earlier ones. Starts as {0}. */
typedef struct {
    Hotspot items[256];
    int count;
    int first_focusable; /* those before it are under the screen that has the focus */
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
