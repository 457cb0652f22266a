/* What can be worked out from a map's heights, cell for cell. */
#pragma once

#include "formats/map_file.h"

typedef enum { LAYER_HEIGHTS, LAYER_FILLED, LAYER_FLOW, LAYER_COUNT } Layer;

extern const char *const layer_names[LAYER_COUNT];

/* Replaces the file's heights with the layer's numbers. Missing cells stay missing. */
bool layer_derive(MapFile *file, Layer layer, Error *error);
