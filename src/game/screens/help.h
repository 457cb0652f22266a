/* The list of keys. It takes no input, so that each can be tried while it is read. */
#pragma once

#include "game/game.h"

enum { HELP_TURN_PAGE, HELP_ACTION_COUNT };
extern const Action help_actions[HELP_ACTION_COUNT];

/* Any number: it wraps round the pages that the window's size gives. */
static inline int *help_page(const Game *game)
{
    return game->screen_states[SCREEN_HELP];
}
