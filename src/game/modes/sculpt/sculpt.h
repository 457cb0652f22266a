/* Sculpting: the left button paints with a brush. */
#pragma once

#include "game/game.h"
#include "game/modes/sculpt/sculptor.h"

enum {
    SCULPT_TOGGLE,
    SCULPT_PAINT,
    SCULPT_NEXT_BRUSH,
    SCULPT_PREVIOUS_BRUSH,
    SCULPT_SMALLER,
    SCULPT_LARGER,
    SCULPT_WEAKER,
    SCULPT_STRONGER,
    SCULPT_UNDO,
    SCULPT_REDO,
    SCULPT_NEXT_TOOL,
    SCULPT_CHOOSE_TOOL, /* x is the tool */
    SCULPT_SET_SIZE,    /* for these three, `amount` is from 0 to 1 */
    SCULPT_SET_STRENGTH,
    SCULPT_SET_EROSION,
    SCULPT_TYPE_HEIGHT,
    SCULPT_START_RESHAPING, /* for these two, `amount` is a Reshaping's erosion */
    SCULPT_RESHAPE,
    SCULPT_ACTION_COUNT
};

extern const Action sculpt_actions[SCULPT_ACTION_COUNT];

static inline Sculptor *sculptor_of(const Game *game)
{
    return game->mode_states[MODE_SCULPT];
}
