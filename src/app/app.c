/* Passes input, ticks, events and frames to the game and to each service in turn. */
#include "app/app.h"

#include "app/recordings.h"
#include "base/memory.h"
#include "game/dispatch.h"
#include "platform/clock.h"
#include "platform/host.h"

#include <stdio.h>
#include <string.h>

#define SERVICE_ADDRESS(NAME, name) &name##_service,
static const Service *const services[] = {SERVICES(SERVICE_ADDRESS)};

App *app_create(const Settings *settings, Error *error)
{
    Session *session = session_create(settings, error);
    if (!session)
        return NULL;
    App *app = allocate(1, sizeof *app);
    app->session = session;
    app->renderer.effects.separate_passes = settings->separate_passes;
    for (ServiceId id = 0; id < SERVICE_COUNT; id++)
        app->service_states[id] = allocate(services[id]->state_size, 1);
    return app;
}

void app_destroy(App *app)
{
    app_stop_recording(app);
    for (ServiceId id = 0; id < SERVICE_COUNT; id++)
        if (services[id]->close)
            services[id]->close(app);
    for (ServiceId id = 0; id < SERVICE_COUNT; id++)
        free(app->service_states[id]);
    session_destroy(app->session);
    if (app->context.gl) {
        hud_free(&app->hud);
        renderer_free(&app->renderer);
        context_close(&app->context);
    }
    free(app);
}

void app_start(App *app, Document *document)
{
    session_start(app->session, document);
    if (app->session->settings->record)
        recorder_begin(&app->recording, app->session);
    for (ServiceId id = 0; id < SERVICE_COUNT; id++)
        if (services[id]->start)
            services[id]->start(app);
    if (app->recording.map)
        recorder_note_level(&app->recording, app_game(app));
    app->dirty = true;
}

void app_swap(App *app, Document *document, bool keep_view)
{
    app_stop_recording(app);
    session_swap(app->session, document, keep_view);
    for (ServiceId id = 0; id < SERVICE_COUNT; id++)
        if (services[id]->on_new_map)
            services[id]->on_new_map(app);
    app_game(app)->view.rise_left = keep_view || app_game(app)->life.still ? 0 : 1;
    app->detail.scene_key = 0;
    app->dirty = true;
}

void app_announce_file(App *app, const char *what, const char *path)
{
    char absolute[PATH_SIZE];
    host_deliver_file(absolute, path);
    game_notify(app_game(app), "%s %s", what, absolute);
}

void app_show_task(App *app, const char *what, const char *name, const Progress *progress)
{
    snprintf(app->task_label, sizeof app->task_label, "%s %s", what, name);
    app->status.task = app->task_label;
    app->status.stop = NULL;
    app->dirty |= app->status.progress != (float)progress->thousandths / 1000 || app_watch_is_due(app, 1);
    app->status.progress = (float)progress->thousandths / 1000;
}

