/* The sculpting mode: its actions and their keys, and the brush's tint on the ground. */
#include "base/maths.h"
#include "game/number_pad.h"
#include "sculpt/sculpt.h"
#include "terrain/units.h"

static void on_toggle_sculpting(Game *game, const Command *command)
{
    (void)command;
    game_set_mode(game, game->mode == MODE_SCULPT ? MODE_EXPLORE : MODE_SCULPT);
}

static SculptTarget target_of(const Game *game)
{
    return (SculptTarget){
        game->terrain,      game->history, camera_span(&game->view.camera), view_brush_relief(&game->view),
        game->as_version_1, game->method};
}

/* The ramp and the ruler go from the press to the release. */
static bool drag_line(Game *game, const Command *command, Error *error)
{
    Sculptor *sculptor = sculptor_of(game);
    if (command->release) {
        const SculptTarget target = target_of(game);
        const bool lays_ramp = sculptor->drawing_line && sculptor->tool == SCULPT_TOOL_RAMP;
        sculptor->drawing_line = false;
        sculptor->has_line &= !lays_ramp;
        return !lays_ramp || sculptor_lay_ramp(sculptor, &target, error);
    }
    if (game->pointing) {
        sculptor->first = sculptor->drawing_line ? sculptor->first : game->pointer;
        sculptor->last = game->pointer;
        sculptor->drawing_line = sculptor->has_line = true;
    }
    return true;
}

static void on_paint(Game *game, const Command *command)
{
    Sculptor *sculptor = sculptor_of(game);
    const SculptTarget target = target_of(game);
    Error error;
    bool ok = true;
    if (sculptor_draws_lines(sculptor))
        ok = drag_line(game, command, &error);
    else if (game->pointing && !command->release)
        ok = sculptor_paint(sculptor, &target, game->pointer, &error);
    if (command->release)
        undo_end_stroke(game->history);
    if (!ok)
        game_report(game, &error);
}

static void select_tool(Game *game, int tool)
{
    Sculptor *sculptor = sculptor_of(game);
    sculptor->tool = tool;
    sculptor->drawing_line = sculptor->has_line = false;
}

static void on_next_brush(Game *game, const Command *command)
{
    select_tool(game,
                wrap(min_int(sculptor_of(game)->tool, BRUSH_COUNT - 1) + argument(command), BRUSH_COUNT));
}

static void on_next_tool(Game *game, const Command *command)
{
    (void)command;
    select_tool(game, (sculptor_of(game)->tool + 1) % SCULPT_TOOL_COUNT);
}

static void on_choose_tool(Game *game, const Command *command)
{
    select_tool(game, wrap(command->x, SCULPT_TOOL_COUNT));
}

static void on_slide(Game *game, const Command *command)
{
    Sculptor *sculptor = sculptor_of(game);
    const float amount = clamp_float(command->amount, 0, 1);
    if (argument(command) == SCULPT_SET_SIZE)
        sculptor->size = 1 + (int)lroundf(amount * (BRUSH_SIZES - 1));
    else if (argument(command) == SCULPT_SET_STRENGTH)
        sculptor->strength = 1 + (int)lroundf(amount * (BRUSH_STRENGTHS - 1));
    else
        sculptor->erosion = max_float(roundf(amount * 20), 1) / 20;
}

/* With no number, the brush goes back to the height at which each stroke starts. */
static void take_height(Game *game, int index, double shown)
{
    (void)index;
    sculptor_of(game)->typed_level = height_from_shown(&game->terrain->map, shown);
}

static void on_type_height(Game *game, const Command *command)
{
    (void)command;
    const NumberField field = {"Flatten to", height_unit(&game->terrain->map), "where each stroke starts",
                               .least = -INFINITY, .most = INFINITY};
    select_tool(game, BRUSH_FLATTEN);
    game_toggle_screen(game, SCREEN_NUMBER_PAD);
    number_pad_open(game, &field, take_height, 0);
}

