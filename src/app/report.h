/* Messages on stderr. */
#pragma once

#include "platform/jobs.h"

/* One line, whatever the names in it hold: control characters would break it, or drive the terminal. */
void report(const char *message);

/* Shows how far a long job has come, if stderr is a terminal and the job outlasts half a second. It must not
 * move, and nothing else should be printed, until it is stopped:
 *
 *     ProgressBar bar;
 *     const bool ok = work(progress_bar_start(&bar, "Reading"), error);
 *     progress_bar_stop(&bar); */
typedef struct {
    Progress progress;
    const char *label;
    double next_draw; /* by clock_seconds */
    bool drawn;
    Task painter;
} ProgressBar;

Progress *progress_bar_start(ProgressBar *bar, const char *label);
void progress_bar_stop(ProgressBar *bar);

/* On a terminal, shows a running task's progress until it ends. Elsewhere it returns at once. */
void progress_bar_await(Task *task, const char *label);
