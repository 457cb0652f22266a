/* Boards cut from a map. */
#pragma once

#include "headwaters/rules/board.h"
#include "terrain/terrain.h"

enum { PATCH_SCALE = 4096 };

/* A square of a map, small enough to hand to another thread. */
typedef struct {
    int side;
    int heights[BOARD_MAX_SIDE *
                BOARD_MAX_SIDE]; /* row by row, spread from 0 to PATCH_SCALE; all 0 if level */
    bool sea[BOARD_MAX_SIDE * BOARD_MAX_SIDE];
    float range; /* in the map's units */
} LandPatch;

/* The square of `span` cells from `corner`, resampled to `side` cells. Ground below `sea` counts as level. */
void land_patch_cut(LandPatch *patch, const Terrain *terrain, float sea, Cell corner, int span, int side);

/* The patch as it is, with `blocks` from its lowest ground to its highest. */
void land_board_plain(Board *board, const LandPatch *patch, int blocks);

/* A board with a river in a bed, a spring at its head, and dry gullies and ponds to lead it into. Whole
 * blocks alone would give terraces, over which water spreads in sheets that nobody could read. Each `attempt`
 * strays further from the patch, so that level, tiny and noisy land gets a board too. */
void land_board_carve(Board *board, const LandPatch *patch, uint64_t seed, int attempt);

/* Two ways to play without thinking. A board is a puzzle only if both do badly on it. */

enum { NO_WIN = 9999 };

/* These return the earth that their cheapest win moved; NO_WIN if it earned under two stars. */
/* A straight ditch from the water to each garden in turn. */
int habit_of_ditches(const Level *level);
/* Dams the strongest current, again and again: where it leaves the board, or nearest a thirsty garden. */
int habit_of_dams(const Level *level);

/* The search that turns a board with a river into a puzzle. */

/* Adds gardens, some rock and the solution. Returns false if the board made no good puzzle. */
bool puzzle_goals_place(Level *level, uint64_t seed);

/* Any map as a puzzle. Puzzle N of a map is the same for everyone, and recordings depend on that.
 *
 * It is built backwards: try small dams and notches along the river, and put a garden where one of them sends
 * water that digging alone would cost far more to bring. Those moves are the proof that it can be won. */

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
