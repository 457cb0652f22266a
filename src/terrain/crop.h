/* Part of a map as a map of its own. */
#pragma once

#include "base/geometry.h"
#include "terrain/heightmap.h"

/* `area` must lie inside the map. On failure nothing is left to free. */
bool heightmap_crop(Heightmap *part, const Heightmap *map, CellRect area, Error *error);

/* A zeroed map of another size, with the same units, and colours if `like` has them. Fails likewise. */
bool heightmap_init_like(Heightmap *map, const Heightmap *like, Size size, Error *error);

static inline Size cell_rect_size(CellRect area)
{
    return (Size){area.x1 - area.x0, area.y1 - area.y0};
}
