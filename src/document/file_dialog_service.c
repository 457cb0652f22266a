/* Runs the system's file dialogs for Open and Save As. */
#include "app/services/services.h"
#include "document/dialogs.h"
#include "document/file_names.h"
#include "document/service.h"
#include "game/actions.h"
#include "platform/file_dialog.h"

static FileDialog *dialog_of(const App *app)
{
    return app->service_states[SERVICE_FILE_DIALOGS];
}

/* The open map's folder. If the map is not a file, the most recent file's, or else the working folder. */
static void starting_folder(const App *app, char folder[PATH_SIZE])
{
    const RecentMaps *recent = &map_switcher_of(app)->recent;
    const char *path = document_path(app->session->document);
    if (!map_spec_is_file(path))
        path = recent->count > 0 ? recent->paths[0] : "";
    char here[PATH_SIZE], absolute[PATH_SIZE];
    path_beside(here, path, ".");
    path_absolute(absolute, here);
    snprintf(folder, PATH_SIZE, "%s/", absolute);
}

static bool has_failed_to_save(const App *app)
{
    return *save_dialog_of(app_game(app))->failure;
}

/* Even without a dialog, a failed save needs another place to try. */
static void on_dialog_failed(App *app, FileDialogKind kind, const Error *error)
{
    if (kind == DIALOG_SAVE && has_failed_to_save(app))
        saving_save_elsewhere(app);
    else
        game_report(app_game(app), error);
}

static void open_dialog(App *app, FileDialogKind kind)
{
    Game *game = app_game(app);
    if (file_dialog_is_open(dialog_of(app)) && dialog_of(app)->kind == kind) {
        game_notify(game, "The file dialog is open already");
        return;
    }
    char suggestion[PATH_SIZE];
    starting_folder(app, suggestion);
    if (kind == DIALOG_SAVE) {
        const Document *document = app->session->document;
        char name[PATH_SIZE], stem[PATH_SIZE];
        new_file_name(name, document, EDITED_SUFFIX);
        path_beside(stem, suggestion, name);
        path_unused(suggestion, stem, map_file_save_extension(&document->file));
    }
    Error error;
    if (!file_dialog_open(dialog_of(app), kind, suggestion, &error))
        on_dialog_failed(app, kind, &error);
}

static void on_event(App *app, const Event *event)
{
    if (event_requests(event, &map_actions[MAP_OPEN]))
        open_dialog(app, DIALOG_OPEN);
    else if (event_requests(event, &saving_actions[SAVING_SAVE_AS]))
        open_dialog(app, DIALOG_SAVE);
}

static void update(App *app, int ticks)
{
    (void)ticks;
    FileDialog *dialog = dialog_of(app);
    Error error;
    const FileDialogOutcome outcome = file_dialog_poll(dialog, &error);
    if (outcome == DIALOG_FAILED)
        on_dialog_failed(app, dialog->kind, &error);
    else if (outcome == DIALOG_CHOSEN && dialog->kind == DIALOG_SAVE)
        saving_save_as(app, dialog->path);
    else if (outcome == DIALOG_CHOSEN)
        drops_open(app, dialog->path);
    app->dirty |= outcome != DIALOG_PENDING;
}

static void close_dialog(App *app)
{
    file_dialog_close(dialog_of(app));
}

/* An open Save As dialog was for the last map. */
static void on_new_map(App *app)
{
    if (dialog_of(app)->kind == DIALOG_SAVE)
        close_dialog(app);
}

const Service file_dialogs_service = {
    .state_size = sizeof(FileDialog),
    .close = close_dialog,
    .on_new_map = on_new_map,
    .on_event = on_event,
    .update = update,
};
