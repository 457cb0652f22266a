/* A board's water: darker with depth, streaked along its flow, and white where it falls. */
#pragma once

#include "scene/board_painter.h"

/* Call after the cell's ground. */
void board_water_paint(Painter *painter, Cell cell);

void board_water_paint_rain(Painter *painter);
