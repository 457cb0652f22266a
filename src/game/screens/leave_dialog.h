/* "Abandon this round?" */
#pragma once

#include "game/game.h"

enum { LEAVE_ABANDON, LEAVE_ACTION_COUNT };
extern const Action leave_actions[LEAVE_ACTION_COUNT];
