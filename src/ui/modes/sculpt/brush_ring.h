/* The outline of the brush. Unlike the tint on the ground, it is as bright at night as at noon. */
#pragma once

#include "ui/ui.h"

void brush_ring_draw(const Ui *ui);
