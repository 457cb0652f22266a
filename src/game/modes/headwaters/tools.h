/* Using a tool on the board: once, or along a drag. Each says on screen why a move is refused. */
#pragma once

#include "game/modes/headwaters/state.h"

/* One step to undo. */
void tool_use(Game *game, Tool tool, Cell cell);

void tool_begin_stroke(Game *game, Tool tool);

/* Goes by the cells' sides from the last cell, so that a quick drag leaves a channel that water can follow.
 */
void tool_continue_stroke(Game *game, Cell cell);
