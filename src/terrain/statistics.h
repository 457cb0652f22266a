/* Exact figures over every cell of a map. */
#pragma once

#include "terrain/heightmap.h"

typedef struct {
    float min, max; /* these and the mean leave out missing cells, and are 0 if all are */
    double mean;
    size_t missing;
} Statistics;

Statistics statistics_of(const Heightmap *map);

/* False where the bed is mostly as level as the sea itself, as in most surveys of a coast. */
bool sea_has_depth(const Heightmap *map, float sea);
