/* Draws each frame of a film on the main thread, which has the context, and encodes it in the background. */
#include "film/service.h"

#include "base/memory.h"
#include "document/file_names.h"
#include "platform/jobs.h"

#include <string.h>

typedef struct {
    Footage footage;
    char path[PATH_SIZE];
    Renderer
        *renderer; /* its own, or the window's cached pictures would be lost; NULL unless it is filming */
    Target target;
    Frame frame;
    int frames_begun;
    enum { FRAME_NONE, FRAME_ROUGH, FRAME_DRAWN } drawing; /* what `target` holds that `pixels` does not */
    Progress progress;

    /* While the task runs, these are its own. */
    Task task;
    Film film;
    Rgba *pixels;
    bool ok;
    Error error;
} Filming;

static Filming *filming_of(const App *app)
{
    return app->service_states[SERVICE_FILMING];
}

bool filming_is_running(const App *app)
{
    return filming_of(app)->renderer;
}

void filming_cancel(App *app)
{
    Filming *filming = filming_of(app);
    if (!filming_is_running(app))
        return;
    task_cancel(&filming->task);
    film_free(&filming->film);
    renderer_free(filming->renderer);
    free(filming->renderer);
    target_free(&filming->target);
    free(filming->pixels);
    filming->footage.free(filming->footage.data);
    memset(filming, 0, sizeof *filming);
    app->dirty = true;
}

static void end(App *app)
{
    const Filming *filming = filming_of(app);
    if (filming->ok)
        app_announce_file(app, "Clip saved as", filming->path);
    else
        game_report(app_game(app), &filming->error);
    filming_cancel(app);
}

void filming_start(App *app, Footage footage, const char *name, const FilmFormat *format)
{
    filming_cancel(app);
    Filming *filming = filming_of(app);
    Error *error = &filming->error;
    filming->footage = footage;
    filming->renderer = allocate(1, sizeof *filming->renderer);
    if (new_file_path(filming->path, "", name, format->extension, error) &&
        film_open(&filming->film, format, (FilmShape){footage.size, FILM_FRAME_TICKS, false}, error))
        filming->pixels = try_allocate(film_pixel_count(&filming->film), sizeof(Rgba), error);
    filming->ok = filming->pixels != NULL;
    if (!filming->ok)
        end(app);
}

static bool encode(void *data, Progress *progress)
{
    (void)progress;
    Filming *filming = data;
    Film *film = &filming->film;
    filming->ok = film_add(film, filming->pixels, &filming->error) &&
                  (film->frame_count < filming->footage.frame_count ||
                   film_write(film, filming->path, FILE_KEEP_EXISTING, &filming->error));
    return false;
}

/* Does as much of the next frame as one of the window's has time for. */
static bool draw(App *app, Error *error)
{
    Filming *filming = filming_of(app);
    const Footage *footage = &filming->footage;
    if (filming->drawing == FRAME_NONE && filming->frames_begun < footage->frame_count) {
        filming->frame = footage->frame_at(footage->data, filming->frames_begun++);
        filming->frame.interactive = true;
        filming->drawing = FRAME_ROUGH;
    }
    if (filming->drawing != FRAME_ROUGH)
        return true;
    filming->frame.work_limit = detail_work_limit(&app->detail);
    if (!target_ensure(&filming->target, footage->size.width, footage->size.height, GL_RGBA8, error) ||
        !renderer_draw(filming->renderer, &filming->frame, &filming->target, error))
        return false;
    filming->drawing = filming->renderer->is_rough ? FRAME_ROUGH : FRAME_DRAWN;
    return true;
}

static void update(App *app, int ticks)
{
    (void)ticks;
    Filming *filming = filming_of(app);
    if (!filming_is_running(app))
        return;
    if (task_poll(&filming->task) &&
        (!filming->ok || filming->film.frame_count == filming->footage.frame_count)) {
        end(app);
        return;
    }
    Error error;
    if (!draw(app, &error)) {
        game_report(app_game(app), &error);
        filming_cancel(app);
        return;
    }
    if (filming->drawing == FRAME_DRAWN && !task_is_running(&filming->task)) {
        target_read(&filming->target, filming->pixels);
        filming->drawing = FRAME_NONE;
        task_start(&filming->task, encode, filming);
    }
    progress_report(&filming->progress, filming->frames_begun, filming->footage.frame_count, &error);
    app_show_task(app, "Filming", path_name(filming->path), &filming->progress);
}

/* The frame that was in the lost target is drawn again. */
static void on_input(App *app, const SDL_Event *input)
{
    Filming *filming = filming_of(app);
    if (input->type != SDL_RENDER_DEVICE_RESET || !filming_is_running(app))
        return;
    renderer_free(filming->renderer);
    target_free(&filming->target);
    filming->drawing = filming->drawing == FRAME_NONE ? FRAME_NONE : FRAME_ROUGH;
}

const Service filming_service = {
    .state_size = sizeof(Filming),
    .close = filming_cancel,
    .on_new_map = filming_cancel,
    .on_input = on_input,
    .update = update,
    .is_busy = filming_is_running,
    .delays_leaving = filming_is_running,
};
