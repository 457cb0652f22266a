#include "export/presets.h"

#include "base/maths.h"

// clang-format off
static const ExportPreset presets[PRESET_COUNT] = {
    {"3D print",   "A closed .stl solid, 150 mm long, ready to slice",    "",           ".stl", PRESETS_MODELS,   LAYER_HEIGHTS,   NULL},
    {"Blender",    "A .glb model in the colours that you see",            "",           ".glb", PRESETS_MODELS,   LAYER_HEIGHTS,   NULL},
    {"Voxels",     "The boxes, as .vox for MagicaVoxel",                  "",           ".vox", PRESETS_MODELS,   LAYER_HEIGHTS,   NULL},
    {"Unity",      "A square RAW heightmap, and the numbers to type in",  NULL,         NULL,   PRESETS_ENGINES,  LAYER_HEIGHTS,   &engines[0]},
    {"Unreal",     "A landscape's 16-bit PNG, and its scale",             NULL,         NULL,   PRESETS_ENGINES,  LAYER_HEIGHTS,   &engines[1]},
    {"Godot",      "A 16-bit .r16 for Terrain3D, and its range",          NULL,         NULL,   PRESETS_ENGINES,  LAYER_HEIGHTS,   &engines[2]},
    {"OpenTTD",    "An 8-bit PNG with the sea at black",                  NULL,         NULL,   PRESETS_ENGINES,  LAYER_HEIGHTS,   &engines[3]},
    {"Cities",     "For the map editor of Cities: Skylines",              NULL,         NULL,   PRESETS_ENGINES,  LAYER_HEIGHTS,   &engines[4]},
    {"Cities II",  "For the map editor of Cities: Skylines II",           NULL,         NULL,   PRESETS_ENGINES,  LAYER_HEIGHTS,   &engines[5]},
    {"Colour",     "The colours from above, with no light",               "-colour",    ".png", PRESETS_PICTURES, LAYER_COLOUR,    NULL},
    {"Hillshade",  "The land from above, lit from the north-west",        "-hillshade", ".png", PRESETS_PICTURES, LAYER_HILLSHADE, NULL},
    {"Normals",    "A normal map, as OpenGL has them",                    "-normal",    ".png", PRESETS_PICTURES, LAYER_NORMAL,    NULL},
    {"Slope",      "Each cell's slope in degrees, as a TIFF",             "-slope",     ".tif", PRESETS_PICTURES, LAYER_SLOPE,     NULL},
    {"Flow",       "How many cells drain through each, as a TIFF",        "-flow",      ".tif", PRESETS_PICTURES, LAYER_FLOW,      NULL},
    {"PNG",        "Gray levels from black to white",                     "-heights",   ".png", PRESETS_HEIGHTS,  LAYER_HEIGHTS,   NULL},
    {"GeoTIFF",    "True heights, with their place on the Earth",         "-heights",   ".tif", PRESETS_HEIGHTS,  LAYER_HEIGHTS,   NULL},
    {"OpenEXR",    "True heights, as floats",                             "-heights",   ".exr", PRESETS_HEIGHTS,  LAYER_HEIGHTS,   NULL},
    {"No hollows", "A TIFF with each hollow filled to its brim",          "-filled",    ".tif", PRESETS_HEIGHTS,  LAYER_FILLED,    NULL},
};
// clang-format on

const ExportPreset *export_preset(int index)
{
    return &presets[wrap(index, PRESET_COUNT)];
}
