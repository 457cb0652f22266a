/* Offers to restore the edits that a crashed game left unsaved: any of them at the start, and after that
 * those of each map that is opened. */
#include "base/memory.h"
#include "document/dialogs.h"
#include "document/file_names.h"
#include "document/service.h"
#include "game/actions.h"

#include <string.h>

typedef struct {
    RecoveryFile file;
    JournalHeader header;
    Playlist postponed;     /* journals that were put off since the dialog opened */
    bool for_open_map_only; /* after the start, other maps' edits would be an interruption */
    bool map_is_new;
    bool showed_edits_alone;

    /* The task owns these while it runs. */
    Task task;
    RestoreRequest request;
    char stand_in[PATH_SIZE];
    Restoration restoration;
    Document *restored;
    Error error;
} Offer;

static Offer *offer_of(const App *app)
{
    return app->service_states[SERVICE_RECOVERY_OFFER];
}

/* Whether the open map may be the journal's map, moved or renamed. */
static bool can_stand_in(const Document *document, const JournalHeader *header)
{
    const Heightmap *map = &document->file.map;
    if (header->guessed) {
        char name[PATH_SIZE];
        new_file_name(name, document, "");
        return strcmp(name, header->map) == 0 && map->width >= header->size.width &&
               map->height >= header->size.height;
    }
    return map_spec_is_file(document->spec) &&
           (strcmp(path_name(document->spec), path_name(header->map)) == 0 ||
            fingerprint_matches(header->fingerprint, document->spec, NULL));
}

static bool is_wanted(void *data, const char *path, const JournalHeader *header)
{
    const App *app = data;
    const Offer *offer = offer_of(app);
    const Document *document = app->session->document;
    for (size_t i = 0; i < offer->postponed.count; i++)
        if (strcmp(offer->postponed.specs[i], path) == 0)
            return false;
    if (path_same_file(path, document->spec))
        return false;
    if (!offer->for_open_map_only)
        return true;
    char own[PATH_SIZE], open[PATH_SIZE];
    map_spec_absolute(open, document->spec);
    return restore_find_map(own, header, path) ? strcmp(own, open) == 0 : can_stand_in(document, header);
}

static void fill_dialog(App *app, RecoveryDialog *dialog)
{
    Offer *offer = offer_of(app);
    const Document *document = app->session->document;
    char own[PATH_SIZE];
    *dialog = (RecoveryDialog){.base = BASE_IS_OWN_MAP};
    *offer->stand_in = '\0';
    if (!restore_find_map(own, &offer->header, offer->file.path))
        dialog->base = can_stand_in(document, &offer->header) ? BASE_IS_OPEN_MAP : BASE_IS_MISSING;
    if (dialog->base == BASE_IS_OPEN_MAP)
        map_spec_absolute(offer->stand_in, document->spec);
    SDL_utf8strlcpy(dialog->map_name, map_spec_name(offer->header.map), sizeof dialog->map_name);
    SDL_utf8strlcpy(dialog->when, offer->header.began, sizeof dialog->when);
}

static void offer_latest(App *app)
{
    Offer *offer = offer_of(app);
    Game *game = app_game(app);
    app->dirty = true;
    /* A recording could not replay the question or its answer, so it is left for the next run. */
    if (app->recording.map || !recovery_file_find(&offer->file, &offer->header, is_wanted, app)) {
        game_close_screen(game, SCREEN_RECOVERY_DIALOG);
        return;
    }
    fill_dialog(app, recovery_dialog_of(game));
    game_open_screen(game, SCREEN_RECOVERY_DIALOG);
}

static void offer_next(App *app)
{
    Offer *offer = offer_of(app);
    playlist_add(&offer->postponed, offer->file.path);
    recovery_file_release(&offer->file);
    offer_latest(app);
}

static bool restore(void *data, Progress *progress)
{
    Offer *offer = data;
    offer->restored = document_restore(&offer->request, &offer->restoration, progress, &offer->error);
    return false;
}

static void start_restoring(App *app)
{
    Offer *offer = offer_of(app);
    offer->request = (RestoreRequest){.journal = offer->file.path,
                                      .stand_in = *offer->stand_in ? offer->stand_in : NULL,
                                      .inputs = NOT_AN_INPUT,
                                      .parse = app->session->settings->map.parse};
    recovery_dialog_of(app_game(app))->restoring = true;
    task_start(&offer->task, restore, offer);
}

