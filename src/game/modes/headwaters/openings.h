/* The ways into Headwaters. */
#pragma once

#include "game/modes/headwaters/state.h"

void open_level(Game *game, int index);

/* Over the board in play. */
void open_level_map(Game *game);

/* Makes it first, unless the app has. */
void open_puzzle(Game *game, int number);

/* The puzzle that is cut from the land in view; another from the same land, if that one is in play. */
int puzzle_in_view(const Game *game);

/* The land in view, as a board with one spring and no goal. */
void open_free_play(Game *game);
