/* The editor's actions and their keys. */
#include "base/memory.h"
#include "game/actions.h"
#include "headwaters/editor/editor.h"

static void request(Game *game, const Action *action)
{
    game_post(game, (Event){EVENT_REQUEST, .request = command_for(action)});
}

static void on_stroke(Game *game, const Command *command)
{
    if (!command->held && !command->release)
        stroke_begin(game, argument(command));
    /* On a release too, since the pointer may have moved on since the last tick. */
    if (game->pointing)
        stroke_continue(game, game->pointer);
    if (command->release)
        stroke_end(game);
}

static void on_use_at_cursor(Game *game, const Command *command)
{
    Headwaters *board = headwaters_of(game);
    if (board->has_cursor) {
        stroke_begin(game, argument(command));
        stroke_continue(game, board->cursor);
        stroke_end(game);
    }
    board->has_cursor = true;
}

static void take_tool(Game *game, EditTool tool)
{
    Editor *editor = editor_of(game);
    stroke_end(game);
    editor_show_answer(game, 0);
    editor->tool = tool;
    editor->is_carrying = false;
}

static void on_tool(Game *game, const Command *command)
{
    take_tool(game, (EditTool)wrap(command->x, EDIT_TOOL_COUNT));
}

static void on_material(Game *game, const Command *command)
{
    take_tool(game, EDIT_PAINT);
    editor_of(game)->material = (Material)clamp_int(command->x, MATERIAL_SEA, MATERIAL_COUNT - 1);
}

static void on_piece(Game *game, const Command *command)
{
    take_tool(game, EDIT_PLACE);
    editor_of(game)->kind = (PieceKind)wrap(command->x, PIECE_KIND_COUNT);
}

static void on_next_choice(Game *game, const Command *command)
{
    Editor *editor = editor_of(game);
    if (editor->tool == EDIT_PLACE)
        editor->kind = (PieceKind)wrap((int)editor->kind + argument(command), PIECE_KIND_COUNT);
    if (editor->tool != EDIT_PAINT)
        return;
    int place = 0;
    while (place + 1 < COUNT_OF(paint_materials) && paint_materials[place] != editor->material)
        place++;
    editor->material = paint_materials[wrap(place + argument(command), COUNT_OF(paint_materials))];
}

/* With an argument, it takes the next. */
static void on_ink(Game *game, const Command *command)
{
    Editor *editor = editor_of(game);
    const PieceType *type = &piece_types[editor->kind];
    const int first = (int)type->default_ink, count = (int)type->last_ink + 1 - first;
    Ink *ink = &editor->inks[editor->kind];
    *ink = (Ink)(first + wrap((argument(command) ? (int)*ink + 1 : command->x) - first, count));
}

static void on_undo_or_redo(Game *game, const Command *command)
{
    if (editor_step_history(game, argument(command)))
        game_post(game, (Event){EVENT_CUE, .cue = CUE_HOP});
    else
        game_notify(game, "Nothing to %s", argument(command) < 0 ? "undo" : "redo");
}

static void on_toggle_heights(Game *game, const Command *command)
{
    (void)command;
    headwaters_of(game)->numbers_every_cell = !headwaters_of(game)->numbers_every_cell;
}

static void on_toggle_screen(Game *game, const Command *command)
{
    stroke_end(game);
    game_toggle_screen(game, (ScreenId)argument(command));
}

static void on_try(Game *game, const Command *command)
{
    (void)command;
    if (editor_check_ready(game))
        headwaters_open_guest(game, &editor_of(game)->level, &editor_origin, 0);
}

static void on_resume(Game *game, const Command *command)
{
    (void)command;
    if (headwaters_plays_guest(game, &editor_origin))
        editor_resume(game);
}

static void on_prove(Game *game, const Command *command)
{
    (void)command;
    editor_show_answer(game, 0);
    if (editor_check_ready(game))
        request(game, &editor_actions[EDITOR_SEARCH]);
}

/* Steps through the answers, and back to the level as it starts. */
static void on_show(Game *game, const Command *command)
{
    (void)command;
    const Editor *editor = editor_of(game);
    const int solutions = editor_search_stage(editor) == SEARCH_ENDED ? editor->search.proof.solutions : 0;
    if (solutions == 0)
        editor_refuse(game, "There is no answer to show until the level is proved");
    else
        editor_show_answer(game, (editor->shown_answer + 1) % (min_int(solutions, PROOF_KEPT_ANSWERS) + 1));
}

static void on_send(Game *game, const Command *command)
{
    (void)command;
    if (!editor_check_ready(game))
        return;
    if (level_par(&editor_of(game)->level) == 0)
        game_toggle_screen(game, SCREEN_SEND_DIALOG);
    else
        request(game, &editor_actions[EDITOR_COPY_LINK]);
}

static void on_focus(Game *game, const Command *command)
{
    (void)command;
    request(game, &window_actions[WINDOW_FOCUS]);
}

static void on_panel_tab(Game *game, const Command *command)
{
    editor_of(game)->panel_shows_words = command->x != 0;
}

