#include "app/app.h"
#include "app/report.h"
#include "app/saving.h"
#include "base/memory.h"
#include "cli/commands.h"

#include <errno.h>

/* An idle window wakes this often, to look at the files that it watches. */
enum { IDLE_MILLISECONDS = 100, PATIENT_MILLISECONDS = 150 };

static void measure_window(App *app)
{
    const Size before = app_size(app);
    SDL_GL_GetDrawableSize(app->context.window, &app->screen.width, &app->screen.height);
    SDL_GetWindowSize(app->context.window, &app->window_size.width, &app->window_size.height);
    app->dirty |= before.width != app->screen.width || before.height != app->screen.height;
}

static bool is_visible(const App *app)
{
    return !(SDL_GetWindowFlags(app->context.window) & SDL_WINDOW_MINIMIZED) && app->screen.width > 0 &&
           app->screen.height > 0;
}

static void discard_event(const SDL_Event *event)
{
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT)
        SDL_free(event->drop.file);
}

/* Shows a progress bar until the load ends, or the player gives up on it. */
static bool wait_for_load(App *app, Error *error)
{
    const Uint64 patient_until = SDL_GetTicks64() + PATIENT_MILLISECONDS;
    while (!app->switcher.loader.finished && !app->finished) {
        const bool patient = SDL_GetTicks64() < patient_until;
        SDL_Delay(patient ? 2 : 40);
        if (patient)
            continue;
        for (SDL_Event event; SDL_PollEvent(&event); discard_event(&event))
            app->finished |= event.type == SDL_QUIT ||
                             (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE) ||
                             (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE);
        measure_window(app);
        const HudStatus status = app_hud_status(app);
        if (!renderer_draw_loading(&app->renderer, &status, &app->screen, error))
            return false;
        SDL_GL_SwapWindow(app->context.window);
    }
    return true;
}

/* One map that was asked for by name must open. Of several, the first that does is shown. */
static bool open_first_map(App *app, Error *error)
{
    const Options *options = app->session->options;
    MapSwitcher *switcher = &app->switcher;
    const bool alone = options->operand_count == 1 && !path_is_folder(options->operands[0]);
    for (size_t left = alone ? 1 : switcher->playlist.count;; left--) {
        if (!wait_for_load(app, error) || app->finished)
            return app->finished;
        LoadedMap *map = loader_finish(&switcher->loader, error);
        if (map)
            app_start(app, map);
        if (map || left == 1)
            return map != NULL;
        report(error->message);
        game_report(app_game(app), error);
        loader_start(&switcher->loader, playlist_step(&switcher->playlist, 1), options);
    }
}

/* Better to hear now, than after an hour of play, that the recording has nowhere to go. */
static bool check_recording_path(const App *app, Error *error)
{
    const char *path = app->session->options->record;
    if (!path)
        return true;
    const Playlist *playlist = &app->switcher.playlist;
    for (size_t i = 0; i < playlist->count; i++)
        if (path_same_file(playlist->specs[i], path))
            return fail(error, "%s: is one of the maps; give another name to record to", path);
    char folder[PATH_SIZE];
    path_beside(folder, path, ".");
    if (path_is_folder(path) || !path_is_writable(path_exists(path) ? path : folder))
        return fail(error, "%s: cannot write a recording there", path);
    return session_check_output(app->session, path, error);
}

static bool open_app(App *app, const Options *options, Error *error)
{
    MapSwitcher *switcher = &app->switcher;
    switcher->seeds = (Random){SDL_GetPerformanceCounter()};
    app->session = session_create(options, error);
    if (!app->session ||
        !playlist_set(&switcher->playlist, options->operands, options->operand_count, error) ||
        !check_recording_path(app, error))
        return false;

    /* A mistyped name should not flash a window. */
    const char *first = playlist_step(&switcher->playlist, 0);
    if (options->operand_count == 1 && map_spec_is_file(first) && !path_exists(first))
        return fail(error, "%s: cannot open: %s", first, strerror(errno));

    /* Closing the window is a question, and only a signal is an order. */
    SDL_SetHint("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
    if (!context_start_video(true, error))
        return false;
    loader_start(&switcher->loader, first, options);
    const Size size = options_size(options);
    if (!context_open_window(&app->context, size.width, size.height, error))
        return false;
    SDL_StopTextInput();
    SDL_GL_SetSwapInterval(1);
    app->newcomer = !has_kept_scores();
    if (!open_first_map(app, error))
        return false;
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* without it there are only no gamepads */
    shader_warmup_start(&app->warmup, &app->context);
    return true;
}

/* The ticks are the limiter: there is at most one frame to each, with vsync or without. */
static void run(App *app)
{
    Pace pace = {.owed = 1};
    const double frequency = (double)SDL_GetPerformanceFrequency();
    for (Uint64 then = SDL_GetPerformanceCounter(); !app->finished;) {
        const Uint64 now = SDL_GetPerformanceCounter();
        const int ticks = pace_ticks(&pace, (double)(now - then) / frequency);
        then = now;

        /* The ticks that passed before an event come first, or a key would act on the past. */
        measure_window(app);
        app_update(app, ticks);
        for (SDL_Event event; !app->finished && SDL_PollEvent(&event); discard_event(&event))
            app_handle_event(app, &event);
        measure_window(app);
        app_update(app, 0);

        const bool idle = app_is_idle(app);
        if (app->dirty && ticks > 0 && is_visible(app) && !app->finished) {
            app_draw(app);
            SDL_GL_SwapWindow(app->context.window);
        }
        if (app->warmup.finished)
            shader_warmup_stop(&app->warmup);
        const double left =
            pace_seconds_to_next(&pace) - (double)(SDL_GetPerformanceCounter() - now) / frequency;
        if (idle && ticks > 0)
            SDL_WaitEventTimeout(NULL, IDLE_MILLISECONDS);
        else if (left > 0)
            SDL_Delay((Uint32)(left * 1000) + 1);
    }
}

bool command_window(const Options *options, Error *error)
{
    App *app = allocate(1, sizeof *app);
    bool ok = open_app(app, options, error);
    if (ok)
        run(app);
    app_close(app);
    if (ok && *app->failure.message) {
        *error = app->failure;
        ok = false;
    }
    free(app);
    return ok;
}
