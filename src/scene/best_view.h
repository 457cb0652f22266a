/* Where a map opens. */
#pragma once

#include "terrain/terrain.h"

/* The north-west corner of a `span`-wide view that shows the map at its best. */
Cell terrain_best_view(const Terrain *terrain, int span);
