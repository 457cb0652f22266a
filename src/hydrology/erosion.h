/* Carves valleys into any map. Works from a coarse copy up to the map's own size, so that great valleys form
 * as well as gullies. Results are the same on every platform and with any number of threads. */
#pragma once

#include "base/geometry.h"
#include "base/progress.h"
#include "hydrology/erosion_options.h"
#include "terrain/heightmap.h"

/* The change is about in proportion to the amount. Craters and basins stay closed, and a map that tiles still
 * does. Missing cells stay missing, and heights stay within the map's range. They do not stay whole numbers.
 * `progress` may be NULL. On failure the map is unchanged. */
bool erosion_apply(Heightmap *map, const Erosion *erosion, Progress *progress, Error *error);
