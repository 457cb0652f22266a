#include "app/swapping.h"

enum { RANDOM_SEEDS = 1000000 }; /* few enough digits to tell a friend */

void swapping_free(Swapping *swapping)
{
    loader_cancel(&swapping->loader);
    loaded_map_free(swapping->waiting);
    playlist_free(&swapping->playlist);
    playlist_free(&swapping->dropped);
}

void swapping_introduce_map(App *app)
{
    char title[320];
    snprintf(title, sizeof title, "%.300s - isoterra", map_spec_name(app->session->map->spec));
    SDL_SetWindowTitle(app->context.window, title);

    const MapFile *file = &app->session->map->file;
    Game *game = app_game(app);
    const bool has_error = game->notice.is_error && game->notice.ticks_left > 0;
    if (file->note_count > 0 && !app->swapping.reloading && !game->hud_hidden && !has_error)
        game_notify(game, "%s", file->notes[0]);
}

static void load(App *app, const char *spec, bool reloading)
{
    Swapping *swapping = &app->swapping;
    loaded_map_free(swapping->waiting);
    swapping->waiting = NULL;
    swapping->reloading = reloading;
    loader_start(&swapping->loader, spec, app->session->options);
}

void swapping_watch(App *app)
{
    Swapping *swapping = &app->swapping;
    const LoadedMap *map = app->session->map;
    if (!map->stamp || (swapping->loader.map && !swapping->reloading) ||
        (swapping->waiting && !swapping->reloading))
        return;
    /* A file that changed since the last look may be half written: it has to hold still for one. */
    const uint64_t stamp = file_stamp(map->spec);
    if (stamp && stamp == swapping->seen_stamp && stamp != map->stamp && stamp != swapping->handled_stamp) {
        swapping->handled_stamp = stamp;
        load(app, map->spec, true);
    }
    swapping->seen_stamp = stamp;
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

void swapping_open_dropped(App *app)
{
    Swapping *swapping = &app->swapping;
    Playlist maps = {0};
    for (size_t i = 0; i < swapping->dropped.count; i++) {
        if (path_is_effect(swapping->dropped.specs[i]))
            add_effect(app, swapping->dropped.specs[i]);
        else
            playlist_add(&maps, swapping->dropped.specs[i]);
    }
    Error error;
    if (maps.count > 0 &&
        playlist_set(&swapping->playlist, (const char *const *)maps.specs, (int)maps.count, &error))
        load(app, playlist_step(&swapping->playlist, 0), false);
    else if (maps.count > 0)
        game_report(app_game(app), &error);
    playlist_free(&maps);
    playlist_free(&swapping->dropped);
    app->stale = true;
}

static void swap_in(App *app)
{
    Swapping *swapping = &app->swapping;
    Game *game = app_game(app);
    if (game->notice.is_error)
        game->notice.ticks_left = 0;
    app_stop_recording(app);
    session_swap(app->session, swapping->waiting, swapping->reloading);
    swapping->waiting = NULL;
    if (!swapping->reloading)
        app->saved_path[0] = '\0';
    swapping_introduce_map(app);
    app->detail.scene_key = 0;
    app->stale = true;
}

/* Edits are weighed when the swap is ready, so those made during a long load are safe too. */
static void leave_map_if_wanted(App *app, bool discard)
{
    Swapping *swapping = &app->swapping;
    Game *game = app_game(app);
    const bool wanted = app->quitting || swapping->waiting, asking = game->overlay == OVERLAY_UNSAVED;
    if (wanted && history_has_unsaved(&game->sculptor.history) && !discard) {
        if (!asking && !swapping->asked)
            app_send_named(app, "ask-to-save", 0, 0);
        if (asking || !swapping->asked) {
            swapping->asked = true;
            return;
        }
        /* The answer was to keep editing. */
        loaded_map_free(swapping->waiting);
        swapping->waiting = NULL;
        app->quitting = false;
    }
    swapping->asked = false;
    if (asking)
        app_send_named(app, "back", 0, 0);
    if (app->quitting)
        app->finished = true;
    else if (swapping->waiting)
        swap_in(app);
}

void swapping_serve(App *app, unsigned requests)
{
    Swapping *swapping = &app->swapping;
    if (requests & (REQUEST_NEXT_MAP | REQUEST_PREVIOUS_MAP))
        load(app, playlist_step(&swapping->playlist, requests & REQUEST_NEXT_MAP ? 1 : -1), false);
    if (requests & REQUEST_NEW_MAP) {
        char spec[32];
        snprintf(spec, sizeof spec, "noise:%d", random_below(&swapping->seeds, RANDOM_SEEDS));
        load(app, spec, false);
    }
    if (swapping->loader.finished) {
        Error error;
        swapping->waiting = loader_finish(&swapping->loader, &error);
        if (!swapping->waiting)
            game_report(app_game(app), &error);
        app->stale = true;
    }
    app->quitting |= (requests & REQUEST_QUIT) != 0;
    leave_map_if_wanted(app, requests & REQUEST_DISCARD_EDITS);
}
