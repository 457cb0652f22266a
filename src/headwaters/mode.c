/* The Headwaters mode: tool strokes, the actions and their keys, and the tick. */
#include "base/maths.h"
#include "game/actions.h"
#include "game/dispatch.h"
#include "headwaters/land_boards.h"
#include "headwaters/map/level_map.h"

#include <stdlib.h>

enum { FAST_SPEED = 6 };

/* Water that gains or loses less than this in a tick looks still. */
enum { STILL_WATER_CHANGE = WATER_BLOCK / 256 };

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

static void apply_brush(Game *game, Cell cell)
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

static void begin_stroke(Game *game, Tool tool)
{
    headwaters_of(game)->stroke = (ToolStroke){.open = true, .tool = tool, .last = {-1, -1}};
}

/* Steps from the last cell without diagonals, so that a quick drag leaves a channel that water can follow. */
static void continue_stroke(Game *game, Cell cell)
{
    Headwaters *state = headwaters_of(game);
    ToolStroke *stroke = &state->stroke;
    if (!stroke->open || !board_holds(&state->play.level.board, cell))
        return;
    if (stroke->last.x < 0) {
        stroke->last = cell;
        (stroke->tool == TOOL_SPRING ? place_spring : apply_brush)(game, cell);
    }
    while (stroke->tool != TOOL_SPRING && !cell_equal(stroke->last, cell)) {
        if (abs(cell.x - stroke->last.x) >= abs(cell.y - stroke->last.y))
            stroke->last.x += cell.x > stroke->last.x ? 1 : -1;
        else
            stroke->last.y += cell.y > stroke->last.y ? 1 : -1;
        apply_brush(game, stroke->last);
    }
}

/* A whole stroke on one cell. */
static void use_tool_once(Game *game, Tool tool, Cell cell)
{
    begin_stroke(game, tool);
    continue_stroke(game, cell);
    headwaters_of(game)->stroke.open = false;
}

/* Only free play has the spring tool. */
static Tool wrap_tool_index(const Headwaters *state, int tool)
{
    return (Tool)wrap(tool, state->kind == BOARD_FREE_PLAY ? TOOL_SPRING + 1 : TOOL_BUILD + 1);
}

static void on_stroke(Game *game, const Command *command)
{
    Headwaters *state = headwaters_of(game);
    if (command->release) {
        /* The pointer may have moved on since the last tick. Older recordings dropped that cell. */
        if (game->pointing && game->method != METHOD_FIRST)
            continue_stroke(game, game->pointer);
        state->stroke.open = false;
        return;
    }
    const Tool other = state->tool == TOOL_BUILD ? TOOL_DIG : TOOL_BUILD;
    if (!command->held)
        begin_stroke(game, argument(command) ? other : state->tool);
    if (game->pointing)
        continue_stroke(game, game->pointer);
}

static void on_choose_tool(Game *game, const Command *command)
{
    headwaters_of(game)->tool = wrap_tool_index(headwaters_of(game), command->x);
}

static void on_next_tool(Game *game, const Command *command)
{
    (void)command;
    headwaters_of(game)->tool = wrap_tool_index(headwaters_of(game), (int)headwaters_of(game)->tool + 1);
}

void headwaters_move_cursor(Game *game, const Command *command)
{
    Headwaters *state = headwaters_of(game);
    const Board *board = &state->play.level.board;
    const int way = argument(command), sign = way == UP || way == LEFT ? -1 : 1;
    const Cell axis = (way == UP || way == DOWN ? camera_row_step : camera_column_step)(&state->shown.camera);
    if (state->has_cursor)
        state->cursor = (Cell){clamp_int(state->cursor.x + sign * axis.x, 0, board->width - 1),
                               clamp_int(state->cursor.y + sign * axis.y, 0, board->height - 1)};
    state->has_cursor = true;
}

static void open_next_board(Game *game)
{
    const Headwaters *state = headwaters_of(game);
    if (state->origin && state->origin->next.action)
        game_apply(game, &(Command){state->origin->next.action, .x = state->number});
    else if (state->kind == BOARD_PUZZLE)
        request_next_puzzle(game);
    else if (state->kind == BOARD_LEVEL && state->next_level != NO_LEVEL)
        open_level(game, state->next_level);
    else
        open_level_map(game);
}

