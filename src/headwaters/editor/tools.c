/* What a press or a drag of each tool does. */
#include "headwaters/editor/editor.h"

#include <stdlib.h>

const Material paint_materials[] = {MATERIAL_EARTH, MATERIAL_GRAVEL, MATERIAL_SAND,
                                    MATERIAL_ROCK,  MATERIAL_WOOD,   MATERIAL_SEA};

static EditTool tool_in_use(const Editor *editor)
{
    static const EditTool opposites[EDIT_TOOL_COUNT] = {
        [EDIT_RAISE] = EDIT_LOWER, [EDIT_LOWER] = EDIT_RAISE, [EDIT_PAINT] = EDIT_PAINT,
        [EDIT_PLACE] = EDIT_ERASE, [EDIT_MOVE] = EDIT_ERASE,  [EDIT_ERASE] = EDIT_ERASE};
    return editor->stroke.is_opposite ? opposites[editor->tool] : editor->tool;
}

bool tool_makes_land(const Editor *editor)
{
    return editor->tool == EDIT_RAISE || (editor->tool == EDIT_PAINT && editor->material != MATERIAL_SEA);
}

/* Returns whether the level changed. A stroke complains only once. */
static bool commit(Game *game, const Level *level, const char *refusal, Cue cue)
{
    EditStroke *stroke = &editor_of(game)->stroke;
    if (refusal && !stroke->was_refused && !stroke->has_changed)
        editor_refuse(game, refusal);
    stroke->was_refused |= refusal != NULL;
    if (refusal || !editor_change(game, level, stroke->has_changed))
        return false;
    stroke->has_changed = true;
    game_post(game, (Event){EVENT_CUE, .cue = cue});
    return true;
}

static void brush(Game *game, Cell cell)
{
    Editor *editor = editor_of(game);
    Level level = editor->level;
    bool *touched = &editor->stroke.touched[board_index(&level.board, cell)];
    if (*touched)
        return;
    *touched = true;
    const EditTool tool = tool_in_use(editor);
    const char *refusal = NULL;
    if (tool == EDIT_ERASE)
        board_remove_piece(&level.board, cell);
    else if (tool == EDIT_PAINT)
        refusal =
            board_paint(&level.board, cell, editor->stroke.is_opposite ? MATERIAL_EARTH : editor->material);
    else
        refusal = board_shift_ground(&level.board, cell, tool == EDIT_RAISE ? 1 : -1);
    commit(game, &level, refusal, tool == EDIT_LOWER || tool == EDIT_ERASE ? CUE_DIG : CUE_BUILD);
}

static bool place(Game *game, Cell cell)
{
    const Editor *editor = editor_of(game);
    Level level = editor->level;
    const Piece piece = {editor->kind, cell, editor->inks[editor->kind]};
    return commit(game, &level, board_place_piece(&level.board, piece), CUE_BUILD);
}

static void carry_to(Game *game, Cell cell)
{
    Editor *editor = editor_of(game);
    Level level = editor->level;
    if (commit(game, &level, board_move_piece(&level.board, editor->carried, cell), CUE_HOP))
        editor->carried = cell;
}

/* A press takes up the piece that is there, or a new one. Where there is none, the Move tool sets down the
 * piece that an earlier press took up. */
static void take_up(Game *game, Cell cell)
{
    Editor *editor = editor_of(game);
    if (board_piece_at(&editor->level.board, cell) || (editor->tool == EDIT_PLACE && place(game, cell))) {
        editor->is_carrying = true;
        editor->carried = cell;
    } else if (editor->is_carrying) {
        carry_to(game, cell);
    } else if (editor->tool == EDIT_MOVE) {
        editor_refuse(game, "Choose a piece first, and then where it goes");
    }
}

static bool handles_pieces(const Editor *editor)
{
    return tool_in_use(editor) == EDIT_PLACE || tool_in_use(editor) == EDIT_MOVE;
}

void stroke_begin(Game *game, bool is_opposite)
{
    Editor *editor = editor_of(game);
    editor_show_answer(game, 0);
    editor->stroke = (EditStroke){.open = true, .is_opposite = is_opposite, .last = {-1, -1}};
    editor->is_carrying &= tool_in_use(editor) == EDIT_MOVE;
}

void stroke_continue(Game *game, Cell cell)
{
    Editor *editor = editor_of(game);
    Cell *last = &editor->stroke.last;
    if (!editor->stroke.open || !board_holds(&editor->level.board, cell) || cell_equal(*last, cell))
        return;
    if (last->x < 0) {
        *last = cell;
        (handles_pieces(editor) ? take_up : brush)(game, cell);
    } else if (handles_pieces(editor)) {
        *last = cell;
        if (editor->is_carrying && !cell_equal(editor->carried, cell))
            carry_to(game, cell);
    }
    /* Without diagonals, so that a quick drag leaves a channel that water can follow. */
    while (!cell_equal(*last, cell)) {
        const Cell gap = {cell.x - last->x, cell.y - last->y};
        if (abs(gap.x) >= abs(gap.y))
            last->x += gap.x > 0 ? 1 : -1;
        else
            last->y += gap.y > 0 ? 1 : -1;
        brush(game, *last);
    }
}

void stroke_end(Game *game)
{
    Editor *editor = editor_of(game);
    EditStroke *stroke = &editor->stroke;
    if (!stroke->open)
        return;
    /* A piece that was pressed, and not dragged, gives way to the one in hand. */
    if (tool_in_use(editor) == EDIT_PLACE && editor->is_carrying && !stroke->has_changed &&
        !stroke->was_refused)
        place(game, editor->carried);
    editor->is_carrying &= editor->tool == EDIT_MOVE && !stroke->has_changed;
    stroke->open = false;
}
