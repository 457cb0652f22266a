/* Where the height to flatten to is typed. */
#pragma once

#include "game/game.h"
#include "game/screens/typing.h"

/* HEIGHT_TYPE carries a place in TYPED_KEYS. */
enum { HEIGHT_TYPE, HEIGHT_ERASE, HEIGHT_ACCEPT, HEIGHT_ACTION_COUNT };
extern const Action height_actions[HEIGHT_ACTION_COUNT];

typedef struct {
    char text[12]; /* in the unit of terrain/units.h */
} TypedHeight;

static inline TypedHeight *typed_height_of(const Game *game)
{
    return game->screen_states[SCREEN_HEIGHT_DIALOG];
}