static void on_next_board(Game *game, const Command *command)
{
    (void)command;
    if (headwaters_of(game)->play.won)
        open_next_board(game);
}

static void on_lead_to(Game *game, const Command *command)
{
    headwaters_of(game)->next_level = clamp_int(command->x, NO_LEVEL, LAST_LEVEL);
}

static void on_back(Game *game, const Command *command)
{
    (void)command;
    const Headwaters *state = headwaters_of(game);
    if (state->origin && state->origin->back.action)
        game_apply(game, &(Command){state->origin->back.action, .x = state->number});
    else
        game_set_mode(game, MODE_EXPLORE);
}

static void on_focus(Game *game, const Command *command)
{
    (void)command;
    game_post(game, (Event){EVENT_REQUEST, .request = command_for(&window_actions[WINDOW_FOCUS])});
}

/* A gamepad has no button to spare, so one does both. */
static void on_next_or_focus(Game *game, const Command *command)
{
    (headwaters_of(game)->play.won ? on_next_board : on_focus)(game, command);
}

/* After a win, the gamepad's main button opens the next board. */
static void on_tool_at_cursor(Game *game, const Command *command)
{
    Headwaters *state = headwaters_of(game);
    const Tool tool = (Tool)argument(command);
    if (state->play.won && tool == TOOL_DIG)
        open_next_board(game);
    else if (!state->has_cursor)
        state->has_cursor = true;
    else if (wrap_tool_index(state, (int)tool) == tool)
        use_tool_once(game, tool, state->cursor);
}

static void on_move_block(Game *game, const Command *command)
{
    use_tool_once(game, argument(command) < 0 ? TOOL_DIG : TOOL_BUILD, (Cell){command->x, command->y});
}

static void on_undo_or_redo(Game *game, const Command *command)
{
    Headwaters *state = headwaters_of(game);
    const bool undo = argument(command) < 0;
    state->stroke.open = false;
    state->hint = (Move){0};
    if ((undo ? play_undo : play_redo)(&state->play))
        game_post(game, (Event){EVENT_CUE, .cue = CUE_HOP});
    else
        game_notify(game, "Nothing to %s", undo ? "undo" : "redo");
}

static void on_restart(Game *game, const Command *command)
{
    (void)command;
    Headwaters *state = headwaters_of(game);
    state->stroke.open = false;
    state->hint = (Move){0};
    if (state->play.done > 0)
        game_post(game, (Event){EVENT_CUE, .cue = CUE_HOP});
    play_restart(&state->play);
}

static void on_toggle_fast(Game *game, const Command *command)
{
    (void)command;
    headwaters_of(game)->fast = !headwaters_of(game)->fast;
}

static void on_toggle_heights(Game *game, const Command *command)
{
    (void)command;
    headwaters_of(game)->numbers_every_cell = !headwaters_of(game)->numbers_every_cell;
}

static void on_menu(Game *game, const Command *command)
{
    (void)command;
    game_toggle_screen(game, SCREEN_BOARD_MENU);
}

static void on_hint(Game *game, const Command *command)
{
    (void)command;
    Headwaters *state = headwaters_of(game);
    if (state->hints_read < level_hint_count(&state->play.level)) {
        state->hints_read++;
        state->hints_taken++;
        return;
    }
    const bool was_marked = state->hint.change != 0;
    state->hint = play_hint(&state->play);
    state->hints_taken += state->hint.change != 0 && !was_marked;
    if (state->hint.change != 0)
        state->tool = state->hint.change > 0 ? TOOL_BUILD : TOOL_DIG;
    if (state->play.level.par == 0 && state->play.level.stated_par > 0)
        game_notify(game, "This level came without its answer, so it has no hints");
    else if (state->play.level.par == 0)
        game_notify(game, "This board has no known solution to hint at");
    else if (state->hint.change == 0 && !state->play.won)
        game_notify(game, "Every block is in place: give the water time");
}

static void on_toggle_rain(Game *game, const Command *command)
{
    (void)command;
    Headwaters *state = headwaters_of(game);
    state->play.raining = state->kind == BOARD_FREE_PLAY && !state->play.raining;
}

static void on_resize_brush(Game *game, const Command *command)
{
    Headwaters *state = headwaters_of(game);
    if (state->kind == BOARD_FREE_PLAY)
        state->brush_radius = clamp_int(state->brush_radius + argument(command), 0, MAX_BRUSH_RADIUS);
}

