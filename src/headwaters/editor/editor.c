/* The level that is being edited: its history, its solution, and the board that shows it. */
#include "headwaters/editor/editor.h"

#include "base/memory.h"

#include <string.h>

enum { MOST_VERSIONS = 1000, RESTAGE_TICKS = 75 };

const BoardOrigin editor_origin = {
    .caption = "Trying your level",
    .next = {ICON_PENCIL, "Edit", &editor_actions[EDITOR_RESUME]},
    .back = {ICON_PENCIL, "Edit", &editor_actions[EDITOR_RESUME]},
};

static void restage(Editor *editor)
{
    editor->staged = editor->level.board;
}

static bool is_staged(const Editor *editor)
{
    return memcmp(&editor->staged.blocks, &editor->level.board.blocks, sizeof(Blocks)) == 0;
}

/* The stage can show ground that was moved as far as a player could move it. */
static void stage_with_old_heights(Editor *editor)
{
    const Board before = editor->staged, *board = &editor->level.board;
    restage(editor);
    for (int i = 0; i < board_cells(board); i++)
        if (abs(board->blocks.at[i] - before.blocks.at[i]) > MAX_CHANGE ||
            board->materials[i] != before.materials[i])
            return;
    editor->staged.blocks = before.blocks;
}

static void refresh_view(Game *game)
{
    static const int changes[EDIT_TOOL_COUNT] = {[EDIT_RAISE] = 1, [EDIT_LOWER] = -1, [EDIT_ERASE] = -1};
    const Editor *editor = editor_of(game);
    Headwaters *board = headwaters_of(game);
    board->play.won &= editor->shown_answer > 0;
    headwaters_refresh_view(game);
    board->shown.dragging = editor->stroke.open;
    board->shown.cursor.change = changes[editor->tool];
}

/* For a board of another size. The water starts at rest. */
static void show_afresh(Game *game)
{
    Editor *editor = editor_of(game);
    Headwaters *board = headwaters_of(game);
    const int turn = board->shown.camera.turn;
    restage(editor);
    play_begin(&board->play, &editor->level);
    board_view_init(&board->shown, &editor->staged, &board->play.blocks, &board->play.water);
    board->shown.camera.turn = turn;
    camera_snap_to_goal(&board->shown.camera);
    board->cursor = (Cell){editor->staged.width / 2, editor->staged.height / 2};
    board->has_cursor = false;
    editor->shown_answer = 0;
    refresh_view(game);
    board_view_settle(&board->shown);
}

/* The water that is on the board runs on over the new ground. */
static void lay_out(Game *game, const Blocks *blocks)
{
    Play *play = &headwaters_of(game)->play;
    const Board *board = &play->level.board;
    play->level = editor_of(game)->level;
    play->blocks = *blocks;
    board_water_set_ground(&play->water, board, blocks);
    board_water_set_gates(&play->water, board, play->trial.verdict.gates_moved);
    trial_start(&play->trial, board, blocks);
    play->won = play->settled = false;
    play->untroubled_ticks = play->flowing_ticks = 0;
    for (int i = 0; i < board->piece_count; i++)
        play->troubles[i] = piece_trouble(water_view(&play->water), board, &board->pieces[i]);
}

static void take_level(Game *game, const Level *level)
{
    Editor *editor = editor_of(game);
    const Board *board = &editor->level.board;
    const bool is_resized = level->board.width != board->width || level->board.height != board->height;
    editor->level = editor->versions[editor->present] = *level;
    editor->changes++;
    editor->ticks_since_change = editor->shown_answer = 0;
    if (is_resized) {
        show_afresh(game);
        return;
    }
    stage_with_old_heights(editor);
    lay_out(game, &board->blocks);
}

void editor_resume(Game *game)
{
    Editor *editor = editor_of(game);
    headwaters_open_guest(game, &editor->level, &editor_origin, 0);
    game_set_mode(game, MODE_EDITOR);
    show_afresh(game);
}

