#include "app/services/map_switcher.h"

#include "game/actions/map_actions.h"
#include "game/actions/saving_actions.h"
#include "game/actions/window_actions.h"

enum {
    RANDOM_SEEDS = 1000000, /* few enough digits to tell a friend */
    SLOW_LOAD_TICKS = 12,   /* a quicker load shows no progress bar */
};

/* Puts its name in the title, and says what had to be guessed to read it. */
static void introduce_map(App *app)
{
    MapSwitcher *switcher = map_switcher_of(app);
    const Document *document = app->session->document;
    playlist_copy(&switcher->open_playlist, &switcher->playlist);
    Error unremembered;
    char path[PATH_SIZE];
    if (map_spec_is_file(document->spec) && path_in_user_folder(path, RECENT_MAPS_FILE, &unremembered))
        recent_maps_add(&switcher->recent, path, document->spec, &unremembered);
    else if (path_in_user_folder(path, RECENT_MAPS_FILE, &unremembered))
        recent_maps_read(&switcher->recent, path);
    char title[320];
    snprintf(title, sizeof title, "%.300s - isoterra", map_spec_name(document->spec));
    SDL_SetWindowTitle(app->context.window, title);

    Game *game = app_game(app);
    const bool has_error = game->notice.is_error && game->notice.ticks_left > 0;
    if (document->file.note_count > 0 && !switcher->reloading && !game->hud_hidden && !has_error)
        game_notify(game, "%s", document->file.notes[0]);
}

static void drop_waiting(MapSwitcher *switcher)
{
    document_free(switcher->waiting);
    switcher->waiting = NULL;
}

static void load(App *app, const char *spec, bool reloading)
{
    MapSwitcher *switcher = map_switcher_of(app);
    drop_waiting(switcher);
    switcher->reloading = reloading;
    loader_start(&switcher->loader, spec, &app->session->settings->map);
}

void map_switcher_open(App *app, const char *const *specs, int count)
{
    Playlist *playlist = &map_switcher_of(app)->playlist;
    Error error;
    if (playlist_set(playlist, specs, count, &error))
        load(app, playlist_step(playlist, 0), false);
    else
        game_report(app_game(app), &error);
}

static void watch_file(App *app)
{
    MapSwitcher *switcher = map_switcher_of(app);
    const Document *document = app->session->document;
    const bool another_is_coming = task_is_running(&switcher->loader.task) || switcher->waiting;
    if (!document->stamp || (another_is_coming && !switcher->reloading))
        return;

    /* A file that changed since the last look may be half written: it has to hold still for one. */
    const uint64_t stamp = file_stamp(document->spec);
    if (stamp && stamp == switcher->seen_stamp && stamp != document->stamp &&
        stamp != switcher->handled_stamp) {
        switcher->handled_stamp = stamp;
        load(app, document->spec, true);
    }
    switcher->seen_stamp = stamp;
}

static void swap_in(App *app)
{
    MapSwitcher *switcher = map_switcher_of(app);
    Game *game = app_game(app);
    if (game->notice.is_error)
        game->notice.ticks_left = 0;
    app_stop_recording(app);
    session_swap(app->session, switcher->waiting, switcher->reloading);
    switcher->waiting = NULL;
    introduce_map(app);
    app->detail.scene_key = 0;
    app->dirty = true;
}

/* Takes the question down, and does what was waiting for its answer. */
static void leave_map(App *app)
{
    MapSwitcher *switcher = map_switcher_of(app);
    switcher->asking = false;
    if (game_shows_screen(app_game(app), SCREEN_SAVE_DIALOG))
        app_send(app, (Command){.action = &saving_actions[SAVING_ASK]});
    if (switcher->quitting)
        app->finished = true;
    else if (switcher->waiting)
        swap_in(app);
}

static void keep_editing(MapSwitcher *switcher)
{
    loader_cancel(&switcher->loader);
    drop_waiting(switcher);
    playlist_copy(&switcher->playlist, &switcher->open_playlist);
    switcher->asking = switcher->quitting = false;
}

static void on_event(App *app, const Event *event)
{
    MapSwitcher *switcher = map_switcher_of(app);
    if (event_requests(event, &map_actions[MAP_NEXT])) {
        load(app, playlist_step(&switcher->playlist, 1), false);
    } else if (event_requests(event, &map_actions[MAP_PREVIOUS])) {
        load(app, playlist_step(&switcher->playlist, -1), false);
    } else if (event_requests(event, &map_actions[MAP_NEW])) {
        char spec[32];
        snprintf(spec, sizeof spec, LAND_PREFIX "%d", random_below(&switcher->seeds, RANDOM_SEEDS));
        load(app, spec, false);
    } else if (event_requests(event, &window_actions[WINDOW_QUIT])) {
        switcher->quitting = true;
    } else if (event_requests(event, &saving_actions[SAVING_DISCARD])) {
        leave_map(app);
    } else if (event->kind == EVENT_SCREEN_CLOSED && event->screen == SCREEN_SAVE_DIALOG &&
               switcher->asking) {
        keep_editing(switcher);
    }
}

static void follow_load(App *app, int ticks)
{
    MapSwitcher *switcher = map_switcher_of(app);
    Loader *loader = &switcher->loader;
    if (task_poll(&loader->task)) {
        Error error;
        switcher->waiting = loader_finish(loader, &error);
        if (!switcher->waiting)
            game_report(app_game(app), &error);
        app->dirty = true;
    }
    switcher->loading_ticks = task_is_running(&loader->task) ? switcher->loading_ticks + ticks : 0;
    app->status.loading = switcher->loading_ticks >= SLOW_LOAD_TICKS ? map_spec_name(loader->spec) : NULL;
    app->status.progress = (float)loader->task.progress.thousandths / 1000;
    app->dirty |= app->status.loading && app_watch_is_due(app, ticks);
}

static void update(App *app, int ticks)
{
    MapSwitcher *switcher = map_switcher_of(app);
    if (app_watch_is_due(app, ticks))
        watch_file(app);
    follow_load(app, ticks);

    /* Edits are weighed when the swap is ready, so those made during a long load are safe too. */
    const bool wants_to_leave = switcher->quitting || switcher->waiting;
    if (!wants_to_leave || !undo_has_unsaved(&app->session->document->history)) {
        leave_map(app);
    } else if (!switcher->asking) {
        switcher->asking = true;
        app_send(app, (Command){.action = &saving_actions[SAVING_ASK]});
    }
}

static bool is_busy(const App *app)
{
    return task_is_running(&map_switcher_of(app)->loader.task);
}

static void close_switcher(App *app)
{
    MapSwitcher *switcher = map_switcher_of(app);
    loader_cancel(&switcher->loader);
    drop_waiting(switcher);
    playlist_free(&switcher->playlist);
    playlist_free(&switcher->open_playlist);
}

const Service map_switcher_service = {
    .state_size = sizeof(MapSwitcher),
    .start = introduce_map,
    .close = close_switcher,
    .on_event = on_event,
    .update = update,
    .is_busy = is_busy,
};
