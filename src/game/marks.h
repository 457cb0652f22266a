/* What a mode paints on the ground itself: the brush's footprint, and steep land near the explorer. */
#pragma once

#include "game/patch.h"

void marks_paint(Patch *patch, const Game *game);
