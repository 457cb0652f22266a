/* What concerns the window and not the land. */
#pragma once

#include "game/action.h"

enum {
    WINDOW_HELP,
    WINDOW_HUD,
    WINDOW_MUTE,
    WINDOW_VOLUME, /* `amount` is from 0 to 1 */
    WINDOW_FULLSCREEN,
    WINDOW_SCREENSHOT,
    WINDOW_COPY_VIEW,
    WINDOW_FOCUS,
    WINDOW_INSPECT, /* x is 1 for a finger to read heights, and 0 for it to use the tool again */
    WINDOW_BACK,
    WINDOW_QUIT,
    WINDOW_AS_VERSION_1, /* starts a recording that was migrated */
    WINDOW_ACTION_COUNT
};

extern const Action window_actions[WINDOW_ACTION_COUNT];
extern const ActionGroup window_group;
