/* Generates `land:SEED` maps: a whole landscape, shaped and then eroded from coarse to fine. A larger map is
 * the same land in more detail. */
#pragma once

#include "base/parallel.h"
#include "terrain/noise.h"

/* Allocates the map, in metres above the sea. `parallel` and `progress` may be NULL. */
bool land_generate(Heightmap *map, const NoiseRecipe *recipe, ParallelFor *parallel, Progress *progress,
                   Error *error);

/* How wide a square land of that style is, whatever its size in cells. */
double land_side_metres(NoiseStyle style);
