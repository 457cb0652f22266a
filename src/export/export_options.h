/* What to make of a map on its way out. */
#pragma once

#include "export/engines/engine.h"
#include "export/layer.h"
#include "terrain/method.h"

/* {0} writes the heights of the whole map as they are. */
typedef struct {
    CellRect area; /* empty for the whole map; unlike a crop, it keeps the whole map's colours and rivers */
    Layer layer;
    ConvertOptions convert;

    const Engine *engine; /* or NULL */
    Size engine_size;     /* 0x0 for the nearest that it accepts */
    float engine_erosion; /* of the land once it is on the engine's grid */
    Method engine_method;

    double exaggeration; /* 0 for automatic; 1 is true scale */

    bool has_max_error;
    double max_error;
    double model_size, base; /* in millimetres; 0 for the default */
} ExportOptions;

/* What the file is, which the layer and the extension decide. */
typedef enum { PRODUCT_NUMBERS, PRODUCT_PICTURE, PRODUCT_STL, PRODUCT_GLB, PRODUCT_VOX } Product;

Product export_product(const char *path, const ExportOptions *options);

/* Whether the file shows the land's colours; and whether it depends on how tall the land is taken to be. */
bool export_has_colours(const char *path, const ExportOptions *options);
bool export_has_relief(const char *path, const ExportOptions *options);

/* Whether the extension, the layer and the engine go together. If not, that is a fault of usage. */
bool export_check(const char *path, const ExportOptions *options, Error *error);

/* The options for map_convert, before the map is seen. */
ConvertOptions export_convert_options(const char *path, const ExportOptions *options);

static inline bool product_is_model(Product product)
{
    return product >= PRODUCT_STL;
}

/* Whether the file is an engine's heightmap, and not a layer on the same grid. */
static inline bool export_is_for_engine(const ExportOptions *options)
{
    return options->engine && layer_is_heights(options->layer);
}
