/* Water on a board: what springs give, what the ground drinks, and how each garden and cottage fares. */
#pragma once

#include "base/types.h"
#include "headwaters/rules/board.h"

enum { WATER_STEPS_A_TICK = 2, WATER_STEPS_A_SECOND = WATER_STEPS_A_TICK * TICKS_PER_SECOND };

/* What is wrong at a site. */
typedef enum {
    TROUBLE_NONE,
    TROUBLE_DRY,     /* no water is beside the garden */
    TROUBLE_TOO_LOW, /* some is, but it does not reach the garden's own block */
    TROUBLE_WRONG_INK,
    TROUBLE_FLOODED, /* a cottage stands in water */
} Trouble;

/* Starts it dry. */
void watering_init(FlowingWater *water, const Board *board, const Blocks *blocks);

/* Call after changing blocks. The water stays. */
void watering_set_ground(FlowingWater *water, const Board *board, const Blocks *blocks);

void watering_run(FlowingWater *water, const Board *board, int steps);
Trouble watering_trouble(const FlowingWater *water, const Board *board, const Site *site);

/* A landscape's own worth: its water run from dry until it settles. A pool that was filled by a dam since
 * taken away, or a passing wave, counts for nothing here. */
typedef struct {
    FlowingWater water;
    Trouble troubles[BOARD_MAX_SITES];
    int calm_seconds;
    bool settled;
} Trial;

void trial_start(Trial *trial, const Board *board, const Blocks *blocks);

/* One second more, unless it has settled. */
void trial_advance(Trial *trial, const Board *board);

/* False until it has settled. */
bool trial_is_won(const Trial *trial, const Board *board);

/* A whole trial, which takes a few milliseconds. Returns whether it is won. */
bool trial_run(Trial *trial, const Board *board, const Blocks *blocks);
