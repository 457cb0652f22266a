/* Saves the edits when the player asks, and when a signal leaves no time to ask. */
#include "app/report.h"
#include "document/dialogs.h"
#include "document/file_names.h"
#include "document/saver.h"
#include "document/service.h"
#include "game/actions.h"
#include "platform/host.h"
#include "sculpt/sculpt.h"

typedef struct {
    Saver saver;

    /* A request waits for erosion to end, or for a save whose snapshot may lack the latest strokes. */
    bool is_requested;
    SaveKind requested_kind;
    char requested_path[PATH_SIZE];
} Saving;

static Saving *saving_of(const App *app)
{
    return app->service_states[SERVICE_SAVING];
}

static void start_if_requested(App *app)
{
    Saving *saving = saving_of(app);
    if (!saving->is_requested || saving->saver.document || reshaping_is_under_way(app))
        return;
    saving->is_requested = false;
    saver_start(&saving->saver, app->session->document, saving->requested_kind, saving->requested_path);
    game_notify(app_game(app), "Saving…");
    app->dirty = true;
}

/* A plain save does not replace a pending request that names a place. */
static void request_save(App *app, SaveKind kind, const char *path)
{
    Saving *saving = saving_of(app);
    if (!saving->is_requested || kind != SAVE_COPY) {
        saving->requested_kind = kind;
        snprintf(saving->requested_path, PATH_SIZE, "%s", path);
    }
    saving->is_requested = true;
    if (reshaping_is_under_way(app))
        game_notify(app_game(app), "The map will be saved once this change is done");
    app->dirty = true;
    start_if_requested(app);
}

void saving_save_as(App *app, const char *path)
{
    request_save(app, SAVE_AS, path);
}

void saving_save_elsewhere(App *app)
{
    request_save(app, SAVE_ELSEWHERE, "");
}

static bool is_busy(const App *app)
{
    return saving_of(app)->is_requested || saving_of(app)->saver.document;
}

static void announce(App *app, const Saver *saver)
{
    char path[PATH_SIZE];
    host_deliver_file(path, saver->copy.path);
    Game *game = app_game(app);
    game_notify(game, "Saved as %s%s%s%s", path,
                saver->spared_last_save ? ", since another program has changed the last copy" : "",
                *saver->losses ? "; " : "", saver->losses);
    if (map_switcher_of(app)->quitting)
        report(game->notice.text);
}

static void adopt_saved_copy(App *app)
{
    edited_copy_remember(app->session->document);
    map_switcher_on_saved(app);
}

static void after_save(App *app)
{
    Saving *saving = saving_of(app);
    app->dirty = true;
    if (saving->saver.ok) {
        adopt_saved_copy(app);
        announce(app, &saving->saver);
    } else {
        game_report(app_game(app), &saving->saver.error);
        map_switcher_on_save_failed(app);
    }
    start_if_requested(app);
}

void saving_wait(App *app)
{
    while (saver_wait(&saving_of(app)->saver))
        after_save(app);
}

/* "Try again" after a Save As means the same name and format. */
static void save_or_retry(App *app)
{
    Saving *saving = saving_of(app);
    if (saving->requested_kind != SAVE_AS || !*save_dialog_of(app_game(app))->failure) {
        request_save(app, SAVE_COPY, "");
        return;
    }
    saving->is_requested = true;
    start_if_requested(app);
}

static void on_event(App *app, const Event *event)
{
    if (event_requests(event, &saving_actions[SAVING_SAVE]))
        save_or_retry(app);
}

static void update(App *app, int ticks)
{
    (void)ticks;
    Saver *saver = &saving_of(app)->saver;
    Game *game = app_game(app);
    if (saver_poll(saver))
        after_save(app);
    else if (saver->document && game->notice.ticks_left <= 1)
        game_notify(game, "Saving…");
    start_if_requested(app);
}

/* A pending save was for the last map, whose edits have been discarded. */
static void on_new_map(App *app)
{
    saving_of(app)->is_requested = false;
}

static void rescue_edits(App *app)
{
    Saver *saver = &saving_of(app)->saver;
    saver_start(saver, app->session->document, SAVE_RESCUED, NULL);
    saver_wait(saver);
    if (!saver->ok) {
        app->failure = saver->error;
        error_prefix(&app->failure, recovery_is_up_to_date(app)
                                        ? "unsaved edits will be offered at the next start"
                                        : "unsaved edits are lost");
        return;
    }
    adopt_saved_copy(app);
    Error message;
    error_set(&message, "unsaved edits are kept in %s", saver->copy.path);
    report(message.message);
}

/* Closing the window asks about unsaved edits; a signal quits at once. */
static void on_input(App *app, const SDL_Event *input)
{
    if (input->type != SDL_QUIT)
        return;
    UndoHistory *history = &app->session->document->history;
    undo_end_stroke(history);
    /* The journal is quick, so it goes first: whoever sent the signal may not wait for a large map. */
    recovery_flush(app);
    map_switcher_of(app)->quitting = true;
    saving_wait(app);
    if (undo_has_unsaved(history))
        rescue_edits(app);
    app->finished = true;
}

static void close_saving(App *app)
{
    saver_wait(&saving_of(app)->saver);
}

const Service saving_service = {
    .state_size = sizeof(Saving),
    .close = close_saving,
    .on_new_map = on_new_map,
    .on_input = on_input,
    .on_event = on_event,
    .update = update,
    .is_busy = is_busy,
    .delays_leaving = is_busy,
};
