/* Asks before a change to the whole map that is too large to undo. */
#include "base/memory.h"
#include "game/actions.h"
#include "game/hud.h"
#include "sculpt/sculpt.h"

static void draw(const Ui *ui)
{
    const float erosion = *reshape_dialog_erosion(ui->game);
    const Command back = command_for(&window_actions[WINDOW_BACK]);
    const Button answers[] = {
        {.label = erosion > 0 ? "Erode it all" : "Fill them all",
         .first = back,
         .command = {.action = &sculpt_actions[SCULPT_CONFIRM_RESHAPING], .amount = erosion}},
        {.label = "Leave it as it is", .command = back, .style = BUTTON_PRIMARY},
    };
    ui_dialog(ui, "This cannot be undone",
              "The map is too large for Undo to keep. Afterwards, your earlier strokes cannot be undone "
              "either. No file changes until you save.",
              answers, COUNT_OF(answers));
}

const Screen reshape_dialog_screen = {
    .draw = draw,
    .cover = COVERS_CONTROLS,
    .takes_input = true,
    .has_focus = true,
    .state_size = sizeof(float),
};
