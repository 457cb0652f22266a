#include "game/screens/help.h"

static void on_turn_page(Game *game, const Command *command)
{
    *help_page(game) += command->x < 0 ? -1 : 1;
    if (!game_shows_screen(game, SCREEN_HELP))
        game_toggle_screen(game, SCREEN_HELP);
}

const Action help_actions[] = {
    [HELP_TURN_PAGE] = {"help-page", "Shift+F1", NULL, ON_PRESS, IN_VIEW, on_turn_page, 0,
                        "The next page of keys"},
};

const Screen help_screen = {.actions = {NULL, help_actions, HELP_ACTION_COUNT}, .state_size = sizeof(int)};
