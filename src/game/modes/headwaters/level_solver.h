/* Winning the board in play, for `isoterra solve`. */
#pragma once

#include "base/error.h"
#include "game/recording.h"

/* Makes the known solution's moves, waits for the win, and records all that. Fails if it does not come. */
bool level_solve(Recording *recording, Game *game, Error *error);
