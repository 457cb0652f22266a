/* A map cut out along a border is often padded with a value that no tag declares. */
#pragma once

#include "terrain/heightmap.h"

/* The value that pads the map, or NaN. A sea at 0 is none: its shores come down to it. `in_ground_units`
 * says that heights are metres or the like, where less of a gap is proof. */
float surround_value(const Heightmap *map, bool in_ground_units);

/* Makes those cells missing, and counts them. */
size_t surround_remove(Heightmap *map, float value);
