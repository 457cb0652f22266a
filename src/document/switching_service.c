/* Replaces the open map, or closes the window, without ever losing unsaved edits.
 *
 *     OPEN --a key, a drop, a dialog--> LOADING   --> LOADED   --swap--> OPEN
 *     OPEN --the file changes on disk--> RELOADING --> RELOADED --swap--> OPEN
 *
 * A new request replaces the one in progress, and a failed load returns to OPEN. The swap waits for any save
 * to end. If there are unsaved edits, it also waits for the save dialog: saving or discarding lets it go
 * ahead, and "Keep editing" returns to OPEN.
 *
 * Quitting waits in the same way, and takes the place of the swap. It is a flag and not a state, because it
 * can come in any state, and a failed export calls it off while a load carries on. */
#include "beacons/beacons.h"
#include "document/dialogs.h"
#include "document/file_names.h"
#include "document/service.h"
#include "game/actions.h"
#include "platform/host.h"

enum {
    RANDOM_SEEDS = 1000000, /* few enough digits to tell a friend */
    SLOW_LOAD_TICKS = 12,   /* a quicker load shows no progress bar */
    SAVED_NOTICE_TICKS = 3 * TICKS_PER_SECOND / 2,
};

typedef enum {
    STATE_OPEN,      /* nothing is on its way */
    STATE_LOADING,   /* another map is being read */
    STATE_LOADED,    /* that map is in `next` */
    STATE_RELOADING, /* a new version of the open file is being read */
    STATE_RELOADED,  /* that version is in `next` */
} DocumentState;

typedef struct {
    MapSwitcher shared;
    DocumentState state;
    Document *next; /* owned */
    bool asking;    /* the save dialog is up */

    Playlist open_playlist; /* as it stood at the open map, to go back to if the player stays there */
    FileWatch watch;
    Command after_round; /* requested during a round, and held until that is abandoned */
    int loading_ticks;
    int saved_notice_ticks; /* time left to read where the edits were saved, before the window closes */
} Switching;

static Switching *switching_of(const App *app)
{
    return app->service_states[SERVICE_MAP_SWITCHER];
}

MapSwitcher *map_switcher_of(const App *app)
{
    return &switching_of(app)->shared;
}

bool map_switcher_is_reloading(const App *app)
{
    const DocumentState state = switching_of(app)->state;
    return state == STATE_RELOADING || state == STATE_RELOADED;
}

/* Introducing a map */

/* Puts its name in the window's title, and first among the recent maps. */
static void name_map(App *app)
{
    RecentMaps *recent = &map_switcher_of(app)->recent;
    const char *map = document_path(app->session->document);
    char title[320], list[PATH_SIZE];
    snprintf(title, sizeof title, "%.300s - isoterra", map_spec_name(map));
    SDL_SetWindowTitle(app->context.window, title);

    Error ignored; /* not worth a message */
    if (!path_in_user_folder(list, RECENT_MAPS_FILE, &ignored))
        return;
    if (map_spec_is_file(map))
        recent_maps_add(recent, list, map, &ignored);
    else
        recent_maps_read(recent, list);
}

static bool offer_edited_copy(App *app)
{
    Game *game = app_game(app);
    char copy[PATH_SIZE];
    if (!(modes[game->mode]->scopes & IN_ROAM) || app->recording.map ||
        !edited_copy_find(copy, app->session->document))
        return false;
    game_notify(game, "This is the map without your edits. You saved those as %s", path_name(copy));
    game_offer(game, "Open the edited copy", command_for(&map_actions[MAP_OPEN_COPY]));
    return true;
}

/* Offers its edited copy, or says what was guessed in reading it, unless a more important notice is up. */
static void introduce_map(App *app)
{
    Switching *switching = switching_of(app);
    playlist_copy(&switching->open_playlist, &switching->shared.playlist);
    name_map(app);

    Game *game = app_game(app);
    const bool has_news =
        game->notice.ticks_left > 0 && (game->notice.is_error || switching->saved_notice_ticks > 0);
    if (!map_switcher_is_reloading(app) && !game->hud_hidden && !has_news && !offer_edited_copy(app))
        reading_questions_introduce(app);
    switching->saved_notice_ticks = 0;
}

/* The transitions: only these five functions change the state. */

static void cancel_load(Switching *switching)
{
    loader_cancel(&switching->shared.loader);
    document_free(switching->next);
    switching->next = NULL;
    switching->state = STATE_OPEN;
}

static void start_load(App *app, DocumentState state, const char *spec, const MapSettings *settings)
{
    Switching *switching = switching_of(app);
    cancel_load(switching);
    glimpse_view_prepare(app, state == STATE_LOADING);
    loader_start(&switching->shared.loader, spec, settings);
    switching->state = state;
}

