/* Two ways to play without thinking. A board is a puzzle only if both do badly on it. */
#pragma once

#include "game/modes/headwaters/level.h"

enum { NO_WIN = 9999 };

/* These return the earth that their cheapest win moved; NO_WIN if it earned under two stars. */
/* A straight ditch from the water to each garden in turn. */
int habit_of_ditches(const Level *level);
/* Dams the strongest current, again and again: where it leaves the board, or nearest a thirsty garden. */
int habit_of_dams(const Level *level);
