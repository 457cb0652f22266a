/* Heights as they are shown to people: in metres or feet where the map gives a unit, and as a percentage
 * where they are only gray levels. */
#pragma once

#include "terrain/heightmap.h"

typedef struct {
    char chars[32];
} HeightText;

/* " m", " ft", "%" or "". */
const char *height_unit(const Heightmap *map);
HeightText height_text(const Heightmap *map, float height);
/* For a difference between two heights. */
HeightText rise_text(const Heightmap *map, float rise);

/* Convert between the shown unit and the map's own. */
double height_to_shown(const Heightmap *map, float height);
float height_from_shown(const Heightmap *map, double shown);
double height_shown_per_unit(const Heightmap *map);

/* True for the international foot and for the survey feet. */
bool metres_are_a_foot(double metres);
