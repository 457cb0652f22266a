#include "export/models/sea_sheet.h"

#include "base/maths.h"
#include "base/memory.h"

enum { BLOCKS = 128 }; /* along each side, at most */

/* From `near` to `far`, both included. */
static bool has_water(const Heightmap *map, float sea, Corner near, Corner far)
{
    for (int y = near.y; y <= far.y; y++)
        for (int x = near.x; x <= far.x; x++)
            if (map->samples[heightmap_index(map, x, y)] < sea)
                return true;
    return false;
}

/* One that adjoins the last rectangle lengthens it. */
static void add_rectangle(Mesh *sheet, Corner near, Corner far)
{
    const Corner *last = sheet->count > 0 ? sheet->facets[sheet->count - 1].corners : NULL;
    if (last && last[2].x == near.x && last[2].y == near.y) {
        near = last[0];
        sheet->count -= 2;
    }
    sheet->facets[sheet->count++] = (Facet){{near, {near.x, far.y}, far}};
    sheet->facets[sheet->count++] = (Facet){{near, far, {far.x, near.y}}};
}

Mesh sea_sheet_of(const Heightmap *map, float sea)
{
    Mesh sheet = {allocate((size_t)2 * BLOCKS * BLOCKS, sizeof(Facet)), 0};
    const int side = (max_int(map->width, map->height) - 2) / BLOCKS + 1;
    for (int y = 0; !isnan(sea) && y < map->height - 1; y += side) {
        for (int x = 0; x < map->width - 1; x += side) {
            const Corner near = {(uint16_t)x, (uint16_t)y};
            const Corner far = {(uint16_t)min_int(x + side, map->width - 1),
                                (uint16_t)min_int(y + side, map->height - 1)};
            if (has_water(map, sea, near, far))
                add_rectangle(&sheet, near, far);
        }
    }
    return sheet;
}
