/* Asking for another map. */
#pragma once

#include "game/action.h"

enum { MAP_NEXT, MAP_PREVIOUS, MAP_NEW, MAP_OPEN, MAP_READ_AGAIN, MAP_OPEN_COPY, MAP_ACTION_COUNT };

extern const Action map_actions[MAP_ACTION_COUNT];
extern const ActionGroup map_group;
