/* The dialog that asks before a round is abandoned. */
#include "base/memory.h"
#include "beacons/beacons.h"
#include "game/actions.h"
#include "game/screen.h"
#include "ui/widgets.h"

static void on_abandon(Game *game, const Command *command)
{
    (void)command;
    game_set_mode(game, MODE_EXPLORE);
    game_close_screen(game, SCREEN_LEAVE_DIALOG);
}

const Action leave_actions[] = {
    [LEAVE_ABANDON] = {"abandon", "Enter", "a", ON_PRESS, IN_OWNER, on_abandon, 0, NULL}};

static void draw(const Ui *ui)
{
    const Button answers[] = {
        {.label = "Keep playing", .command = command_for(&window_actions[WINDOW_BACK])},
        {.label = "Abandon it", .command = command_for(&leave_actions[LEAVE_ABANDON])},
    };
    ui_dialog(ui, "Abandon this round?", "It would start from the first flag next time.", answers,
              COUNT_OF(answers));
}

const Screen leave_dialog_screen = {
    .draw = draw,
    .cover = COVERS_CONTROLS,
    .takes_input = true,
    .actions = {NULL, leave_actions, LEAVE_ACTION_COUNT},
};
