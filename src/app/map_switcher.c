#include "app/map_switcher.h"

enum { RANDOM_SEEDS = 1000000 }; /* few enough digits to tell a friend */

void map_switcher_free(MapSwitcher *switcher)
{
    loader_cancel(&switcher->loader);
    loaded_map_free(switcher->waiting);
    playlist_free(&switcher->playlist);
    playlist_free(&switcher->dropped);
}

void map_switcher_introduce_map(App *app)
{
    char title[320];
    snprintf(title, sizeof title, "%.300s - isoterra", map_spec_name(app->session->map->spec));
    SDL_SetWindowTitle(app->context.window, title);

    const MapFile *file = &app->session->map->file;
    Game *game = app_game(app);
    const bool has_error = game->notice.is_error && game->notice.ticks_left > 0;
    if (file->note_count > 0 && !app->switcher.reloading && !game->hud_hidden && !has_error)
        game_notify(game, "%s", file->notes[0]);
}

static void load(App *app, const char *spec, bool reloading)
{
    MapSwitcher *switcher = &app->switcher;
    loaded_map_free(switcher->waiting);
    switcher->waiting = NULL;
    switcher->reloading = reloading;
    loader_start(&switcher->loader, spec, app->session->options);
}

void map_switcher_watch(App *app)
{
    MapSwitcher *switcher = &app->switcher;
    const LoadedMap *map = app->session->map;
    if (!map->stamp || (switcher->loader.map && !switcher->reloading) ||
        (switcher->waiting && !switcher->reloading))
        return;
    /* A file that changed since the last look may be half written: it has to hold still for one. */
    const uint64_t stamp = file_stamp(map->spec);
    if (stamp && stamp == switcher->seen_stamp && stamp != map->stamp && stamp != switcher->handled_stamp) {
        switcher->handled_stamp = stamp;
        load(app, map->spec, true);
    }
    switcher->seen_stamp = stamp;
}

static void add_effect(App *app, const char *path)
{
    Game *game = app_game(app);
    Error error;
    app_stop_recording(app); /* no command could bring the effect back */
    const int index = effect_library_add_file(&app->session->library, &game->effects, path, &error);
    if (index < 0)
        game_report(game, &error);
    else
        game_notify(game, "%s on: save the file to see your changes",
                    game->effects.entries[index].effect->name);
}

void map_switcher_open_dropped(App *app)
{
    MapSwitcher *switcher = &app->switcher;
    Playlist maps = {0};
    for (size_t i = 0; i < switcher->dropped.count; i++) {
        if (path_is_effect(switcher->dropped.specs[i]))
            add_effect(app, switcher->dropped.specs[i]);
        else
            playlist_add(&maps, switcher->dropped.specs[i]);
    }
    Error error;
    if (maps.count > 0 &&
        playlist_set(&switcher->playlist, (const char *const *)maps.specs, (int)maps.count, &error))
        load(app, playlist_step(&switcher->playlist, 0), false);
    else if (maps.count > 0)
        game_report(app_game(app), &error);
    playlist_free(&maps);
    playlist_free(&switcher->dropped);
    app->dirty = true;
}

static void swap_in(App *app)
{
    MapSwitcher *switcher = &app->switcher;
    Game *game = app_game(app);
    if (game->notice.is_error)
        game->notice.ticks_left = 0;
    app_stop_recording(app);
    session_swap(app->session, switcher->waiting, switcher->reloading);
    switcher->waiting = NULL;
    if (!switcher->reloading)
        app->saved_path[0] = '\0';
    map_switcher_introduce_map(app);
    app->detail.scene_key = 0;
    app->dirty = true;
}

/* Edits are weighed when the swap is ready, so those made during a long load are safe too. */
static void leave_map_if_wanted(App *app, bool discard)
{
    MapSwitcher *switcher = &app->switcher;
    Game *game = app_game(app);
    const bool wanted = app->quitting || switcher->waiting, asking = game->overlay == OVERLAY_UNSAVED;
    if (wanted && undo_has_unsaved(&game->sculptor.history) && !discard) {
        if (!asking && !switcher->asked)
            app_send_named(app, "ask-to-save", 0, 0);
        if (asking || !switcher->asked) {
            switcher->asked = true;
            return;
        }
        /* The answer was to keep editing. */
        loaded_map_free(switcher->waiting);
        switcher->waiting = NULL;
        app->quitting = false;
    }
    switcher->asked = false;
    if (asking)
        app_send_named(app, "back", 0, 0);
    if (app->quitting)
        app->finished = true;
    else if (switcher->waiting)
        swap_in(app);
}

void map_switcher_serve(App *app, unsigned requests)
{
    MapSwitcher *switcher = &app->switcher;
    if (requests & (REQUEST_NEXT_MAP | REQUEST_PREVIOUS_MAP))
        load(app, playlist_step(&switcher->playlist, requests & REQUEST_NEXT_MAP ? 1 : -1), false);
    if (requests & REQUEST_NEW_MAP) {
        char spec[32];
        snprintf(spec, sizeof spec, "noise:%d", random_below(&switcher->seeds, RANDOM_SEEDS));
        load(app, spec, false);
    }
    if (switcher->loader.finished) {
        Error error;
        switcher->waiting = loader_finish(&switcher->loader, &error);
        if (!switcher->waiting)
            game_report(app_game(app), &error);
        app->dirty = true;
    }
    app->quitting |= (requests & REQUEST_QUIT) != 0;
    leave_map_if_wanted(app, requests & REQUEST_DISCARD_EDITS);
}
