#include "terrain/changes.h"

#include "base/maths.h"
#include "base/memory.h"

size_t edit_tile_index(const Heightmap *map, int x, int y)
{
    const size_t across = (size_t)(map->width + EDIT_TILE_SIDE - 1) / EDIT_TILE_SIDE;
    return (size_t)(y / EDIT_TILE_SIDE) * across + (size_t)(x / EDIT_TILE_SIDE);
}

CellRect edit_tile_area(const Heightmap *map, int x, int y)
{
    const int left = x - x % EDIT_TILE_SIDE, top = y - y % EDIT_TILE_SIDE;
    return (CellRect){left, top, min_int(left + EDIT_TILE_SIDE, map->width),
                      min_int(top + EDIT_TILE_SIDE, map->height)};
}

size_t edit_tile_count(const Heightmap *map)
{
    return edit_tile_index(map, map->width - 1, map->height - 1) + 1;
}

void change_log_free(ChangeLog *log)
{
    free(log->tiles);
    free(log->places);
    *log = (ChangeLog){0};
}

void change_log_add(ChangeLog *log, const Heightmap *map, int x, int y)
{
    if (!log->places)
        log->places = allocate(edit_tile_count(map), sizeof *log->places);
    uint32_t *place = &log->places[edit_tile_index(map, x, y)];
    if (*place == 0) {
        log->tiles = reserve(log->tiles, &log->capacity, log->count + 1, sizeof *log->tiles);
        *place = (uint32_t)++log->count;
    }
    log->tiles[*place - 1] = (ChangedTile){edit_tile_area(map, x, y), ++log->revision};
}
