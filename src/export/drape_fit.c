/* Finds where a draped picture lies on a map. */
#include "export/preparation.h"
#include "formats/geo/georeference.h"

#include <math.h>

static Size size_of(const MapFile *file)
{
    return (Size){file->map.width, file->map.height};
}

/* How far two sizes are from having the same proportions. */
static double shape_difference(Size a, Size b)
{
    return fabs(log((double)a.width * b.height / ((double)a.height * b.width)));
}

static DrapeFit stretched(Size drape, const MapFile *map)
{
    const Size size = size_of(map), whole = map->source.size;
    const bool is_of_whole =
        whole.width > 0 && ((drape.width == whole.width && drape.height == whole.height) ||
                            shape_difference(drape, whole) + 0.01 < shape_difference(drape, size));
    if (!is_of_whole)
        return (DrapeFit){.across = {(double)drape.width / size.width, 0},
                          .down = {0, (double)drape.height / size.height}};
    const double x = (double)drape.width / whole.width, y = (double)drape.height / whole.height;
    const SourceGrid *source = &map->source;
    return (DrapeFit){
        {x * source->corner[0], y * source->corner[1]}, {x * source->step[0], 0}, {0, y * source->step[1]}};
}

static DrapeFit placed(const Georeference *drape, const Georeference *map)
{
    double corners[3][2], on_ground[2];
    for (int i = 0; i < 3; i++) {
        georeference_place_of(map, i == 1, i == 2, on_ground);
        georeference_cell_of(drape, on_ground, corners[i]);
    }
    const double *origin = corners[0];
    return (DrapeFit){{origin[0], origin[1]},
                      {corners[1][0] - origin[0], corners[1][1] - origin[1]},
                      {corners[2][0] - origin[0], corners[2][1] - origin[1]}};
}

static bool overlaps(const DrapeFit *fit, Size drape, Size map)
{
    for (int axis = 0; axis < 2; axis++) {
        const double across = fit->across[axis] * map.width, down = fit->down[axis] * map.height;
        const double least = fit->origin[axis] + fmin(across, 0) + fmin(down, 0);
        const double greatest = fit->origin[axis] + fmax(across, 0) + fmax(down, 0);
        if (!(greatest > 0 && least < (axis == 0 ? drape.width : drape.height)))
            return false;
    }
    return true;
}

bool drape_fit(DrapeFit *fit, const MapFile *drape, const MapFile *map, Error *error)
{
    if (!drape->place.placed || !map->place.placed) {
        *fit = stretched(size_of(drape), map);
        return true;
    }
    if (crs_differ(&drape->place, &map->place))
        return fail(error, "has another coordinate system than the map; gdalwarp or QGIS can reproject it");
    const Georeference near = georeference_beside(&drape->place, size_of(drape), &map->place, size_of(map));
    *fit = placed(&near, &map->place);
    return overlaps(fit, size_of(drape), size_of(map)) ||
           fail(error, "is of another place: none of it lies on the map");
}
