/* Level files, and the player's progress. A level is a text file and the heightmap that it names;
 * docs/headwaters.md describes both. */
#pragma once

#include "headwaters/headwaters.h"
#include "platform/embedded.h"
#include "platform/file.h"
#include "platform/path.h"

enum { LEVEL_VERSION = 1 };

/* A level's text, parsed but not yet joined to its heightmap. The line numbers are for later error messages.
 */
typedef struct {
    Level level;         /* its board has pieces, but no size or ground */
    char map[PATH_SIZE]; /* empty for the picture with the level's own name */
    double step;         /* map height for each block; 0 to choose by the sample type */
    int piece_lines[BOARD_MAX_PIECES], move_lines[MAX_SOLUTION_MOVES];
} LevelText;

/* Changes `text` as it reads. Messages give the line, but not the file. */
bool level_text_parse(LevelText *parsed, char *text, Error *error);

/* Checks the pieces and the solution against the ground, once the board has some. */
bool level_text_check(const LevelText *parsed, Error *error);

/* Messages name the file. `map_path` gets the heightmap's path as soon as that is known, even if the rest
 * fails. */
bool level_read(Level *level, char map_path[PATH_SIZE], const char *path, Inputs *inputs, Error *error);

/* Whether a dropped file is a level's text. */
bool path_is_level(const char *path);

/* Reads assets/levels in order. Fails unless it holds exactly LEVEL_COUNT. */
bool levels_read_built_in(BuiltInLevel levels[LEVEL_COUNT], Error *error);
/* The same from a list in the form of embedded_files, for tests. */
bool levels_read_from(BuiltInLevel levels[LEVEL_COUNT], const EmbeddedFile *files, Error *error);

/* The best result on each built-in level is kept in the user's folder. */

enum { LEVEL_PROGRESS_VERSION = 1 };

/* All 0 where there is no file to read. */
void level_progress_read(int stars[LEVEL_COUNT], const BuiltInLevel levels[LEVEL_COUNT]);

/* Keeps the result if it moved fewer blocks than any before. `notice` reports a damaged file, or is left
 * empty. */
bool level_progress_submit(const char *name, int spent, int stars, Error *notice, Error *error);