static void finish_load(App *app)
{
    Switching *switching = switching_of(app);
    Loader *loader = &switching->shared.loader;
    const bool is_reload = switching->state == STATE_RELOADING;
    Error error;
    app->dirty = true;
    switching->next = loader_finish(loader, &error);
    if (switching->next) {
        switching->state = is_reload ? STATE_RELOADED : STATE_LOADED;
        return;
    }
    switching->state = STATE_OPEN;
    if (is_reload)
        game_report(app_game(app), &error);
    else
        reading_questions_follow_failure(app, loader->spec, &loader->settings, &error);
}

static void swap_in(App *app)
{
    Switching *switching = switching_of(app);
    Game *game = app_game(app);
    if (game->notice.is_error)
        game->notice.ticks_left = 0;
    app_swap(app, switching->next, switching->state == STATE_RELOADED);
    switching->next = NULL;
    introduce_map(app);
    switching->state = STATE_OPEN;
}

void map_switcher_show(App *app, Document *document)
{
    Switching *switching = switching_of(app);
    cancel_load(switching);
    playlist_go_to(&switching->shared.playlist, document->spec);
    switching->next = document;
    switching->state = STATE_LOADED;
    swap_in(app);
}

/* What starts a load */

void map_switcher_open_with(App *app, const char *spec, const MapSettings *settings)
{
    start_load(app, STATE_LOADING, spec, settings);
}

static void open_map(App *app, const char *spec)
{
    const MapSettings settings = reading_settings_for(app, spec);
    map_switcher_open_with(app, spec, &settings);
}

static void open_with_settings(App *app, const char *spec, const MapSettings *settings)
{
    playlist_go_to(&map_switcher_of(app)->playlist, spec);
    start_load(app, STATE_LOADING, spec, settings);
}

void map_switcher_open(App *app, const char *const *specs, int count)
{
    Playlist *playlist = &map_switcher_of(app)->playlist;
    Error error;
    if (playlist_set(playlist, specs, count, &error))
        open_map(app, playlist_step(playlist, 0));
    else
        game_report(app_game(app), &error);
}

static void open_random_land(App *app)
{
    char spec[32];
    snprintf(spec, sizeof spec, LAND_PREFIX "%d", random_below(&map_switcher_of(app)->seeds, RANDOM_SEEDS));
    open_map(app, spec);
}

static void open_edited_copy(App *app)
{
    const Document *document = app->session->document;
    char copy[PATH_SIZE];
    if (!edited_copy_find(copy, document)) {
        game_notify(app_game(app), "The edited copy is no longer there");
        return;
    }
    MapSettings settings = document->settings;
    map_settings_suit_saved_copy(&settings, (Size){document->file.map.width, document->file.map.height});
    open_with_settings(app, copy, &settings);
    app_game(app)->notice.ticks_left = 0;
}

static void reload_if_changed(App *app)
{
    Switching *switching = switching_of(app);
    const Document *document = app->session->document;
    if (!document->stamp || document->being_saved || switching->state == STATE_LOADING ||
        switching->state == STATE_LOADED)
        return;
    const uint64_t stamp = file_stamp(document_path(document));
    if (file_watch_poll(&switching->watch, stamp) && stamp && stamp != document->stamp) {
        file_watch_mark_loaded(&switching->watch, stamp);
        start_load(app, STATE_RELOADING, document_path(document), &document->settings);
    }
}

/* Guarding unsaved edits */

static EditsThreat threat_to_edits(const Switching *switching)
{
    if (switching->shared.quitting || switching->state == STATE_LOADED)
        return THREAT_LEAVING;
    return switching->state == STATE_RELOADED ? THREAT_FILE_CHANGED : THREAT_NONE;
}

/* Closes the save dialog, and quits or swaps if either was waiting. */
static void proceed(App *app)
{
    Switching *switching = switching_of(app);
    switching->asking = false;
    *save_dialog_of(app_game(app)) = (SaveDialog){0};
    if (game_shows_screen(app_game(app), SCREEN_SAVE_DIALOG))
        app_send(app, command_for(&saving_actions[SAVING_ASK]));
    if (switching->shared.quitting)
        app->finished |= switching->saved_notice_ticks == 0;
    else if (switching->next)
        swap_in(app);
}

void map_switcher_stay(App *app)
{
    Switching *switching = switching_of(app);
    cancel_load(switching);
    playlist_copy(&switching->shared.playlist, &switching->open_playlist);
}

static void keep_editing(App *app)
{
    Switching *switching = switching_of(app);
    map_switcher_stay(app);
    switching->asking = switching->shared.quitting = false;
    *save_dialog_of(app_game(app)) = (SaveDialog){0};
}

