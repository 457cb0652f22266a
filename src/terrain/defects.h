/* Finds errors in a map's data: spikes, lost precision and undeclared no-data values. */
#pragma once

#include "terrain/heightmap.h"

typedef struct {
    size_t spikes;        /* single cells far above or below all their neighbours */
    int spike_x, spike_y; /* the worst of them */
    int coarse_levels;    /* of a 16-bit map that was widened from 8 bits or fewer; otherwise 0 */
} Defects;

/* Reads every cell. */
Defects defects_of(const Heightmap *map);

/* Levels those spikes, and the small clumps that drawing hides, to the ground around them. Returns how many
 * cells it changed. */
size_t defects_mend_spikes(Heightmap *map);

/* A value that looks like an undeclared no-data mark, or NaN. That is the map's minimum or maximum, if many
 * cells have it and it lies far from all other heights. Reads a sample of the rows. */
float stray_value_of(const Heightmap *map);
