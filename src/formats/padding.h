/* A map that was cut out along a border is often padded with a value that no tag declares. */
#pragma once

#include "formats/map_file.h"
#include "terrain/band.h"

/* Makes any such cells missing, and says so in a note. */
void padding_remove(MapFile *file, bool is_elevation);

/* Whether the area holds a value that the rest of the map might show to be padding. */
bool padding_may_be_in(const Heightmap *map, CellRect area);

/* If this is false of every band, the map has no padding. `edge_cells` starts at 0, and is shared by them. */
bool padding_may_show_in(MapBand band, atomic_size_t *edge_cells);
