/* The two dialogs about unsaved edits: whether to save them, and whether to restore them after a crash. */
#include "base/memory.h"
#include "base/text.h"
#include "document/dialogs.h"
#include "game/actions.h"
#include "game/hud.h"

/* Saving */

/* Returns the title. */
static const char *explain_save(Text *text, const SaveDialog *dialog, const char *map)
{
    if (*dialog->failure) {
        text_append(text, "%s. Your edits are still here.", dialog->failure);
        return "The map could not be saved";
    }
    if (dialog->threat == THREAT_FILE_CHANGED) {
        text_append(text,
                    "Another program has changed %s, and you have unsaved edits. Loading the new version "
                    "discards them. "
                    "Saving makes a copy, and leaves the new version as it is.",
                    map);
        return "The file has changed";
    }
    text_append(text, "You have changed %s. Saving makes a copy, and leaves the original as it is.", map);
    return "Save your edits first?";
}

static void draw_save_dialog(const Ui *ui)
{
    const SaveDialog *dialog = save_dialog_of(ui->game);
    const bool has_failed = *dialog->failure, file_changed = dialog->threat == THREAT_FILE_CHANGED;
    const Button answers[] = {
        {ICON_DISCARD, file_changed ? "Load the new one" : "Discard",
         .command = command_for(&saving_actions[SAVING_DISCARD]), .absent = dialog->threat == THREAT_NONE},
        {.label = "Keep editing", .command = command_for(&window_actions[WINDOW_BACK])},
        {.label = "Save elsewhere…",
         .command = command_for(&saving_actions[SAVING_SAVE_AS]),
         .absent = !has_failed && !file_changed},
        {ICON_SAVE, has_failed ? "Try again" : "Save a copy",
         .command = command_for(&saving_actions[SAVING_AGREE]), .style = BUTTON_PRIMARY},
    };
    Text text = {0};
    const char *title = explain_save(&text, dialog, ui->status->map_name);
    ui_dialog(ui, title, text.chars, answers, COUNT_OF(answers));
    text_free(&text);
}

const Screen save_dialog_screen = {
    .draw = draw_save_dialog,
    .cover = COVERS_CONTROLS,
    .takes_input = true,
    .scopes = IN_ASKING,
    .state_size = sizeof(SaveDialog),
};

/* Restoring */

// clang-format off
const Action recovery_actions[] = {
    [RECOVERY_RESTORE] = {"restore-edits", "Enter",  "a", ON_PRESS, IN_OWNER, NULL, 0, "Restore, delete edits"},
    [RECOVERY_DELETE]  = {"delete-edits",  "Delete", "x", ON_PRESS, IN_OWNER, NULL, 0, NULL},
    [RECOVERY_LATER]   = {"restore-later", NULL,     NULL, ON_PRESS, IN_OWNER, NULL, 0, NULL},
};
// clang-format on

static void draw_recovery_dialog(const Ui *ui)
{
    const RecoveryDialog *dialog = recovery_dialog_of(ui->game);
    Text text = {0};
    text_append(&text, "The game ended before your edits to %s", dialog->map_name);
    if (*dialog->when)
        text_append(&text, ", begun %s,", dialog->when);
    text_append(&text, " were saved.");
    if (dialog->base == BASE_IS_OPEN_MAP)
        text_append(&text, " That map is no longer where it was, so they would go on the open one, %s.",
                    ui->status->map_name);
    if (dialog->base == BASE_IS_MISSING)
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
    .draw = draw_recovery_dialog,
    .cover = COVERS_CONTROLS,
    .takes_input = true,
    .actions = {"Recovery", recovery_actions, RECOVERY_ACTION_COUNT},
    .state_size = sizeof(RecoveryDialog),
};
