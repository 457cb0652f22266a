/* Where a map opens. */
#pragma once

#include "hydrology/waterways.h"

/* The north-west corner of a `span`-wide view that shows the map at its best. `waterways` may be NULL. */
Cell terrain_best_view(const Terrain *terrain, const Waterways *waterways, int span);
