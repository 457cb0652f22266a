/* Any map as a puzzle. Puzzle N of a map is the same for everyone, and recordings depend on that.
 *
 * It is built backwards: try small dams and notches along the river, and put a garden where one of them sends
 * water that digging alone would cost far more to bring. Those moves are the proof that it can be won. */
#pragma once

#include "game/modes/headwaters/land_board.h"
#include "game/modes/headwaters/level.h"

enum { MAX_PUZZLE = 99999999 };

/* All that making a puzzle needs, so that it can go on in the background while the map changes. */
typedef struct {
    int number;
    LandPatch patch;
    int attempts;
    Level level;
} PuzzleMaker;

void puzzle_maker_init(PuzzleMaker *maker, const Terrain *terrain, int number);

/* One attempt, of some tens of milliseconds. Returns true once `level` is the puzzle. */
bool puzzle_maker_try(PuzzleMaker *maker);

/* The lowest-numbered puzzle that is cut from round a cell, and the next from the same land. */
int puzzle_at(const Heightmap *map, Cell cell);
int puzzle_variation(const Heightmap *map, int number);
