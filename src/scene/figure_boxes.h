/* The decor's figures and kerbs as boxes, which take their place in the grid's order. */
#pragma once

#include "scene/grid.h"

/* In box widths. */
#define POLE_HEIGHT 3.4F

/* Adds whatever is to be drawn straight after that box of ground. */
void figure_boxes_add(Grid *grid, const View *view, Box ground);
