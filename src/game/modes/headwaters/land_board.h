/* Boards cut from a map. */
#pragma once

#include "scene/board.h"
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
