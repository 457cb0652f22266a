/* All that the rules of play know of a map besides its heights. Recordings and scores depend on these, so a
 * file must go on giving the same ones even when more is learnt of its ground. */
#pragma once

#include "terrain/heightmap.h"

typedef struct {
    bool is_real;        /* the heights are in a known unit, above a sea at 0 */
    bool round_sea_at_0; /* a beacon round floods the map up to 0 */
    CellShape cell;
} PlayFacts;

static inline PlayFacts play_facts_of(const Heightmap *map)
{
    return (PlayFacts){.is_real = map->in_metres || map->metres_per_unit > 0,
                       .round_sea_at_0 = map->in_metres || map->round_sea_at_0,
                       .cell = heightmap_cell_shape(map)};
}
