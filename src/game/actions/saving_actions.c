#include "game/actions/saving_actions.h"

#include "game/game.h"

static void on_ask(Game *game, const Command *command)
{
    (void)command;
    game_toggle_screen(game, SCREEN_SAVE_DIALOG);
}

// clang-format off
const Action saving_actions[] = {
    [SAVING_SAVE]    = {"save",        "Ctrl+S", NULL, ON_PRESS, IN_PLAY | IN_ASKING, NULL,   0, "Save under a new name"},
    [SAVING_DISCARD] = {"discard",     "D",      NULL, ON_PRESS, IN_ASKING,           NULL,   0, "Discard edits, when asked"},
    [SAVING_ASK]     = {"ask-to-save", NULL,     NULL, ON_PRESS, IN_ALL,              on_ask, 0, NULL},
};
// clang-format on

const ActionGroup saving_group = {NULL, saving_actions, SAVING_ACTION_COUNT};
