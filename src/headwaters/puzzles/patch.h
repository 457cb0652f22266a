/* Cuts a square from a map, for free play and the puzzles. Recordings depend on every number here. */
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

/* A square board of earth, with `blocks` between the lowest of `heights` and the highest. */
void board_from_heights(Board *board, const int *heights, int side, int blocks);
