/* Joins georeferenced tiles of one grid into one map. */
#pragma once

#include "formats/map_file.h"

typedef struct {
    const char *name; /* for messages */
    MapFile file;
} Tile;

/* Where tiles overlap, the first that has a height gives it. Cells that none covers are missing. The tiles
 * are left to be freed. On failure `joined` has nothing to free. */
bool tiles_join(MapFile *joined, const Tile *tiles, int count, Error *error);
