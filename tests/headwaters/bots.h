/* Players with one plain habit each. A board is a puzzle only if those habits do badly on it. */
#pragma once

#include "base/random.h"
#include "game/modes/headwaters/level.h"

enum { NO_WIN = 9999 };

/* These return the earth that their cheapest win moved, and its blocks; NO_WIN if it is over two stars'. */

/* A straight ditch from the water to each garden in turn. */
int ditcher_play(const Level *level, Blocks *blocks);

/* Dams the strongest current, again and again: where it leaves the board, or nearest a thirsty garden. */
int flooder_play(const Level *level, Blocks *blocks);

/* Spends two stars' earth at random near the water, `tries` times. Returns the wins. */
int gambler_play(const Level *level, int tries, Random *random);
