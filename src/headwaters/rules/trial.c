/* Runs water on a board, and the trial that decides whether the board is won. */
#include "headwaters/rules/play.h"

#include "base/maths.h"

#include <stdlib.h>
#include <string.h>

/* What a cell soaks up, in units a step. */
enum { EARTH_SOAK = 3, SAND_SOAK = 80 };

/* Water has settled when its volume changes by less than CALM_CHANGE a second, for CALM_SECONDS in a row. */
enum {
    CALM_CHANGE = SPRING_FLOW * WATER_STEPS_A_SECOND / 200,
    CALM_SECONDS = 3,
    LONGEST_TRIAL_SECONDS = 120
};

/* The work of one tick, in cells times seconds: about a millisecond's worth. */
enum { TICK_BUDGET = 3000, LEAST_SECONDS_A_TICK = 2 };

void board_water_set_ground(FlowingWater *water, const Board *board, const Blocks *blocks)
{
    for (int i = 0; i < board_cells(board); i++) {
        const bool is_land = board_is_land(board, i);
        const bool is_sand = board->materials[i] == MATERIAL_SAND && blocks->at[i] <= board->blocks.at[i];
        water->ground[i] = is_land ? blocks->at[i] * WATER_BLOCK : -WATER_BLOCK;
        water->soak[i] = is_sand ? SAND_SOAK : EARTH_SOAK;
        if (!is_land)
            water->soak[i] = WATER_DRAIN;
    }
}

void board_water_init(FlowingWater *water, const Board *board, const Blocks *blocks)
{
    memset(water, 0, sizeof *water);
    water->columns = board_columns(board);
    water->rows = board->height + 2;
    board_water_set_ground(water, board, blocks);
}

void board_water_run(FlowingWater *water, const Board *board, int steps)
{
    for (int step = 0; step < steps; step++) {
        for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++)
            if (piece_types[piece->kind].step)
                piece_types[piece->kind].step(water, piece, board_index(board, piece->cell));
        flowing_water_step(water);
    }
}

void trial_start(Trial *trial, const Board *board, const Blocks *blocks)
{
    board_water_init(&trial->water, board, blocks);
    memset(trial->troubles, 0, sizeof trial->troubles);
    trial->calm_seconds = 0;
    trial->settled = false;
}

void trial_advance(Trial *trial, const Board *board)
{
    if (trial->settled)
        return;
    FlowingWater *water = &trial->water;
    const int64_t before = water->poured - water->lost;
    board_water_run(water, board, WATER_STEPS_A_SECOND);
    bool calm = llabs(water->poured - water->lost - before) < CALM_CHANGE;
    for (int i = 0; i < board->piece_count; i++) {
        const Trouble trouble = piece_trouble(water, board, &board->pieces[i]);
        calm &= trouble == trial->troubles[i];
        trial->troubles[i] = trouble;
    }
    trial->calm_seconds = calm ? trial->calm_seconds + 1 : 0;
    trial->settled =
        trial->calm_seconds == CALM_SECONDS || water->steps / WATER_STEPS_A_SECOND >= LONGEST_TRIAL_SECONDS;
}

void trial_advance_a_tick(Trial *trial, const Board *board)
{
    for (int left = max_int(TICK_BUDGET / board_cells(board), LEAST_SECONDS_A_TICK); left > 0; left--)
        trial_advance(trial, board);
}

bool trial_is_won(const Trial *trial, const Board *board)
{
    for (int i = 0; i < board->piece_count; i++)
        if (trial->troubles[i] != TROUBLE_NONE)
            return false;
    return trial->settled;
}

bool trial_run(Trial *trial, const Board *board, const Blocks *blocks)
{
    for (trial_start(trial, board, blocks); !trial->settled;)
        trial_advance(trial, board);
    return trial_is_won(trial, board);
}
