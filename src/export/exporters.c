/* The table of everything that can be exported, and which options go with which file. */
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "export/job.h"

#include <stdio.h>
#include <string.h>

extern const ModelFormat stl_format, glb_format, vox_format;

/* The export panel shows these in order. The command line finds a model format by its row's extension. */
// clang-format off
static const ExportPreset presets[] = {
    {"3D print",   "A closed .stl solid, 150 mm long, ready to slice",    "",           ".stl", PRESETS_MODELS,   .model = &stl_format},
    {"Blender",    "A .glb model in the colours that you see",            "",           ".glb", PRESETS_MODELS,   .model = &glb_format},
    {"Voxels",     "The boxes, as .vox for MagicaVoxel",                  "",           ".vox", PRESETS_MODELS,   .model = &vox_format},
    {"Unity",      "A square RAW heightmap, and the numbers to type in",  NULL,         NULL,   PRESETS_ENGINES,  .engine = &engines[ENGINE_UNITY]},
    {"Unreal",     "A landscape's 16-bit PNG, and its scale",             NULL,         NULL,   PRESETS_ENGINES,  .engine = &engines[ENGINE_UNREAL]},
    {"Godot",      "A 16-bit .r16 for Terrain3D, and its range",          NULL,         NULL,   PRESETS_ENGINES,  .engine = &engines[ENGINE_TERRAIN3D]},
    {"OpenTTD",    "An 8-bit PNG with the sea at black",                  NULL,         NULL,   PRESETS_ENGINES,  .engine = &engines[ENGINE_OPENTTD]},
    {"Cities",     "For the map editor of Cities: Skylines",              NULL,         NULL,   PRESETS_ENGINES,  .engine = &engines[ENGINE_CITIES]},
    {"Cities II",  "For the map editor of Cities: Skylines II",           NULL,         NULL,   PRESETS_ENGINES,  .engine = &engines[ENGINE_CITIES2]},
    {"Colour",     "The colours from above, with no light",               "-colour",    ".png", PRESETS_PICTURES, .layer = LAYER_COLOUR},
    {"Hillshade",  "The land from above, lit from the north-west",        "-hillshade", ".png", PRESETS_PICTURES, .layer = LAYER_HILLSHADE},
    {"Normals",    "A normal map, as OpenGL has them",                    "-normal",    ".png", PRESETS_PICTURES, .layer = LAYER_NORMAL},
    {"Slope",      "Each cell's slope in degrees, as a TIFF",             "-slope",     ".tif", PRESETS_PICTURES, .layer = LAYER_SLOPE},
    {"Flow",       "How many cells drain through each, as a TIFF",        "-flow",      ".tif", PRESETS_PICTURES, .layer = LAYER_FLOW},
    {"PNG",        "Gray levels from black to white",                     "-heights",   ".png", PRESETS_HEIGHTS,  .layer = LAYER_HEIGHTS},
    {"GeoTIFF",    "True heights, with their place on the Earth",         "-heights",   ".tif", PRESETS_HEIGHTS,  .layer = LAYER_HEIGHTS},
    {"OpenEXR",    "True heights, as floats",                             "-heights",   ".exr", PRESETS_HEIGHTS,  .layer = LAYER_HEIGHTS},
    {"No hollows", "A TIFF with each hollow filled to its brim",          "-filled",    ".tif", PRESETS_HEIGHTS,  .layer = LAYER_FILLED},
};
// clang-format on

const int PRESET_COUNT = COUNT_OF(presets);

const ExportPreset *export_preset(int index)
{
    return &presets[wrap(index, PRESET_COUNT)];
}

const ModelFormat *export_model_format(const char *path)
{
    for (int i = 0; i < PRESET_COUNT; i++)
        if (presets[i].model && path_has_extension(path, presets[i].extension))
            return presets[i].model;
    return NULL;
}

ExtensionList model_extensions(unsigned traits, const char *last_separator)
{
    const char *found[COUNT_OF(presets)];
    int count = 0;
    for (int i = 0; i < PRESET_COUNT; i++)
        if (presets[i].model && (presets[i].model->traits & traits) == traits)
            found[count++] = presets[i].extension;
    ExtensionList list = {0};
    for (int i = 0; i < count; i++) {
        const size_t used = strlen(list.chars);
        snprintf(list.chars + used, sizeof list.chars - used, "%s%s",
                 list_separator(i, i + 1 == count, last_separator), found[i]);
    }
    return list;
}

bool export_is_numbers(const char *path, const ExportOptions *options)
{
    return !export_model_format(path) && options->layer < LAYER_NORMAL;
}

bool export_has_colours(const char *path, const ExportOptions *options)
{
    const ModelFormat *model = export_model_format(path);
    return (model && model->traits & MODEL_COLOURS) || options->layer == LAYER_COLOUR;
}

bool export_has_relief(const char *path, const ExportOptions *options)
{
    return export_model_format(path) || export_is_for_engine(options) || options->layer == LAYER_HILLSHADE ||
           options->layer == LAYER_NORMAL;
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
    const Engine *engine = options->engine;
    if (export_is_for_engine(options) && !engine_check_name(engine, path, error))
        return false;
    if (engine && options->engine_size.width > 0 && !engine_check_size(engine, options->engine_size, error))
        return false;
    if (export_model_format(path))
        return layer_is_heights(options->layer) ||
               fail_usage(error, "%s: a model is made of heights, not of --layer %s", path,
                          layer_names[options->layer]);
    if (!export_is_numbers(path, options))
        return path_has_extension(path, ".png") ||
               fail_usage(error, "%s: --layer %s is a picture; end the name with .png", path,
                          layer_names[options->layer]);

    const ConvertOptions convert = export_convert_options(path, options);
    Error cause;
    if (map_convert_check(path, &convert, &cause))
        return true;
    if (map_convert_check(path, &(ConvertOptions){0}, &(Error){0}))
        return fail_usage(error, "%s", cause.message);
    /* The options are not at fault, so the extension is unknown. */
    return fail_usage(error, "%s; or, for a model, %s", cause.message, model_extensions(0, " or ").chars);
}
