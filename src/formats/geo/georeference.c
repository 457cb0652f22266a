/* The transform between a map's grid and its coordinates, and the names of height units. */
#include "formats/geo/georeference.h"

#include "base/maths.h"
#include "base/memory.h"
#include "terrain/units.h"

#include <SDL_stdinc.h>

static void reverse_axis(Georeference *place, double step[2], int cells)
{
    for (int axis = 0; axis < 2; axis++) {
        place->origin[axis] += step[axis] * (place->point_cells ? cells - 1 : cells);
        step[axis] = 0 - step[axis];
    }
}

void georeference_flip_rows(Georeference *place, int height)
{
    reverse_axis(place, place->down, height);
    for (int i = 0; i < place->control_point_count; i++)
        place->control_points[i].row = height - place->point_cells - place->control_points[i].row;
}

void georeference_flip_columns(Georeference *place, int width)
{
    reverse_axis(place, place->across, width);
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

void georeference_place_of(const Georeference *place, double column, double row, double out[2])
{
    for (int axis = 0; axis < 2; axis++)
        out[axis] = place->origin[axis] - corner_to_origin(place, axis) + column * place->across[axis] +
                    row * place->down[axis];
}

void georeference_cell_of(const Georeference *place, const double point[2], double out[2])
{
    const double *across = place->across, *down = place->down;
    const double x = point[0] - place->origin[0] + corner_to_origin(place, 0);
    const double y = point[1] - place->origin[1] + corner_to_origin(place, 1);
    const double area = across[0] * down[1] - across[1] * down[0];
    out[0] = (x * down[1] - y * down[0]) / area;
    out[1] = (y * across[0] - x * across[1]) / area;
}

/* The least box that holds a rectangle's corners, once they are turned from coordinates to cells or back. */
static MapArea bounds_of(const Georeference *place, MapArea box, bool to_cells)
{
    MapArea bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < 4; i++) {
        const double corner[2] = {i % 2 ? box.east : box.west, i / 2 ? box.north : box.south};
        double point[2];
        if (to_cells)
            georeference_cell_of(place, corner, point);
        else
            georeference_place_of(place, corner[0], corner[1], point);
        bounds = (MapArea){fmin(bounds.west, point[0]), fmin(bounds.south, point[1]),
                           fmax(bounds.east, point[0]), fmax(bounds.north, point[1])};
    }
    return bounds;
}

MapArea georeference_extent(const Georeference *place, Size size)
{
    return bounds_of(place, (MapArea){0, 0, size.width, size.height}, false);
}

CellRect georeference_cells_in(const Georeference *place, Size size, MapArea area, bool *reaches_past)
{
    const double ROUNDING = 1e-3; /* of a cell */
    if (place->in_degrees) {
        const MapArea whole = georeference_extent(place, size);
        area.east += area.east < area.west ? 360 : 0;
        const double turns = 360 * round((whole.west + whole.east - area.west - area.east) / 2 / 360);
        area = (MapArea){area.west + turns, area.south, area.east + turns, area.north};
    }
    const MapArea wanted = bounds_of(place, area, true);
    *reaches_past = fmin(wanted.west, wanted.south) < -1 || wanted.east > size.width + 1 ||
                    wanted.north > size.height + 1;
    return (CellRect){(int)clamp_double(ceil(wanted.west - 0.5 - ROUNDING), 0, size.width),
                      (int)clamp_double(ceil(wanted.south - 0.5 - ROUNDING), 0, size.height),
                      (int)clamp_double(floor(wanted.east + 0.5 + ROUNDING), 0, size.width),
                      (int)clamp_double(floor(wanted.north + 0.5 + ROUNDING), 0, size.height)};
}

static double middle_x(const Georeference *place, Size size)
{
    double middle[2];
    georeference_place_of(place, size.width / 2.0, size.height / 2.0, middle);
    return middle[0];
}

Georeference georeference_beside(const Georeference *place, Size size, const Georeference *other,
                                 Size other_size)
{
    Georeference moved = *place;
    if (place->in_degrees || other->in_degrees)
        moved.origin[0] += 360 * round((middle_x(other, other_size) - middle_x(place, size)) / 360);
    return moved;
}

static const struct {
    const char *symbol, *name_start;
    double metres;
} units[] = {
    {"m", "met", 1},
    {"dm", "decimet", 0.1},
    {"cm", "centimet", 0.01},
    {"mm", "millimet", 0.001},
    {"km", "kilomet", 1000},
    {"US survey foot", "US survey f", 1200.0 / 3937},
    {"ftUS", "Foot_US", 1200.0 / 3937},
    {"us-ft", "Foot_US", 1200.0 / 3937},
    {"ft", "foot", 0.3048},
    {"ft", "feet", 0.3048},
    {"fath", "fathom", 1.8288},
};

const char *unit_name(double metres)
{
    for (int i = 0; i < COUNT_OF(units); i++)
        if (fabs(metres / units[i].metres - 1) < 5e-7)
            return units[i].symbol;
    return metres_are_a_foot(metres) ? "ft" : "";
}

double unit_in_metres(const char *unit)
{
    for (int i = 0; i < COUNT_OF(units); i++)
        if (SDL_strcasecmp(unit, units[i].symbol) == 0 ||
            SDL_strncasecmp(unit, units[i].name_start, SDL_strlen(units[i].name_start)) == 0)
            return units[i].metres;
    return 0;
}
