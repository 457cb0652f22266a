/* Headwaters levels: a text file and the heightmap that it names. Messages name the file. */
#pragma once

#include "game/modes/headwaters/state.h"
#include "platform/inputs.h"
#include "platform/path.h"

/* `map_path` gets the heightmap's path as soon as that is known, even if the rest fails. */
bool level_read(Level *level, char map_path[PATH_SIZE], const char *path, Inputs *inputs, Error *error);

/* Whether a dropped file is a level's text. */
bool path_is_level(const char *path);

/* Those of assets/levels, in order. */
bool levels_read_built_in(BuiltInLevel levels[LEVEL_COUNT], Error *error);
