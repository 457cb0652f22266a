/* jobs.h without threads, which a page gets only if its server sends special headers. Each task is a fiber
 * that yields to the main loop after a time slice. */
#include "platform/jobs.h"
#include "platform/clock.h"
#include "platform/web/page.h"

#include <emscripten.h>
#include <emscripten/eventloop.h>
#include <emscripten/fiber.h>
#include <stdlib.h>

enum { STACK_BYTES = 4 << 20 /* as the main loop has */, ASYNCIFY_BYTES = 64 << 10 };
/* A frame or two: the task gets most of the time, and the page stays responsive. */
static const double SLICE_SECONDS = 0.03;

typedef struct Coroutine {
    _Alignas(16) char stack[STACK_BYTES];
    char asyncify[2][ASYNCIFY_BYTES];
    emscripten_fiber_t own, caller;
    Task *task;
    double deadline;
    bool awaits_browser; /* it cannot go on until the browser has had a turn */
} Coroutine;

/* NULL while the main loop runs. A page has one thread, so there is only ever one. */
static Coroutine *running;

static void yield_if_due(void)
{
    if (running && clock_seconds() > running->deadline)
        emscripten_fiber_swap(&running->own, &running->caller);
}

bool jobs_wait_for_browser(void)
{
    enum { TURN_MS = 4 };
    if (!running) {
        emscripten_sleep(TURN_MS);
        return true;
    }
    running->awaits_browser = true;
    emscripten_fiber_swap(&running->own, &running->caller);
    running->awaits_browser = false;
    return !running->task->progress.cancelled;
}

int jobs_thread_count(void)
{
    return 1;
}

void parallel_for(int count, ParallelBody *body, void *data)
{
    for (int index = 0; index < count; index++) {
        body(data, index);
        yield_if_due();
    }
}

/* It never returns: a fiber has nowhere to return to. */
static void run_to_end(void *shared)
{
    Task *task = shared;
    /* Emscripten counts every swap as a pause, and would wait at the program's end for the first to be
     * resumed. */
    emscripten_runtime_keepalive_pop();
    while (!task->progress.cancelled && task->step(task->data, &task->progress))
        yield_if_due();
    task->finished = true;
    emscripten_fiber_swap(&running->own, &running->caller);
}

void task_start(Task *task, TaskStep *step, void *data)
{
    /* The compiler assumes a stack aligned to 16, and computes a local's address with OR instead of ADD.
     * malloc aligns only to 8 here, and on such a stack locals would overlap. */
    Coroutine *coroutine = aligned_alloc(_Alignof(Coroutine), sizeof *coroutine);
    if (!coroutine)
        abort();
    *task = (Task){.progress.give_way = yield_if_due, .step = step, .data = data, .thread = coroutine};
    coroutine->task = task;
    coroutine->awaits_browser = false;
    emscripten_fiber_init(&coroutine->own, run_to_end, task, coroutine->stack, STACK_BYTES,
                          coroutine->asyncify[0], ASYNCIFY_BYTES);
}

static void resume(Task *task, double seconds)
{
    Coroutine *outer = running, *coroutine = task->thread;
    running = coroutine;
    coroutine->deadline = clock_seconds() + seconds;
    emscripten_fiber_init_from_current_context(&coroutine->caller, coroutine->asyncify[1], ASYNCIFY_BYTES);
    emscripten_fiber_swap(&coroutine->caller, &coroutine->own);
    running = outer;
}

bool task_poll(Task *task)
{
    if (!task_is_running(task))
        return false;
    resume(task, SLICE_SECONDS);
    if (!task->finished)
        return false;
    task_wait(task);
    return true;
}

void task_wait(Task *task)
{
    const Coroutine *coroutine = task->thread;
    while (task_is_running(task) && !task->finished) {
        if (coroutine->awaits_browser && !task->progress.cancelled)
            jobs_wait_for_browser();
        resume(task, SLICE_SECONDS);
    }
    free(task->thread);
    *task = (Task){0};
}

void task_cancel(Task *task)
{
    task->progress.cancelled = true;
    task_wait(task);
}
