/* Switching post effects. */
#pragma once

#include "game/action.h"

enum { EFFECTS_GRAYSCALE, EFFECTS_BY_DIGIT, EFFECTS_NONE, EFFECTS_PANEL, EFFECTS_ACTION_COUNT };

extern const Action effect_actions[EFFECTS_ACTION_COUNT];
extern const ActionGroup effect_group;
