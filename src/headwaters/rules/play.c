/* Moves, undo, the live water and hints for the board in play. */
#include "headwaters/rules/play.h"

#include "base/maths.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHANGE_TICKS = 10, /* that a change of trouble must last, so that ripples are ignored */
    WIN_TICKS = 40,    /* without trouble before a win, so that the last garden is seen to bloom */
    RAINFALL = 4,      /* on each cell in a step */
};

/* The live water's pace after a move, in ticks. With WIN_TICKS, the deadline keeps a verdict within three
 * seconds. */
enum { OWN_PACE_TICKS = 36, DOUBLING_TICKS = 8, MOST_DOUBLINGS = 7, GATE_TICKS = 70, DEADLINE_TICKS = 125 };

/* Two waters look alike if no cell differs by more than these. */
enum { ALIKE_DEPTH = WATER_BLOCK / 12, ALIKE_DYE = WATER_FULL_DYE / 16 };

void play_begin(Play *play, const Level *level)
{
    play_free(play);
    play->level = *level;
    play->blocks = level->board.blocks;
    play_settle(play);
}

void play_settle(Play *play)
{
    trial_run(&play->trial, &play->level.board, &play->blocks);
    play->water = play->trial.water;
    memcpy(play->troubles, play->trial.verdict.troubles, sizeof play->troubles);
    play->settled = true;
}

void play_free(Play *play)
{
    free(play->moves);
    memset(play, 0, sizeof *play);
}

bool play_has_goal(const Play *play)
{
    for (int i = 0; i < play->level.board.piece_count; i++)
        if (piece_types[play->level.board.pieces[i].kind].is_goal)
            return true;
    return false;
}

static void change_block(Play *play, Cell cell, int change)
{
    const Board *board = &play->level.board;
    int8_t *height = &play->blocks.at[board_index(board, cell)];
    *height = (int8_t)(*height + change);
    board_water_set_ground(&play->water, board, &play->blocks);
    trial_start(&play->trial, board, &play->blocks);
    play->won = play->settled = false;
    play->untroubled_ticks = play->flowing_ticks = 0;
}

const char *play_move(Play *play, Move move, bool begins_stroke)
{
    const char *refusal = move_refusal(&play->level.board, &play->blocks, move);
    if (refusal)
        return refusal;
    play->moves = reserve(play->moves, &play->capacity, play->done + 1, sizeof *play->moves);
    play->moves[play->done] = (PlayedMove){move, begins_stroke || play->done == 0};
    play->count = ++play->done;
    change_block(play, move.cell, move.change);
    return NULL;
}

bool play_undo(Play *play)
{
    if (play->done == 0)
        return false;
    do {
        const Move move = play->moves[--play->done].move;
        change_block(play, move.cell, -move.change);
    } while (!play->moves[play->done].begins_stroke);
    return true;
}

bool play_redo(Play *play)
{
    if (play->done == play->count)
        return false;
    do {
        const Move move = play->moves[play->done++].move;
        change_block(play, move.cell, move.change);
    } while (play->done < play->count && !play->moves[play->done].begins_stroke);
    return true;
}

void play_restart(Play *play)
{
    while (play_undo(play))
        continue;
    play->won = play->raining = false;
    trial_run(&play->trial, &play->level.board, &play->blocks);
    play->water = play->trial.water;
}

bool play_toggle_spring(Play *play, Cell cell)
{
    Board *board = &play->level.board;
    const Piece *piece = board_piece_at(board, cell);
    if (piece)
        board->pieces[piece - board->pieces] = board->pieces[--board->piece_count];
    else if (board->piece_count < BOARD_MAX_PIECES)
        board->pieces[board->piece_count++] = (Piece){PIECE_SPRING, cell, INK_BLUE};
    else
        return false;
    return true;
}

static void rain(Play *play, int steps)
{
    const Board *board = &play->level.board;
    for (int i = 0; i < board_cells(board); i++)
        if (board_is_land(board, i))
            flowing_water_pour(&play->water, i, RAINFALL * steps, 0);
}

