/* Where water would get to, worked out from the heights alone: it fills each hollow to the brim, and goes
 * wherever is level or lower. That takes microseconds where a trial takes milliseconds, and errs towards too
 * much, as it knows nothing of amounts. Searches use it to choose what is worth a trial. */
#pragma once

#include "headwaters/rules/board.h"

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
    uint8_t ways[BOARD_MAX_BLOCKS + 1][BOARD_MAX_CELLS];  /* where it comes from, to trace it back */
} Channels;

/* From the water that has any of `inks` in it. */
void channels_find(Channels *channels, const Board *board, const Blocks *blocks, const Reach *reach,
                   Ink inks);

/* The cost of watering a garden on that cell. */
int channels_cost(const Channels *channels, const Board *board, Cell garden);

/* Digs the cheapest channel to a garden, which must have one. */
void channels_dig(const Channels *channels, const Board *board, Cell garden, Blocks *blocks);
