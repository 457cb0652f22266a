/* Saves edits: when asked, and when a signal leaves no time to ask. */
#include "app/app.h"
#include "app/new_files.h"
#include "app/report.h"
#include "game/actions/saving_actions.h"

static bool save_as_new(const Document *document, char path[PATH_SIZE], const char *suffix,
                        bool beside_source, Error *error)
{
    char name[PATH_SIZE];
    new_file_name(name, document, suffix);
    const char *neighbour = beside_source && map_spec_is_file(document->spec) ? document->spec : NULL;
    return new_file_path(path, neighbour, name, map_file_save_extension(&document->file), error) &&
           map_file_save(&document->file, path, FILE_KEEP_EXISTING, error);
}

/* Writing a large map takes seconds, in which the window should say what it is doing. */
static void show_saving(App *app)
{
    game_notify(app_game(app), "Saving…");
    app_draw(app);
    SDL_GL_SwapWindow(app->context.window);
    app->dirty = true;
}

static bool save(App *app, Error *error)
{
    Document *document = app->session->document;
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s", document->saved_path);
    show_saving(app);

    /* A second save replaces the first, unless something else has written to that since. */
    const bool own = *path && file_stamp(path) == document->saved_stamp;
    if (!(own ? map_file_save(&document->file, path, FILE_REPLACE, error)
              : save_as_new(document, path, "-edited", true, error)))
        return false;
    snprintf(document->saved_path, sizeof document->saved_path, "%s", path);
    document->saved_stamp = file_stamp(path);
    undo_mark_saved(&document->history, undo_state(&document->history));
    app_announce_file(app, "Saved as", path);
    return true;
}

static void on_event(App *app, const Event *event)
{
    Error error;
    if (event_requests(event, &saving_actions[SAVING_SAVE]) && !save(app, &error))
        game_report(app_game(app), &error);
}

static void save_for_recovery(App *app)
{
    const Document *document = app->session->document;
    char path[PATH_SIZE];
    Error message;
    if (save_as_new(document, path, "-recovered", true, &message) ||
        save_as_new(document, path, "-recovered", false, &message)) {
        error_set(&message, "unsaved edits are kept in %s", path);
        report(message.message);
    } else {
        error_prefix(&message, "unsaved edits are lost");
        app->failure = message;
    }
}

/* Closing the window asks about unsaved edits; a signal quits at once. */
static void on_input(App *app, const SDL_Event *input)
{
    if (input->type != SDL_QUIT)
        return;
    if (undo_has_unsaved(&app->session->document->history))
        save_for_recovery(app);
    app->finished = true;
}

const Service saving_service = {.on_input = on_input, .on_event = on_event};
