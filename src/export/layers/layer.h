/* Layers derived from a map's heights, cell for cell: drainage, slope, shading and colour. */
#pragma once

#include "formats/map_file.h"

typedef enum {
    LAYER_HEIGHTS,
    LAYER_FILLED,
    LAYER_FLOW,
    LAYER_SLOPE,
    LAYER_OCCLUSION,
    LAYER_HILLSHADE, /* this and the rest are pictures */
    LAYER_NORMAL,
    LAYER_COLOUR, /* this and the rest need the scenery */
    LAYER_SPLAT,
    LAYER_WATER,
    LAYER_RELIEF,
    LAYER_COUNT
} Layer;

extern const char *const layer_names[LAYER_COUNT];

static inline bool layer_is_heights(Layer layer)
{
    return layer == LAYER_HEIGHTS || layer == LAYER_FILLED;
}

/* Replaces the file's heights with the values of a layer from LAYER_FILLED to LAYER_HILLSHADE. Missing cells
 * stay missing. `progress` may be NULL, here and below. */
bool layer_derive(MapFile *file, Layer layer, const Ground *scale, Progress *progress, Error *error);

/* Call once the file's samples are no longer heights: drops its unit, scale and sea, and keeps its place. */
void layer_forget_heights(MapFile *file, SampleType type);

/* Replaces `heights`, which are on the file's grid, with the count of cells that drain through each. */
bool layer_flow(Heightmap *heights, const MapFile *file, Error *error);

/* The share of the sky that each cell sees, for the caller to free; or NULL. */
float *layer_occlusion(const Heightmap *map, const Ground *scale, Progress *progress, Error *error);
