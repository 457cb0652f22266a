/* A board to win, with a way to win it. */
#pragma once

#include "scene/board.h"

enum {
    MAX_CHANGE = 4, /* blocks that a cell can be dug or built from its first height */
    MAX_SOLUTION_MOVES = 96,
    LEVELS_A_CHAPTER = 6,
    LEVEL_COUNT = LEVELS_A_CHAPTER * BIOME_COUNT,
};

/* One block dug (-1) or built (1). */
typedef struct {
    Cell cell;
    int change;
} Move;

typedef struct {
    char title[64];
    char tip[160]; /* one line for the player; may be empty */
    Board board;
    Move solution[MAX_SOLUTION_MOVES];
    int par; /* the moves in the solution; 0 when none is known */
} Level;

/* Why a move cannot be made, as a sentence for the player; NULL if it can. */
const char *move_refusal(const Board *board, const Blocks *blocks, Move move);

/* Returns false, and changes nothing, if it is refused. */
bool move_apply(const Board *board, Blocks *blocks, Move move);
/* Whether the cell is ground that can be dug and built on at all. */
bool cell_is_workable(const Board *board, int index);

/* The cost of a landscape: how many blocks it differs by from the board's own. */
int earth_moved(const Board *board, const Blocks *blocks);

Blocks level_solved_blocks(const Level *level);

/* Makes the solution the moves that lead to `blocks`, dams first. They must fit. */
void level_set_solution(Level *level, const Blocks *blocks);

/* Of all that play depends on: not its words, its biome or how its files are written. Never 0. */
uint64_t level_hash(const Level *level);

/* For a win. */
int stars_for(int spent, int par);
int two_star_budget(int par);
