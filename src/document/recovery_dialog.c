#include "base/memory.h"
#include "base/text.h"
#include "document/dialogs.h"
#include "game/actions.h"
#include "game/hud.h"
#include "game/screen.h"
#include "ui/widgets.h"

// clang-format off
const Action recovery_actions[] = {
    [RECOVERY_RESTORE] = {"restore-edits", "Enter",  "a", ON_PRESS, IN_OWNER, NULL, 0, "Restore, delete edits"},
    [RECOVERY_DELETE]  = {"delete-edits",  "Delete", "x", ON_PRESS, IN_OWNER, NULL, 0, NULL},
    [RECOVERY_LATER]   = {"restore-later", NULL,     NULL, ON_PRESS, IN_OWNER, NULL, 0, NULL},
};
// clang-format on

/* "Restore your unsaved edits?" */

static void draw(const Ui *ui)
{
    const RecoveryDialog *dialog = recovery_dialog_of(ui->game);
    Text text = {0};
    text_append(&text, "The game ended before your edits to %s", dialog->map_name);
    if (*dialog->when)
        text_append(&text, ", begun %s,", dialog->when);
    text_append(&text, " were saved.");
    if (dialog->ground == GROUND_IS_OPEN_MAP)
        text_append(&text, " That map is no longer where it was, so they would go on the open one, %s.",
                    ui->status->map_name);
    if (dialog->ground == GROUND_IS_MISSING)
        text_append(&text,
                    " That map is no longer where it was. You can have the edited ground alone now, and "
                    "will be asked again when you open the map.");
    const Button answers[] = {
        {ICON_DISCARD, "Delete them", .command = command_for(&recovery_actions[RECOVERY_DELETE]),
         .disabled = dialog->restoring},
        {.label = "Ask next time",
         .command = command_for(dialog->restoring ? &window_actions[WINDOW_BACK]
                                                  : &recovery_actions[RECOVERY_LATER]),
         .shortcut = &window_actions[WINDOW_BACK]},
        {ICON_DONE, "Restore", .command = command_for(&recovery_actions[RECOVERY_RESTORE]),
         .style = BUTTON_PRIMARY, .disabled = dialog->restoring},
    };
    ui_dialog(ui, dialog->restoring ? "Restoring…" : "Restore your unsaved edits?", text.chars, answers,
              COUNT_OF(answers));
    text_free(&text);
}

const Screen recovery_dialog_screen = {
    .draw = draw,
    .cover = COVERS_CONTROLS,
    .takes_input = true,
    .actions = {"Recovery", recovery_actions, RECOVERY_ACTION_COUNT},
    .state_size = sizeof(RecoveryDialog),
};