static void on_biome(Game *game, const Command *command)
{
    Level level = editor_of(game)->level;
    level.board.biome = (Biome)wrap(command->x, BIOME_COUNT);
    editor_change(game, &level, false);
}

static int stepped_side(int side, int way)
{
    return way < 0 ? side - (side > BOARD_MIN_SIDE) : side + (side < BOARD_MAX_SIDE);
}

static void on_resize(Game *game, const Command *command)
{
    Editor *editor = editor_of(game);
    Level level = editor->level;
    int sides[] = {level.board.width, level.board.height};
    sides[argument(command)] = stepped_side(sides[argument(command)], command->x);
    editor->stroke.open = editor->is_carrying = false;
    const char *refusal = board_resize(&level.board, sides[0], sides[1]);
    if (refusal)
        editor_refuse(game, refusal);
    else
        editor_change(game, &level, false);
}

/* The limit is in blocks, of which a carry takes two. It stays the same number of moves. */
static void on_carry(Game *game, const Command *command)
{
    (void)command;
    Level level = editor_of(game)->level;
    Board *board = &level.board;
    board->carries = !board->carries;
    board->limit = board->carries ? min_int(2 * board->limit, MAX_SOLUTION_MOVES) : (board->limit + 1) / 2;
    editor_change(game, &level, false);
}

static void on_limit(Game *game, const Command *command)
{
    Level level = editor_of(game)->level;
    const int step = (level.board.carries ? 2 : 1) * (command->x < 0 ? -1 : 1);
    /* The first limit leaves room for the known answer. */
    const int least = level.board.limit == 0 && step > 0 ? level_par(&level) : 0;
    level.board.limit = clamp_int(level.board.limit + step, least, MAX_SOLUTION_MOVES);
    editor_change(game, &level, false);
}