/* The edits are checked when the swap is ready, so those made during a long load are safe too. */
static void proceed_or_ask(App *app)
{
    Switching *switching = switching_of(app);
    SaveDialog *dialog = save_dialog_of(app_game(app));
    const EditsThreat threat = threat_to_edits(switching);
    app->dirty |= switching->asking && dialog->threat != threat;
    dialog->threat = threat;
    const bool must_ask =
        threat == THREAT_NONE ? *dialog->failure != '\0' : undo_has_unsaved(&app->session->document->history);
    if (!must_ask) {
        proceed(app);
    } else if (!switching->asking) {
        switching->asking = true;
        app_send(app, command_for(&saving_actions[SAVING_ASK]));
    }
}

void map_switcher_on_saved(App *app)
{
    Switching *switching = switching_of(app);
    /* The open map is now the copy, so a new version of the original no longer concerns it. */
    if (map_switcher_is_reloading(app))
        cancel_load(switching);
    *save_dialog_of(app_game(app))->failure = '\0';
    playlist_go_to(&switching->open_playlist, document_path(app->session->document));
    if (switching->state == STATE_OPEN)
        playlist_copy(&switching->shared.playlist, &switching->open_playlist);
    switching->saved_notice_ticks = threat_to_edits(switching) == THREAT_LEAVING ? SAVED_NOTICE_TICKS : 0;
    name_map(app);
}

void map_switcher_on_save_failed(App *app)
{
    Game *game = app_game(app);
    SaveDialog *dialog = save_dialog_of(game);
    snprintf(dialog->failure, sizeof dialog->failure, "%s", game->notice.text);
    game->notice.ticks_left = 0;
}

/* The service */

/* A key that would end a round asks first, and acts once the round is abandoned. */
static bool waits_for_round(App *app, const Event *event)
{
    Switching *switching = switching_of(app);
    Game *game = app_game(app);
    if (event->kind == EVENT_SCREEN_CLOSED && event->screen == SCREEN_LEAVE_DIALOG) {
        if (switching->after_round.action && game->mode != MODE_BEACONS)
            game_post(game, (Event){EVENT_REQUEST, .request = switching->after_round});
        switching->after_round = (Command){0};
    }
    if (event->kind != EVENT_REQUEST || !group_holds(&map_group, event->request.action) ||
        event->request.action == &map_actions[MAP_OPEN] || !beacons_round_in_progress(game))
        return false;
    switching->after_round = event->request;
    if (!game_shows_screen(game, SCREEN_LEAVE_DIALOG))
        app_send(app, command_for(&beacons_actions[BEACONS_LEAVE]));
    return true;
}

static void on_event(App *app, const Event *event)
{
    Switching *switching = switching_of(app);
    if (waits_for_round(app, event))
        return;
    if (event_requests(event, &map_actions[MAP_NEXT])) {
        open_map(app, playlist_step(&switching->shared.playlist, 1));
    } else if (event_requests(event, &map_actions[MAP_PREVIOUS])) {
        open_map(app, playlist_step(&switching->shared.playlist, -1));
    } else if (event_requests(event, &map_actions[MAP_NEW])) {
        open_random_land(app);
    } else if (event_requests(event, &map_actions[MAP_OPEN_COPY])) {
        open_edited_copy(app);
    } else if (event_requests(event, &window_actions[WINDOW_QUIT]) && host_can_quit()) {
        switching->shared.quitting = true;
        switching->saved_notice_ticks = 0;
    } else if (event_requests(event, &saving_actions[SAVING_DISCARD]) &&
               !app->session->document->being_saved) {
        switching->saved_notice_ticks = 0;
        proceed(app);
    } else if (event->kind == EVENT_SCREEN_CLOSED && event->screen == SCREEN_SAVE_DIALOG &&
               switching->asking) {
        keep_editing(app);
    }
}

static void update(App *app, int ticks)
{
    Switching *switching = switching_of(app);
    if (app_watch_is_due(app, ticks))
        reload_if_changed(app);
    MapSettings settings;
    const char *answered = reading_questions_take_answer(app, &settings);
    if (answered)
        open_with_settings(app, answered, &settings);

    Loader *loader = &switching->shared.loader;
    if (task_poll(&loader->task))
        finish_load(app);
    switching->loading_ticks = task_is_running(&loader->task) ? switching->loading_ticks + ticks : 0;
    if (switching->loading_ticks >= SLOW_LOAD_TICKS)
        app_show_task(app, "Loading", map_spec_name(loader->spec), &loader->task.progress);

    switching->saved_notice_ticks = SDL_max(switching->saved_notice_ticks - ticks, 0);
    if (!app_delays_leaving(app) && !app->finished)
        proceed_or_ask(app);
}

static bool is_busy(const App *app)
{
    return task_is_running(&map_switcher_of(app)->loader.task);
}

static void close_switcher(App *app)
{
    Switching *switching = switching_of(app);
    cancel_load(switching);
    playlist_free(&switching->shared.playlist);
    playlist_free(&switching->open_playlist);
}

const Service map_switcher_service = {
    .state_size = sizeof(Switching),
    .start = introduce_map,
    .close = close_switcher,
    .on_event = on_event,
    .update = update,
    .is_busy = is_busy,
};
