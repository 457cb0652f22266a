#include "export/ground_scale.h"
#include "formats/crs.h"

#include <math.h>

static const double EARTH_RADIUS_METRES = 6371008.8, RADIANS_A_DEGREE = 3.14159265358979323846 / 180;

/* The y of the middle of a row. */
static double northing(const MapFile *file, double row)
{
    const Georeference *place = &file->place;
    const double to_centre = place->point_cells ? 0 : 0.5;
    return place->origin[1] + place->down[1] * (row + to_centre) + place->across[1] * file->map.width / 2;
}

/* What a unit of x is worth in units of y, in the middle of a row. */
static double easting_share(const MapFile *file, double row)
{
    const double AT_THE_POLE = 1e-4;
    if (!file->place.placed || !file->place.in_degrees)
        return 1;
    return fmax(cos(northing(file, row) * RADIANS_A_DEGREE), AT_THE_POLE);
}

static double middle_row(const MapFile *file)
{
    return (file->map.height - 1) / 2.0;
}

/* On the ground. Web Mercator's metres are true only at the equator: at 60 degrees they are halves. */
static double metres_per_northing(const MapFile *file)
{
    const double EQUATOR_RADIUS_METRES = 6378137, EDGE_OF_THE_MAP = 180 * RADIANS_A_DEGREE;
    if (file->place.in_degrees)
        return EARTH_RADIUS_METRES * RADIANS_A_DEGREE;
    if (crs_is_web_mercator(&file->place))
        return 1 /
               cosh(fmin(fabs(northing(file, middle_row(file))) / EQUATOR_RADIUS_METRES, EDGE_OF_THE_MAP));
    return crs_metres_per_unit(&file->place);
}

GroundScale ground_scale_of(const MapFile *file, double cell_size)
{
    const Georeference *place = &file->place;
    GroundScale scale = {1, 1, file->map.metres_per_unit > 0 ? file->map.metres_per_unit : 1, false};
    if (cell_size > 0)
        return (GroundScale){cell_size, cell_size, scale.metres_per_unit, true};
    if (!place->placed)
        return scale;
    const double metres = metres_per_northing(file);
    const double east = easting_share(file, middle_row(file));
    scale.cell_width = metres * hypot(place->across[0] * east, place->across[1]);
    scale.cell_length = metres * hypot(place->down[0] * east, place->down[1]);
    scale.known = true;
    return scale;
}

double ground_scale_row_width(const MapFile *file, int row)
{
    return easting_share(file, row) / easting_share(file, middle_row(file));
}
