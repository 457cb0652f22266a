/* Trees, rocks, huts and boats, built from small boxes and placed by the hash of their cell. */
#pragma once

#include "scene/grid.h"

/* Their size in this view, from 0 to 1. They shrink away as the view widens, so that none pops. */
float props_growth(const View *view, const Colouring *colouring, const Lattice *lattice);

/* Adds whatever stands on the box that was added last. */
void props_add(Grid *grid, const View *view, const Colouring *colouring, int column, int row, float growth);
