/* jobs.h for a page, which has threads only if its server sends special headers. A task runs on a stack of
 * its own, and gives the main loop its turn whenever it has had a slice of time. */
#include "platform/jobs.h"
#include "platform/clock.h"

#include <emscripten/eventloop.h>
#include <emscripten/fiber.h>
#include <stdlib.h>

enum { STACK_BYTES = 4 << 20 /* as the main loop has */, UNWINDING_BYTES = 64 << 10 };
static const double SLICE_SECONDS =
    0.03; /* a frame or two: work gets most of the time, and the page stays alive */

typedef struct Coroutine {
    _Alignas(16) char stack[STACK_BYTES];
    char unwinding[2][UNWINDING_BYTES];
    emscripten_fiber_t own, caller;
    double deadline;
} Coroutine;

/* NULL while the main loop runs. A page has one thread, so there is only ever one. */
static Coroutine *running;

static void give_way(void)
{
    if (running && clock_seconds() > running->deadline)
        emscripten_fiber_swap(&running->own, &running->caller);
}

int jobs_thread_count(void)
{
    return 1;
}

void parallel_for(int count, ParallelBody *body, void *data)
{
    for (int index = 0; index < count; index++) {
        body(data, index);
        give_way();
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
        give_way();
    task->finished = true;
    emscripten_fiber_swap(&running->own, &running->caller);
}

void task_start(Task *task, TaskStep *step, void *data)
{
    /* The compiler counts on a stack aligned to 16, and computes a local's address with OR in place of ADD.
     * malloc aligns only to 8 here, and on such a stack locals would lie on top of each other. */
    Coroutine *coroutine = aligned_alloc(_Alignof(Coroutine), sizeof *coroutine);
    if (!coroutine)
        abort();
    *task = (Task){.progress.give_way = give_way, .step = step, .data = data, .thread = coroutine};
    emscripten_fiber_init(&coroutine->own, run_to_end, task, coroutine->stack, STACK_BYTES,
                          coroutine->unwinding[0], UNWINDING_BYTES);
}

static void resume(Task *task, double seconds)
{
    Coroutine *outer = running, *coroutine = task->thread;
    running = coroutine;
    coroutine->deadline = clock_seconds() + seconds;
    emscripten_fiber_init_from_current_context(&coroutine->caller, coroutine->unwinding[1], UNWINDING_BYTES);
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
    while (task_is_running(task) && !task->finished)
        resume(task, SLICE_SECONDS);
    free(task->thread);
    *task = (Task){0};
}

void task_cancel(Task *task)
{
    task->progress.cancelled = true;
    task_wait(task);
}
