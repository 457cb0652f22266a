/* Changing the look, light, sea, relief and colours. */
#pragma once

#include "game/action.h"

enum {
    SCENERY_LOOK,
    SCENERY_NEXT_PALETTE,
    SCENERY_PREVIOUS_PALETTE,
    SCENERY_CONTOURS,
    SCENERY_LATER,
    SCENERY_EARLIER,
    SCENERY_RAISE_SEA,
    SCENERY_LOWER_SEA,
    SCENERY_MORE_RELIEF,
    SCENERY_LESS_RELIEF,
    SCENERY_ACTION_COUNT
};

extern const Action scenery_actions[SCENERY_ACTION_COUNT];
extern const ActionGroup scenery_group;
