/* Headwaters as a mode: dig and build to lead a spring's water to every garden. play.h has the rules. */
#pragma once

#include "game/modes/headwaters/state.h"

/* `dig`, `build` and the pointer carry cells of the board. TOOL carries a Tool in x, OPEN_LEVEL a level's
 * number from 1, and the puzzles' actions a puzzle's. */
enum {
    HEADWATERS_LEVELS,
    HEADWATERS_PUZZLE,
    HEADWATERS_FREE_PLAY,
    HEADWATERS_USE_TOOL,
    HEADWATERS_USE_OTHER_TOOL,
    HEADWATERS_TOOL,
    HEADWATERS_NEXT_TOOL,
    HEADWATERS_CURSOR_LEFT,
    HEADWATERS_CURSOR_RIGHT,
    HEADWATERS_CURSOR_UP,
    HEADWATERS_CURSOR_DOWN,
    HEADWATERS_DIG_HERE,
    HEADWATERS_BUILD_HERE,
    HEADWATERS_DIG,
    HEADWATERS_BUILD,
    HEADWATERS_UNDO,
    HEADWATERS_REDO,
    HEADWATERS_RESTART,
    HEADWATERS_FAST,
    HEADWATERS_HINT,
    HEADWATERS_NEXT,
    HEADWATERS_LEVEL_MAP,
    HEADWATERS_SPRING_HERE,
    HEADWATERS_RAIN,
    HEADWATERS_SMALLER,
    HEADWATERS_LARGER,
    HEADWATERS_OPEN_LEVEL,
    HEADWATERS_MAKE_PUZZLE,
    HEADWATERS_OPEN_PUZZLE,
    HEADWATERS_ACTION_COUNT
};

extern const Action headwaters_actions[HEADWATERS_ACTION_COUNT];
