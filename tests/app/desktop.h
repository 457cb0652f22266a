/* The real game in a real window, on an Xvfb of the test's own. */
#pragma once

#include "support/pictures.h"

typedef struct {
    void *display; /* Xlib's types stay out of this header: it has a Screen of its own */
    unsigned long window;
} Desktop;

/* List a test in RUN_TESTS with this in place of T. However the test ends, the game and the server are ended,
 * and a failure prints the game's log. */
#define DESKTOP_T(name)                                                                                      \
    {                                                                                                        \
#name, desktop_run_test, NULL, desktop_clean_up, &(DesktopTest)                                      \
        {                                                                                                    \
            name                                                                                             \
        }                                                                                                    \
    }

typedef struct {
    CMUnitTestFunction body;
} DesktopTest;

void desktop_run_test(void **state);
int desktop_clean_up(void **state);

/* One at a time. Returns once the first frame is up. `arguments` is shell text. The game's stderr goes to
 * game.log. */
Desktop desktop_start(const char *arguments);

/* Returns the game's exit status. With a `signal` of 0, it must be about to exit by itself. */
int desktop_stop(Desktop *desktop, int signal);

/* Runs xdotool; WINDOW in the environment is the game's. */
void desktop_do(const char *arguments);

Picture desktop_picture(const Desktop *desktop);

/* Drags a file in from another window, as a file manager would. */
void desktop_drop(const Desktop *desktop, const char *uri);

/* These fail the test if they have waited for half a minute. */
Picture desktop_wait_for(const Desktop *desktop, bool (*wanted)(const Picture *), const char *what);
void desktop_wait_to_match(const Desktop *desktop, const Picture *wanted);
Picture desktop_wait_for_rest(const Desktop *desktop);
void desktop_wait_for_title(const Desktop *desktop, const char *part);
