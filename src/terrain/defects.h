/* Faults in a heightmap that its maker would want to hear of. */
#pragma once

#include "terrain/heightmap.h"

typedef struct {
    size_t spikes;        /* single cells far above or below all their neighbours */
    int spike_x, spike_y; /* the worst of them */
    int coarse_levels;    /* of a 16-bit map that was widened from 8 bits or fewer; otherwise 0 */
} Defects;

/* Reads every cell. */
Defects defects_of(const Heightmap *map);

/* Levels those spikes, and the small towers that the picture hides, with the ground around them. Changes no
 * other cell, and returns how many it changed. */
size_t defects_mend_spikes(Heightmap *map);
