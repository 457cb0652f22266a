/* Lays a journal's patches over a map, which may no longer be the one that they were made on. */
#pragma once

#include "formats/map_details.h"
#include "storage/journal.h"

/* The height of white, in a map of levels from black to white; otherwise 0. */
double white_of(const Heightmap *map);

/* What to multiply the patches by, for a map that may have been saved at another depth since: 257 if 8 bits
 * have become 16. It is 1 where nothing shows such a change. */
bool patches_find_gain(const Journal *journal, const Heightmap *map, double *gain, Error *error);

/* Adds each patch to `changes`. If the map's depth cannot hold them, it becomes a map of floats, which no
 * save clips, and `widened` is set. */
bool patches_lay(const Journal *journal, double gain, MapFile *file, ChangeLog *changes, bool *widened,
                 Error *error);
