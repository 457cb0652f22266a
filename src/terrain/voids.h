/* Fills missing cells with the smoothest surface that meets their banks, like a soap film on a wire. */
#pragma once

#include "terrain/heightmap.h"

/* Changes no other cell, and gives the same heights on every platform. `filled` gets the number of cells. A
 * map with no height at all is refused. On failure the map is unchanged. */
bool voids_fill(Heightmap *map, size_t *filled, Error *error);
