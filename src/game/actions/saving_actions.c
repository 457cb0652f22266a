#include "game/actions/saving_actions.h"

#include "game/game.h"

static void on_ask(Game *game, const Command *command)
{
    (void)command;
    game_toggle_screen(game, SCREEN_SAVE_DIALOG);
}

static void on_agree(Game *game, const Command *command)
{
    (void)command;
    game_post(game, (Event){EVENT_REQUEST, .request = {.action = &saving_actions[SAVING_SAVE]}});
}

enum { IN_EDIT = IN_PLAY | IN_ROAM | IN_ASKING };

// clang-format off
const Action saving_actions[] = {
    [SAVING_SAVE]    = {"save",        "Ctrl+S",       NULL, ON_PRESS, IN_EDIT,             NULL,     0, "Save"},
    [SAVING_SAVE_AS] = {"save-as",     "Ctrl+Shift+S", NULL, ON_PRESS, IN_EDIT,             NULL,     0, "Save as"},
    [SAVING_AGREE]   = {"save-first",  "Enter",        "a",  ON_PRESS, IN_ASKING,           on_agree, 0, "Save, discard, when asked"},
    [SAVING_DISCARD] = {"discard",     "D",            "x",  ON_PRESS, IN_ASKING,           NULL,     0, NULL},
    [SAVING_ASK]     = {"ask-to-save", NULL,           NULL, ON_PRESS, IN_ALL,              on_ask,   0, NULL},
};
// clang-format on

const ActionGroup saving_group = {NULL, saving_actions, SAVING_ACTION_COUNT};
