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
HeightText rise_text(const Heightmap *map, float rise);

/* Between numbers in that unit and heights in the map's own. */
double height_to_shown(const Heightmap *map, float height);
float height_from_shown(const Heightmap *map, double shown);
double height_shown_per_unit(const Heightmap *map);

/* Of any of the kinds that surveys use. */
bool metres_are_a_foot(double metres);
