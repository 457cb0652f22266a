/* Paints the decor's highlight onto the ground. */
#pragma once

#include "scene/lit_ground.h"

void highlights_paint(LitGround *lit, const View *view);
