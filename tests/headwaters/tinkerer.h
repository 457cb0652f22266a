/* A player who tries one idea after another and keeps those that help: simulated annealing. How many it needs
 * is the measure of a board's difficulty, and its best win is a check on par. */
#pragma once

#include "headwaters/bots.h"

typedef struct {
    int spent; /* on the cheapest win, or NO_WIN */
    Blocks blocks;
    int ideas; /* tried before it stopped */
} Tinkering;

/* Stops at a win that costs `goal` or less, or after `most_ideas`. */
Tinkering tinkerer_play(const Level *level, int goal, int most_ideas, uint64_t seed);

/* The mean, over some seeded runs, of log2 of the ideas that it takes to win two stars. */
double level_difficulty(const Level *level);
