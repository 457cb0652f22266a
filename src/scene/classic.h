/* The classic look's boxes: each pixel of the map stands as tall as it is bright. */
#pragma once

#include "scene/grid.h"

/* The grid's lattice and projection must be set. */
void classic_fill(Grid *grid, const Terrain *terrain);
