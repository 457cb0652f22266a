/* Every action of every group, mode and screen, as one list. */
#pragma once

#include "base/text.h"
#include "game/action.h"

/* The groups in the order of the help, from 0; NULL after the last. A group may be empty. */
const ActionGroup *action_group_at(int index);

/* Every action in that order, from 0; NULL after the last. */
const Action *action_at(int index);

/* For recordings: code names actions by their enums. NULL if there is none. */
const Action *action_named(const char *name);

/* Appends the keys, or buttons, of the help line that starts at `action`, with spaces between. */
void action_append_keys(const Action *action, bool buttons, Text *text);
