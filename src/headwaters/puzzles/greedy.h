/* A player who trusts the preview, and takes only moves that leave fewer goals in trouble. */
#pragma once

#include "headwaters/puzzles/spill.h"

/* The goals that are in trouble on that ground, by the model or by a trial. */
typedef int TroubleCount(void *data, const Contours *contours);

/* Whether that player can win with `blocks`, whichever such moves it takes: the one that mends most, or any
 * other. It may also make up to `hunches` moves that leave as many in trouble. */
bool greedy_wins(const Sketch *sketch, int blocks, int hunches, TroubleCount *count_troubles, void *data);
