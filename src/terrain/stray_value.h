/* Finds a number that looks like a mark for missing cells, though nothing says that it is one. */
#pragma once

#include "terrain/heightmap.h"

/* The map's least or greatest value, if many cells have it and it lies far from all the other heights; or
 * else NaN. It looks at a sample of the rows. */
float stray_value_of(const Heightmap *map);
