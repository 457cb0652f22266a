/* The boards that are cut from the land in view: puzzles, and free play. */
#pragma once

#include "headwaters/headwaters.h"

/* Generates the puzzle first, unless the app already has. */
void open_river_puzzle(Game *game, int number);

/* One of isoterra 2.0's, which only an option, a link or a recording asks for. */
void open_classic_puzzle(Game *game, int number);

/* The number of the river puzzle for the land in view, or of its next variation if a puzzle is in play. */
int puzzle_in_view(const Game *game);

/* The land in view as a board of that many cells a side, with a biome and one spring. Returns the square that
 * it was cut from. */
MapSquare board_of_land_in_view(Board *board, const Game *game, int side);

/* Opens the land in view as a board with one spring and no goal. */
void open_free_play(Game *game);

/* These ask the app to make a river puzzle in the background, and then open it. */
void request_puzzle(Game *game, int number);
void request_next_puzzle(Game *game);

/* The handlers of HEADWATERS_PUZZLE, HEADWATERS_OPEN_PUZZLE and HEADWATERS_OPEN_RIVER_PUZZLE. */
void on_puzzle_here(Game *game, const Command *command);
void on_open_puzzle(Game *game, const Command *command);
void on_open_river_puzzle(Game *game, const Command *command);
