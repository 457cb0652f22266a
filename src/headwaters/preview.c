/* Tries the move that is pointed at, a little each frame, to show where the water would settle. */
#include "headwaters/headwaters.h"

#include <string.h>

static bool is_wanted(const Headwaters *state)
{
    const Play *play = &state->play;
    const BoardView *shown = &state->shown;
    if (!shown->has_cursor || state->stroke.open || !play_has_goal(play) || !play->trial.verdict.settled ||
        trial_is_won(&play->trial, &play->level.board))
        return false;
    /* A player who has just moved a block is watching its water, and not asking about a second one. */
    return play->settled || play->done == 0 ||
           !cell_equal(play->moves[play->done - 1].move.cell, shown->cursor.cell);
}

bool preview_update(Headwaters *state)
{
    Preview *preview = &state->preview;
    const Board *board = &state->play.level.board;
    const Move move = {state->shown.cursor.cell, state->shown.cursor.change};
    Blocks blocks = state->play.blocks;
    const bool wanted = move.change != 0 && is_wanted(state) && move_apply(board, &blocks, move);
    const bool is_new = wanted && (!preview->active || memcmp(&blocks, &preview->blocks, sizeof blocks) != 0);
    preview->active = wanted;
    if (is_new) {
        preview->blocks = blocks;
        trial_start(&preview->trial, board, &blocks);
    } else if (wanted) {
        /* Never on its first call: the view sees each preview end before the next is shown. */
        trial_advance_a_tick(&preview->trial, board);
    }
    const FlowingWater *before = state->shown.preview;
    state->shown.preview = wanted && preview->trial.verdict.settled ? &preview->trial.water : NULL;
    return state->shown.preview != before;
}

bool preview_is_running(const Headwaters *state)
{
    return state->preview.active && !state->preview.trial.verdict.settled;
}

Trouble expected_trouble(const Headwaters *state, int piece)
{
    const Trial *trial = state->shown.preview ? &state->preview.trial : &state->play.trial;
    return trial->verdict.settled ? trial->verdict.troubles[piece] : state->play.troubles[piece];
}
