/* The actions and state of those screens that the app fills in or acts on. */
#pragma once

#include "game/game.h"
#include "gl/gl.h"

/* The gallery of maps. GALLERY_OPEN carries the index of a tile. */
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

/* The effects panel. */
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
    PANEL_LOOK, /* x is the index of a named look */
    PANEL_NEXT_LOOK,
    PANEL_ACTION_COUNT
};

extern const Action panel_actions[PANEL_ACTION_COUNT];
