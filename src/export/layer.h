/* What can be worked out from a map's heights, cell for cell. */
#pragma once

#include "formats/map_file.h"
#include "formats/picture.h"

typedef enum {
    LAYER_HEIGHTS,
    LAYER_FILLED,
    LAYER_FLOW,
    LAYER_SLOPE,
    LAYER_HILLSHADE, /* this and the rest are pictures */
    LAYER_NORMAL,
    LAYER_COLOUR,
    LAYER_COUNT
} Layer;

extern const char *const layer_names[LAYER_COUNT];

static inline bool layer_is_heights(Layer layer)
{
    return layer == LAYER_HEIGHTS || layer == LAYER_FILLED;
}

/* Replaces the file's heights with the numbers of a layer up to the hillshade. Missing cells stay missing. */
bool layer_derive(MapFile *file, Layer layer, const Ground *scale, Error *error);

/* Red is east, green north and blue up, as OpenGL has it. A missing cell is level. */
bool layer_normals(Picture *picture, const MapFile *file, const Ground *scale, Error *error);