static void announce(Game *game, const Restoration *restoration, size_t tiles)
{
    static const char *const endings[] = {
        [RESTORED_WHOLE] = "They are not saved yet",
        [RESTORED_IN_DOUBT] = "The recovery copy is kept",
        [RESTORED_ALONE] = "The recovery copy is kept: open their map to put them back on it",
    };
    Text text = {0};
    text_append(&text, "Restored %syour edits to %.150s: %zu tile%s. ",
                *restoration->damage_note ? "part of " : "", map_spec_name(restoration->header.map), tiles,
                tiles == 1 ? "" : "s");
    const char *const notes[] = {restoration->damage_note, restoration->map_note, restoration->depth_note};
    for (int i = 0; i < COUNT_OF(notes); i++)
        if (*notes[i])
            text_append(&text, "%s. ", notes[i]);
    Error summary;
    error_set(&summary, "%s%s", text.chars, endings[restoration->outcome]);
    text_free(&text);
    if (restoration->outcome == RESTORED_WHOLE)
        game_notify(game, "%s", summary.message);
    else
        game_report(game, &summary);
}

static void look_at(App *app, CellRect area)
{
    app_send(app, (Command){.action = &camera_actions[CAMERA_GO_TO],
                            .x = (area.x0 + area.x1) / 2,
                            .y = (area.y0 + area.y1) / 2});
    game_settle(app_game(app));
}

static void show_restored(App *app)
{
    Offer *offer = offer_of(app);
    Game *game = app_game(app);
    game_close_screen(game, SCREEN_RECOVERY_DIALOG);
    app->dirty = true;
    if (!offer->restored) {
        error_prefix(&offer->error, "Nothing was restored, and the recovery copy is kept");
        game_report(game, &offer->error);
        return;
    }
    const ChangeLog *changes = &offer->restored->history.changes;
    map_switcher_show(app, offer->restored);
    offer->restored = NULL;
    offer->map_is_new = false;
    offer->showed_edits_alone = offer->restoration.outcome == RESTORED_ALONE;
    recovery_adopt(app, &offer->restoration, &offer->file);
    if (changes->count > 0)
        look_at(app, changes->tiles[changes->count - 1].area);
    announce(game, &offer->restoration, changes->count);
}

void recovery_offer_wait(App *app)
{
    if (!task_is_running(&offer_of(app)->task))
        return;
    task_wait(&offer_of(app)->task);
    show_restored(app);
}

/* The journal stays, to be offered again. */
static void withdraw_offer(App *app)
{
    Offer *offer = offer_of(app);
    task_cancel(&offer->task);
    document_free(offer->restored);
    offer->restored = NULL;
    recovery_file_release(&offer->file);
    playlist_free(&offer->postponed);
}

static void on_event(App *app, const Event *event)
{
    Offer *offer = offer_of(app);
    const bool awaits_answer = *offer->file.path && !task_is_running(&offer->task);
    if (event->kind == EVENT_SCREEN_CLOSED && event->screen == SCREEN_RECOVERY_DIALOG) {
        withdraw_offer(app);
    } else if (awaits_answer && event_requests(event, &recovery_actions[RECOVERY_RESTORE])) {
        start_restoring(app);
    } else if (awaits_answer && event_requests(event, &recovery_actions[RECOVERY_DELETE])) {
        recovery_file_remove(&offer->file);
        offer_latest(app);
    } else if (awaits_answer && event_requests(event, &recovery_actions[RECOVERY_LATER])) {
        offer_next(app);
    }
}

/* A reload is no reason to ask again, unless it may be the map that the restored edits lacked. */
static void on_new_map(App *app)
{
    Offer *offer = offer_of(app);
    offer->map_is_new = !map_switcher_is_reloading(app) || offer->showed_edits_alone;
    offer->showed_edits_alone = false;
}

static void update(App *app, int ticks)
{
    (void)ticks;
    Offer *offer = offer_of(app);
    if (task_poll(&offer->task))
        show_restored(app);
    /* Not done in on_new_map: the last map's journal is released only once every service has been told. */
    if (!offer->map_is_new || task_is_running(&offer->task))
        return;
    offer->map_is_new = false;
    offer->for_open_map_only = !*offer->file.path;
    recovery_file_release(&offer->file);
    offer_latest(app);
}

static bool is_busy(const App *app)
{
    return task_is_running(&offer_of(app)->task);
}

const Service recovery_offer_service = {
    .state_size = sizeof(Offer),
    .start = offer_latest,
    .close = withdraw_offer,
    .on_new_map = on_new_map,
    .on_event = on_event,
    .update = update,
    .is_busy = is_busy,
};
