#include "export/parts.h"

#include "base/memory.h"
#include "formats/sidecars.h"

#include <string.h>

// clang-format off
static const Part bundle_layers[] = {
    {.layer = LAYER_HEIGHTS,   .stem = "height",    .meaning = "the heightmap"},
    {.layer = LAYER_COLOUR,    .stem = "colour",    .meaning = "sRGB, with no light; the sea bed is dry"},
    {.layer = LAYER_NORMAL,    .stem = "normal",    .meaning = "a normal map of the whole slope, in this engine's convention"},
    {.layer = LAYER_SPLAT,     .stem = "splat",     .meaning = "weights that sum to 255: red is sand, green grass, blue rock and alpha snow"},
    {.layer = LAYER_WATER,     .stem = "water",     .meaning = "white for sea, lakes and rivers"},
    {.layer = LAYER_FLOW,      .stem = "flow",      .meaning = "the ground that drains through each cell, on a logarithmic scale"},
    {.layer = LAYER_OCCLUSION, .stem = "occlusion", .meaning = "the share of the sky that each cell sees; white is all of it"},
};
static const Part bundle_weights[] = {
    {PART_WEIGHT, LAYER_SPLAT, 0, .stem = "weight-sand",  .meaning = "the splat's red alone"},
    {PART_WEIGHT, LAYER_SPLAT, 1, .stem = "weight-grass", .meaning = "its green"},
    {PART_WEIGHT, LAYER_SPLAT, 2, .stem = "weight-rock",  .meaning = "its blue"},
    {PART_WEIGHT, LAYER_SPLAT, 3, .stem = "weight-snow",  .meaning = "its alpha"},
};
static const Part bundle_settings[] = {
    {PART_SETTINGS_TEXT, .stem = "settings.txt"},
    {PART_SETTINGS_JSON, .stem = "settings.json"},
};
// clang-format on

bool export_is_bundle(const char *path, const ExportOptions *options)
{
    if (!options->engine || !path_has_extension(path, ".zip"))
        return false;
    char inner[PATH_SIZE];
    sidecar_name(inner, path, "");
    for (const char *const *extension = options->engine->extensions; *extension; extension++)
        if (path_has_extension(inner, *extension))
            return false;
    return !path_has_extension(inner, ".png") && !path_has_extension(inner, ".stl");
}

void parts_plain_path(char plain[PATH_SIZE], const char *path, const ExportOptions *options)
{
    if (path_has_extension(path, ".zip"))
        sidecar_name(plain, path, export_is_bundle(path, options) ? options->engine->extensions[0] : "");
    else
        snprintf(plain, PATH_SIZE, "%s", path);
}

static int bundle_layer_count(const Engine *engine)
{
    return COUNT_OF(bundle_layers) + (engine->splits_weights ? COUNT_OF(bundle_weights) : 0);
}

int parts_count(const char *path, const ExportOptions *options, const Cuts *cuts)
{
    const int tiles = cuts_filled_count(cuts);
    return export_is_bundle(path, options)
               ? tiles * bundle_layer_count(options->engine) + COUNT_OF(bundle_settings)
               : tiles;
}

Part parts_item(const char *path, const ExportOptions *options, const Cuts *cuts, int index)
{
    const int tiles = cuts_filled_count(cuts), layer = index / tiles;
    Part part = {.layer = options->layer};
    if (export_is_bundle(path, options)) {
        if (layer >= bundle_layer_count(options->engine))
            return bundle_settings[index - tiles * bundle_layer_count(options->engine)];
        part = layer < COUNT_OF(bundle_layers) ? bundle_layers[layer]
                                               : bundle_weights[layer - COUNT_OF(bundle_layers)];
    }
    part.tile = cuts_filled_tile(cuts, index % tiles);
    return part;
}

void parts_name(char name[PATH_SIZE], const char *path, const ExportOptions *options, const Cuts *cuts,
                int index)
{
    const Part part = parts_item(path, options, cuts, index);
    if (part.kind >= PART_SETTINGS_TEXT) {
        snprintf(name, PATH_SIZE, "%s", part.stem);
        return;
    }
    char plain[PATH_SIZE], place[32] = "";
    parts_plain_path(plain, path, options);
    /* Unity's batch import counts along its own axes, so from the south. */
    if (options->tiles.width > 0 && options->engine && options->engine->south_first)
        snprintf(place, sizeof place, "_%d_%d", part.tile.x, cuts->count.height - 1 - part.tile.y);
    else if (options->tiles.width > 0)
        snprintf(place, sizeof place, "_x%d_y%d", part.tile.x, part.tile.y);
    const char *stem = path_name(plain), *extension = path_extension(plain);
    if (part.stem)
        snprintf(name, PATH_SIZE, "%s%s%s", part.stem, place,
                 part.layer == LAYER_HEIGHTS ? extension : ".png");
    else
        snprintf(name, PATH_SIZE, "%.*s%s%s", (int)(strlen(stem) - strlen(extension)), stem, place,
                 extension);
}
