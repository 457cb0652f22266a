/* Makes river puzzles. It draws the site's ground in several ways (landform.c), lists what a few blocks can
 * do to each (layouts.c), and tries goals against those lists (goals.c), all with a fast model of the water.
 * Only the best drafts meet the real water (rehearsal.c) and the prover.
 *
 * Links and recordings name a puzzle by its number alone, so any change to what comes out needs a new option
 * and a new action. The work is counted, never timed, and is all in integers once the patch is cut. */
#pragma once

#include "base/error.h"
#include "headwaters/puzzles/puzzle.h"
#include "terrain/terrain.h"

typedef struct PuzzleMaker PuzzleMaker;

/* It copies the land that it needs, so that it can work in the background while the map changes. */
PuzzleMaker *puzzle_maker_create(const Terrain *terrain, int number);
void puzzle_maker_destroy(PuzzleMaker *maker);

/* A TaskStep of a few milliseconds, whose `data` is the PuzzleMaker. `progress` may be NULL. */
bool puzzle_maker_step(void *data, Progress *progress);

/* Complete once puzzle_maker_step has returned false. */
const Puzzle *puzzle_maker_puzzle(const PuzzleMaker *maker);

/* All of the above in one call. */
void river_puzzle_make(Puzzle *puzzle, const Terrain *terrain, int number);
