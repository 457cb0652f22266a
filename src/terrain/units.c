#include "terrain/units.h"

#include <math.h>
#include <stdio.h>

static const double METRES_A_FOOT = 0.3048;

static bool is_in_feet(const Heightmap *map)
{
    return fabs(map->metres_per_unit - METRES_A_FOOT) < 1e-4;
}

static bool is_levels(const Heightmap *map)
{
    return !map->in_metres && map->metres_per_unit == 0 &&
           (map->type == SAMPLES_U8 || map->type == SAMPLES_U16);
}

static double shown_per_unit(const Heightmap *map)
{
    if (is_levels(map))
        return 100.0 / (map->type == SAMPLES_U8 ? 255 : 65535);
    return map->metres_per_unit > 0 && !is_in_feet(map) ? map->metres_per_unit : 1;
}

const char *height_unit(const Heightmap *map)
{
    if (is_in_feet(map))
        return " ft";
    if (map->in_metres || map->metres_per_unit > 0)
        return " m";
    return is_levels(map) ? "%" : "";
}

HeightText height_text(const Heightmap *map, float height)
{
    const double shown = height * shown_per_unit(map);
    HeightText text;
    if (*height_unit(map))
        snprintf(text.chars, sizeof text.chars, "%.*f%s", fabs(shown) < 100, shown, height_unit(map));
    else
        snprintf(text.chars, sizeof text.chars, "%.5g", shown);
    return text;
}

float height_from_shown(const Heightmap *map, double shown)
{
    return (float)(shown / shown_per_unit(map));
}
