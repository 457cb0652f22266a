/* Parses the text of a level file, and checks it against the level's ground. */
#pragma once

#include "headwaters/rules/board.h"
#include "platform/path.h"

#define LEVEL_SIGNATURE "isoterra-level"

enum { LEVEL_VERSION = 2 };

/* The words of a level file, by Biome, Ink and Material. */
extern const char *const biome_keywords[BIOME_COUNT];
extern const char *const ink_keywords[INK_GREEN + 1];
extern const char *const material_marks[MATERIAL_COUNT];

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

/* The same for a level that has no text. A message reads on from the level's name: "has no spring". */
bool level_check(const Level *level, Error *error);

/* Tries the level's solution, which takes a few milliseconds. True if it has none. */
bool level_solution_wins(const Level *level);

#define LOSING_SOLUTION                                                                                      \
    "This level's dig and build lines do not win it, so its par and its hints may be wrong"

/* Parses and checks a text that has rows. */
bool level_from_text(Level *level, const char *text, Error *error);

/* Whether it starts as a level does. */
bool text_is_level(const char *text);
