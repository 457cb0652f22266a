/* "Save your edits first?" */
#include "base/memory.h"
#include "game/actions/saving_actions.h"
#include "game/actions/window_actions.h"
#include "ui/panels.h"
#include "ui/screen_ui.h"

#include <stdio.h>

static void draw(const Ui *ui, ScreenMemory *memory)
{
    (void)memory;
    char text[512];
    snprintf(text, sizeof text, "You have changed %s. Saving makes a copy, and leaves the original as it is.",
             ui->status->map_name);
    const Button answers[] = {
        {ICON_DISCARD, "Discard", .command = command_for(&saving_actions[SAVING_DISCARD])},
        {.label = "Keep editing", .command = command_for(&window_actions[WINDOW_BACK])},
        {ICON_SAVE, "Save a copy", .command = command_for(&saving_actions[SAVING_AGREE]),
         .style = BUTTON_PRIMARY},
    };
    ui_dialog(ui, "Save your edits first?", text, answers, COUNT_OF(answers));
}

const ScreenUi save_dialog_ui = {COVERS_CONTROLS, draw};
