/* The stars won on each built-in level, kept in the user's folder. docs/headwaters.md describes the file. */
#pragma once

#include "game/modes/headwaters/state.h"

enum { LEVEL_PROGRESS_VERSION = 1 };

/* All 0 where there is no file to read. */
void level_progress_read(int stars[LEVEL_COUNT], const BuiltInLevel levels[LEVEL_COUNT]);

/* Keeps the result if it moved less earth than any before. `notice` tells of a damaged file, or is left
 * empty. */
bool level_progress_submit(const char *name, int spent, int stars, Error *notice, Error *error);
