#include "game/actions/effect_actions.h"

#include "base/maths.h"
#include "game/game.h"

static void on_toggle_effect(Game *game, const Command *command)
{
    const int index =
        effect_stack_toggle_key(&game->view.effects, (char)(argument(command) + wrap(command->x, 9)));
    if (index >= 0 && !game_shows_screen(game, SCREEN_EFFECTS_PANEL))
        game_notify(game, "%s %s", game->view.effects.entries[index].effect->name,
                    game->view.effects.entries[index].on ? "on" : "off");
}

static void on_clear_effects(Game *game, const Command *command)
{
    (void)command;
    effect_stack_clear(&game->view.effects);
}

static void on_toggle_panel(Game *game, const Command *command)
{
    (void)command;
    game_toggle_screen(game, SCREEN_EFFECTS_PANEL);
}

// clang-format off
const Action effect_actions[] = {
    [EFFECTS_GRAYSCALE] = {"grayscale",  "G",                 NULL,   ON_PRESS, IN_VIEW, on_toggle_effect, 'g', "Grayscale"},
    [EFFECTS_BY_DIGIT]  = {"effect",     "1 2 3 4 5 6 7 8 9", NULL,   ON_PRESS, IN_VIEW, on_toggle_effect, '1', "Other effects"},
    [EFFECTS_NONE]      = {"no-effects", "0",                 NULL,   ON_PRESS, IN_VIEW, on_clear_effects, 0,   "No effects"},
    [EFFECTS_PANEL]     = {"panel",      "Tab",               "back", ON_PRESS, IN_VIEW, on_toggle_panel,  0,   "The effects panel"},
};
// clang-format on

const ActionGroup effect_group = {"Effects", effect_actions, EFFECTS_ACTION_COUNT};
