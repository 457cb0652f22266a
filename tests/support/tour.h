/* A tour is a text file of input, with what each step changed written under it. These lines are played:
 *
 *     $ ARGUMENTS     starts the game, in place of any that is open; what that stored is kept
 *     $page ARGUMENTS the same, as a web page
 *     > INPUT         words of script.h, followed by all that they changed: facts, sounds, clipboard, HUD
 *     > INPUT | REGEX the same, but of the HUD all the lines that match, and no others
 *     >> INPUT        the same without the HUD
 *     . INPUT         input, with nothing written; `$.` likewise starts the game
 *     ! COMMAND       a shell command, followed by what it printed
 *     % COMMAND       one whose output goes on the clipboard
 *     date 20270131   sets the calendar
 *     # WORDS         a comment
 *
 * Indented lines are the outcome. Those of the HUD are transcript.h's: "screen:" is followed by all of them,
 * and otherwise only the new ones are given, and those that are "gone:". Places and sizes may be a few units
 * out, as font engines differ. UPDATE_TOURS=1 rewrites the outcomes. */
#pragma once

#include "support/test.h"

/* For RUN_TESTS: the tour in tests/PATH.tour. */
#define TOUR(path)                                                                                           \
    {                                                                                                        \
        .name = (path), .test_func = tour_check, .initial_state = (void *)(path)                             \
    }

void tour_check(void **path);
