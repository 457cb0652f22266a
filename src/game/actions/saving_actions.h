/* Saving edits, and the question about them. */
#pragma once

#include "game/action.h"

enum { SAVING_SAVE, SAVING_SAVE_AS, SAVING_AGREE, SAVING_DISCARD, SAVING_ASK, SAVING_ACTION_COUNT };

extern const Action saving_actions[SAVING_ACTION_COUNT];
extern const ActionGroup saving_group;
