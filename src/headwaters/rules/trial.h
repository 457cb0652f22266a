/* Water on a board, and the trial that decides whether the board is won. */
#pragma once

#include "headwaters/rules/board.h"

enum { WATER_STEPS_A_TICK = 2, WATER_STEPS_A_SECOND = WATER_STEPS_A_TICK * TICKS_PER_SECOND };

/* What the water meets on a cell, in its own units, leaving out any gate. */
int32_t board_cell_ground(const Board *board, const Blocks *blocks, int index);
int32_t board_cell_soak(const Board *board, const Blocks *blocks, int index);

/* Where the pieces add and move water before each step. */
typedef struct {
    struct {
        int cell;
        int32_t dye;
    } springs[BOARD_MAX_PIECES];
    int culverts[BOARD_MAX_PIECES / 2][2];
    int spring_count, culvert_count;
} Plumbing;

Plumbing board_plumbing(const Board *board);

/* Sets up dry ground in the shape of `blocks`, with the gates at rest. */
void board_water_init(FlowingWater *water, const Board *board, const Blocks *blocks);

/* Call after changing blocks. The water and the gates stay. */
void board_water_set_ground(FlowingWater *water, const Board *board, const Blocks *blocks);
void board_water_set_gates(FlowingWater *water, const Board *board, bool moved);

void board_water_run(FlowingWater *water, const Board *board, int steps);

/* Watches water that began on dry ground, to say when it has settled and how the pieces fare. Starts as {0}.
 */
typedef struct {
    Trouble troubles[BOARD_MAX_PIECES];
    int64_t volume;
    int seconds, calm_seconds;
    bool gates_moved;
    bool settled;
} Verdict;

/* Call after each second. Returns true if the water has settled with the gates at rest and the wheel turning:
 * it must then start again from dry, with the gates moved. */
bool verdict_update(Verdict *verdict, const Board *board, WaterView water, int64_t volume);

/* Whether it has settled with no piece in trouble. */
bool verdict_is_good(const Verdict *verdict, const Board *board);

/* Simulates the board from dry until it settles. This, not the live water, decides a win, so a passing wave
 * or a pool left by a dam that has gone counts for nothing. */
typedef struct {
    FlowingWater water;
    Blocks blocks;
    Verdict verdict;
} Trial;

void trial_start(Trial *trial, const Board *board, const Blocks *blocks);

/* Simulates one more second, unless it has settled. */
void trial_advance(Trial *trial, const Board *board);

/* Simulates as many seconds as can be spared in one tick: more on a smaller board. */
void trial_advance_a_tick(Trial *trial, const Board *board);

/* False until it has settled, and while a block is in hand. */
bool trial_is_won(const Trial *trial, const Board *board);

/* Runs a whole trial, which takes a few milliseconds. Returns whether it is won. */
bool trial_run(Trial *trial, const Board *board, const Blocks *blocks);
