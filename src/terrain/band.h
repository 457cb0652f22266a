/* Some rows of a map that is not held whole. */
#pragma once

#include "terrain/heightmap.h"

typedef struct {
    const Heightmap *rows; /* as wide as the map */
    int top;               /* the map's row that is the first of them */
    int map_height;
} MapBand;

static inline MapBand band_of_all(const Heightmap *map)
{
    return (MapBand){map, 0, map->height};
}

static inline bool band_holds(MapBand band, int y)
{
    return y >= band.top && y < band.top + band.rows->height;
}

/* `y` is a row of the map, which the band must hold. */
static inline const float *band_row(MapBand band, int y)
{
    return band.rows->samples + heightmap_index(band.rows, 0, y - band.top);
}
