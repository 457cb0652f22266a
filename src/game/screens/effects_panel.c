#include "game/screens/effects_panel.h"
#include "base/maths.h"
#include "game/screens/looks.h"

static PanelRow panel_row(Game *game)
{
    return *panel_choice(game) = panel_valid_row(&game->view.effects, *panel_choice(game));
}

static void on_panel_move(Game *game, const Command *command)
{
    *panel_choice(game) = panel_step(&game->view.effects, panel_row(game), argument(command));
}

static void on_panel_pick(Game *game, const Command *command)
{
    *panel_choice(game) = panel_valid_row(&game->view.effects, (PanelRow){command->x, command->y});
}

static void on_panel_toggle(Game *game, const Command *command)
{
    (void)command;
    effect_stack_toggle(&game->view.effects, panel_row(game).entry);
}

static void on_panel_adjust(Game *game, const Command *command)
{
    const PanelRow row = panel_row(game);
    if (row.field == PANEL_HEADING)
        effect_stack_switch(&game->view.effects, row.entry, argument(command) > 0);
    else
        panel_nudge(&game->view.effects, row, argument(command));
}

static void on_panel_slide(Game *game, const Command *command)
{
    if (panel_row(game).field != PANEL_HEADING)
        panel_set_fraction(&game->view.effects, *panel_choice(game), command->amount);
}

static void on_panel_reset(Game *game, const Command *command)
{
    (void)command;
    if (panel_row(game).field != PANEL_HEADING)
        effect_entry_reset(&game->view.effects.entries[panel_choice(game)->entry],
                           panel_choice(game)->field / 4);
}

static void on_panel_reorder(Game *game, const Command *command)
{
    panel_choice(game)->entry =
        effect_stack_move(&game->view.effects, panel_row(game).entry, argument(command));
}

static void on_look(Game *game, const Command *command)
{
    effect_look_apply(&effect_looks[wrap(command->x, LOOK_COUNT)], &game->view.effects);
}

static void on_next_look(Game *game, const Command *command)
{
    (void)command;
    int look = LOOK_COUNT - 1;
    while (look > 0 && !effect_look_is_on(&effect_looks[look], &game->view.effects))
        look--;
    effect_look_apply(&effect_looks[(look + 1) % LOOK_COUNT], &game->view.effects);
}

// clang-format off
const Action panel_actions[] = {
    [PANEL_UP]      = {"panel-up",      "Up",          "dpup",    REPEATS,  IN_OWNER, on_panel_move,    -1, "Choose a row"},
    [PANEL_DOWN]    = {"panel-down",    "Down",        "dpdown",  REPEATS,  IN_OWNER, on_panel_move,    1,  NULL},
    [PANEL_TOGGLE]  = {"panel-toggle",  "Space Enter", "a",       ON_PRESS, IN_OWNER, on_panel_toggle,  0,  "Switch on or off"},
    [PANEL_LESS]    = {"panel-less",    "Left",        "dpleft",  REPEATS,  IN_OWNER, on_panel_adjust,  -1, "Adjust a value"},
    [PANEL_MORE]    = {"panel-more",    "Right",       "dpright", REPEATS,  IN_OWNER, on_panel_adjust,  1,  NULL},
    [PANEL_RESET]   = {"panel-reset",   "Backspace",   "x",       ON_PRESS, IN_OWNER, on_panel_reset,   0,  "Reset a value"},
    [PANEL_EARLIER] = {"panel-earlier", "Shift+Up",    NULL,      REPEATS,  IN_OWNER, on_panel_reorder, -1, "Reorder"},
    [PANEL_LATER]   = {"panel-later",   "Shift+Down",  NULL,      REPEATS,  IN_OWNER, on_panel_reorder, 1,  NULL},
    [PANEL_SAVE]    = {"save-effects",  "Ctrl+S",      NULL,      ON_PRESS, IN_OWNER, NULL,             0,  "Save the stack"},
    [PANEL_PICK]    = {"panel-pick",    NULL,          NULL,      ON_PRESS, IN_OWNER, on_panel_pick,    0,  NULL},
    [PANEL_SLIDE]   = {"panel-slide",   NULL,          NULL,      ON_PRESS, IN_OWNER, on_panel_slide,   0,  NULL},
    [PANEL_LOOK]    = {"effect-look",   NULL,          NULL,      ON_PRESS, IN_OWNER, on_look,          0,  NULL},
    [PANEL_NEXT_LOOK] = {"next-look",   "K",           "leftstick", ON_PRESS, IN_OWNER, on_next_look,   0,  "The next named look"},
};
// clang-format on

static void init(Game *game)
{
    *panel_choice(game) = (PanelRow){0, PANEL_HEADING};
}

const Screen effects_panel_screen = {
    .takes_input = true,
    .actions = {"In the effects panel", panel_actions, PANEL_ACTION_COUNT},
    .scopes = IN_VIEW,
    .wheel_up = &panel_actions[PANEL_UP],
    .wheel_down = &panel_actions[PANEL_DOWN],
    .state_size = sizeof(PanelRow),
    .init = init,
};
