/* The sculpting mode: its actions and its state. The tools themselves are in rules/. */
#pragma once

#include "game/game.h"
#include "sculpt/rules/sculptor.h"
#include "ui/ui.h"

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
    SCULPT_START_RESHAPING, /* for these four, `amount` is the erosion, or 0 to fill voids */
    SCULPT_RESHAPE,
    SCULPT_ASK_TO_RESHAPE,
    SCULPT_CONFIRM_RESHAPING, /* starts it even if it cannot be undone */
    SCULPT_STOP_RESHAPING,
    SCULPT_ACTION_COUNT
};

extern const Action sculpt_actions[SCULPT_ACTION_COUNT];

static inline Sculptor *sculptor_of(const Game *game)
{
    return game->mode_states[MODE_SCULPT];
}

/* What the dialog about a change that cannot be undone asks for: that much erosion, or 0 to fill voids. */
static inline float *reshape_dialog_erosion(const Game *game)
{
    return game->screen_states[SCREEN_RESHAPE_DIALOG];
}

typedef struct App App;

/* Whether the whole map is being eroded or filled in the background. The player already thinks of it as
 * changed, so saves and exports must wait. */
bool reshaping_is_under_way(const App *app);

extern const ModeHud sculpt_hud;