/* Returns whether no piece has any trouble. */
static bool update_troubles(Play *play)
{
    const Board *board = &play->level.board;
    bool untroubled = true;
    for (int i = 0; i < board->piece_count; i++) {
        const Trouble now = piece_trouble(water_view(&play->water), board, &board->pieces[i]);
        play->changing_ticks[i] = now == play->troubles[i] ? 0 : play->changing_ticks[i] + 1;
        if (play->changing_ticks[i] >= CHANGE_TICKS)
            play->troubles[i] = now;
        untroubled &= play->troubles[i] == TROUBLE_NONE;
    }
    return untroubled;
}

static bool agrees_with_trial(const Play *play)
{
    const Board *board = &play->level.board;
    const FlowingWater *live = &play->water, *tried = &play->trial.water;
    for (int i = 0; i < board->piece_count; i++)
        if (piece_trouble(water_view(live), board, &board->pieces[i]) != play->trial.verdict.troubles[i])
            return false;
    for (int i = 0; i < board_cells(board); i++) {
        const int32_t shallower = min_int(live->depth[i], tried->depth[i]);
        const bool both_wet = shallower >= WET_DEPTH;
        if (live->ground[i] != tried->ground[i] ||
            abs(live->depth[i] - tried->depth[i]) > (both_wet ? ALIKE_DEPTH : WET_DEPTH) ||
            (both_wet && abs(live->dye[i] - tried->dye[i]) > ALIKE_DYE))
            return false;
    }
    return true;
}

static int hurried_speed(const Play *play)
{
    if (play->settled || play->never_hurries || play->flowing_ticks < OWN_PACE_TICKS)
        return 1;
    return 2 << min_int((play->flowing_ticks - OWN_PACE_TICKS) / DOUBLING_TICKS, MOST_DOUBLINGS - 1);
}

/* The trial says where the gates end up. They go there when the live wheel agrees, so that it is seen to move
 * them. */
static void follow_gates(Play *play)
{
    const Board *board = &play->level.board;
    const bool moved = play->trial.verdict.gates_moved;
    if (wheel_turns(water_view(&play->water), board) == moved || play->flowing_ticks >= GATE_TICKS)
        board_water_set_gates(&play->water, board, moved);
}

static void catch_up_with_trial(Play *play)
{
    const Board *board = &play->level.board;
    if (play->never_hurries) {
        trial_advance(&play->trial, board);
        play->settled = play->trial.verdict.settled && agrees_with_trial(play);
        return;
    }
    trial_advance_a_tick(&play->trial, board);
    play->flowing_ticks++;
    if (!play->trial.verdict.settled)
        return;
    follow_gates(play);
    /* A deep pool that has been cut off would take minutes to soak away. */
    if (play->flowing_ticks >= DEADLINE_TICKS)
        play->water = play->trial.water;
    play->settled = agrees_with_trial(play);
    if (play->settled)
        memcpy(play->troubles, play->trial.verdict.troubles, sizeof play->troubles);
}

void play_tick(Play *play, int speed)
{
    const Board *board = &play->level.board;
    for (int left = max_int(speed, hurried_speed(play)); left > 0; left--) {
        if (play->raining)
            rain(play, WATER_STEPS_A_TICK);
        board_water_run(&play->water, board, WATER_STEPS_A_TICK);
    }
    if (!play_has_goal(play))
        return;
    if (!play->settled)
        catch_up_with_trial(play);
    play->untroubled_ticks = update_troubles(play) ? play->untroubled_ticks + 1 : 0;
    play->won |= play->untroubled_ticks >= WIN_TICKS && trial_is_won(&play->trial, board);
    play->won_ticks = play->won ? play->won_ticks + 1 : 0;
}

Move play_hint(const Play *play)
{
    const Level *level = &play->level;
    const Board *board = &level->board;
    const Blocks solved = level_solved_blocks(level);
    for (int i = 0; i < level->par; i++) {
        const Move move = level->solution[i];
        const int index = board_index(board, move.cell);
        if ((solved.at[index] - play->blocks.at[index]) * move.change > 0 &&
            !move_refusal(board, &play->blocks, move))
            return move;
    }
    for (int i = 0; i < board_cells(board) && level->par > 0; i++) {
        const Move move = {board_cell(board, i), play->blocks.at[i] < solved.at[i] ? 1 : -1};
        if (play->blocks.at[i] != solved.at[i] && !move_refusal(board, &play->blocks, move))
            return move;
    }
    return (Move){0};
}