void app_stop_recording(App *app)
{
    if (!app->recording.map)
        return;
    const char *path = app->session->settings->record;
    app->recording.ticks = app_game(app)->ticks;
    if (recorder_write(&app->recording, app->session, path, &app->failure))
        app_announce_file(app, "The recording ends here, in", path);
    else
        game_report(app_game(app), &app->failure);
    recording_free(&app->recording);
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

/* Everything that OpenGL held is made again when it is next needed. */
static void forget_graphics(App *app)
{
    hud_free(&app->hud);
    renderer_free(&app->renderer);
    effect_library_forget_graphics(&app->session->library);
    app->dirty = true;
}

void app_handle_input(App *app, const SDL_Event *input)
{
    if (input->type == SDL_RENDER_DEVICE_RESET)
        forget_graphics(app);
    if (glimpse_view_takes_input(app, input))
        return;
    for (ServiceId id = 0; id < SERVICE_COUNT; id++)
        if (services[id]->on_input)
            services[id]->on_input(app, input);
}

static void tick(App *app)
{
    for (ServiceId id = 0; id < SERVICE_COUNT; id++)
        if (services[id]->before_tick)
            services[id]->before_tick(app);
    app->dirty |= game_tick(app_game(app));
}

/* A hash of what sets the cost of a frame of the land, roughly. */
static uint64_t workload_key(const App *app)
{
    const Game *game = app_game(app);
    const Camera *camera = &game->view.camera;
    const double parts[] = {app->screen.width, app->screen.height, camera->look, app->detail.level,
                            round(log2(camera_zoom_level(camera)))};
    uint64_t key = hash_doubles(parts, COUNT_OF(parts));
    for (int i = 0; i < game->effects.count; i++)
        if (game->effects.entries[i].fade > 0)
            key = hash_mix(key + effect_of(&game->effects.entries[i])->hash);
    return key;
}

void app_update(App *app, int ticks)
{
    Game *game = app_game(app);
    for (int i = 0; i < ticks; i++)
        tick(app);
    if (game->ticks >= RECORDING_MAX_TICKS - TICKS_PER_SECOND)
        app_stop_recording(app);

    for (Event event; event_queue_take(&game->events, &event);)
        for (ServiceId id = 0; id < SERVICE_COUNT; id++)
            if (services[id]->on_event)
                services[id]->on_event(app, &event);
    app->status.task = NULL;
    for (ServiceId id = 0; id < SERVICE_COUNT; id++)
        if (services[id]->update)
            services[id]->update(app, ticks);
    app->status.density = (float)app->screen.width / (float)SDL_max(app->window_size.width, 1);
    game->wanted_inset = hud_covered_share(game, app_size(app), app->status.density);
    app->dirty |= game->inset != game->wanted_inset;
    app->dirty |= detail_update(&app->detail, &game->view, app_size(app), game->inset, ticks);
    app->dirty |=
        resolution_update(&app->resolution, camera_key(&game->view.camera), workload_key(app), ticks);
}

static void draw_stage_and_hud(App *app)
{
    const Target *target = &app->screen;
    Error *error = &app->draw_problem;
    const Session *session = app->session;
    Frame frame = game_frame(&session->game, &session->library, app_size(app));
    frame.level = app->detail.level;
    frame.divisor = app->resolution.divisor;
    frame.interactive = true;
    frame.work_limit = detail_work_limit(&app->detail);
    const bool drawn = renderer_draw(&app->renderer, &frame, target, error);

    app->status.map_name = map_spec_name(document_path(session->document));
    app->status.is_own_map = map_spec_is_file(document_path(session->document));
    app->status.file = &session->document->file;
    app->status.problem = effect_library_problem(&session->library);
    if (!app->status.problem && !drawn)
        app->status.problem = error->message;
    hud_draw(&app->hud, &app->renderer, &session->game, &app->status, target, error);
}

/* Waits for the driver by reading a pixel, since a browser's glFinish does not wait. */
static double seconds_to_finish(double start)
{
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &(Rgba){0});
    return clock_seconds() - start;
}

void app_draw(App *app)
{
    if (glimpse_view_draw(app))
        return;
    const Grid *grid = land_grid(&app->renderer);
    const uint64_t last_grid = grid->key;
    const double start = clock_seconds();
    app->dirty = false;
    draw_stage_and_hud(app);
    if (app->renderer.is_rough) {
        detail_learn_from_rough_frame(&app->detail, seconds_to_finish(start));
        app->dirty = true;
    }

    const size_t boxes = grid->boxes.count;
    if (boxes > DETAIL_LEAST_BOXES && grid->key != last_grid && !app->resolution.divisor) {
        glFinish();
        detail_learn(&app->detail, boxes, clock_seconds() - start);
    }
    for (ServiceId id = 0; id < SERVICE_COUNT; id++)
        if (services[id]->after_draw)
            services[id]->after_draw(app);
}

void app_draw_paced(App *app)
{
    const double start = clock_seconds();
    app_draw(app);
    if (resolution_wants_timing(&app->resolution) && game_shows_land(app_game(app)))
        resolution_learn(&app->resolution, app_size(app), seconds_to_finish(start));
}

bool app_is_busy(const App *app)
{
    for (ServiceId id = 0; id < SERVICE_COUNT; id++)
        if (services[id]->is_busy && services[id]->is_busy(app))
            return true;
    return false;
}

bool app_delays_leaving(const App *app)
{
    for (ServiceId id = 0; id < SERVICE_COUNT; id++)
        if (services[id]->delays_leaving && services[id]->delays_leaving(app))
            return true;
    return false;
}

bool app_is_idle(const App *app)
{
    return !app_is_busy(app) && !app->dirty && !game_is_alive(app_game(app)) && !app->resolution.divisor &&
           !detail_is_settling(&app->detail, &app_game(app)->view, app_size(app));
}
