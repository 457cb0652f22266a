/* Work on other cores. This is the only file that starts threads, and none of its users needs one: with no
 * threads (ISOTERRA_THREADS=1) the same calls do the work on the caller's.
 * In a browser a task is a coroutine, which gives way when it reports progress. */
#pragma once

#include "base/progress.h"

/* How many calls parallel_for makes at once: the processors, or ISOTERRA_THREADS. */
int jobs_thread_count(void);

typedef void ParallelBody(void *data, int index);

/* Calls `body` once for each index from 0 to count - 1, in any order, and returns when all are done. */
void parallel_for(int count, ParallelBody *body, void *data);

/* Does the next piece of a long job, and returns whether any is left. Keep pieces short: with no threads,
 * the window waits for each. A piece that cannot be short should watch `progress` for a cancel. */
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

/* These return when the job has ended, and do nothing if there is none. A cancelled job may never get its
 * next step, so `data` must be safe to free between any two. */
void task_wait(Task *task);
void task_cancel(Task *task);

static inline bool task_is_running(const Task *task)
{
    return task->step;
}
