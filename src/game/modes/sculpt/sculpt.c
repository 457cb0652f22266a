#include "game/modes/sculpt/sculpt.h"

#include "base/maths.h"

static void on_toggle_sculpting(Game *game, const Command *command)
{
    (void)command;
    game_set_mode(game, game->mode == MODE_SCULPT ? MODE_EXPLORE : MODE_SCULPT);
}

static void on_paint(Game *game, const Command *command)
{
    Error error;
    if (command->release)
        undo_end_stroke(game->history);
    else if (game->pointing &&
             !sculptor_paint(sculptor_of(game), game->terrain, game->history, game->pointer,
                             camera_span(&game->view.camera), view_brush_relief(&game->view), &error))
        game_report(game, &error);
}

static void on_next_brush(Game *game, const Command *command)
{
    sculptor_of(game)->kind = (BrushKind)wrap((int)sculptor_of(game)->kind + argument(command), BRUSH_COUNT);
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
    if (!(undo ? undo_stroke : redo_stroke)(game->history, game->terrain))
        game_notify(game, "Nothing to %s", undo ? "undo" : "redo");
}

static void on_wrap_always(Game *game, const Command *command)
{
    (void)command;
    sculptor_of(game)->wraps_always = true;
    game->terrain->ceiling_is_fixed = true;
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
    [SCULPT_WRAP_ALWAYS]    = {"wrap-brushes",   NULL,                  NULL, ON_PRESS,   IN_ALL,   on_wrap_always,      0,  NULL},
};
// clang-format on

static void init(Game *game)
{
    sculptor_init(sculptor_of(game));
}

static void leave(Game *game)
{
    undo_end_stroke(game->history);
}

/* A strong ring at the brush's edge, and a wash inside it that follows its strength. */
static Tint footprint(const void *sculptor, const HighlightedBox *box)
{
    static const vec3s colours[BRUSH_COUNT] = {
        {{255, 140, 24}}, {{255, 56, 120}}, {{70, 230, 255}}, {{176, 110, 255}}};
    const bool on_ring = box->distance >= box->radius - max_float(1, box->radius / 10);
    return (Tint){colours[((const Sculptor *)sculptor)->kind],
                  on_ring ? 0.9F : 0.15F + 0.3F * brush_weight(box->radius, box->distance, 0)};
}

static void decorate(const Game *game, Decor *decor)
{
    const Sculptor *sculptor = sculptor_of(game);
    if (game->pointing)
        decor->highlight =
            (Highlight){footprint, sculptor, game->pointer,
                        sculptor_radius(sculptor, camera_span(&game->view.camera)), (int)sculptor->kind};
}

const Mode sculpt_mode = {
    .actions = {"Sculpting", sculpt_actions, SCULPT_ACTION_COUNT},
    .scopes = IN_VIEW | IN_PLAY | IN_ROAM,
    .click = &sculpt_actions[SCULPT_PAINT],
    .needs_diorama = true,
    .state_size = sizeof(Sculptor),
    .init = init,
    .leave = leave,
    .decorate = decorate,
};
