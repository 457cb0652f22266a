/* isoterra 2.0's puzzle maker. The game no longer offers its puzzles, but links and recordings name them by
 * number alone, so this folder must go on making exactly the same boards. Do not improve it.
 *
 * carving.c carves a river into a patch of the map. maker.c then tries small dams and notches along it, and
 * puts a garden where one of them sends water that digging alone would cost far more to bring. */
#pragma once

#include "headwaters/puzzles/puzzle.h"
#include "terrain/terrain.h"

/* Takes up to a second or so. */
void classic_puzzle_make(Puzzle *puzzle, const Terrain *terrain, int number);
