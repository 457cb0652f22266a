/* What the parts of the classic maker share. */
#pragma once

#include "headwaters/puzzles/patch.h"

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
