/* A level is a text file, with rows of ground or a heightmap beside it;
 * docs/headwaters.md describes both. */
#pragma once

#include "headwaters/rules/board.h"
#include "platform/embedded.h"
#include "platform/file.h"
#include "platform/path.h"

enum { LEVEL_VERSION = 2 };

/* A level's text, parsed but not yet joined to its heightmap. The line numbers are for later error messages.
 */
typedef struct {
    Level level;         /* its board has no size or ground, unless the text has rows */
    char map[PATH_SIZE]; /* empty for the picture with the level's own name */
    double step;         /* map height for each block; 0 to choose by the sample type */
    int piece_lines[BOARD_MAX_PIECES], move_lines[MAX_SOLUTION_MOVES];
} LevelText;

/* Changes `text` as it reads. Messages give the line, but not the file. */
bool level_text_parse(LevelText *parsed, char *text, Error *error);

/* Checks the pieces and the solution against the ground, once the board has some. */
bool level_text_check(const LevelText *parsed, Error *error);

/* Messages name the file. `map_path` gets the heightmap's path as soon as that is known, even if the rest
 * fails; it is empty for a level with rows. */
bool level_read(Level *level, char map_path[PATH_SIZE], const char *path, Inputs *inputs, Error *error);

/* Whether a dropped file is a level's text. */
bool path_is_level(const char *path);

/* A built-in level, which must have rows. */
bool level_read_embedded(Level *level, const EmbeddedFile *file, Error *error);
