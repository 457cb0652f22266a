/* What stands on a board: its sites, a few trees, and the grass and flowers that come with the colour. */
#pragma once

#include "scene/board_painter.h"

/* Call after the cell's ground and water. */
void board_props_paint(Painter *painter, Cell cell);
