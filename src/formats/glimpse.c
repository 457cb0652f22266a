#include "formats/glimpse.h"

#include "base/maths.h"
#include "base/memory.h"

void glimpse_clear(Glimpse *glimpse)
{
    glimpse->step = 0;
    glimpse->progress = 0;
}

void glimpse_begin(Glimpse *glimpse, Size map, bool is_real, bool is_inverted)
{
    if (glimpse->step > 0)
        return;
    glimpse->step = 1 + (max_int(map.width, map.height) - 1) / GLIMPSE_SIDE;
    glimpse->size = (Size){1 + (map.width - 1) / glimpse->step, 1 + (map.height - 1) / glimpse->step};
    glimpse->is_real = is_real;
    glimpse->is_inverted = is_inverted;
    for (int i = 0; i < COUNT_OF(glimpse->heights); i++)
        atomic_store_explicit(&glimpse->heights[i], NAN, memory_order_relaxed);
}

void glimpse_put(Glimpse *glimpse, Cell cell, float height)
{
    if (isnan(height))
        return;
    const int index = cell.y / glimpse->step * glimpse->size.width + cell.x / glimpse->step;
    atomic_store_explicit(&glimpse->heights[index], height, memory_order_relaxed);
    glimpse->progress++;
}

bool glimpse_copy(Heightmap *map, const Glimpse *glimpse, Error *error)
{
    if (!heightmap_init(map, glimpse->size.width, glimpse->size.height, error))
        return false;
    for (size_t i = 0; i < heightmap_cells(map); i++) {
        const float height = atomic_load_explicit(&glimpse->heights[i], memory_order_relaxed);
        map->samples[i] = glimpse->is_inverted ? -height : height;
    }
    if (glimpse->is_real && !glimpse->is_inverted)
        heightmap_set_metres(map);
    return true;
}
