/* Tries a draft in the real water, with a few hundred trials at most. */
#pragma once

#include "base/error.h"
#include "headwaters/puzzles/goals.h"

/* Whether each of its answers wins with no thin film anywhere, and greedy play loses. `board` is the draft's.
 * `progress` may be NULL. */
bool rehearse(const Draft *draft, const Board *board, Progress *progress);

/* Only the first of those checks, which takes a trial for each answer. */
bool rehearse_answers(const Draft *draft, const Board *board);
