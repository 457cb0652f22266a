/* The table of everything that can be exported, and which options go with which file. */
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "export/job.h"
#include "export/parts.h"
#include "formats/sidecars.h"

#include <stdio.h>
#include <string.h>

extern const ModelFormat stl_format, glb_format, vox_format;

/* The export panel shows these in order. The command line finds a model format by its row's extension. */
// clang-format off
static const ExportPreset presets[] = {
    {"3D print",   "A closed .stl solid, ready to slice",                 "",           ".stl", PRESETS_MODELS,   .model = &stl_format},
    {"Blender",    "A .glb model in the colours that you see",            "",           ".glb", PRESETS_MODELS,   .model = &glb_format},
    {"Voxels",     "The boxes, as .vox for MagicaVoxel",                  "",           ".vox", PRESETS_MODELS,   .model = &vox_format},
    {"Unity",      "Heights for a terrain, and the numbers to type in",   NULL,         NULL,   PRESETS_ENGINES,  .engine = &engines[ENGINE_UNITY]},
    {"Unreal",     "Heights for a landscape, and its scale",              NULL,         NULL,   PRESETS_ENGINES,  .engine = &engines[ENGINE_UNREAL]},
    {"Godot",      "For its Terrain3D add-on, or your own mesh",           NULL,         NULL,   PRESETS_ENGINES,  .engine = &engines[ENGINE_TERRAIN3D]},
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
    {"Splat",      "Weights of sand, grass, rock and snow, for textures", "-splat",     ".png", PRESETS_PICTURES, .layer = LAYER_SPLAT},
    {"Water",      "A mask of the sea, lakes and rivers",                 "-water",     ".png", PRESETS_PICTURES, .layer = LAYER_WATER},
    {"Occlusion",  "How much of the sky each cell sees",                  "-occlusion", ".png", PRESETS_PICTURES, .layer = LAYER_OCCLUSION},
    {"Relief",     "A shaded relief map, in soft light",                  "-relief",    ".png", PRESETS_PICTURES, .layer = LAYER_RELIEF},
};
// clang-format on

const int PRESET_COUNT = COUNT_OF(presets);

const ExportPreset *export_preset(int index)
{
    return &presets[wrap(index, PRESET_COUNT)];
}

const ModelFormat *export_model_format(const char *path)
{
    char plain[PATH_SIZE];
    sidecar_name(plain, path, path_has_extension(path, ".zip") ? "" : path_extension(path));
    for (int i = 0; i < PRESET_COUNT; i++)
        if (presets[i].model && path_has_extension(plain, presets[i].extension))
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
    char plain[PATH_SIZE];
    parts_plain_path(plain, path, options);
    const bool is_texture = options->engine && path_has_extension(plain, ".png") &&
                            (options->layer == LAYER_FLOW || options->layer == LAYER_OCCLUSION);
    return !export_model_format(path) && options->layer < LAYER_NORMAL && !is_texture;
}

bool export_has_colours(const char *path, const ExportOptions *options)
{
    const ModelFormat *model = export_model_format(path);
    return (model && model->traits & MODEL_COLOURS) || options->layer >= LAYER_COLOUR ||
           export_is_bundle(path, options);
}

bool export_has_relief(const char *path, const ExportOptions *options)
{
    return export_model_format(path) || export_is_for_engine(options) || options->layer == LAYER_HILLSHADE ||
           options->layer == LAYER_NORMAL || options->layer == LAYER_OCCLUSION ||
           options->layer == LAYER_RELIEF;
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

bool export_takes_tiles(const char *path, const ExportOptions *options)
{
    const ModelFormat *model = export_model_format(path);
    return options->engine ? options->engine->tiles != TILES_NONE : model && model->traits & MODEL_BASE;
}

static bool check_set(const char *path, const ExportOptions *options, Error *error)
{
    const Engine *engine = options->engine;
    const Size tiles = options->tiles;
    const bool is_zip = path_has_extension(path, ".zip"), is_tiled = tiles.width != 0 || tiles.height != 0;
    if (is_zip && !engine && !export_takes_tiles(path, options))
        return fail_usage(
            error,
            "%s: a .zip holds an engine's files, or prints; give --for ENGINE, or end the name with .stl.zip",
            path);
    if (is_tiled &&
        (min_int(tiles.width, tiles.height) < 1 || max_int(tiles.width, tiles.height) > MAX_TILES_A_SIDE))
        return fail_usage(error, "--tiles: there may be 1 to %d each way", MAX_TILES_A_SIDE);
    if (is_tiled && !export_takes_tiles(path, options))
        return engine
                   ? fail_usage(error, "--tiles: %s has one map, and takes no tiles", engine->title)
                   : fail_usage(error, "--tiles does not apply to %s: it is for .stl and --for ENGINE", path);
    if (layer_is_heights(options->layer) || !engine)
        return true;
    if (export_is_bundle(path, options))
        return fail_usage(
            error, "%s: a bundle has its own layers; leave out --layer, or end the name with .png", path);
    char plain[PATH_SIZE];
    parts_plain_path(plain, path, options);
    if ((is_zip || is_tiled) && (export_is_numbers(path, options) || !path_has_extension(plain, ".png")))
        return fail_usage(
            error,
            "%s: tiles and .zip files are for heights, and for .png textures other than slope and hillshade",
            path);
    return true;
}

/* Only some pictures have a use in a GIS. */
static bool check_picture(const char *path, Layer layer, Error *error)
{
    const bool takes_tiff = layer == LAYER_RELIEF || layer == LAYER_WATER;
    const bool is_tiff = path_has_extension(path, ".tif") || path_has_extension(path, ".tiff");
    return path_has_extension(path, ".png") || (takes_tiff && is_tiff) ||
           fail_usage(error, "%s: --layer %s is a picture; end the name with .png%s", path,
                      layer_names[layer], takes_tiff ? " or .tif" : "");
}

static bool check_file(const char *path, const ExportOptions *options, Error *error)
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
        return check_picture(path, options->layer, error);

    const ConvertOptions convert = export_convert_options(path, options);
    Error cause;
    if (map_convert_check(path, &convert, &cause))
        return true;
    if (map_convert_check(path, &(ConvertOptions){0}, &(Error){0}))
        return fail_usage(error, "%s", cause.message);
    /* The options are not at fault, so the extension is unknown. */
    return fail_usage(error, "%s; or, for a model, %s", cause.message, model_extensions(0, " or ").chars);
}

bool export_check(const char *path, const ExportOptions *options, Error *error)
{
    char plain[PATH_SIZE];
    parts_plain_path(plain, path, options);
    return check_set(path, options, error) && check_file(plain, options, error);
}
