/* Players with one plain habit each. A board is a puzzle only if those habits do badly on it. */
#pragma once

#include "base/random.h"
#include "headwaters/puzzles/classic/search.h"
#include "headwaters/rules/board.h"

/* Whether straight ditches and flooding both miss two stars. */
bool bots_of_habit_fail(const Level *level);
/* Spends two stars' earth at random near the water, `tries` times. Returns the wins. */
int gambler_play(const Level *level, int tries, Random *random);
