#include "terrain/tiling.h"

#include <math.h>

enum { LEAST_TILE_SIDE = 16 };

/* Sums the differences between two whole columns, or rows. */
static double line_difference(const Heightmap *map, bool columns, int a, int b)
{
    double sum = 0;
    for (int i = 0; i < (columns ? map->height : map->width); i++) {
        const float difference = columns ? heightmap_at(map, a, i) - heightmap_at(map, b, i)
                                         : heightmap_at(map, i, a) - heightmap_at(map, i, b);
        sum += isnan(difference) ? 0 : fabsf(difference);
    }
    return sum;
}

static bool has_seam(const Heightmap *map, bool columns)
{
    const double beside = line_difference(map, columns, 0, 1) + line_difference(map, columns, -2, -1);
    return line_difference(map, columns, -1, 0) > 1.25 * beside;
}

Tiling tiling_of(const Heightmap *map)
{
    return (Tiling){!has_seam(map, true), !has_seam(map, false)};
}

Tiling tiling_to_keep(const Heightmap *map)
{
    return (Tiling){map->width >= LEAST_TILE_SIDE && !has_seam(map, true),
                    map->height >= LEAST_TILE_SIDE && !has_seam(map, false)};
}

static bool shares_edge(const Heightmap *map, bool columns)
{
    for (int i = 0; i < (columns ? map->height : map->width); i++) {
        const float first = columns ? heightmap_at(map, 0, i) : heightmap_at(map, i, 0);
        const float last = columns ? heightmap_at(map, -1, i) : heightmap_at(map, i, -1);
        if (first != last && !(isnan(first) && isnan(last)))
            return false;
    }
    return (columns ? map->width : map->height) >= LEAST_TILE_SIDE;
}

Tiling tiling_by_shared_edges(const Heightmap *map)
{
    return (Tiling){shares_edge(map, true), shares_edge(map, false)};
}
