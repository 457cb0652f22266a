#include "app/services/recovery_offer.h"

#include "app/services/map_switcher.h"
#include "app/services/recovery.h"
#include "game/actions/camera_actions.h"
#include "game/screens/recovery_dialog.h"

typedef struct {
    RecoveryFile file;
    JournalHeader header;

    /* The task's. */
    Task task;
    MapSettingsParser *parse;
    Document *restored;
    Error note, error;
} Offer;

static Offer *offer_of(const App *app)
{
    return app->service_states[SERVICE_RECOVERY_OFFER];
}

static void offer_latest(App *app)
{
    Offer *offer = offer_of(app);
    Game *game = app_game(app);
    app->dirty = true;
    /* No command could repeat the question or its answer, so a recorded run leaves it for the next. */
    if (app->recording.map || !recovery_file_find(&offer->file, &offer->header)) {
        game_close_screen(game, SCREEN_RECOVERY_DIALOG);
        return;
    }
    RecoveryDialog *dialog = recovery_dialog_of(game);
    *dialog = (RecoveryDialog){0};
    SDL_utf8strlcpy(dialog->map_name, map_spec_name(offer->header.map), sizeof dialog->map_name);
    SDL_utf8strlcpy(dialog->when, offer->header.began, sizeof dialog->when);
    game_open_screen(game, SCREEN_RECOVERY_DIALOG);
}

static bool restore(void *data, Progress *progress)
{
    Offer *offer = data;
    offer->restored = document_restore(offer->file.path, offer->parse, progress, &offer->note, &offer->error);
    return false;
}

static void start_restoring(App *app)
{
    Offer *offer = offer_of(app);
    offer->parse = app->session->settings->map.parse;
    recovery_dialog_of(app_game(app))->restoring = true;
    task_start(&offer->task, restore, offer);
}

static void show_restored(App *app)
{
    Offer *offer = offer_of(app);
    Game *game = app_game(app);
    game_close_screen(game, SCREEN_RECOVERY_DIALOG);
    app->dirty = true;
    if (!offer->restored) {
        game_report(game, &offer->error);
        return;
    }
    const ChangeLog *changes = &offer->restored->history.changes;
    map_switcher_show(app, offer->restored);
    offer->restored = NULL;
    recovery_adopt(app, &offer->file);
    if (changes->count > 0) {
        const CellRect last = changes->tiles[changes->count - 1].area;
        const Cell middle = {(last.x0 + last.x1) / 2, (last.y0 + last.y1) / 2};
        app_send(app, (Command){.action = &camera_actions[CAMERA_GO_TO], .x = middle.x, .y = middle.y});
        game_settle(game);
    }
    if (*offer->note.message)
        game_report(game, &offer->note);
    else
        game_notify(game, "Your edits are back. They are not saved yet");
}

void recovery_offer_wait(App *app)
{
    if (!task_is_running(&offer_of(app)->task))
        return;
    task_wait(&offer_of(app)->task);
    show_restored(app);
}

/* The journal stays, to be offered again. */
static void withdraw(App *app)
{
    Offer *offer = offer_of(app);
    task_cancel(&offer->task);
    document_free(offer->restored);
    offer->restored = NULL;
    recovery_file_release(&offer->file);
}

static void on_event(App *app, const Event *event)
{
    Offer *offer = offer_of(app);
    const bool awaits_answer = *offer->file.path && !task_is_running(&offer->task);
    if (event->kind == EVENT_SCREEN_CLOSED && event->screen == SCREEN_RECOVERY_DIALOG) {
        withdraw(app);
    } else if (awaits_answer && event_requests(event, &recovery_actions[RECOVERY_RESTORE])) {
        start_restoring(app);
    } else if (awaits_answer && event_requests(event, &recovery_actions[RECOVERY_DELETE])) {
        recovery_file_remove(&offer->file);
        offer_latest(app);
    }
}

static void update(App *app, int ticks)
{
    (void)ticks;
    if (task_poll(&offer_of(app)->task))
        show_restored(app);
}

static bool is_busy(const App *app)
{
    return task_is_running(&offer_of(app)->task);
}

const Service recovery_offer_service = {
    .state_size = sizeof(Offer),
    .start = offer_latest,
    .close = withdraw,
    .on_event = on_event,
    .update = update,
    .is_busy = is_busy,
};
