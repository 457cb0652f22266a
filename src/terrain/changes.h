/* Which tiles of a map have changed, and when, so that a copy of it can be kept up to date at a cost that
 * follows the edits and not the map. */
#pragma once

#include "base/types.h"
#include "terrain/heightmap.h"

enum { EDIT_TILE_SIDE = 32 };

typedef struct {
    CellRect area;
    uint64_t revision; /* of its last change */
} ChangedTile;

/* Starts as {0}, and serves one map. To follow it, note `revision`, and later take each tile with a greater.
 */
typedef struct {
    uint64_t revision;
    ChangedTile *tiles; /* owned; each at most once */
    size_t count, capacity;
    uint32_t *places; /* owned; for each tile of the map, one more than its index in `tiles`, or 0 */
} ChangeLog;

void change_log_free(ChangeLog *log);

/* Notes a change to the tile that holds this cell. */
void change_log_add(ChangeLog *log, const Heightmap *map, int x, int y);

/* Tiles are numbered row by row. These two take any cell inside the map. */
size_t edit_tile_index(const Heightmap *map, int x, int y);
CellRect edit_tile_area(const Heightmap *map, int x, int y);
size_t edit_tile_count(const Heightmap *map);
