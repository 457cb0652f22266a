/* Heights as people read them: in metres or feet where the map says so, and as a percentage where they are
 * only levels from black to white. */
#pragma once

#include "terrain/heightmap.h"

typedef struct {
    char chars[32];
} HeightText;

/* " m", " ft", "%" or "". */
const char *height_unit(const Heightmap *map);
HeightText height_text(const Heightmap *map, float height);
/* From a number in that unit to one in the map's own. */
float height_from_shown(const Heightmap *map, double shown);
