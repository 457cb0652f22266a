/* Carves valleys into any map. Works from a coarse copy up to the map's own size, so that great valleys form
 * as well as gullies. Results are the same on every platform and with any number of threads. */
#pragma once

#include "base/geometry.h"
#include "base/progress.h"
#include "hydrology/bands.h"
#include "terrain/heightmap.h"

typedef struct {
    float amount; /* 0 changes nothing, 0.5 makes a good landscape, and 1 is the most */
    float sea;    /* cells at or below it stay as they are, and none joins them; -INFINITY for none */
    ParallelFor *parallel; /* may be NULL */
} Erosion;

/* Missing cells stay missing, and heights stay within the map's range. They do not stay whole numbers.
 * `progress` may be NULL. On failure the map is unchanged. */
bool erosion_apply(Heightmap *map, const Erosion *erosion, Progress *progress, Error *error);
