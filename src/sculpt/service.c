/* Erodes the whole map, or fills its voids, in the background, and then sends the command that applies the
 * result. */
#include "app/app.h"
#include "platform/jobs.h"
#include "sculpt/sculpt.h"

typedef struct {
    Task task;
    Reshaping reshaping;
    Heightmap copy;
    uint32_t edits; /* the terrain's, when it was copied */
    bool is_stopped, ok;
    Error error;
} Job;

static Job *job_of(const App *app)
{
    return app->service_states[SERVICE_RESHAPING];
}

static void cancel(App *app)
{
    task_cancel(&job_of(app)->task);
    heightmap_free(&job_of(app)->copy);
}

static bool reshape(void *data, Progress *progress)
{
    Job *job = data;
    job->ok = reshaping_run(&job->copy, job->reshaping, parallel_for, progress, &job->error);
    return false;
}

static void start(App *app, float erosion)
{
    Job *job = job_of(app);
    Game *game = app_game(app);
    cancel(app);
    job->reshaping = reshaping_for(game->terrain, erosion, game->method);
    job->is_stopped = false;
    job->edits = game->terrain->edits;
    if (heightmap_copy_heights(&job->copy, &game->terrain->map, &job->error))
        task_start(&job->task, reshape, job);
    else
        game_report(game, &job->error);
}

static void on_event(App *app, const Event *event)
{
    Game *game = app_game(app);
    const bool is_wanted = event_requests(event, &sculpt_actions[SCULPT_START_RESHAPING]);
    if (is_wanted && !reshaping_can_be_undone(&game->terrain->map, game->history)) {
        app_send(app, (Command){.action = &sculpt_actions[SCULPT_ASK_TO_RESHAPE],
                                .amount = event->request.amount});
    } else if (is_wanted || event_requests(event, &sculpt_actions[SCULPT_CONFIRM_RESHAPING])) {
        start(app, event->request.amount);
    } else if (event_requests(event, &sculpt_actions[SCULPT_STOP_RESHAPING])) {
        /* A step of a large map takes seconds, so the window does not wait for it here. */
        job_of(app)->is_stopped = true;
        job_of(app)->task.progress.cancelled = true;
    }
}

static void update(App *app, int ticks)
{
    (void)ticks;
    Job *job = job_of(app);
    Game *game = app_game(app);
    if (task_is_running(&job->task)) {
        app_show_task(app, job->reshaping.erosion > 0 ? "Eroding" : "Filling", "the map",
                      &job->task.progress);
        app->status.stop = job->is_stopped ? NULL : &sculpt_actions[SCULPT_STOP_RESHAPING];
    }
    if (!task_poll(&job->task))
        return;
    if (job->is_stopped) {
        game_notify(game, "Stopped. The land stays as it was");
    } else if (!job->ok) {
        game_report(game, &job->error);
    } else if (game->terrain->edits != job->edits || !(modes[game->mode]->scopes & IN_ROAM)) {
        game_notify(game, "The land was changed or left meanwhile, so it stays as it is");
    } else {
        sculptor_of(game)->prepared = job->copy;
        job->copy = (Heightmap){0};
        app_send(app, (Command){.action = &sculpt_actions[SCULPT_RESHAPE], .amount = job->reshaping.erosion});
    }
    heightmap_free(&job->copy);
    app->status.task = NULL;
    app->dirty = true;
}

bool reshaping_is_under_way(const App *app)
{
    return task_is_running(&job_of(app)->task);
}

const Service reshaping_service = {.state_size = sizeof(Job),
                                   .close = cancel,
                                   .on_new_map = cancel,
                                   .on_event = on_event,
                                   .update = update,
                                   .is_busy = reshaping_is_under_way};
