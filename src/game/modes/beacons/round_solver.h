/* Winning a round, for `isoterra solve`. */
#pragma once

#include "game/recording.h"

/* Plays the game's next round by its cheapest route, and records the commands that did it. */
void round_solve(Recording *recording, Game *game);
