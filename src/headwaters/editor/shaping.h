/* The changes that the editor can make to a board. Those that return a string return NULL, or why they
 * changed nothing, as a sentence for the player. */
#pragma once

#include "headwaters/rules/board.h"

enum { BOARD_MIN_SIDE = 3 };

/* A small hill with a spring and a garden, to start from. */
void level_init_starter(Level *level);

int board_land_count(const Board *board);

/* The height of the lowest land, at which new land comes out of the sea. */
int board_shore_height(const Board *board);

/* By one block, up or down. The sea rises into land, and land sinks into the sea from height 0. */
const char *board_shift_ground(Board *board, Cell cell, int change);

/* The sea takes the cell's piece with it. */
const char *board_paint(Board *board, Cell cell, Material material);

/* It replaces any piece that is there. */
const char *board_place_piece(Board *board, Piece piece);
const char *board_move_piece(Board *board, Cell from, Cell to);
void board_remove_piece(Board *board, Cell cell);

/* At its east and south edges, whose ground carries on into any new cells. */
const char *board_resize(Board *board, int width, int height);

/* The first thing that its pieces lack for a level, as a sentence for the player; or NULL. */
const char *board_lack(const Board *board);

bool level_solution_is_legal(const Level *level);

/* Whether it has a solution, which is legal and wins. */
bool level_solution_holds(const Level *level);

/* Covers all that decides which moves win. */
uint64_t board_hash(const Board *board);
bool level_equal(const Level *first, const Level *second);
