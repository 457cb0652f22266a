#include "app/app.h"

#include "app/map_switcher.h"
#include "app/report.h"
#include "app/saving.h"
#include "app/view_command.h"
#include "base/memory.h"

enum { WATCH_TICKS = 6, SLOW_LOAD_TICKS = 12 };

void app_start(App *app, LoadedMap *map)
{
    session_start(app->session, map);
    app->renderer.effects.separate_passes = app->session->options->separate_passes;
    if (app->session->options->record)
        session_begin_recording(app->session, &app->recording);
    map_switcher_introduce_map(app);
    app->dirty = true;
}

void app_stop_recording(App *app)
{
    if (!app->recording.map)
        return;
    app->recording.ticks = app_game(app)->ticks;
    if (!keep_recording(app, &app->failure))
        game_report(app_game(app), &app->failure);
    recording_free(&app->recording);
}

void app_close(App *app)
{
    app_stop_recording(app);
    map_switcher_free(&app->switcher);
    sound_close(&app->sound);
    shader_warmup_stop(&app->warmup);
    session_destroy(app->session);
    if (app->context.gl) {
        renderer_free(&app->renderer);
        context_close(&app->context);
    }
}

void app_send(App *app, Command command)
{
    if (!command.action)
        return;
    Game *game = app_game(app);
    if (app->recording.map)
        recording_add(&app->recording, game->ticks, &command);
    game_apply(game, &command);
    app->dirty = true;
}

void app_send_named(App *app, const char *action, int x, int y)
{
    app_send(app, (Command){.action = action_named(action), .x = x, .y = y});
}

static void handle_window_event(App *app, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_CLOSE)
        app_game(app)->requests |= REQUEST_QUIT;
    if (event->event == SDL_WINDOWEVENT_LEAVE)
        pointer_leave(app);
    app->dirty |= event->event == SDL_WINDOWEVENT_EXPOSED || event->event == SDL_WINDOWEVENT_SIZE_CHANGED;
}

/* A signal or a logout leaves no time to ask. */
static void terminate(App *app)
{
    Error note;
    if (undo_has_unsaved(&app_game(app)->sculptor.history)) {
        if (keep_recovery_map(app, &note))
            report(note.message);
        else
            app->failure = note;
    }
    app->finished = true;
}

void app_handle_event(App *app, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        terminate(app);
        break;
    case SDL_WINDOWEVENT:
        handle_window_event(app, &event->window);
        break;
    case SDL_DROPFILE:
        playlist_add(&app->switcher.dropped, event->drop.file);
        break;
    case SDL_DROPCOMPLETE:
        map_switcher_open_dropped(app);
        break;
    default:
        keys_handle_event(app, event);
        pointer_handle_event(app, event);
    }
}

static void copy_view(App *app)
{
    Text command = {0};
    view_command_append(&command, app->session, app_size(app));
    if (SDL_SetClipboardText(command.chars) == 0)
        game_notify(app_game(app), "Copied: %s", command.chars);
    else
        game_notify(app_game(app), "The clipboard refused: %s", SDL_GetError());
    text_free(&command);
}

static void toggle_fullscreen(SDL_Window *window)
{
    const bool is_full = SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

static void serve_requests(App *app)
{
    Game *game = app_game(app);
    const unsigned requests = game->requests;
    game->requests = 0;
    Error error;
    if ((requests & REQUEST_SAVE_MAP && !keep_map(app, &error)) ||
        (requests & REQUEST_SAVE_EFFECTS && !keep_effects(app, &error)) ||
        (requests & REQUEST_SCREENSHOT && !keep_screenshot(app, &error)))
        game_report(game, &error);
    if (requests & REQUEST_COPY_VIEW)
        copy_view(app);
    if (requests & REQUEST_FULLSCREEN)
        toggle_fullscreen(app->context.window);
    map_switcher_serve(app, requests);
}

static void follow_round(App *app)
{
    Game *game = app_game(app);
    if (game->mode != MODE_ROUND) {
        sound_close(&app->sound);
        app->scored = false;
        return;
    }
    if (game->round.cues && !game->muted)
        sound_play(&app->sound, game->round.cues);
    game->round.cues = 0;

    Error error;
    const bool won = game->round.phase == ROUND_WON;
    if (won && !app->scored && !keep_score(app, &error))
        game_report(game, &error);
    app->scored = won;
}

static void watch_effects(App *app)
{
    Error error;
    const EffectReload result =
        effect_library_reload(&app->session->library, &app_game(app)->effects, &error);
    if (result == EFFECTS_UNCHANGED)
        return;
    app->problem_is_reload = result == EFFECTS_RELOAD_FAILED;
    app->effect_problem = app->problem_is_reload ? error : (Error){0};
    app->dirty = true;
}

void app_update(App *app, int ticks)
{
    Game *game = app_game(app);
    for (int i = 0; i < ticks; i++) {
        keys_repeat(app);
        app->dirty |= game_tick(game);
    }
    if (game->ticks >= RECORDING_MAX_TICKS - TICKS_PER_SECOND)
        app_stop_recording(app);
    follow_round(app);
    serve_requests(app);

    app->watch_ticks += ticks;
    if (app->watch_ticks >= WATCH_TICKS) {
        app->watch_ticks = 0;
        map_switcher_watch(app);
        watch_effects(app);
    }
    app->switcher.loading_ticks = app->switcher.loader.map ? app->switcher.loading_ticks + ticks : 0;
    app->dirty |= app->switcher.loading_ticks >= SLOW_LOAD_TICKS && app->watch_ticks == 0;
    app->dirty |= detail_update(&app->detail, game, app_size(app), ticks);
}

HudStatus app_hud_status(const App *app)
{
    const Loader *loader = &app->switcher.loader;
    const bool shows_loading =
        loader->map && (app->switcher.loading_ticks >= SLOW_LOAD_TICKS || !app->session->map);
    return (HudStatus){
        .map_name = app->session->map ? map_spec_name(app->session->map->spec) : "",
        .loading = shows_loading ? map_spec_name(loader->map->spec) : NULL,
        .progress = (float)loader->progress.thousandths / 1000,
        .problem = *app->effect_problem.message ? app->effect_problem.message : NULL,
        .newcomer = app->newcomer,
        .best_before = app->best_before,
    };
}

/* A frame's failure stays on screen for as long as frames keep failing. */
static void note_problem(App *app, const Error *error)
{
    if (app->problem_is_reload || strcmp(error->message, app->effect_problem.message) == 0)
        return;
    app->effect_problem = *error;
    app->dirty = true;
}

void app_draw(App *app)
{
    const HudStatus status = app_hud_status(app);
    const Frame frame = {app_game(app), &app->session->library, app_size(app), app->detail.level, &status};
    const uint64_t last_grid = app->renderer.grid_key;
    const Uint64 start = SDL_GetPerformanceCounter();
    Error error;
    app->dirty = false;
    note_problem(app, renderer_draw(&app->renderer, &frame, &app->screen, &error) ? &(Error){0} : &error);

    const size_t boxes = app->renderer.grid.boxes.count;
    if (boxes > DETAIL_LEAST_BOXES && app->renderer.grid_key != last_grid) {
        glFinish();
        detail_learn(&app->detail, boxes,
                     (double)(SDL_GetPerformanceCounter() - start) / (double)SDL_GetPerformanceFrequency());
    }
    pointer_follow_view(app);
}

bool app_is_idle(const App *app)
{
    return !app->dirty && !app->switcher.loader.map && !keys_any_down(&app->keys) &&
           !detail_is_settling(&app->detail, app_game(app), app_size(app));
}
