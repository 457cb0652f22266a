/* The maps that come with the game, best first. Scores and recordings know a map by its name and heights, so
 * a released one never changes. */
#pragma once

#include "terrain/noise.h"

typedef struct {
    const char *name;
    NoiseStyle style; /* noise_style_palette gives its palette */
    float hour;       /* at which it looks best */
    int seed, side; /* of the land: that it is; 0 for a map that tiles, which is a picture in assets/maps/ */
} BuiltInMap;

/* NULL after the last. */
const BuiltInMap *built_in_map(int index);

/* NULL if there is none of that name. */
const BuiltInMap *built_in_map_named(const char *name);
