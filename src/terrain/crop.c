#include "terrain/crop.h"

#include "base/memory.h"

#include <string.h>

bool heightmap_init_like(Heightmap *map, const Heightmap *like, Size size, Error *error)
{
    Heightmap blank;
    *map = (Heightmap){0};
    if (!heightmap_init(&blank, size.width, size.height, error))
        return false;
    *map = *like;
    map->width = size.width;
    map->height = size.height;
    map->samples = blank.samples;
    map->colours = like->colours ? try_allocate(heightmap_cells(map), sizeof *map->colours, error) : NULL;
    if (map->colours || !like->colours)
        return true;
    heightmap_free(map);
    return false;
}

bool heightmap_crop(Heightmap *part, const Heightmap *map, CellRect area, Error *error)
{
    if (!heightmap_init_like(part, map, cell_rect_size(area), error))
        return false;
    const size_t width = (size_t)part->width;
    for (int y = 0; y < part->height; y++) {
        const size_t to = heightmap_index(part, 0, y), from = heightmap_index(map, area.x0, area.y0 + y);
        memcpy(part->samples + to, map->samples + from, width * sizeof *map->samples);
        if (map->colours)
            memcpy(part->colours + to, map->colours + from, width * sizeof *map->colours);
    }
    return true;
}