void editor_open(Game *game, const Level *level)
{
    Editor *editor = editor_of(game);
    editor->versions = reserve(editor->versions, &editor->version_capacity, 1, sizeof *level);
    editor->level = editor->versions[0] = *level;
    editor->version_count = 1;
    editor->present = 0;
    editor->changes = 0;
    editor->search.stage = SEARCH_NONE;
    editor_resume(game);
}

static void add_version(Editor *editor)
{
    if (editor->present + 1 == MOST_VERSIONS)
        memmove(editor->versions, editor->versions + 1, editor->present-- * sizeof *editor->versions);
    editor->version_count = ++editor->present + 1;
    editor->versions =
        reserve(editor->versions, &editor->version_capacity, editor->version_count, sizeof *editor->versions);
}

bool editor_change(Game *game, const Level *level, bool continues)
{
    Editor *editor = editor_of(game);
    if (level_equal(level, &editor->level))
        return false;
    Level changed = *level;
    if (board_hash(&changed.board) != board_hash(&editor->level.board) && !level_solution_holds(&changed))
        changed.par = changed.stated_par = 0;
    if (!continues)
        add_version(editor);
    take_level(game, &changed);
    return true;
}

bool editor_step_history(Game *game, int way)
{
    Editor *editor = editor_of(game);
    if (way < 0 ? editor->present == 0 : editor->present + 1 == editor->version_count)
        return false;
    editor->stroke.open = editor->is_carrying = false;
    editor->present = way < 0 ? editor->present - 1 : editor->present + 1;
    const Level version = editor->versions[editor->present];
    take_level(game, &version);
    return true;
}

bool editor_offer_solution(Game *game, const Blocks *blocks)
{
    Editor *editor = editor_of(game);
    Level *level = &editor->level;
    const int cost = earth_moved(&level->board, blocks);
    if (cost == 0 || cost > MAX_SOLUTION_MOVES || (level->par > 0 && level->par <= cost))
        return false;
    level->stated_par = 0;
    level_set_solution(level, blocks);
    editor->versions[editor->present] = *level;
    editor->changes++;
    return true;
}

void editor_show_answer(Game *game, int number)
{
    Editor *editor = editor_of(game);
    if (number == editor->shown_answer)
        return;
    editor->shown_answer = number;
    restage(editor);
    lay_out(game, number > 0 ? &editor->search.proof.answers[number - 1] : &editor->level.board.blocks);
}

const char *editor_obstacle(const Game *game)
{
    const Editor *editor = editor_of(game);
    const Board *board = &editor->level.board;
    const char *lack = board_lack(board);
    if (!lack && editor->shown_answer == 0 && trial_is_won(&headwaters_of(game)->play.trial, board))
        return "It is won before the first move. Leave something for the player to do.";
    return lack;
}

bool editor_check_ready(Game *game)
{
    Play *play = &headwaters_of(game)->play;
    while (!play->trial.verdict.settled)
        trial_advance(&play->trial, &play->level.board);
    const char *obstacle = editor_obstacle(game);
    if (obstacle)
        editor_refuse(game, obstacle);
    return !obstacle;
}

SearchStage editor_search_stage(const Editor *editor)
{
    return editor->search.board == board_hash(&editor->level.board) ? editor->search.stage : SEARCH_NONE;
}

void editor_refuse(Game *game, const char *reason)
{
    game_notify(game, "%s", reason);
    game_post(game, (Event){EVENT_CUE, .cue = CUE_REFUSED});
}

bool editor_tick(Game *game)
{
    Editor *editor = editor_of(game);
    Headwaters *board = headwaters_of(game);
    const bool was_settled = board->play.settled;
    play_tick(&board->play, 1);
    headwaters_follow_pointer(game);
    editor->ticks_since_change = min_int(editor->ticks_since_change + 1, RESTAGE_TICKS);
    const bool restages =
        editor->ticks_since_change == RESTAGE_TICKS && !editor->stroke.open && !is_staged(editor);
    if (restages)
        restage(editor);
    refresh_view(game);
    const bool flows =
        editor->ticks_since_change < RESTAGE_TICKS || (!was_settled && play_has_goal(&board->play));
    return board_view_tick(&board->shown) || restages || flows;
}
