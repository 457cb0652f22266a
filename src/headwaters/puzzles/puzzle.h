/* Generates puzzles from any map. Puzzle N of a map is the same for everyone, and recordings depend on that.
 *
 * land_board.c carves a river into a patch of the map. puzzle.c then works backwards: it tries small dams and
 * notches along the river, and puts a garden where one of them sends water that digging alone would cost far
 * more to bring. Those moves prove that the puzzle can be won. */
#pragma once

#include "headwaters/rules/board.h"
#include "terrain/terrain.h"

enum { PATCH_SCALE = 4096 };

/* A square of a map, small enough to hand to another thread. */
typedef struct {
    int side;
    /* Row by row, scaled from 0 to PATCH_SCALE; all 0 on level ground. */
    int heights[BOARD_MAX_SIDE * BOARD_MAX_SIDE];
    bool sea[BOARD_MAX_SIDE * BOARD_MAX_SIDE];
    float range; /* in the map's units */
} LandPatch;

/* The square of `span` cells from `corner`, resampled to `side` cells. Ground below `sea` counts as level. */
void land_patch_cut(LandPatch *patch, const Terrain *terrain, float sea, Cell corner, int span, int side);

/* Turns the patch into a board unchanged, with `blocks` between its lowest and highest ground. */
void land_board_plain(Board *board, const LandPatch *patch, int blocks);

/* A board with a river in a bed, a spring at its head, and dry gullies and ponds to lead it into. Whole
 * blocks alone would give terraces, over which water spreads in sheets that nobody could read. Each `attempt`
 * strays further from the patch, so that level, tiny and noisy land gets a board too. */
void land_board_carve(Board *board, const LandPatch *patch, uint64_t seed, int attempt);

/* A fast estimate of where water goes, from the heights alone: it fills each hollow to the brim, and spreads
 * to every cell that is level or lower. It takes microseconds where a trial takes milliseconds. It ignores
 * volume and so overestimates: searches use it to choose what is worth a trial. */

typedef struct {
    Blocks levels;                 /* each cell's height, or the brim of the hollow that it lies in */
    uint8_t inks[BOARD_MAX_CELLS]; /* of the springs that reach it; 0 where it stays dry */
    int wet_count;
} Reach;

void reach_find(Reach *reach, const Board *board, const Blocks *blocks);

/* The inks that touch a garden's block. */
Ink reach_inks_beside(const Reach *reach, const Board *board, Cell garden);

enum { NO_CHANNEL = 63 };

/* The least digging that would bring water to each cell, with its surface at each height or above. */
typedef struct {
    uint8_t costs[BOARD_MAX_BLOCKS + 1][BOARD_MAX_CELLS]; /* NO_CHANNEL where it is that much or more */
    uint8_t ways[BOARD_MAX_BLOCKS + 1][BOARD_MAX_CELLS];  /* the previous step, for tracing a channel back */
} Channels;

/* Channels start from any water that holds one of `inks`. */
void channels_find(Channels *channels, const Board *board, const Blocks *blocks, const Reach *reach,
                   Ink inks);

/* The cost of watering a garden on that cell. */
int channels_cost(const Channels *channels, const Board *board, Cell garden);

/* Digs the cheapest channel to a garden, which must have one. */
void channels_dig(const Channels *channels, const Board *board, Cell garden, Blocks *blocks);

enum { NO_WIN = 9999 };

/* Greedy bots; a puzzle that they solve is rejected. Each returns the blocks moved in its cheapest win, or
 * NO_WIN if that earns under two stars. */
/* Digs a straight ditch from the water to each garden in turn. */
int naive_ditch_cost(const Level *level);
/* Repeatedly dams the strongest current: at the board's edge, or near a garden. */
int naive_dam_cost(const Level *level);

enum { MAX_PUZZLE = 99999999 };

/* Holds its own copy of the land, so that it can work in the background while the map changes. */
typedef struct {
    int number;
    LandPatch patch;
    int attempts;
    Level level;
} PuzzleMaker;

void puzzle_maker_init(PuzzleMaker *maker, const Terrain *terrain, int number);

/* One attempt, of some tens of milliseconds. Returns true once `level` is the puzzle. */
bool puzzle_maker_try(PuzzleMaker *maker);

/* The square of the map that a puzzle is cut from. */
Cell puzzle_corner(const Heightmap *map, int number);
int puzzle_span(const Heightmap *map);

/* The lowest-numbered puzzle whose tile holds `cell`, and the next puzzle on the same tile as `number`. */
int puzzle_at(const Heightmap *map, Cell cell);
int puzzle_variation(const Heightmap *map, int number);
