/* The screen on which a Headwaters level is chosen. */
#pragma once

#include "game/game.h"

/* The index of the level that has the focus when it opens. */
static inline int *level_map_choice(const Game *game)
{
    return game->screen_states[SCREEN_LEVEL_MAP];
}
