/* Erosion by METHOD_FIRST, which fills every hollow to its brim and takes each cell as square. */
#pragma once

#include "base/progress.h"
#include "hydrology/erosion_options.h"
#include "terrain/heightmap.h"

bool first_erosion_apply(Heightmap *map, const Erosion *erosion, Progress *progress, Error *error);
