/* The list of keys. It takes no input, so that each can be tried while it is read. */
#pragma once

#include "export/export.h"
#include "game/game.h"
#include "gl/gl.h"

enum { HELP_TURN_PAGE, HELP_ACTION_COUNT };
extern const Action help_actions[HELP_ACTION_COUNT];

/* Any number: it wraps round the pages that the window's size gives. */
static inline int *help_page(const Game *game)
{
    return game->screen_states[SCREEN_HELP];
}

/* The built-in and recent maps, as pictures. The app keeps the list. */

/* GALLERY_OPEN carries a place in that list. */
enum { GALLERY_OPEN, GALLERY_BLANK, GALLERY_NEXT_PAGE, GALLERY_PREVIOUS_PAGE, GALLERY_ACTION_COUNT };
extern const Action gallery_actions[GALLERY_ACTION_COUNT];

enum { MAX_GALLERY_MAPS = 24 };

typedef struct {
    char name[128];
    GLuint picture; /* 0 until it is drawn */
    int stars;
    bool is_open;
} GalleryTile;

typedef struct {
    int page; /* any number: it wraps */
    /* The app fills these in. */
    GalleryTile tiles[MAX_GALLERY_MAPS];
    int count;
} GalleryScreen;

static inline GalleryScreen *gallery_screen_of(const Game *game)
{
    return game->screen_states[SCREEN_GALLERY];
}

/* The panel that takes the land away. export/presets.h lists what it can make. */

enum { EXPORT_CHOOSE, EXPORT_IN_VIEW, EXPORT_START, EXPORT_SHOW_RESULT, EXPORT_ACTION_COUNT };
extern const Action export_actions[EXPORT_ACTION_COUNT];

/* The sheet for a result that is too long for the panel. Its one action turns the page by x. */
extern const Action export_result_page_action;

typedef struct {
    int preset;
    bool in_view; /* only the land in view, and not the whole map */

    /* The app fills these in. */
    bool running;
    float progress;
    char path[1024]; /* of the last file that was written, or "" */
    Summary summary;
} ExportPanel;

static inline ExportPanel *export_panel_of(const Game *game)
{
    return game->screen_states[SCREEN_EXPORT_PANEL];
}

/* Any number: it wraps round the pages that the window's size gives. */
static inline int *export_result_page(const Game *game)
{
    return game->screen_states[SCREEN_EXPORT_RESULT];
}

/* The panel that switches, orders and adjusts the effects. */

enum {
    PANEL_UP,
    PANEL_DOWN,
    PANEL_TOGGLE,
    PANEL_LESS,
    PANEL_MORE,
    PANEL_RESET,
    PANEL_EARLIER,
    PANEL_LATER,
    PANEL_SAVE,
    PANEL_PICK,
    PANEL_SLIDE,
    PANEL_LOOK, /* x is an index into effect_looks */
    PANEL_NEXT_LOOK,
    PANEL_ACTION_COUNT
};

extern const Action panel_actions[PANEL_ACTION_COUNT];
