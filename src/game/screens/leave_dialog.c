#include "game/screens/leave_dialog.h"

static void on_abandon(Game *game, const Command *command)
{
    (void)command;
    game_set_mode(game, MODE_EXPLORE);
    game_close_screen(game, SCREEN_LEAVE_DIALOG);
}

const Action leave_actions[] = {
    [LEAVE_ABANDON] = {"abandon", "Enter", "a", ON_PRESS, IN_OWNER, on_abandon, 0, NULL}};

const Screen leave_dialog_screen = {.takes_input = true,
                                    .actions = {NULL, leave_actions, LEAVE_ACTION_COUNT}};
