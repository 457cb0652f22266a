/* Screenshots. One is taken at once, and compressed in the background. */
#include "app/app.h"
#include "base/memory.h"
#include "document/file_names.h"
#include "formats/picture.h"
#include "game/actions.h"
#include "platform/jobs.h"

typedef struct {
    Task task;
    Picture picture;
    char path[PATH_SIZE];
    bool written;
    Error error;
} Screenshot;

static Screenshot *screenshot_of(const App *app)
{
    return app->service_states[SERVICE_SCREENSHOTS];
}

/* The land as it is on screen, but at full detail and with no HUD. */
static bool take_picture(App *app, Picture *picture, Error *error)
{
    const Game *game = app_game(app);
    const Size size = app_size(app);
    Target target = {0};
    *picture = (Picture){size.width, size.height,
                         try_allocate((size_t)size.width * (size_t)size.height, sizeof(Rgba), error)};
    if (!picture->pixels || !target_ensure(&target, size.width, size.height, GL_RGBA8, error))
        return false;
    Frame frame = game_frame(game, &app->session->library, size);
    frame.interactive = true;
    /* An effect that fails is left out, as it is on screen. */
    renderer_draw(&app->renderer, &frame, &target, &app->draw_problem);
    app->dirty = true;
    target_read(&target, picture->pixels);
    target_free(&target);
    return true;
}

static bool write_picture(void *data, Progress *progress)
{
    (void)progress;
    Screenshot *shot = data;
    shot->written = picture_write_png(shot->path, FILE_KEEP_EXISTING, shot->picture.width,
                                      shot->picture.height, picture_row, &shot->picture, &shot->error);
    return false;
}

static void announce(App *app)
{
    Screenshot *shot = screenshot_of(app);
    picture_free(&shot->picture);
    app->dirty = true;
    if (shot->written)
        app_announce_file(app, "Screenshot saved as", shot->path);
    else
        game_report(app_game(app), &shot->error);
}

static void finish(App *app)
{
    Task *task = &screenshot_of(app)->task;
    if (!task_is_running(task))
        return;
    task_wait(task);
    announce(app);
}

static void on_event(App *app, const Event *event)
{
    if (!event_requests(event, &window_actions[WINDOW_SCREENSHOT]))
        return;
    finish(app);
    Screenshot *shot = screenshot_of(app);
    char name[PATH_SIZE];
    new_file_name(name, app->session->document, "-screenshot");
    shot->written = false;
    if (take_picture(app, &shot->picture, &shot->error) &&
        new_file_path(shot->path, "", name, ".png", &shot->error))
        task_start(&shot->task, write_picture, shot);
    else
        announce(app);
}

static void update(App *app, int ticks)
{
    (void)ticks;
    if (task_poll(&screenshot_of(app)->task))
        announce(app);
}

static bool is_busy(const App *app)
{
    return task_is_running(&screenshot_of(app)->task);
}

const Service screenshots_service = {.state_size = sizeof(Screenshot),
                                     .close = finish,
                                     .on_event = on_event,
                                     .update = update,
                                     .is_busy = is_busy};
