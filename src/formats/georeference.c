#include "formats/georeference.h"

#include "base/memory.h"

#include <SDL_stdinc.h>
#include <math.h>

static void reverse(Georeference *place, double step[2], int cells)
{
    for (int axis = 0; axis < 2; axis++) {
        place->origin[axis] += step[axis] * (place->point_cells ? cells - 1 : cells);
        step[axis] = 0 - step[axis];
    }
}

void georeference_flip_rows(Georeference *place, int height)
{
    reverse(place, place->down, height);
    for (int i = 0; i < place->control_point_count; i++)
        place->control_points[i].row = height - place->point_cells - place->control_points[i].row;
}

void georeference_flip_columns(Georeference *place, int width)
{
    reverse(place, place->across, width);
    for (int i = 0; i < place->control_point_count; i++)
        place->control_points[i].column = width - place->point_cells - place->control_points[i].column;
}

static double corner_to_origin(const Georeference *place, int axis)
{
    return place->point_cells ? (place->across[axis] + place->down[axis]) / 2 : 0;
}

void georeference_set_transform(Georeference *place, const double transform[6])
{
    for (int axis = 0; axis < 2; axis++, transform += 3) {
        place->across[axis] = transform[1];
        place->down[axis] = transform[2];
        place->origin[axis] = transform[0] + corner_to_origin(place, axis);
    }
    place->placed = isnormal(place->across[0] * place->down[1] - place->across[1] * place->down[0]) &&
                    isfinite(place->origin[0] + place->origin[1]);
}

void georeference_get_transform(const Georeference *place, double transform[6])
{
    for (int axis = 0; axis < 2; axis++, transform += 3) {
        transform[0] = place->origin[axis] - corner_to_origin(place, axis);
        transform[1] = place->across[axis];
        transform[2] = place->down[axis];
    }
}

bool georeference_is_given(const Georeference *place)
{
    return place->placed || place->control_point_count != 0;
}

void georeference_measure(const Georeference *place, Heightmap *map)
{
    const double most_stretch = 1000; /* beyond it the numbers are a mistake */
    map->cell_aspect = 0;
    if (!place->placed)
        return;
    const double latitude =
        place->origin[1] + (place->across[1] * map->width + place->down[1] * map->height) / 2;
    const double east = place->in_degrees && fabs(latitude) < 90 ? cos(latitude * M_PI / 180) : 1;
    const double aspect =
        hypot(place->down[0] * east, place->down[1]) / hypot(place->across[0] * east, place->across[1]);
    if (aspect > 1 / most_stretch && aspect < most_stretch)
        map->cell_aspect = (float)aspect;
}

double unit_in_metres(const char *unit)
{
    static const struct {
        const char *symbol, *name_start;
        double metres;
    } units[] = {
        {"m", "met", 1},
        {"dm", "decimet", 0.1},
        {"cm", "centimet", 0.01},
        {"mm", "millimet", 0.001},
        {"km", "kilomet", 1000},
        {"ftUS", "US survey f", 1200.0 / 3937},
        {"us-ft", "Foot_US", 1200.0 / 3937},
        {"ft", "foot", 0.3048},
        {"ft", "feet", 0.3048},
        {"fath", "fathom", 1.8288},
    };
    for (int i = 0; i < COUNT_OF(units); i++)
        if (SDL_strcasecmp(unit, units[i].symbol) == 0 ||
            SDL_strncasecmp(unit, units[i].name_start, SDL_strlen(units[i].name_start)) == 0)
            return units[i].metres;
    return 0;
}
