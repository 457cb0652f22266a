/* Opens the window and its first map, and runs the app in it. A step never blocks, so that a browser gets its
 * turn between steps. */
#include "app/app.h"

#include "app/offscreen.h"
#include "app/preferences.h"
#include "app/recordings.h"
#include "app/report.h"
#include "document/service.h"
#include "platform/clock.h"
#include "platform/host.h"
#include "platform/process.h"

static const double IDLE_SECONDS = 0.1;        /* an idle window wakes this often, to look at its files */
static const double QUICK_LOAD_SECONDS = 0.15; /* a first map that takes less shows no progress bar */

typedef struct {
    App *app;
    Process warmup;
    Pace pace;
    double last_step;   /* by clock_seconds */
    size_t maps_to_try; /* until one has opened */
} MainLoop;

/* How long to sleep before the next step. */
typedef struct {
    double seconds;
    bool ends_on_input;
} Pause;

static void measure_window(App *app)
{
    const Size before = app_size(app);
    SDL_GL_GetDrawableSize(app->context.window, &app->screen.width, &app->screen.height);
    SDL_GetWindowSize(app->context.window, &app->window_size.width, &app->window_size.height);
    app->dirty |= before.width != app->screen.width || before.height != app->screen.height;
}

static bool is_visible(const App *app)
{
    return host_can_draw() && !(SDL_GetWindowFlags(app->context.window) & SDL_WINDOW_MINIMIZED) &&
           app->screen.width > 0 && app->screen.height > 0;
}

static void discard_event(const SDL_Event *event)
{
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT)
        SDL_free(event->drop.file);
}

static bool check_recording_path(const App *app, Error *error)
{
    const char *path = app->session->settings->record;
    if (!path)
        return true;
    const Playlist *playlist = &map_switcher_of(app)->playlist;
    for (size_t i = 0; i < playlist->count; i++)
        if (path_same_file(playlist->specs[i], path))
            return fail(error, "%s: is one of the maps; give another name to record to", path);
    return recorder_check_path(app->session, path, error);
}

static void load_first_map(App *app, const char *spec)
{
    const MapSettings settings = reading_settings_for(app, spec);
    glimpse_view_prepare(app, true);
    loader_start(&map_switcher_of(app)->loader, spec, &settings);
}