static void on_level_map(Game *game, const Command *command)
{
    (void)command;
    open_level_map(game);
}

static void on_open_level(Game *game, const Command *command)
{
    const int count = game->method == METHOD_FIRST ? CLASSIC_COUNT : LEVEL_COUNT;
    open_level(game, clamp_int(command->x, 1, count) - 1);
}

static void on_resume_move(Game *game, const Command *command)
{
    const Move move = {{command->x, command->y}, command->amount < 0 ? -1 : 1};
    if (game->mode == MODE_HEADWATERS)
        play_move(&headwaters_of(game)->play, move, argument(command));
}

static void on_resume(Game *game, const Command *command)
{
    if (game->mode == MODE_HEADWATERS)
        resume_level(game, command->x, command->y);
}

static void on_free_play(Game *game, const Command *command)
{
    (void)command;
    open_free_play(game);
}

// clang-format off
const Action headwaters_actions[] = {
    [HEADWATERS_LEVELS]         = {"headwaters",     "J",                   NULL,           ON_PRESS,   IN_ROAM,  NULL,              0,           "The levels"},
    [HEADWATERS_PUZZLE]         = {"puzzle-here",    "Shift+J",             NULL,           ON_PRESS,   IN_ROAM,  on_puzzle_here,    0,           "A puzzle on this land"},
    [HEADWATERS_FREE_PLAY]      = {"free-play",      "Ctrl+J",              NULL,           ON_PRESS,   IN_ROAM,  on_free_play,      0,           "Free play on this land"},
    [HEADWATERS_USE_TOOL]       = {"use-tool",       "Drag",                NULL,           WHILE_HELD, IN_OWNER, on_stroke,         false,       "Dig (right button: build)"},
    [HEADWATERS_USE_OTHER_TOOL] = {"use-other-tool", NULL,                  NULL,           WHILE_HELD, IN_OWNER, on_stroke,         true,        NULL},
    [HEADWATERS_TOOL]           = {"tool",           NULL,                  NULL,           ON_PRESS,   IN_OWNER, on_choose_tool,    0,           NULL},
    [HEADWATERS_NEXT_TOOL]      = {"next-tool",      "X",                   NULL,           ON_PRESS,   IN_OWNER, on_next_tool,      0,           "Swap the two"},
    [HEADWATERS_CURSOR_LEFT]    = {"cursor-left",    "Left",                "dpleft",       REPEATS,    IN_OWNER, headwaters_move_cursor, LEFT,        "Choose a block"},
    [HEADWATERS_CURSOR_RIGHT]   = {"cursor-right",   "Right",               "dpright",      REPEATS,    IN_OWNER, headwaters_move_cursor, RIGHT,       NULL},
    [HEADWATERS_CURSOR_UP]      = {"cursor-up",      "Up",                  "dpup",         REPEATS,    IN_OWNER, headwaters_move_cursor, UP,          NULL},
    [HEADWATERS_CURSOR_DOWN]    = {"cursor-down",    "Down",                "dpdown",       REPEATS,    IN_OWNER, headwaters_move_cursor, DOWN,        NULL},
    [HEADWATERS_DIG_HERE]       = {"dig-here",       "D",                   "a",            ON_PRESS,   IN_OWNER, on_tool_at_cursor, TOOL_DIG,    "Dig, build there"},
    [HEADWATERS_BUILD_HERE]     = {"build-here",     "B",                   "x",            ON_PRESS,   IN_OWNER, on_tool_at_cursor, TOOL_BUILD,  NULL},
    [HEADWATERS_DIG]            = {"dig",            NULL,                  NULL,           ON_PRESS,   IN_OWNER, on_move_block,     -1,          NULL},
    [HEADWATERS_BUILD]          = {"build",          NULL,                  NULL,           ON_PRESS,   IN_OWNER, on_move_block,     1,           NULL},
    [HEADWATERS_UNDO]           = {"undo-move",      "Ctrl+Z",              "b",            REPEATS,    IN_OWNER, on_undo_or_redo,   -1,          "Undo, redo"},
    [HEADWATERS_REDO]           = {"redo-move",      "Ctrl+Y Ctrl+Shift+Z", "lefttrigger",  REPEATS,    IN_OWNER, on_undo_or_redo,   1,           NULL},
    [HEADWATERS_RESTART]        = {"restart",        "Backspace",           "leftstick",    ON_PRESS,   IN_OWNER, on_restart,        0,           "Start again"},
    [HEADWATERS_FAST]           = {"fast-forward",   "F",                   "righttrigger", ON_PRESS,   IN_OWNER, on_toggle_fast,    0,           "Fast-forward"},
    [HEADWATERS_HINT]           = {"show-move",      "Space",               "y",            ON_PRESS,   IN_OWNER, on_hint,           0,           "A hint"},
    [HEADWATERS_HEIGHTS]        = {"heights",        "I",                   NULL,           ON_PRESS,   IN_OWNER, on_toggle_heights, 0,           "Number every height"},
    [HEADWATERS_NEXT]           = {"next-board",     "Enter",               NULL,           ON_PRESS,   IN_OWNER, on_next_board,     0,           "The next, after a win"},
    [HEADWATERS_LEVEL_MAP]      = {"level-map",      "L",                   "back",         ON_PRESS,   IN_OWNER, on_level_map,      0,           "The level map"},
    [HEADWATERS_FOCUS]          = {"board-focus",    "F10",                 NULL,           ON_PRESS,   IN_OWNER, on_focus,          0,           "Move among the buttons"},
    [HEADWATERS_NEXT_OR_FOCUS]  = {"next-or-focus",  NULL,                  "rightstick",   ON_PRESS,   IN_OWNER, on_next_or_focus,  0,           NULL},
    [HEADWATERS_MENU]           = {"board-menu",     NULL,                  NULL,           ON_PRESS,   IN_OWNER, on_menu,           0,           NULL},
    [HEADWATERS_SPRING_HERE]    = {"spring-here",    "S",                   NULL,           ON_PRESS,   IN_OWNER, on_tool_at_cursor, TOOL_SPRING, "Free play: a spring, rain"},
    [HEADWATERS_RAIN]           = {"rain",           "R",                   NULL,           ON_PRESS,   IN_OWNER, on_toggle_rain,    0,           NULL},
    [HEADWATERS_SMALLER]        = {"smaller-spade",  "[",                   NULL,           ON_PRESS,   IN_OWNER, on_resize_brush,   -1,          "Free play: brush size"},
    [HEADWATERS_LARGER]         = {"larger-spade",   "]",                   NULL,           ON_PRESS,   IN_OWNER, on_resize_brush,   1,           NULL},
    [HEADWATERS_OPEN_LEVEL]     = {"open-level",     NULL,                  NULL,           ON_PRESS,   IN_ALL,   on_open_level,     0,           NULL},
    [HEADWATERS_MAKE_PUZZLE]    = {"make-puzzle",    NULL,                  NULL,           ON_PRESS,   IN_ALL,   NULL,              0,           NULL},
    [HEADWATERS_OPEN_PUZZLE]    = {"open-puzzle",    NULL,                  NULL,           ON_PRESS,   IN_ALL,   on_open_puzzle,    0,           NULL},
    [HEADWATERS_OPEN_RIVER_PUZZLE] = {"open-river-puzzle", NULL,            NULL,           ON_PRESS,   IN_ALL,   on_open_river_puzzle, 0,        NULL},
    [HEADWATERS_RESUME_STROKE]  = {"resume-stroke",  NULL,                  NULL,           ON_PRESS,   IN_ALL,   on_resume_move,    true,        NULL},
    [HEADWATERS_RESUME_MOVE]    = {"resume-move",    NULL,                  NULL,           ON_PRESS,   IN_ALL,   on_resume_move,    false,       NULL},
    [HEADWATERS_RESUME]         = {"resume-level",   NULL,                  NULL,           ON_PRESS,   IN_ALL,   on_resume,         0,           NULL},
    [HEADWATERS_BACK]           = {"leave-board",    NULL,                  NULL,           ON_PRESS,   IN_OWNER, on_back,           0,           NULL},
    [HEADWATERS_LEAD_TO]        = {"lead-to-level",  NULL,                  NULL,           ON_PRESS,   IN_ALL,   on_lead_to,        0,           NULL},
    [HEADWATERS_EDIT]           = {"edit-level",     "Ctrl+E",              NULL,           ON_PRESS,   IN_OWNER, NULL,              0,           "Edit this board"},
    [HEADWATERS_MY_LEVELS]      = {"my-levels",      "Shift+L",             NULL,           ON_PRESS,   IN_ROAM,  NULL,              0,           "My levels"},
    [HEADWATERS_PASTE]          = {"paste-level",    "Ctrl+V",              NULL,           ON_PRESS,   IN_ALL,   NULL,              0,           "Paste a level"},
    [HEADWATERS_COPY_LINK]      = {"copy-level",     NULL,                  NULL,           ON_PRESS,   IN_OWNER, NULL,              0,           NULL},
    [HEADWATERS_SAVE_CLIP]      = {"save-win-clip",  NULL,                  NULL,           ON_PRESS,   IN_OWNER, NULL,              0,           NULL},
};
// clang-format on

