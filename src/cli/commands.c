#include "cli/commands.h"

#include <limits.h>

const Subcommand subcommands[] = {
    {"", "[MAP|FOLDER ...]", FOR_WINDOW, 0, INT_MAX, false, command_window,
     "open the window; with no map, the built-in ones"},
    {"render", "MAP -o OUT.png", FOR_RENDER, 1, 1, true, command_render,
     "one frame, without a window, display or HUD"},
    {"info", "MAP [--json]", FOR_INFO, 1, 1, false, command_info,
     "what the file holds, and what was assumed to read it"},
    {"convert", "MAP -o OUT", FOR_CONVERT, 1, 1, true, command_convert,
     "write the heights in the format of OUT's extension"},
    {"effects", "[--json]", FOR_EFFECTS, 0, 0, false, command_effects, "list the effects and their inputs"},
    {"replay", "FILE [-o OUT.png]", FOR_REPLAY, 1, 1, false, command_replay,
     "run a recording without a window; print the end state"},
    {"solve", "MAP [--round N]", FOR_SOLVE, 1, 1, false, command_solve,
     "print a recording that wins that round"},
    {"bench", "MAP [--json]", FOR_BENCH, 1, 1, false, command_bench,
     "scroll one cell a frame without a window, and time it"},
    {0},
};
