#include "headwaters/rules/trial.h"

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

int32_t board_cell_ground(const Board *board, const Blocks *blocks, int index)
{
    return board_is_land(board, index) ? blocks->at[index] * WATER_BLOCK : -WATER_BLOCK;
}

int32_t board_cell_soak(const Board *board, const Blocks *blocks, int index)
{
    if (!board_is_land(board, index))
        return WATER_DRAIN;
    const bool is_sand =
        board->materials[index] == MATERIAL_SAND && blocks->at[index] <= board->blocks.at[index];
    return is_sand ? SAND_SOAK : EARTH_SOAK;
}

Plumbing board_plumbing(const Board *board)
{
    Plumbing plumbing = {0};
    for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++) {
        const int index = board_index(board, piece->cell);
        if (piece_pours(piece)) {
            plumbing.springs[plumbing.spring_count].cell = index;
            plumbing.springs[plumbing.spring_count++].dye = piece->ink == INK_YELLOW ? WATER_FULL_DYE : 0;
        }
        const Piece *partner = piece->kind == PIECE_WELL ? well_partner(board, piece) : NULL;
        if (partner && partner > piece) {
            plumbing.culverts[plumbing.culvert_count][0] = index;
            plumbing.culverts[plumbing.culvert_count++][1] = board_index(board, partner->cell);
        }
    }
    return plumbing;
}

void board_water_set_gates(FlowingWater *water, const Board *board, bool moved)
{
    for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++)
        if (piece_is_gate(piece))
            water->ground[board_index(board, piece->cell)] = gate_ground(board, piece, moved);
}

static void lay_ground(FlowingWater *water, const Board *board, const Blocks *blocks, bool gates_moved)
{
    for (int i = 0; i < board_cells(board); i++) {
        water->ground[i] = board_cell_ground(board, blocks, i);
        water->soak[i] = board_cell_soak(board, blocks, i);
    }
    board_water_set_gates(water, board, gates_moved);
}

void board_water_set_ground(FlowingWater *water, const Board *board, const Blocks *blocks)
{
    lay_ground(water, board, blocks, gates_have_moved(water_view(water), board));
}

void board_water_init(FlowingWater *water, const Board *board, const Blocks *blocks)
{
    memset(water, 0, sizeof *water);
    water->columns = board_columns(board);
    water->rows = board->height + 2;
    lay_ground(water, board, blocks, false);
}

void board_water_run(FlowingWater *water, const Board *board, int steps)
{
    const Plumbing plumbing = board_plumbing(board);
    for (int step = 0; step < steps; step++) {
        for (int i = 0; i < plumbing.spring_count; i++)
            flowing_water_pour(water, plumbing.springs[i].cell, SPRING_FLOW, plumbing.springs[i].dye);
        for (int i = 0; i < plumbing.culvert_count; i++)
            flowing_water_join(water, plumbing.culverts[i][0], plumbing.culverts[i][1]);
        flowing_water_step(water);
    }
}

bool verdict_update(Verdict *verdict, const Board *board, WaterView water, int64_t volume)
{
    bool calm = llabs(volume - verdict->volume) < CALM_CHANGE;
    verdict->volume = volume;
    for (int i = 0; i < board->piece_count; i++) {
        const Trouble trouble = piece_trouble(water, board, &board->pieces[i]);
        calm &= trouble == verdict->troubles[i];
        verdict->troubles[i] = trouble;
    }
    verdict->calm_seconds = calm ? verdict->calm_seconds + 1 : 0;
    verdict->settled = ++verdict->seconds == LONGEST_TRIAL_SECONDS || verdict->calm_seconds == CALM_SECONDS;
    if (!verdict->settled || verdict->gates_moved || !wheel_turns(water, board))
        return false;
    *verdict = (Verdict){.gates_moved = true};
    return true;
}

bool verdict_is_good(const Verdict *verdict, const Board *board)
{
    for (int i = 0; i < board->piece_count; i++)
        if (verdict->troubles[i] != TROUBLE_NONE)
            return false;
    return verdict->settled;
}

void trial_start(Trial *trial, const Board *board, const Blocks *blocks)
{
    board_water_init(&trial->water, board, blocks);
    trial->blocks = *blocks;
    trial->verdict = (Verdict){0};
}

void trial_advance(Trial *trial, const Board *board)
{
    if (trial->verdict.settled)
        return;
    FlowingWater *water = &trial->water;
    board_water_run(water, board, WATER_STEPS_A_SECOND);
    if (verdict_update(&trial->verdict, board, water_view(water), water->poured - water->lost)) {
        board_water_init(water, board, &trial->blocks);
        board_water_set_gates(water, board, true);
    }
}

void trial_advance_a_tick(Trial *trial, const Board *board)
{
    for (int left = max_int(TICK_BUDGET / board_cells(board), LEAST_SECONDS_A_TICK); left > 0; left--)
        trial_advance(trial, board);
}

bool trial_is_won(const Trial *trial, const Board *board)
{
    return verdict_is_good(&trial->verdict, board) && blocks_in_hand(board, &trial->blocks) == 0;
}

bool trial_run(Trial *trial, const Board *board, const Blocks *blocks)
{
    for (trial_start(trial, board, blocks); !trial->verdict.settled;)
        trial_advance(trial, board);
    return trial_is_won(trial, board);
}
