/* "Restore your unsaved edits?" */
#include "game/screens/recovery_dialog.h"
#include "base/memory.h"
#include "game/actions/window_actions.h"
#include "ui/panels.h"
#include "ui/screen_ui.h"

#include <stdio.h>

static void draw(const Ui *ui, ScreenMemory *memory)
{
    (void)memory;
    const RecoveryDialog *dialog = recovery_dialog_of(ui->game);
    char text[512];
    snprintf(text, sizeof text, "The game ended before your edits to %s, begun %s, were saved.",
             dialog->map_name, dialog->when);
    const Button answers[] = {
        {ICON_DISCARD, "Delete them", .command = command_for(&recovery_actions[RECOVERY_DELETE]),
         .disabled = dialog->restoring},
        {.label = "Ask next time", .command = command_for(&window_actions[WINDOW_BACK])},
        {ICON_DONE, "Restore", .command = command_for(&recovery_actions[RECOVERY_RESTORE]),
         .style = BUTTON_PRIMARY, .disabled = dialog->restoring},
    };
    ui_dialog(ui, dialog->restoring ? "Restoring…" : "Restore your unsaved edits?", text, answers,
              COUNT_OF(answers));
}

const ScreenUi recovery_dialog_ui = {COVERS_CONTROLS, draw};