static void on_ask_to_reshape(Game *game, const Command *command)
{
    *reshape_dialog_erosion(game) = command->amount;
    game_open_screen(game, SCREEN_RESHAPE_DIALOG);
}

/* Uses the result that the app prepared in the background, or else computes it now, as in a replay. */
static void on_reshape(Game *game, const Command *command)
{
    game_before_edit(game);
    Heightmap *copy = &sculptor_of(game)->prepared;
    const Reshaping reshaping =
        reshaping_for(game->terrain, clamp_float(command->amount, 0, 1), game->method);
    Error error;
    const bool ready = copy->samples || (heightmap_copy_heights(copy, &game->terrain->map, &error) &&
                                         reshaping_run(copy, reshaping, NULL, NULL, &error));
    if (!ready || !reshaping_finish(copy, game->terrain, game->history, &error))
        game_report(game, &error);
    else if (reshaping.erosion > 0)
        game_notify(game, "The whole map is eroded");
    heightmap_free(copy);
}

static void on_resize_brush(Game *game, const Command *command)
{
    sculptor_of(game)->size = clamp_int(sculptor_of(game)->size + argument(command), 1, BRUSH_SIZES);
}

static void on_change_strength(Game *game, const Command *command)
{
    sculptor_of(game)->strength =
        clamp_int(sculptor_of(game)->strength + argument(command), 1, BRUSH_STRENGTHS);
}

static void on_undo_or_redo(Game *game, const Command *command)
{
    const bool undo = argument(command) < 0;
    game_before_edit(game);
    if (!(undo ? undo_stroke : redo_stroke)(game->history, game->terrain))
        game_notify(game, "Nothing to %s", undo ? "undo" : "redo");
}

// clang-format off
const Action sculpt_actions[] = {
    [SCULPT_TOGGLE]         = {"sculpt",         "S",                   NULL, ON_PRESS,   IN_ROAM,  on_toggle_sculpting, 0,  "Start, stop sculpting"},
    [SCULPT_PAINT]          = {"paint",          "Drag",                NULL, WHILE_HELD, IN_OWNER, on_paint,            0,  "Paint"},
    [SCULPT_NEXT_BRUSH]     = {"next-brush",     "B",                   NULL, ON_PRESS,   IN_OWNER, on_next_brush,       1,  "Next, previous brush"},
    [SCULPT_PREVIOUS_BRUSH] = {"previous-brush", "Shift+B",             NULL, ON_PRESS,   IN_OWNER, on_next_brush,       -1, NULL},
    [SCULPT_SMALLER]        = {"smaller-brush",  "[",                   NULL, REPEATS,    IN_OWNER, on_resize_brush,     -1, "Brush size"},
    [SCULPT_LARGER]         = {"larger-brush",   "]",                   NULL, REPEATS,    IN_OWNER, on_resize_brush,     1,  NULL},
    [SCULPT_WEAKER]         = {"weaker-brush",   "Shift+[",             NULL, REPEATS,    IN_OWNER, on_change_strength,  -1, "Brush strength"},
    [SCULPT_STRONGER]       = {"stronger-brush", "Shift+]",             NULL, REPEATS,    IN_OWNER, on_change_strength,  1,  NULL},
    [SCULPT_UNDO]           = {"undo",           "Ctrl+Z",              NULL, REPEATS,    IN_ROAM,  on_undo_or_redo,     -1, "Undo"},
    [SCULPT_REDO]           = {"redo",           "Ctrl+Y Ctrl+Shift+Z", NULL, REPEATS,    IN_ROAM,  on_undo_or_redo,     1,  "Redo"},
    [SCULPT_NEXT_TOOL]      = {"next-sculpting-tool", "X",              NULL, ON_PRESS,   IN_OWNER, on_next_tool,        0,  "Next tool of all seven"},
    [SCULPT_CHOOSE_TOOL]    = {"sculpting-tool", NULL,                  NULL, ON_PRESS,   IN_OWNER, on_choose_tool,      0,  NULL},
    [SCULPT_SET_SIZE]       = {"brush-size",     NULL,                  NULL, ON_PRESS,   IN_OWNER, on_slide, SCULPT_SET_SIZE,     NULL},
    [SCULPT_SET_STRENGTH]   = {"brush-strength", NULL,                  NULL, ON_PRESS,   IN_OWNER, on_slide, SCULPT_SET_STRENGTH, NULL},
    [SCULPT_SET_EROSION]    = {"erosion",        NULL,                  NULL, ON_PRESS,   IN_OWNER, on_slide, SCULPT_SET_EROSION,  NULL},
    [SCULPT_TYPE_HEIGHT]    = {"flatten-to",     "Y",                   NULL, ON_PRESS,   IN_OWNER, on_type_height,      0,  "Flatten to a typed height"},
    [SCULPT_START_RESHAPING] = {"start-reshaping", NULL,                NULL, ON_PRESS,   IN_OWNER, NULL,                0,  NULL},
    [SCULPT_RESHAPE]        = {"reshape",        NULL,                  NULL, ON_PRESS,   IN_ALL,   on_reshape,          0,  NULL},
    [SCULPT_ASK_TO_RESHAPE] = {"ask-to-reshape", NULL,                  NULL, ON_PRESS,   IN_OWNER, on_ask_to_reshape,   0,  NULL},
    [SCULPT_CONFIRM_RESHAPING] = {"confirm-reshaping", NULL,            NULL, ON_PRESS,   IN_OWNER, NULL,                0,  NULL},
    [SCULPT_STOP_RESHAPING] = {"stop-reshaping", NULL,                  NULL, ON_PRESS,   IN_ALL,   NULL,                0,  NULL},
};
// clang-format on

