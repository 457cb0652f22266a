/* Birds, and smoke over a volcano. */
#pragma once

#include "scene/grid.h"

/* Adds them to the grid's lively boxes, over all the rest. `strength` is from 0 to 1. */
void skylife_add(Grid *grid, const View *view, float strength);
