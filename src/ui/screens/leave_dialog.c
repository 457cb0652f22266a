/* "Abandon this round?" */
#include "game/screens/leave_dialog.h"
#include "base/memory.h"
#include "game/actions/window_actions.h"
#include "ui/panels.h"
#include "ui/screen_ui.h"

static void draw(const Ui *ui, ScreenMemory *memory)
{
    (void)memory;
    const Button answers[] = {
        {.label = "Keep playing", .command = command_for(&window_actions[WINDOW_BACK])},
        {.label = "Abandon it", .command = command_for(&leave_actions[LEAVE_ABANDON])},
    };
    ui_dialog(ui, "Abandon this round?", "It would start from the first flag next time.", answers,
              COUNT_OF(answers));
}

const ScreenUi leave_dialog_ui = {COVERS_CONTROLS, draw};
