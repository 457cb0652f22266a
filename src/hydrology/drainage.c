#include "hydrology/drainage.h"

#include "base/memory.h"
#include "hydrology/hollows.h"

#include <math.h>

bool drainage_init(Drainage *drainage, int width, int height, Error *error)
{
    *drainage = (Drainage){0};
    if (!flow_grid_init(&drainage->flow, width, height, error))
        return false;
    drainage->areas = try_allocate(flow_cell_count(&drainage->flow), sizeof *drainage->areas, error);
    if (!drainage->areas)
        drainage_free(drainage);
    return drainage->areas != NULL;
}

void drainage_free(Drainage *drainage)
{
    flow_grid_free(&drainage->flow);
    free(drainage->areas);
    *drainage = (Drainage){0};
}

static bool route(Drainage *drainage, const float *heights, const Descent *descent, float *filled,
                  Error *error)
{
    descent_find(&drainage->flow, heights, descent);
    flow_grid_sort(&drainage->flow);
    return hollows_open(&drainage->flow, heights, drainage->areas, filled, error);
}

static void accumulate(Drainage *drainage)
{
    flow_grid_sort(&drainage->flow);
    const FlowGrid flow = drainage->flow;
    const uint32_t cells = flow_cell_count(&flow);
    uint32_t *areas = drainage->areas;
    for (uint32_t cell = 0; cell < cells; cell++)
        areas[cell] = !flow_stands_for_twin(&flow, cell);
    for (size_t i = 0; i < flow.order_count; i++)
        areas[flow_receiver(&flow, flow.order[i])] += areas[flow.order[i]];
}

bool drainage_find(Drainage *drainage, const float *heights, const Descent *descent, float *filled,
                   Error *error)
{
    if (!route(drainage, heights, descent, filled, error))
        return false;
    accumulate(drainage);
    return true;
}

bool drainage_find_shallow(Drainage *drainage, const float *heights, const Descent *descent, float deepest,
                           Error *error)
{
    descent_find(&drainage->flow, heights, descent);
    flow_grid_sort(&drainage->flow);
    if (!hollows_open_shallow(&drainage->flow, heights, deepest, drainage->areas, error))
        return false;
    accumulate(drainage);
    return true;
}

void drainage_find_closed(Drainage *drainage, const float *heights, const Descent *descent)
{
    descent_find(&drainage->flow, heights, descent);
    accumulate(drainage);
}

bool drainage_fill_map(Heightmap *map, ParallelFor *parallel, Error *error)
{
    Drainage drainage;
    if (!drainage_init(&drainage, map->width, map->height, error))
        return false;
    const Descent descent = {.sea = -INFINITY, .parallel = parallel};
    const bool ok = route(&drainage, map->samples, &descent, map->samples, error);
    drainage_free(&drainage);
    return ok;
}

bool drainage_flow_map(Heightmap *map, const float *row_aspects, ParallelFor *parallel, Error *error)
{
    Drainage drainage;
    if (!drainage_init(&drainage, map->width, map->height, error))
        return false;
    const Descent descent = {.sea = -INFINITY, .parallel = parallel, .row_aspects = row_aspects};
    const bool ok = drainage_find(&drainage, map->samples, &descent, NULL, error);
    if (ok) {
        const size_t cells = heightmap_cells(map);
        for (size_t cell = 0; cell < cells; cell++)
            map->samples[cell] = isnan(map->samples[cell]) ? NAN : (float)drainage.areas[cell];
        map->type = SAMPLES_FLOAT;
        map->ground = ground_cells_only(&map->ground);
        map->play = (PlayFacts){0};
    }
    drainage_free(&drainage);
    return ok;
}
