#include "formats/georeference.h"

void georeference_flip_rows(Georeference *place, int height)
{
    for (int axis = 0; axis < 2; axis++) {
        place->origin[axis] += place->down[axis] * (place->point_cells ? height - 1 : height);
        place->down[axis] = 0 - place->down[axis];
    }
}

void georeference_measure(const Georeference *place, Heightmap *map)
{
    (void)place, (void)map;
}
