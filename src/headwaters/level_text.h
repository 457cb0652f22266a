/* Parses the text of a level file, and checks it against the level's ground. */
#pragma once

#include "headwaters/rules/board.h"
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

/* Whether it starts as a level does. */
bool text_is_level(const char *text);
