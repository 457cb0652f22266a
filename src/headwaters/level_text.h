/* The text half of a Headwaters level. docs/levels.md describes it. */
#pragma once

#include "base/error.h"
#include "headwaters/rules/board.h"
#include "platform/path.h"

enum { LEVEL_VERSION = 1 };

/* A level before it has met its heightmap. Lines are kept for messages about what does not fit that. */
typedef struct {
    Level level;         /* its board has sites, but no size or ground */
    char map[PATH_SIZE]; /* empty for the picture with the level's own name */
    double step;         /* of the map's heights to a block; 0 to go by its type */
    int site_lines[BOARD_MAX_SITES], move_lines[MAX_SOLUTION_MOVES];
} LevelText;

/* Whether the text starts as a level does. */
bool text_is_level(const char *text);

/* Changes `text` as it reads. Messages give the line, but not the file. */
bool level_text_parse(LevelText *parsed, char *text, Error *error);

/* Call once the board has its ground. */
bool level_text_check(const LevelText *parsed, Error *error);
