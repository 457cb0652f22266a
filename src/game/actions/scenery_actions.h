/* Changing the look, light, sea, relief and colours. */
#pragma once

#include "game/action.h"
#include "scene/view.h"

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
    SCENERY_RIVERS,
    SCENERY_STILL,
    SCENERY_SET_PALETTE, /* x is an index into the view's palettes, or OWN_COLOURS */
    SCENERY_SET_HOUR,    /* for these three, `amount` is from 0 to 1 */
    SCENERY_SET_SEA,
    SCENERY_SET_RELIEF,
    SCENERY_ACTION_COUNT
};

extern const Action scenery_actions[SCENERY_ACTION_COUNT];
extern const ActionGroup scenery_group;

/* The amounts that would set each to that value. */
float scenery_hour_amount(float hour);
float scenery_sea_amount(const Survey *survey, float sea);
float scenery_relief_amount(float relief);
