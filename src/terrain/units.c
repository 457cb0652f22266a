#include "terrain/units.h"

#include <math.h>
#include <stdio.h>

bool metres_are_a_foot(double metres)
{
    return fabs(metres - 0.3048) < 1e-4;
}

static bool is_in_feet(const Heightmap *map)
{
    return map->ground.is_real && metres_are_a_foot(map->ground.metres_per_unit);
}

static bool is_gray_levels(const Heightmap *map)
{
    return !map->ground.is_real && (map->type == SAMPLES_U8 || map->type == SAMPLES_U16);
}

double height_shown_per_unit(const Heightmap *map)
{
    if (is_gray_levels(map))
        return 100.0 / (map->type == SAMPLES_U8 ? 255 : 65535);
    return map->ground.is_real && !is_in_feet(map) ? map->ground.metres_per_unit : 1;
}

const char *height_unit(const Heightmap *map)
{
    if (map->ground.is_real)
        return is_in_feet(map) ? " ft" : " m";
    return is_gray_levels(map) ? "%" : "";
}

HeightText rise_text(const Heightmap *map, float rise)
{
    const double shown = rise * height_shown_per_unit(map);
    HeightText text;
    if (*height_unit(map))
        snprintf(text.chars, sizeof text.chars, "%.*f%s", fabs(shown) < 100, shown, height_unit(map));
    else
        snprintf(text.chars, sizeof text.chars, "%.5g", shown);
    return text;
}

HeightText height_text(const Heightmap *map, float height)
{
    return rise_text(map, height - ground_datum(&map->ground));
}

double height_to_shown(const Heightmap *map, float height)
{
    return (height - ground_datum(&map->ground)) * height_shown_per_unit(map);
}

float height_from_shown(const Heightmap *map, double shown)
{
    return (float)(shown / height_shown_per_unit(map)) + ground_datum(&map->ground);
}