static void destroy_state(Game *game)
{
    play_free(&headwaters_of(game)->play);
}

static void leave(Game *game)
{
    game->pointing = false;
    game_close_screen(game, SCREEN_LEVEL_MAP);
    game_close_screen(game, SCREEN_BOARD_MENU);
}

void headwaters_follow_pointer(Game *game)
{
    Headwaters *state = headwaters_of(game);
    const bool on_board = game->pointing && board_holds(&state->play.level.board, game->pointer);
    const Cell pointer = on_board ? game->pointer : (Cell){-1, -1};
    if (cell_equal(pointer, state->pointer_seen))
        return;
    state->pointer_seen = pointer;
    state->has_cursor = on_board;
    if (on_board)
        state->cursor = pointer;
}

/* Call before refreshing the view, which still holds each piece's state from the last tick. */
static void post_events(Game *game)
{
    const Headwaters *state = headwaters_of(game);
    const Play *play = &state->play;
    for (int i = 0; i < play->level.board.piece_count; i++) {
        const bool fine = play->troubles[i] == TROUBLE_NONE;
        if (fine != state->shown.blooming[i] &&
            (!fine || piece_types[play->level.board.pieces[i].kind].is_goal))
            game_post(game, (Event){EVENT_CUE, .cue = fine ? CUE_BLOOM : CUE_WILT});
    }
    if (play->won_ticks != 1)
        return;
    game_post(game, (Event){EVENT_CUE, .cue = CUE_WON});
    if (state->kind == BOARD_LEVEL)
        game_post(game, (Event){EVENT_LEVEL_WON,
                                .level = {state->number, play_spent(play), headwaters_stars(state)}});
    else if (state->origin)
        game_post(game, (Event){EVENT_GUEST_WON, .guest = {state->origin, state->number, play_spent(play),
                                                           headwaters_stars(state)}});
}

