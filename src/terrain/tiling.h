/* Whether a map meets itself where it repeats. Recordings depend on the answers. */
#pragma once

#include "terrain/heightmap.h"

typedef struct {
    bool x, y; /* the east edge meets the west one; the south the north */
} Tiling;

Tiling tiling_of(const Heightmap *map);

/* The same for work that wraps round such edges, which a map of a few cells may have by chance. */
Tiling tiling_to_keep(const Heightmap *map);

/* Where the last column or row is a copy of the first, as in the tiles of game engines. */
Tiling tiling_by_shared_edges(const Heightmap *map);
