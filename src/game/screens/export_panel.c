#include "game/screens/export_panel.h"

static void on_choose(Game *game, const Command *command)
{
    export_choice_of(game)->preset = command->x;
}

static void on_choose_area(Game *game, const Command *command)
{
    export_choice_of(game)->in_view = command->x;
}

static void on_show_result(Game *game, const Command *command)
{
    (void)command;
    *export_result_page(game) = 0;
    game_open_screen(game, SCREEN_EXPORT_RESULT);
}

static void on_turn_page(Game *game, const Command *command)
{
    *export_result_page(game) += command->x < 0 ? -1 : 1;
}

// clang-format off
const Action export_actions[] = {
    [EXPORT_CHOOSE]  = {"export-as",      NULL, NULL, ON_PRESS, IN_OWNER, on_choose,      0, NULL},
    [EXPORT_IN_VIEW] = {"export-in-view", NULL, NULL, ON_PRESS, IN_OWNER, on_choose_area, 0, NULL},
    [EXPORT_START]   = {"export",         NULL, NULL, ON_PRESS, IN_OWNER, NULL,           0, NULL},
    [EXPORT_SHOW_RESULT] = {"export-result", NULL, NULL, ON_PRESS, IN_OWNER, on_show_result, 0, NULL},
};
const Action export_result_page_action = {"export-result-page", NULL, NULL, ON_PRESS, IN_OWNER, on_turn_page, 0, NULL};
// clang-format on

const Screen export_panel_screen = {
    .takes_input = true,
    .has_focus = true,
    .actions = {NULL, export_actions, EXPORT_ACTION_COUNT},
    .scopes = IN_VIEW | IN_ROAM,
    .state_size = sizeof(ExportChoice),
};

const Screen export_result_screen = {
    .takes_input = true,
    .has_focus = true,
    .actions = {NULL, &export_result_page_action, 1},
    .state_size = sizeof(int),
};
