/* Trials of many layouts of one board at once, each in a lane of the processor's vectors. The water is that
 * of rules/trial.h to the last unit, but only cells that it has reached in some lane are worked on. */
#pragma once

#include "headwaters/rules/trial.h"

enum { LANES = 16 };

typedef struct {
    Blocks blocks;
    Verdict verdict;
    int32_t high_water[BOARD_MAX_CELLS]; /* the highest surface on each cell in the whole trial; 0 if it
                                            stayed dry */
} LaneTrial;

typedef struct {
    int16_t cells[BOARD_MAX_CELLS];
    int count;
} CellList;

typedef struct {
    const Board *board; /* borrowed */
    Plumbing plumbing;
    bool dyed;
    LaneTrial trials[LANES]; /* a lane is free while its verdict is settled */

    /* As in FlowingWater, with LANES values for each cell. `peak` is the greatest depth since the lane was
     * dry. */
    int32_t *ground, *soak, *depth, *east, *south, *dye, *peak;
    int32_t *brim; /* the depth past which water would spill onto land that is not listed as wet */
    void *memory;

    /* Until water rises above a dry cell nothing can flow onto it, so it and its pipes are left out. */
    bool open[BOARD_MAX_CELLS]; /* wet land, and drains */
    CellList wet;               /* the land that water has risen to in some lane, in order */
    CellList east_pipes, south_pipes;
} Lanes;

void lanes_init(Lanes *lanes, const Board *board);
void lanes_free(Lanes *lanes);

void lanes_start(Lanes *lanes, int lane, const Blocks *blocks);

/* Simulates one more second in every lane that has not settled. */
void lanes_advance(Lanes *lanes);