static void init(Game *game)
{
    sculptor_init(sculptor_of(game));
}

/* The typed height and the ruler's line make sense only on the old map. */
static void forget_map(Game *game)
{
    sculptor_of(game)->typed_level = NAN;
    select_tool(game, sculptor_of(game)->tool);
}

static void leave(Game *game)
{
    select_tool(game, sculptor_of(game)->tool);
    undo_end_stroke(game->history);
}

/* A strong ring at the brush's edge, and a wash inside it that follows its strength. */
static Tint brush_tint(const void *sculptor, const HighlightedBox *box)
{
    static const vec3s colours[SCULPT_TOOL_COUNT] = {{{255, 140, 24}},  {{255, 56, 120}}, {{70, 230, 255}},
                                                     {{176, 110, 255}}, {{40, 110, 255}}, {{255, 230, 60}}};
    const bool on_ring = box->distance >= box->radius - max_float(1, box->radius / 10);
    return (Tint){colours[((const Sculptor *)sculptor)->tool],
                  on_ring ? 0.9F : 0.15F + 0.3F * brush_weight(box->radius, box->distance, 0)};
}

static void decorate(const Game *game, Decor *decor)
{
    const Sculptor *sculptor = sculptor_of(game);
    if (game->pointing && sculptor->tool != SCULPT_TOOL_RULER)
        decor->highlight =
            (Highlight){brush_tint, sculptor, game->pointer,
                        sculptor_radius(sculptor, camera_span(&game->view.camera)), sculptor->tool};
}

const Mode sculpt_mode = {
    .hud = &sculpt_hud,
    .actions = {"Sculpting", sculpt_actions, SCULPT_ACTION_COUNT},
    .scopes = IN_VIEW | IN_PLAY | IN_ROAM,
    .click = &sculpt_actions[SCULPT_PAINT],
    .needs_diorama = true,
    .state_size = sizeof(Sculptor),
    .init = init,
    .forget_map = forget_map,
    .leave = leave,
    .decorate = decorate,
};
