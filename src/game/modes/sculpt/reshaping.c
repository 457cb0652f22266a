#include "game/modes/sculpt/reshaping.h"

#include "terrain/surroundings.h"

#include <string.h>

bool reshaping_begin(Heightmap *copy, const Terrain *terrain, const UndoHistory *history, Error *error)
{
    const Heightmap *map = &terrain->map;
    const size_t bytes = heightmap_cells(map) * sizeof(float);
    if (bytes > history->budget - history->budget / 8) {
        error_set(error, "This map is too large to undo all at once");
        return fail_hint(error, "open it with --erode or --fill-voids");
    }
    if (!heightmap_init(copy, map->width, map->height, error))
        return false;
    memcpy(copy->samples, map->samples, bytes);
    copy->type = map->type;
    copy->ground = map->ground;
    copy->play = map->play;
    return true;
}

bool reshaping_run(Heightmap *copy, Reshaping reshaping, ParallelFor *parallel, Progress *progress,
                   Error *error)
{
    if (reshaping.erosion > 0)
        return erosion_apply(copy, &(Erosion){reshaping.erosion, reshaping.sea, parallel, reshaping.method},
                             progress, error);
    FilledCells filled;
    return missing_cells_fill(copy, reshaping.method, &filled, error) &&
           (filled.holes + filled.surroundings > 0 || fail(error, "No cell is missing"));
}

bool reshaping_finish(const Heightmap *copy, Terrain *terrain, UndoHistory *history, Error *error)
{
    const CellRect all = {0, 0, copy->width, copy->height};
    undo_end_stroke(history);
    const bool kept = undo_keep(history, &terrain->map, all, error);
    undo_end_stroke(history);
    if (!kept)
        return false;
    memcpy(terrain->map.samples, copy->samples, heightmap_cells(copy) * sizeof(float));
    terrain_refresh(terrain, all);
    return true;
}
