/* Other data, laid over the land. */
#pragma once

#include "terrain/terrain.h"

/* From a place on the map to one on the drape, both in cells from their north-west corners. */
typedef struct {
    double origin[2], across[2], down[2];
} DrapeFit;

typedef struct {
    const Terrain *terrain; /* borrowed */
    DrapeFit fit;
} Drape;
