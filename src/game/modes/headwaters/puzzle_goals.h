/* The search that turns a board with a river into a puzzle. */
#pragma once

#include "game/modes/headwaters/level.h"

/* Adds gardens, some rock and the solution. Returns false if the board made no good puzzle. */
bool puzzle_goals_place(Level *level, uint64_t seed);
