#include "export/export_options.h"

Product export_product(const char *path, const ExportOptions *options)
{
    if (path_has_extension(path, ".stl"))
        return PRODUCT_STL;
    if (path_has_extension(path, ".glb"))
        return PRODUCT_GLB;
    if (path_has_extension(path, ".vox"))
        return PRODUCT_VOX;
    return options->layer >= LAYER_NORMAL ? PRODUCT_PICTURE : PRODUCT_NUMBERS;
}

bool export_has_colours(const char *path, const ExportOptions *options)
{
    const Product product = export_product(path, options);
    return product == PRODUCT_GLB || product == PRODUCT_VOX || options->layer == LAYER_COLOUR;
}

bool export_has_relief(const char *path, const ExportOptions *options)
{
    return product_is_model(export_product(path, options)) || export_is_for_engine(options) ||
           options->layer == LAYER_HILLSHADE || options->layer == LAYER_NORMAL;
}

ConvertOptions export_convert_options(const char *path, const ExportOptions *options)
{
    ConvertOptions convert = options->convert;
    if (!export_is_for_engine(options))
        return convert;
    convert.bits = path_has_extension(path, ".exr") ? 0 : options->engine->bits;
    convert.flip_y = options->engine->south_first;
    return convert;
}

bool export_check(const char *path, const ExportOptions *options, Error *error)
{
    const Product product = export_product(path, options);
    const Engine *engine = options->engine;
    if (export_is_for_engine(options) && !engine_check_name(engine, path, error))
        return false;
    if (engine && options->engine_size.width > 0 && !engine_check_size(engine, options->engine_size, error))
        return false;
    if (product_is_model(product))
        return layer_is_heights(options->layer) ||
               fail_usage(error, "%s: a model is made of heights, not of --layer %s", path,
                          layer_names[options->layer]);
    if (product == PRODUCT_PICTURE)
        return path_has_extension(path, ".png") ||
               fail_usage(error, "%s: --layer %s is a picture; end the name with .png", path,
                          layer_names[options->layer]);

    const ConvertOptions convert = export_convert_options(path, options);
    Error cause;
    if (map_convert_check(path, &convert, &cause))
        return true;
    const bool is_unknown = !map_convert_check(path, &(ConvertOptions){0}, &(Error){0});
    return fail_usage(error, "%s%s", cause.message,
                      is_unknown ? "; or, for a model, .stl, .glb or .vox" : "");
}
