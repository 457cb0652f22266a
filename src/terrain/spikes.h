/* Tells true peaks from faults in the data, among the cells above a map's ordinary range, `low` to `high`. A
 * peak has flanks. A spike stands alone, or far above any ground that leads up to it. */
#pragma once

#include "base/geometry.h"
#include "terrain/heightmap.h"

/* The highest true ground. */
typedef struct {
    float height;
    Cell cell; /* set only once it is above the ordinary range */
} Summit;

/* Moves the summit to the highest true ground in `area`, if that is higher. */
void spikes_raise_summit(Summit *summit, const Heightmap *map, float low, float high, CellRect area);

/* The cell's height; for a spike, that of the ground around it. */
float spikes_hidden_height(const Summit *summit, const Heightmap *map, float low, float high, Cell cell);
