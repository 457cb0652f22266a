#include "game/modes/headwaters/tools.h"

#include <stdlib.h>

static void refuse(Game *game, const char *reason)
{
    game_notify(game, "%s", reason);
    game_post(game, (Event){EVENT_CUE, .cue = CUE_REFUSED});
}

static void place_spring(Game *game, Cell cell)
{
    Play *play = &headwaters_of(game)->play;
    const Board *board = &play->level.board;
    if (!board_holds(board, cell) || !board_is_land(board, board_index(board, cell)))
        return;
    if (play_toggle_spring(play, cell))
        game_post(game, (Event){EVENT_CUE, .cue = CUE_SPLASH});
    else
        refuse(game, "There is no room for more springs: take one away with the same tool");
}

/* Returns why nothing under the brush could be moved, or NULL. */
static const char *move_earth(Headwaters *state, Cell centre)
{
    ToolStroke *stroke = &state->stroke;
    const Board *board = &state->play.level.board;
    const int radius = state->brush_radius;
    const char *refusal = NULL;
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            const Move move = {{centre.x + x, centre.y + y}, stroke->tool == TOOL_DIG ? -1 : 1};
            if (!cursor_covers(radius, x, y) || !board_holds(board, move.cell) ||
                stroke->touched[board_index(board, move.cell)])
                continue;
            stroke->touched[board_index(board, move.cell)] = true;
            refusal = play_move(&state->play, move, !stroke->moved_earth);
            stroke->moved_earth |= !refusal;
        }
    }
    return stroke->moved_earth ? NULL : refusal;
}

static void apply(Game *game, Cell cell)
{
    Headwaters *state = headwaters_of(game);
    const size_t moves_before = state->play.done;
    const char *refusal = move_earth(state, cell);
    if (refusal)
        refuse(game, refusal);
    if (state->play.done == moves_before)
        return;
    game_post(game, (Event){EVENT_CUE, .cue = state->stroke.tool == TOOL_DIG ? CUE_DIG : CUE_BUILD});
    state->hint = (Move){0};
}

void tool_begin_stroke(Game *game, Tool tool)
{
    headwaters_of(game)->stroke = (ToolStroke){.open = true, .tool = tool, .last = {-1, -1}};
}

void tool_continue_stroke(Game *game, Cell cell)
{
    Headwaters *state = headwaters_of(game);
    ToolStroke *stroke = &state->stroke;
    if (!stroke->open || !board_holds(&state->play.level.board, cell))
        return;
    if (stroke->last.x < 0) {
        stroke->last = cell;
        (stroke->tool == TOOL_SPRING ? place_spring : apply)(game, cell);
    }
    while (stroke->tool != TOOL_SPRING && !cell_equal(stroke->last, cell)) {
        if (abs(cell.x - stroke->last.x) >= abs(cell.y - stroke->last.y))
            stroke->last.x += cell.x > stroke->last.x ? 1 : -1;
        else
            stroke->last.y += cell.y > stroke->last.y ? 1 : -1;
        apply(game, stroke->last);
    }
}

void tool_use(Game *game, Tool tool, Cell cell)
{
    tool_begin_stroke(game, tool);
    tool_continue_stroke(game, cell);
    headwaters_of(game)->stroke.open = false;
}
