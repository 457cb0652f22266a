/* The two ways in which a game changes: commands and ticks. The same ones always give the same game, so a
 * recording need hold nothing else. */
#pragma once

#include "game/game.h"

/* Whether the action would do anything in the present mode and screen. */
bool game_accepts(const Game *game, const Action *action);

/* The command for a key, as in "Ctrl+S", or a button, as things stand. Its action is NULL for none. */
Command command_for_key(const Game *game, const char *key);
Command command_for_button(const Game *game, const char *button);

/* The same for the actions of one group, whether or not they work now. */
Command command_in_group(const ActionGroup *group, const char *name, bool is_button);

/* Does nothing where the action does not work. */
void game_apply(Game *game, const Command *command);

/* A sixtieth of a second. Returns whether the picture may have changed. */
bool game_tick(Game *game);