// clang-format off
const Action editor_actions[] = {
    [EDITOR_USE_TOOL]        = {"edit-stroke",          "Drag",                NULL,           WHILE_HELD, IN_OWNER, on_stroke,         false, "The tool (right: its opposite)"},
    [EDITOR_USE_OPPOSITE]    = {"edit-opposite-stroke", NULL,                  NULL,           WHILE_HELD, IN_OWNER, on_stroke,         true,  NULL},
    [EDITOR_TOOL]            = {"edit-tool",            "1 2 3 4 5 6",         NULL,           ON_PRESS,   IN_OWNER, on_tool,           0,     "Choose a tool"},
    [EDITOR_PREVIOUS_CHOICE] = {"edit-previous-choice", "[",                   NULL,           ON_PRESS,   IN_OWNER, on_next_choice,    -1,    "Another paint or piece"},
    [EDITOR_NEXT_CHOICE]     = {"edit-next-choice",     "]",                   "y",            ON_PRESS,   IN_OWNER, on_next_choice,    1,     NULL},
    [EDITOR_NEXT_INK]        = {"edit-next-ink",        "K",                   NULL,           ON_PRESS,   IN_OWNER, on_ink,            true,  "Another ink"},
    [EDITOR_CURSOR_LEFT]     = {"edit-left",            "Left",                "dpleft",       REPEATS,    IN_OWNER, headwaters_move_cursor, LEFT,  "Choose a cell"},
    [EDITOR_CURSOR_RIGHT]    = {"edit-right",           "Right",               "dpright",      REPEATS,    IN_OWNER, headwaters_move_cursor, RIGHT, NULL},
    [EDITOR_CURSOR_UP]       = {"edit-up",              "Up",                  "dpup",         REPEATS,    IN_OWNER, headwaters_move_cursor, UP,    NULL},
    [EDITOR_CURSOR_DOWN]     = {"edit-down",            "Down",                "dpdown",       REPEATS,    IN_OWNER, headwaters_move_cursor, DOWN,  NULL},
    [EDITOR_USE_HERE]        = {"edit-here",            "Space",               "a",            ON_PRESS,   IN_OWNER, on_use_at_cursor,  false, "The tool there, its opposite"},
    [EDITOR_OPPOSITE_HERE]   = {"edit-opposite-here",   "Backspace",           "x",            ON_PRESS,   IN_OWNER, on_use_at_cursor,  true,  NULL},
    [EDITOR_UNDO]            = {"edit-undo",            "Ctrl+Z",              "lefttrigger",  REPEATS,    IN_OWNER, on_undo_or_redo,   -1,    "Undo, redo"},
    [EDITOR_REDO]            = {"edit-redo",            "Ctrl+Y Ctrl+Shift+Z", "righttrigger", REPEATS,    IN_OWNER, on_undo_or_redo,   1,     NULL},
    [EDITOR_HEIGHTS]         = {"edit-heights",         "I",                   NULL,           ON_PRESS,   IN_OWNER, on_toggle_heights, 0,     "Number every height"},
    [EDITOR_PANEL]           = {"level-panel",          "O",                   "back",         ON_PRESS,   IN_OWNER, on_toggle_screen,  SCREEN_LEVEL_PANEL, "Setting, size, rules, words"},
    [EDITOR_TRY]             = {"try-level",            "Enter",               "leftstick",    ON_PRESS,   IN_OWNER, on_try,            0,     "Try the level"},
    [EDITOR_PROVE]           = {"prove-level",          "Shift+Enter",         NULL,           ON_PRESS,   IN_OWNER, on_prove,          0,     "Prove it, or stop"},
    [EDITOR_SHOW]            = {"show-answer",          "A",                   NULL,           ON_PRESS,   IN_OWNER, on_show,           0,     "Show each answer"},
    [EDITOR_SEND]            = {"send-level",           "S",                   NULL,           ON_PRESS,   IN_OWNER, on_send,           0,     "Send it as a link"},
    [EDITOR_FOCUS]           = {"edit-focus",           "F10",                 "rightstick",   ON_PRESS,   IN_OWNER, on_focus,          0,     "Move among the buttons"},
    [EDITOR_MENU]            = {"editor-menu",          NULL,                  NULL,           ON_PRESS,   IN_OWNER, on_toggle_screen,  SCREEN_EDITOR_MENU, NULL},
    [EDITOR_MATERIAL]        = {"edit-material",        NULL,                  NULL,           ON_PRESS,   IN_OWNER, on_material,       0,     NULL},
    [EDITOR_PIECE]           = {"edit-piece",           NULL,                  NULL,           ON_PRESS,   IN_OWNER, on_piece,          0,     NULL},
    [EDITOR_INK]             = {"edit-ink",             NULL,                  NULL,           ON_PRESS,   IN_OWNER, on_ink,            false, NULL},
    [EDITOR_PANEL_TAB]       = {"level-panel-tab",      NULL,                  NULL,           ON_PRESS,   IN_OWNER, on_panel_tab,      0,     NULL},
    [EDITOR_BIOME]           = {"level-setting",        NULL,                  NULL,           ON_PRESS,   IN_OWNER, on_biome,          0,     NULL},
    [EDITOR_WIDTH]           = {"level-width",          NULL,                  NULL,           ON_PRESS,   IN_OWNER, on_resize,         0,     NULL},
    [EDITOR_HEIGHT]          = {"level-depth",          NULL,                  NULL,           ON_PRESS,   IN_OWNER, on_resize,         1,     NULL},
    [EDITOR_CARRY]           = {"level-carry",          NULL,                  NULL,           ON_PRESS,   IN_OWNER, on_carry,          0,     NULL},
    [EDITOR_LIMIT]           = {"level-limit",          NULL,                  NULL,           ON_PRESS,   IN_OWNER, on_limit,          0,     NULL},
    [EDITOR_RESUME]          = {"resume-editing",       NULL,                  NULL,           ON_PRESS,   IN_VIEW,  on_resume,         0,     NULL},
    [EDITOR_SEARCH]          = {"search-level",         NULL,                  NULL,           ON_PRESS,   IN_OWNER, NULL,              0,     NULL},
    [EDITOR_COPY_LINK]       = {"copy-edited-level",    NULL,                  NULL,           ON_PRESS,   IN_OWNER, NULL,              0,     NULL},
    [EDITOR_WORDS]           = {"level-words",          "F2",                  NULL,           ON_PRESS,   IN_OWNER, NULL,              0,     "Type its title"},
    [EDITOR_SAVE]            = {"save-edited-level",    "Ctrl+S",              NULL,           ON_PRESS,   IN_OWNER, NULL,              0,     "Save it as a file"},
    [EDITOR_MY_LEVELS]       = {"editor-my-levels",     "L",                   NULL,           ON_PRESS,   IN_OWNER, NULL,              0,     "My levels"},
};
// clang-format on

static void init(Game *game)
{
    Editor *editor = editor_of(game);
    editor_stage_init(&editor->stage);
    editor->material = MATERIAL_ROCK;
    editor->kind = PIECE_GARDEN;
    for (PieceKind kind = 0; kind < PIECE_KIND_COUNT; kind++)
        editor->inks[kind] = piece_types[kind].default_ink;
}

static void destroy_state(Game *game)
{
    free(editor_of(game)->versions);
}

static void leave(Game *game)
{
    static const ScreenId own[] = {SCREEN_EDITOR_MENU, SCREEN_LEVEL_PANEL, SCREEN_WORDS_DIALOG,
                                   SCREEN_SEND_DIALOG};
    editor_of(game)->stroke.open = editor_of(game)->is_carrying = game->pointing = false;
    for (int i = 0; i < COUNT_OF(own); i++)
        game_close_screen(game, own[i]);
}

static Stage stage(Game *game)
{
    return (Stage){&editor_of(game)->stage, &headwaters_of(game)->shown};
}

const Mode editor_mode = {
    .hud = &editor_hud,
    .stage = stage,
    .actions = {"The level editor", editor_actions, EDITOR_ACTION_COUNT},
    .scopes = IN_VIEW,
    .click = &editor_actions[EDITOR_USE_TOOL],
    .right_click = &editor_actions[EDITOR_USE_OPPOSITE],
    .ends_with_map = true,
    .widest_span = 1.5 * BOARD_MAX_SIDE,
    .state_size = sizeof(Editor),
    .init = init,
    .free = destroy_state,
    .leave = leave,
    .tick = editor_tick,
};
