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
    SCULPT_WRAP_ALWAYS,
    SCULPT_ACTION_COUNT
};

extern const Action sculpt_actions[SCULPT_ACTION_COUNT];

static inline Sculptor *sculptor_of(const Game *game)
{
    return game->mode_states[MODE_SCULPT];
}
