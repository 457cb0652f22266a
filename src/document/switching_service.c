#include "beacons/beacons.h"
#include "document/dialogs.h"
#include "document/file_names.h"
#include "document/service.h"
#include "game/actions.h"
#include "platform/host.h"

enum {
    RANDOM_SEEDS = 1000000, /* few enough digits to tell a friend */
    SLOW_LOAD_TICKS = 12,   /* a quicker load shows no progress bar */
    FAREWELL_TICKS = 3 * TICKS_PER_SECOND / 2,
};

/* Shows its name in the title, and puts it first among the recent maps. */
static void name_map(App *app)
{
    RecentMaps *recent = &map_switcher_of(app)->recent;
    const char *map = document_path(app->session->document);
    char title[320], list[PATH_SIZE];
    snprintf(title, sizeof title, "%.300s - isoterra", map_spec_name(map));
    SDL_SetWindowTitle(app->context.window, title);

    Error unremembered; /* not worth a message */
    if (!path_in_user_folder(list, RECENT_MAPS_FILE, &unremembered))
        return;
    if (map_spec_is_file(map))
        recent_maps_add(recent, list, map, &unremembered);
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

/* Leads to its edited copy, or says what had to be guessed to read it, unless there is something more
 * important to read. */
static void introduce_map(App *app)
{
    MapSwitcher *switcher = map_switcher_of(app);
    playlist_copy(&switcher->open_playlist, &switcher->playlist);
    name_map(app);

    Game *game = app_game(app);
    const bool has_news =
        game->notice.ticks_left > 0 && (game->notice.is_error || switcher->farewell_ticks > 0);
    if (!switcher->reloading && !game->hud_hidden && !has_news && !offer_edited_copy(app))
        reading_questions_introduce(app);
    switcher->farewell_ticks = 0;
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
    const MapSettings settings =
        reloading ? app->session->document->settings : reading_settings_for(app, spec);
    loader_start(&switcher->loader, spec, &settings);
}

static void follow_answer(App *app)
{
    MapSwitcher *switcher = map_switcher_of(app);
    MapSettings settings;
    const char *spec = reading_questions_take_answer(app, &settings);
    if (!spec)
        return;
    drop_waiting(switcher);
    switcher->reloading = false;
    playlist_go_to(&switcher->playlist, spec);
    loader_start(&switcher->loader, spec, &settings);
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
    if (!document->stamp || document->being_saved || (another_is_coming && !switcher->reloading))
        return;

    /* A file that changed since the last look may be half written: it has to hold still for one. */
    const uint64_t stamp = file_stamp(document_path(document));
    if (stamp && stamp == switcher->seen_stamp && stamp != document->stamp &&
        stamp != switcher->handled_stamp) {
        switcher->handled_stamp = stamp;
        load(app, document_path(document), true);
    }
    switcher->seen_stamp = stamp;
}

static void swap_in(App *app)
{
    MapSwitcher *switcher = map_switcher_of(app);
    Game *game = app_game(app);
    if (game->notice.is_error)
        game->notice.ticks_left = 0;
    app_swap(app, switcher->waiting, switcher->reloading);
    switcher->waiting = NULL;
    introduce_map(app);
}

/* Takes the question down, and does what was waiting for its answer. */
static void leave_map(App *app)
{
    MapSwitcher *switcher = map_switcher_of(app);
    switcher->asking = false;
    *save_dialog_of(app_game(app)) = (SaveDialog){0};
    if (game_shows_screen(app_game(app), SCREEN_SAVE_DIALOG))
        app_send(app, (Command){.action = &saving_actions[SAVING_ASK]});
    if (switcher->quitting)
        app->finished |= switcher->farewell_ticks == 0;
    else if (switcher->waiting)
        swap_in(app);
}

static void cancel_load(MapSwitcher *switcher)
{
    loader_cancel(&switcher->loader);
    drop_waiting(switcher);
    switcher->reloading = false;
}

static void keep_editing(MapSwitcher *switcher)
{
    cancel_load(switcher);
    playlist_copy(&switcher->playlist, &switcher->open_playlist);
    switcher->asking = switcher->quitting = false;
}

void map_switcher_show(App *app, Document *document)
{
    MapSwitcher *switcher = map_switcher_of(app);
    cancel_load(switcher);
    playlist_go_to(&switcher->playlist, document->spec);
    switcher->waiting = document;
    swap_in(app);
}

void map_switcher_follow_save(App *app)
{
    MapSwitcher *switcher = map_switcher_of(app);
    /* A new version of the source is no longer a version of this map. */
    if (switcher->reloading)
        cancel_load(switcher);
    *save_dialog_of(app_game(app))->failure = '\0';
    playlist_go_to(&switcher->open_playlist, document_path(app->session->document));
    if (!task_is_running(&switcher->loader.task) && !switcher->waiting)
        playlist_copy(&switcher->playlist, &switcher->open_playlist);
    switcher->farewell_ticks = switcher->quitting || switcher->waiting ? FAREWELL_TICKS : 0;
    name_map(app);
}

void map_switcher_follow_failed_save(App *app)
{
    Game *game = app_game(app);
    SaveDialog *dialog = save_dialog_of(game);
    snprintf(dialog->failure, sizeof dialog->failure, "%s", game->notice.text);
    game->notice.ticks_left = 0;
}

/* The copy shows --crop and its kin already. */
static void open_edited_copy(App *app)
{
    MapSwitcher *switcher = map_switcher_of(app);
    const Document *document = app->session->document;
    char copy[PATH_SIZE];
    if (!edited_copy_find(copy, document)) {
        game_notify(app_game(app), "The edited copy is no longer there");
        return;
    }
    MapSettings settings = document->settings;
    map_settings_suit_saved_copy(&settings, (Size){document->file.map.width, document->file.map.height});
    cancel_load(switcher);
    playlist_go_to(&switcher->playlist, copy);
    loader_start(&switcher->loader, copy, &settings);
    app_game(app)->notice.ticks_left = 0;
}

/* A key that would end a round asks first, and acts once the round is abandoned. */
static bool waits_for_round(App *app, const Event *event)
{
    MapSwitcher *switcher = map_switcher_of(app);
    Game *game = app_game(app);
    if (event->kind == EVENT_SCREEN_CLOSED && event->screen == SCREEN_LEAVE_DIALOG) {
        if (switcher->after_round.action && game->mode != MODE_BEACONS)
            game_post(game, (Event){EVENT_REQUEST, .request = switcher->after_round});
        switcher->after_round = (Command){0};
    }
    if (event->kind != EVENT_REQUEST || !group_holds(&map_group, event->request.action) ||
        event->request.action == &map_actions[MAP_OPEN] || !beacons_are_at_stake(game))
        return false;
    switcher->after_round = event->request;
    if (!game_shows_screen(game, SCREEN_LEAVE_DIALOG))
        app_send(app, command_for(&beacons_actions[BEACONS_LEAVE]));
    return true;
}

static void on_event(App *app, const Event *event)
{
    MapSwitcher *switcher = map_switcher_of(app);
    if (waits_for_round(app, event))
        return;
    if (event_requests(event, &map_actions[MAP_NEXT])) {
        load(app, playlist_step(&switcher->playlist, 1), false);
    } else if (event_requests(event, &map_actions[MAP_PREVIOUS])) {
        load(app, playlist_step(&switcher->playlist, -1), false);
    } else if (event_requests(event, &map_actions[MAP_NEW])) {
        char spec[32];
        snprintf(spec, sizeof spec, LAND_PREFIX "%d", random_below(&switcher->seeds, RANDOM_SEEDS));
        load(app, spec, false);
    } else if (event_requests(event, &map_actions[MAP_OPEN_COPY])) {
        open_edited_copy(app);
    } else if (event_requests(event, &window_actions[WINDOW_QUIT]) && host_can_quit()) {
        switcher->quitting = true;
        switcher->farewell_ticks = 0;
    } else if (event_requests(event, &saving_actions[SAVING_DISCARD]) &&
               !app->session->document->being_saved) {
        switcher->farewell_ticks = 0;
        leave_map(app);
    } else if (event->kind == EVENT_SCREEN_CLOSED && event->screen == SCREEN_SAVE_DIALOG &&
               switcher->asking) {
        keep_editing(switcher);
        *save_dialog_of(app_game(app)) = (SaveDialog){0};
    }
}

static void follow_load(App *app, int ticks)
{
    MapSwitcher *switcher = map_switcher_of(app);
    Loader *loader = &switcher->loader;
    if (task_poll(&loader->task)) {
        Error error;
        switcher->waiting = loader_finish(loader, &error);
        if (!switcher->waiting && switcher->reloading)
            game_report(app_game(app), &error);
        else if (!switcher->waiting)
            reading_questions_follow_failure(app, loader->spec, &loader->settings, &error);
        app->dirty = true;
    }
    switcher->loading_ticks = task_is_running(&loader->task) ? switcher->loading_ticks + ticks : 0;
    if (switcher->loading_ticks >= SLOW_LOAD_TICKS)
        app_show_task(app, "Loading", map_spec_name(loader->spec), &loader->task.progress);
}

static void update(App *app, int ticks)
{
    MapSwitcher *switcher = map_switcher_of(app);
    if (app_watch_is_due(app, ticks))
        watch_file(app);
    follow_answer(app);
    follow_load(app, ticks);
    switcher->farewell_ticks = SDL_max(switcher->farewell_ticks - ticks, 0);
    if (app_delays_leaving(app) || app->finished)
        return;

    /* Edits are weighed when the swap is ready, so those made during a long load are safe too. */
    SaveDialog *dialog = save_dialog_of(app_game(app));
    const EditsThreat threat = switcher->quitting    ? THREAT_LEAVING
                               : !switcher->waiting  ? THREAT_NONE
                               : switcher->reloading ? THREAT_FILE_CHANGED
                                                     : THREAT_LEAVING;
    app->dirty |= switcher->asking && dialog->threat != threat;
    dialog->threat = threat;
    if (threat == THREAT_NONE ? !*dialog->failure : !undo_has_unsaved(&app->session->document->history)) {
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
