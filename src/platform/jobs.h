/* Parallel loops and background tasks. No caller depends on threads: with ISOTERRA_THREADS=1 the same calls
 * run on the calling thread. In a browser a task is a coroutine that yields when it reports progress. */
#pragma once

#include "base/error.h"

/* How many calls parallel_for makes at once: the processors, or ISOTERRA_THREADS. */
int jobs_thread_count(void);

typedef void ParallelBody(void *data, int index);

/* Calls `body` once for each index from 0 to count - 1, in any order, and returns when all are done. */
void parallel_for(int count, ParallelBody *body, void *data);

/* Does the next step of a long job, and returns whether any remain. Keep steps short: without threads the
 * window waits for each. A long step should check `progress` for cancellation. */
typedef bool TaskStep(void *data, Progress *progress);

/* A job in the background. Starts as {0}, and must not move while it runs.
 *
 *     task_start(&task, step, data);
 *     each frame: if (task_poll(&task)) use what the steps left in `data` */
typedef struct {
    Progress progress;
    TaskStep *step; /* NULL unless it is running */
    void *data;
    void *thread; /* or, in a browser, a coroutine */
    atomic_bool finished;
} Task;

/* The task must not be running. */
void task_start(Task *task, TaskStep *step, void *data);

/* True once, when the job has ended. With no threads, this is what runs it, a few milliseconds a call. */
bool task_poll(Task *task);

/* These block until the job has ended, and do nothing if there is none. A cancelled job may never get its
 * next step, so `data` must be safe to free between any two steps. */
void task_wait(Task *task);
void task_cancel(Task *task);

static inline bool task_is_running(const Task *task)
{
    return task->step;
}
