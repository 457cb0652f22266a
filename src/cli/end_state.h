/* What `replay` prints. */
#pragma once

#include "game/game.h"

/* One line of JSON. */
void end_state_print(const Game *game);
