/* `land:SEED`: a whole landscape, shaped and then weathered from coarse to fine. A larger map is the same
 * land in more detail. A recipe gives the same heights on every platform and in every release. */
#pragma once

#include "base/progress.h"
#include "hydrology/bands.h"
#include "terrain/noise.h"

/* Allocates the map, in metres above the sea. `parallel` and `progress` may be NULL. */
bool land_generate(Heightmap *map, const NoiseRecipe *recipe, ParallelFor *parallel, Progress *progress,
                   Error *error);