/* Opens the window and starts loading the first map. */
static bool open_loop(MainLoop *loop, const Settings *settings, Error *error)
{
    App *app = loop->app = app_create(settings, error);
    if (!app)
        return false;
    MapSwitcher *switcher = map_switcher_of(app);
    switcher->seeds = (Random){SDL_GetPerformanceCounter()};
    if (!playlist_set(&switcher->playlist, settings->maps, settings->map_count, error) ||
        !check_recording_path(app, error))
        return false;

    /* One map that was asked for by name must open. Of several, the first that does is shown. */
    const char *first = playlist_step(&switcher->playlist, 0);
    const bool alone = settings->map_count == 1 && !path_is_folder(settings->maps[0]);
    loop->maps_to_try = alone ? 1 : switcher->playlist.count;
    /* A mistyped name should not flash a window. */
    if (alone && map_spec_is_file(first) && !path_exists(first))
        return fail(error, "%s: cannot open: No such file or directory", first);

    /* Closing the window asks about unsaved edits; a signal quits at once. */
    SDL_SetHint("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
    signals_quit_on_hangup();
    if (!context_start_video(true, error))
        return false;
    load_first_map(app, first);
    const Size size = preferences_window_size(settings);
    if (!context_open_window(&app->context, size.width, size.height, error))
        return false;
    SDL_StopTextInput();
    if (host_can_quit()) /* a browser paces frames itself */
        SDL_GL_SetSwapInterval(1);
    loop->last_step = clock_seconds();
    return true;
}

static void take_first_map(MainLoop *loop)
{
    App *app = loop->app;
    MapSwitcher *switcher = map_switcher_of(app);
    Error error;
    Document *document = loader_finish(&switcher->loader, &error);
    /* The dialog that asks how to read the file needs a map behind it. */
    const bool asks = !document && loop->maps_to_try == 1 && error.override_need == OVERRIDE_NEEDED &&
                      !app->session->settings->record;
    if (asks)
        document = document_open("blank", &MAP_SETTINGS_DEFAULT, NULL, &(Error){0});
    if (document) {
        app_start(app, document);
        if (asks)
            reading_questions_follow_failure(app, switcher->loader.spec, &switcher->loader.settings, &error);
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* a failure only means no gamepads */
        shader_warmup_start(&loop->warmup);
        loop->pace = (Pace){.owed = 1};
        loop->last_step = clock_seconds();
    } else if (--loop->maps_to_try == 0) {
        app->failure = error;
        app->finished = true;
    } else {
        report(error.message);
        game_report(app_game(app), &error);
        load_first_map(app, playlist_step(&switcher->playlist, 1));
    }
}

static bool cancels_loading(const SDL_Event *input)
{
    return input->type == SDL_QUIT || (input->type == SDL_KEYDOWN && input->key.keysym.sym == SDLK_ESCAPE) ||
           (input->type == SDL_WINDOWEVENT && input->window.event == SDL_WINDOWEVENT_CLOSE);
}

/* Shows a progress bar, and the land so far, until the first map is ready, or the player gives up on it. */
static Pause step_loading(MainLoop *loop)
{
    App *app = loop->app;
    Loader *loader = &map_switcher_of(app)->loader;
    if (task_poll(&loader->task)) {
        take_first_map(loop);
        return (Pause){0};
    }
    if (clock_seconds() - loop->last_step < QUICK_LOAD_SECONDS && !glimpse_view_is_due(app))
        return (Pause){.seconds = 0.001};

    for (SDL_Event input; SDL_PollEvent(&input); discard_event(&input))
        app->finished |= cancels_loading(&input) && host_can_quit();
    measure_window(app);
    app_show_task(app, "Loading", map_spec_name(loader->spec), &loader->task.progress);
    if (!glimpse_view_draw(app))
        app->finished |=
            !hud_draw_loading(&app->hud, &app->renderer, &app->status, &app->screen, &app->failure);
    SDL_GL_SwapWindow(app->context.window);
    return (Pause){.seconds = 0.04};
}

/* Runs the ticks that are due, takes input, and draws at most one frame a tick, with vsync or without. */
static Pause step_playing(MainLoop *loop)
{
    App *app = loop->app;
    const double now = clock_seconds();
    const int ticks = pace_ticks(&loop->pace, now - loop->last_step);
    loop->last_step = now;

    /* The ticks that passed before an input come first, or a key would act on the past. */
    measure_window(app);
    app_update(app, ticks);
    for (SDL_Event input; !app->finished && SDL_PollEvent(&input); discard_event(&input))
        app_handle_input(app, &input);
    measure_window(app);
    app_update(app, 0);

    const bool idle = app_is_idle(app);
    if (app->dirty && ticks > 0 && is_visible(app) && !app->finished) {
        app_draw_paced(app);
        SDL_GL_SwapWindow(app->context.window);
    }
    process_poll(&loop->warmup);
    host_note_unsaved(undo_has_unsaved(&app->session->document->history));
    if (idle && ticks > 0)
        return (Pause){IDLE_SECONDS, true};
    return (Pause){pace_seconds_to_next(&loop->pace) - (clock_seconds() - now), false};
}

/* Fails if the game did. */
static bool close_loop(MainLoop *loop, Error *error)
{
    if (!loop->app)
        return true;
    process_stop(&loop->warmup);
    app_stop_recording(loop->app);
    const bool failed = *loop->app->failure.message;
    if (failed)
        *error = loop->app->failure;
    app_destroy(loop->app);
    return !failed;
}

bool main_loop_run(const Settings *settings, Error *error)
{
    MainLoop loop = {0};
    const bool opened = open_loop(&loop, settings, error);
    while (opened && !loop.app->finished) {
        const Pause pause = loop.app->session->document ? step_playing(&loop) : step_loading(&loop);
        host_wait(pause.seconds, pause.ends_on_input);
    }
    return close_loop(&loop, error) && opened;
}
