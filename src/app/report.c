/* Error lines and progress bars on stderr. */
#include "app/report.h"

#include "base/maths.h"
#include "base/text.h"
#include "platform/clock.h"
#include "platform/host.h"

#include <SDL_timer.h>
#include <stdio.h>

enum { BAR_COLUMNS = 30, BAR_NAP_MILLISECONDS = 5 };
static const double QUICK_JOB_SECONDS = 0.5, REDRAW_SECONDS = 0.1;

void report(const char *message)
{
    Text line = {0};
    text_append(&line, "isoterra: ");
    for (const unsigned char *at = (const unsigned char *)message; *at; at++)
        text_append(&line, "%c", *at < ' ' || *at == 0x7f ? ' ' : *at);
    text_append(&line, "\n");
    terminal_write(line.chars);
    text_free(&line);
}

static bool paint_bar(void *data, Progress *painting)
{
    (void)painting;
    ProgressBar *bar = data;
    SDL_Delay(BAR_NAP_MILLISECONDS);
    if (clock_seconds() < bar->next_draw)
        return true;
    const int thousandths = clamp_int(bar->progress.thousandths, 0, 1000);
    char cells[BAR_COLUMNS + 1] = "";
    for (int i = 0; i < BAR_COLUMNS; i++)
        cells[i] = i < thousandths * BAR_COLUMNS / 1000 ? '#' : '.';
    fprintf(stderr, "\r%s [%s] %3d%%", bar->label, cells, thousandths / 10);
    bar->next_draw = clock_seconds() + REDRAW_SECONDS;
    bar->drawn = true;
    return true;
}

Progress *progress_bar_start(ProgressBar *bar, const char *label)
{
    *bar = (ProgressBar){.label = label, .next_draw = clock_seconds() + QUICK_JOB_SECONDS};
    if (terminal_is_interactive())
        task_start(&bar->painter, paint_bar, bar);
    return &bar->progress;
}

void progress_bar_await(Task *task, const char *label)
{
    if (!terminal_is_interactive())
        return;
    ProgressBar bar;
    Progress *shown = progress_bar_start(&bar, label);
    for (; !task_poll(task); SDL_Delay(1))
        shown->thousandths = task->progress.thousandths;
    progress_bar_stop(&bar);
}

void progress_bar_stop(ProgressBar *bar)
{
    task_cancel(&bar->painter);
    if (bar->drawn)
        fputs("\r\033[K", stderr);
    bar->drawn = false;
}
