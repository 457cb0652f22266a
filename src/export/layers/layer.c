#include "export/layers/layer.h"

#include "base/memory.h"
#include "export/layers/slopes.h"
#include "formats/map_ground.h"
#include "hydrology/drainage.h"
#include "photo/photo.h"
#include "platform/jobs.h"

const char *const layer_names[LAYER_COUNT] = {"heights", "filled", "flow",  "slope", "occlusion", "hillshade",
                                              "normal",  "colour", "splat", "water", "relief"};

bool layer_flow(Heightmap *heights, const MapFile *file, Error *error)
{
    CellSize *scales = map_ground_row_scales(file);
    float *aspects = allocate((size_t)file->map.height, sizeof *aspects);
    for (int y = 0; y < file->map.height; y++)
        aspects[y] = ground_cell_aspect(&file->map.ground) * (float)(scales[y].length / scales[y].width);
    const bool ok = drainage_flow_map(heights, aspects, parallel_for, error);
    free(aspects);
    free(scales);
    return ok;
}

float *layer_occlusion(const Heightmap *map, const Ground *scale, Progress *progress, Error *error)
{
    const CellSize cell = {scale->cell.width / scale->metres_per_unit,
                           scale->cell.length / scale->metres_per_unit};
    float *shares = try_allocate(heightmap_cells(map), sizeof *shares, error);
    if (shares && photo_occlusion(shares, map, cell, progress, error))
        return shares;
    free(shares);
    return NULL;
}

void layer_forget_heights(MapFile *file, SampleType type)
{
    const Heightmap map = {file->map.width, file->map.height, file->map.samples, .type = type,
                           .ground = ground_cells_only(&file->map.ground)};
    Georeference place = file->place;
    place.unit[0] = '\0';
    place.scale = place.offset = 0;
    file->map.samples = NULL;
    map_file_free(file);
    map_file_adopt(file, map, &(ReadOptions){0});
    file->place = place;
}

static bool derive_occlusion(Heightmap *map, const Ground *scale, Progress *progress, Error *error)
{
    float *shares = layer_occlusion(map, scale, progress, error);
    if (!shares)
        return false;
    free(map->samples);
    map->samples = shares;
    return true;
}

bool layer_derive(MapFile *file, Layer layer, const Ground *scale, Progress *progress, Error *error)
{
    if (layer == LAYER_FILLED)
        return drainage_fill_map(&file->map, parallel_for, error);
    bool derived = true;
    if (layer == LAYER_FLOW)
        derived = layer_flow(&file->map, file, error);
    else if (layer == LAYER_OCCLUSION)
        derived = derive_occlusion(&file->map, scale, progress, error);
    else
        (layer == LAYER_SLOPE ? slopes_to_degrees : slopes_to_hillshade)(file, scale);
    if (derived)
        layer_forget_heights(file, layer == LAYER_HILLSHADE ? SAMPLES_U8 : SAMPLES_FLOAT);
    return derived;
}
