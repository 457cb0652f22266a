/* Joins georeferenced tiles of one grid into one map. */
#pragma once

#include "formats/map_file.h"

typedef struct {
    const char *name; /* for messages */
    MapFile file;
} Tile;

/* What a tile's header says. */
typedef struct {
    const char *name;
    Size size;
    const Georeference *place;
} TileShape;

/* Refuses tiles that would make too large a map, before any is read. Other faults are left to tiles_join. */
bool tiles_check_size(const TileShape *tiles, int count, Error *error);

/* Where tiles overlap, the first that has a height gives it. Cells that none covers are missing. Tiles with
 * wider columns are resampled in place, and all are left to be freed. On failure `joined` has nothing to
 * free. */
bool tiles_join(MapFile *joined, Tile *tiles, int count, Error *error);
