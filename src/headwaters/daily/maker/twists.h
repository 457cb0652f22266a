/* The surprises that an answer may hold. Each earns a puzzle merit, and the best gives it its first hint. */
#pragma once

#include "headwaters/daily/maker/ledger.h"

/* For a plot with no wants yet, it leaves out the twists that need them. */
int twists_merit(const Plot *plot, const Flow *start, const Entry *answer);
const char *twists_hint(const Plot *plot, const Flow *start, const Entry *answer);
