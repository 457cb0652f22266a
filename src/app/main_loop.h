/* The window's life as a step that never waits, so that a browser's frame callback can drive it as well as a
 * loop can:
 *
 *     while (!loop.app->finished)
 *         main_loop_wait(main_loop_step(&loop)); */
#pragma once

#include "app/app.h"
#include "platform/process.h"

/* Starts as {0}. */
typedef struct {
    App *app;
    Process warmup;
    Pace pace;
    double last_step;   /* by clock_seconds */
    size_t maps_to_try; /* until one has opened */
} MainLoop;

/* How long there is until the next step is due. */
typedef struct {
    double seconds;
    bool ends_on_input;
} Rest;

/* Opens the window and starts loading the first map. On failure, too, the loop must be closed. */
bool main_loop_open(MainLoop *loop, const Settings *settings, Error *error);

/* Runs the ticks that are due, takes input, and draws a frame if anything changed. */
Rest main_loop_step(MainLoop *loop);
void main_loop_wait(Rest rest);

/* Fails if the game did. */
bool main_loop_close(MainLoop *loop, Error *error);
