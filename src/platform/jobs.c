/* jobs.h on SDL threads. This is the only file that starts threads. */
#include "platform/jobs.h"

#include "base/maths.h"
#include "platform/clock.h"

#include <SDL.h>

enum { MAX_THREADS = 16 };
static const double SLICE_SECONDS = 0.008; /* half a frame */

/* 0 where the user has set no limit. */
static int thread_limit(void)
{
    const char *limit = SDL_getenv("ISOTERRA_THREADS");
    return limit ? max_int(SDL_atoi(limit), 0) : 0;
}

int jobs_thread_count(void)
{
    return min_int(thread_limit() ? thread_limit() : SDL_GetCPUCount(), MAX_THREADS);
}

typedef struct {
    ParallelBody *body;
    void *data;
    int count;
    atomic_int next;
} Loop;

static int run_loop(void *shared)
{
    Loop *loop = shared;
    for (int index; (index = atomic_fetch_add(&loop->next, 1)) < loop->count;)
        loop->body(loop->data, index);
    return 0;
}

void parallel_for(int count, ParallelBody *body, void *data)
{
    Loop loop = {.body = body, .data = data, .count = count};
    SDL_Thread *helpers[MAX_THREADS];
    const int helper_count = min_int(jobs_thread_count(), count) - 1;
    for (int i = 0; i < helper_count; i++)
        helpers[i] = SDL_CreateThread(run_loop, "loop", &loop);
    run_loop(&loop);
    for (int i = 0; i < helper_count; i++)
        SDL_WaitThread(helpers[i], NULL);
}

static void run_step(Task *task)
{
    task->finished = task->progress.cancelled || !task->step(task->data, &task->progress);
}

static int run_to_end(void *shared)
{
    Task *task = shared;
    while (!task->finished)
        run_step(task);
    return 0;
}

void task_start(Task *task, TaskStep *step, void *data)
{
    *task = (Task){.step = step, .data = data};
    /* Even one processor gets a thread, so that a long step does not stall the window. */
    if (thread_limit() != 1)
        task->thread = SDL_CreateThread(run_to_end, "task", task);
}

bool task_poll(Task *task)
{
    if (!task_is_running(task))
        return false;
    const double deadline = clock_seconds() + SLICE_SECONDS;
    while (!task->thread && !task->finished && clock_seconds() < deadline)
        run_step(task);
    if (!task->finished)
        return false;
    task_wait(task);
    return true;
}

void task_wait(Task *task)
{
    if (task->thread)
        SDL_WaitThread(task->thread, NULL);
    else if (task_is_running(task))
        run_to_end(task);
    *task = (Task){0};
}

void task_cancel(Task *task)
{
    task->progress.cancelled = true;
    task_wait(task);
}