/* Returns whether the picture needs redrawing. */
static bool tick(Game *game)
{
    Headwaters *state = headwaters_of(game);
    Play *play = &state->play;
    const int64_t water_before = play->water.poured - play->water.lost;
    const bool was_settled = play->settled;
    play->never_hurries = game->method == METHOD_FIRST;
    play_tick(play, state->fast ? FAST_SPEED : 1);
    headwaters_follow_pointer(game);
    post_events(game);
    headwaters_refresh_view(game);
    const bool eased = board_view_tick(&state->shown);
    const bool flowed = llabs(play->water.poured - play->water.lost - water_before) > STILL_WATER_CHANGE;
    const bool celebrating = play->won && play->won_ticks < 4 * TICKS_PER_SECOND;
    return eased || flowed || play->settled != was_settled || celebrating;
}

static Stage stage(Game *game)
{
    return (Stage){&board_stage, &headwaters_of(game)->shown};
}

const Mode headwaters_mode = {
    .hud = &headwaters_hud,
    .stage = stage,
    .actions = {"Headwaters", headwaters_actions, HEADWATERS_ACTION_COUNT},
    .scopes = IN_VIEW,
    .click = &headwaters_actions[HEADWATERS_USE_TOOL],
    .right_click = &headwaters_actions[HEADWATERS_USE_OTHER_TOOL],
    .back = &headwaters_actions[HEADWATERS_BACK],
    .ends_with_map = true,
    .widest_span = BOARD_MAX_SIDE,
    .state_size = sizeof(Headwaters),
    .free = destroy_state,
    .leave = leave,
    .tick = tick,
};
