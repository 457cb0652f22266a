/* The two ways in which a game changes: commands and ticks. The same ones always give the same game, so a
 * recording need hold nothing else. */
#pragma once

#include "base/text.h"
#include "game/game.h"
#include "ui/command.h"

/* Whether the action would do anything in the present mode and screen. */
bool game_accepts(const Game *game, const Action *action);

/* The command for a key, as in "Ctrl+S", or a button, as things stand. Its action is NULL for none. */
Command command_for_key(const Game *game, const char *key);
Command command_for_button(const Game *game, const char *button);

/* Does nothing where the action does not work. */
void game_apply(Game *game, const Command *command);

/* A sixtieth of a second. Returns whether the picture may have changed. */
bool game_tick(Game *game);

/* Every group of actions, including the modes' and screens', in the help's order. NULL after the last. A
 * group may be empty. */
const ActionGroup *action_group_at(int index);

/* Every action in that order, from 0; NULL after the last. */
const Action *action_at(int index);

/* For recordings: code names actions by their enums. NULL if there is none. */
const Action *action_named(const char *name);
