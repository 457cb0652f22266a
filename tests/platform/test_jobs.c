/* Every test here runs twice: with threads, and without. */
#include "support/test.h"

#include "platform/clock.h"
#include "platform/jobs.h"

#include <SDL.h>

enum { THREADS = 4, INDICES = 1000, STEPS = 40, PATIENCE_SECONDS = 30 };

static bool has_threads(void)
{
    return jobs_thread_count() > 1;
}

static void pause_until(double start, const char *what)
{
    expect(clock_seconds() - start < PATIENCE_SECONDS, "gave up waiting for %s", what);
    SDL_Delay(1);
}

static void count_call(void *calls, int index)
{
    ((atomic_int *)calls)[index]++;
}

TEST(a_loop_visits_each_index_once)
{
    static const int counts[] = {0, 1, THREADS - 1, INDICES};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        atomic_int calls[INDICES + 1] = {0};
        parallel_for(counts[i], count_call, calls);
        for (int index = 0; index <= INDICES; index++)
            assert_int_equal(calls[index], index < counts[i]);
    }
}

typedef struct {
    atomic_int arrived;
    SDL_threadID threads[THREADS];
} Meeting;

/* Waits for the other calls, so that no thread can take two. */
static void meet(void *data, int index)
{
    Meeting *meeting = data;
    meeting->threads[index] = SDL_ThreadID();
    meeting->arrived++;
    const double deadline = clock_seconds() + PATIENCE_SECONDS;
    while (meeting->arrived < jobs_thread_count() && clock_seconds() < deadline)
        SDL_Delay(1);
}

TEST(a_loop_uses_as_many_threads_as_are_allowed)
{
    Meeting meeting = {0};
    parallel_for(THREADS, meet, &meeting);
    int on_this_thread = 0;
    for (int i = 0; i < THREADS; i++) {
        on_this_thread += meeting.threads[i] == SDL_ThreadID();
        for (int other = 0; other < i; other++)
            assert_int_equal(meeting.threads[i] != meeting.threads[other], has_threads());
    }
    assert_int_equal(on_this_thread, has_threads() ? 1 : THREADS);
}

typedef struct {
    int wanted; /* steps; 0 for no end */
    atomic_int done;
    SDL_threadID thread;
} Count;

static bool count_step(void *data, Progress *progress)
{
    Count *count = data;
    count->thread = SDL_ThreadID();
    SDL_Delay(1);
    progress->thousandths = ++count->done;
    return count->done != count->wanted;
}

TEST(polling_reports_the_end_once)
{
    Count count = {.wanted = STEPS};
    Task task = {0};
    task_start(&task, count_step, &count);
    for (const double start = clock_seconds(); !task_poll(&task); pause_until(start, "the end"))
        assert_true(task_is_running(&task));
    assert_int_equal(count.done, STEPS);
    assert_int_equal(count.thread != SDL_ThreadID(), has_threads());
    assert_false(task_is_running(&task));
    assert_false(task_poll(&task));
}

TEST(an_endless_task_lets_polls_return_and_can_be_cancelled_and_reused)
{
    Count endless = {0};
    Task task = {0};
    task_start(&task, count_step, &endless);
    for (const double start = clock_seconds(); task.progress.thousandths == 0; pause_until(start, "progress"))
        assert_false(task_poll(&task));
    task_cancel(&task);
    assert_false(task_is_running(&task));
    const int steps_at_cancel = endless.done;

    Count count = {.wanted = STEPS};
    task_start(&task, count_step, &count);
    task_wait(&task);
    assert_int_equal(count.done, STEPS);
    assert_int_equal(endless.done, steps_at_cancel);
}

TEST(an_idle_task_ignores_every_call)
{
    Task task = {0};
    task_wait(&task);
    task_cancel(&task);
    assert_false(task_poll(&task));
    assert_false(task_is_running(&task));
}

static int allow_threads(void **state)
{
    (void)state;
    char limit[8];
    snprintf(limit, sizeof limit, "%d", THREADS);
    return setenv("ISOTERRA_THREADS", limit, 1) != 0 || jobs_thread_count() != THREADS;
}

static int forbid_threads(void **state)
{
    (void)state;
    return setenv("ISOTERRA_THREADS", "1", 1) != 0 || jobs_thread_count() != 1;
}

#define BOTH_WAYS(test)                                                                                      \
    {#test "_with_threads", test, allow_threads, NULL, NULL},                                                \
    {                                                                                                        \
#test "_without_threads", test, forbid_threads, NULL, NULL                                           \
    }

RUN_TESTS(BOTH_WAYS(a_loop_visits_each_index_once), BOTH_WAYS(a_loop_uses_as_many_threads_as_are_allowed),
          BOTH_WAYS(polling_reports_the_end_once),
          BOTH_WAYS(an_endless_task_lets_polls_return_and_can_be_cancelled_and_reused),
          BOTH_WAYS(an_idle_task_ignores_every_call))
