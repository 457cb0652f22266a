/* Headwaters levels: a text file and the heightmap that it names. Messages name the file. */
#pragma once

#include "headwaters/headwaters.h"
#include "platform/file.h"
#include "platform/path.h"

/* `map_path` gets the heightmap's path as soon as that is known, even if the rest fails. */
bool level_read(Level *level, char map_path[PATH_SIZE], const char *path, Inputs *inputs, Error *error);

/* Whether a dropped file is a level's text. */
bool path_is_level(const char *path);

/* Those of assets/levels, in order. */
bool levels_read_built_in(BuiltInLevel levels[LEVEL_COUNT], Error *error);

/* The stars won on each built-in level, kept in the user's folder. docs/headwaters.md describes the file. */

enum { LEVEL_PROGRESS_VERSION = 1 };

/* All 0 where there is no file to read. */
void level_progress_read(int stars[LEVEL_COUNT], const BuiltInLevel levels[LEVEL_COUNT]);

/* Keeps the result if it moved less earth than any before. `notice` tells of a damaged file, or is left
 * empty. */
bool level_progress_submit(const char *name, int spent, int stars, Error *notice, Error *error);
