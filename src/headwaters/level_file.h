/* A level is a text file, with rows of ground or a heightmap beside it;
 * docs/headwaters.md describes both. */
#pragma once

#include "headwaters/rules/board.h"
#include "platform/embedded.h"
#include "platform/file.h"
#include "platform/path.h"

/* Messages name the file. `map_path` gets the heightmap's path as soon as that is known, even if the rest
 * fails; it is empty for a level with rows. */
bool level_read(Level *level, char map_path[PATH_SIZE], const char *path, Inputs *inputs, Error *error);

/* Whether a dropped file is a level's text. */
bool path_is_level(const char *path);

/* Whether a value of --level is a code or a link with one, whole or not, rather than a name or a file. */
bool level_option_is_code(const char *value);

/* A built-in level, which must have rows. */
bool level_read_embedded(Level *level, const EmbeddedFile *file, Error *error);
