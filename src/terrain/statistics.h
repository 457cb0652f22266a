/* Exact figures over every cell of a map. */
#pragma once

#include "terrain/heightmap.h"

typedef struct {
    float min, max; /* these and the mean leave out missing cells, and are 0 if all are */
    double mean;
    size_t missing;
} Statistics;

Statistics statistics_of(const Heightmap *map);
