/* The panel that switches, orders and adjusts the effects. */
#pragma once

#include "game/game.h"
#include "game/screens/panel_rows.h"

enum {
    PANEL_UP,
    PANEL_DOWN,
    PANEL_TOGGLE,
    PANEL_LESS,
    PANEL_MORE,
    PANEL_RESET,
    PANEL_EARLIER,
    PANEL_LATER,
    PANEL_SAVE,
    PANEL_PICK,
    PANEL_SLIDE,
    PANEL_LOOK, /* x is an index into effect_looks */
    PANEL_NEXT_LOOK,
    PANEL_ACTION_COUNT
};

extern const Action panel_actions[PANEL_ACTION_COUNT];

/* The chosen row. It may have gone since it was chosen: see panel_valid_row. */
static inline PanelRow *panel_choice(const Game *game)
{
    return game->screen_states[SCREEN_EFFECTS_PANEL];
}
