/* What a mode paints on the ground itself: the brush's footprint, and steep land near the explorer. */
#pragma once

#include "scene/lit_ground.h"

void highlights_paint(LitGround *lit, const Game *game);
