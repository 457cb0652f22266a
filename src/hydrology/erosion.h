/* Carves valleys into any map. It works from a coarse copy up to the map's own size, so that large valleys
 * form as well as gullies. The results are the same on every platform and with any number of threads. */
#pragma once

#include "base/parallel.h"
#include "terrain/heightmap.h"

typedef struct {
    float amount; /* 0 changes nothing, 0.5 makes a good landscape, and 1 is the most */
    float sea;    /* cells at or below it are unchanged, and no land sinks to it; -INFINITY for none */
    ParallelFor *parallel; /* may be NULL */
    Method method;
} Erosion;

/* The change is roughly proportional to the amount. Craters and basins stay closed, and a map that tiles
 * still does. Missing cells stay missing. Heights stay within the map's range, but do not stay integers.
 * `progress` may be NULL. On failure the map is unchanged. */
bool erosion_apply(Heightmap *map, const Erosion *erosion, Progress *progress, Error *error);

/* What erosion_apply calls for METHOD_FIRST. */

bool first_erosion_apply(Heightmap *map, const Erosion *erosion, Progress *progress, Error *error);
