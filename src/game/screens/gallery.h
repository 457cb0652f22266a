/* The built-in and recent maps, as pictures. The app keeps the list. */
#pragma once

#include "game/game.h"

/* GALLERY_OPEN carries a place in that list. */
enum { GALLERY_OPEN, GALLERY_BLANK, GALLERY_NEXT_PAGE, GALLERY_PREVIOUS_PAGE, GALLERY_ACTION_COUNT };
extern const Action gallery_actions[GALLERY_ACTION_COUNT];

/* Any number: it wraps. */
static inline int *gallery_page(const Game *game)
{
    return game->screen_states[SCREEN_GALLERY];
}
