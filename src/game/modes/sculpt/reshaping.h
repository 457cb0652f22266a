/* Changes to the whole map, each one step to undo. The slow part touches only a copy, so that the app can do
 * it in the background. */
#pragma once

#include "hydrology/erosion.h"
#include "terrain/terrain.h"
#include "terrain/undo.h"

typedef struct {
    float erosion; /* 0 to fill the voids instead */
    float sea;
    Method method;
} Reshaping;

static inline Reshaping reshaping_for(const Terrain *terrain, float erosion, Method method)
{
    return (Reshaping){erosion, survey_erosion_sea(&terrain->survey, method), method};
}

/* A copy of the heights. Refuses a map too large to undo. */
bool reshaping_begin(Heightmap *copy, const Terrain *terrain, const UndoHistory *history, Error *error);
/* `parallel` and `progress` may be NULL. */
bool reshaping_run(Heightmap *copy, Reshaping reshaping, ParallelFor *parallel, Progress *progress,
                   Error *error);
bool reshaping_finish(const Heightmap *copy, Terrain *terrain, UndoHistory *history, Error *error);
