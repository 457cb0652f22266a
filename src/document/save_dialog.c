#include "base/memory.h"
#include "base/text.h"
#include "document/dialogs.h"
#include "game/actions.h"
#include "game/hud.h"
#include "game/screen.h"
#include "ui/widgets.h"

/* "Save your edits first?", and what to do when a save has failed. */

/* Returns the title. */
static const char *explain(Text *text, const SaveDialog *dialog, const char *map)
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

static void draw(const Ui *ui)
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
    const char *title = explain(&text, dialog, ui->status->map_name);
    ui_dialog(ui, title, text.chars, answers, COUNT_OF(answers));
    text_free(&text);
}

const Screen save_dialog_screen = {
    .draw = draw,
    .cover = COVERS_CONTROLS,
    .takes_input = true,
    .scopes = IN_ASKING,
    .state_size = sizeof(SaveDialog),
};
