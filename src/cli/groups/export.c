/* Options of `convert`. */
#include "cli/groups/groups.h"

#include <float.h>
#include <string.h>

FLAG(flip_y, export.convert.flip_y)

PARSER(range)
{
    ConvertOptions *convert = &options->export.convert;
    char halves[2][64];
    convert->has_range = option_split(value, ",", halves) &&
                         option_number(halves[0], -FLT_MAX, FLT_MAX, &convert->low, error) &&
                         option_number(halves[1], -FLT_MAX, FLT_MAX, &convert->high, error) &&
                         (float)convert->low < (float)convert->high;
    return convert->has_range || fail(error, "expected two numbers, the lower first, as in -100,2500");
}

PARSER(depth)
{
    int choice;
    const bool ok = option_choice(value, (const char *const[]){"8", "16"}, 2, &choice, error);
    options->export.convert.bits = 8 << choice;
    return ok;
}

PARSER(layer)
{
    int choice;
    const bool ok = option_choice(value, layer_names, LAYER_COUNT, &choice, error);
    options->export.layer = (Layer)choice;
    return ok;
}

PARSER(engine)
{
    const char *names[ENGINE_COUNT];
    for (int i = 0; i < ENGINE_COUNT; i++) {
        const char *alias = engines[i].alias;
        names[i] = alias && strcmp(value, alias) == 0 ? alias : engines[i].name;
    }
    int choice;
    if (!option_choice(value, names, ENGINE_COUNT, &choice, error))
        return false;
    options->export.engine = &engines[choice];
    return true;
}

PARSER(tiles)
{
    return option_size(value, MAX_TILES_A_SIDE, &options->export.tiles, error) ||
           fail(error, "expected columns and rows, each from 1 to %d, as in 2x3", MAX_TILES_A_SIDE);
}

PARSER(max_error)
{
    options->export.has_max_error = true;
    return option_number(value, 0, 1e30, &options->export.max_error, error);
}

PARSER(exaggeration)
{
    return option_number(value, 0.001, 10000, &options->export.exaggeration, error);
}

PARSER(model_size)
{
    return option_number(value, 1, 1e7, &options->export.model_size, error);
}

PARSER(base)
{
    return option_number(value, 0.1, 1000, &options->export.base, error);
}

const Option converting_rows[] = {
    {"for", "ENGINE", FOR_CONVERT, engine,
     "the grid, depth and row order of " ENGINE_NAMES
     "; godot is terrain3d; a .zip gets its textures and settings too",
     .link = LINK_IGNORED},
    {"tiles", "CxR", FOR_CONVERT, tiles,
     "columns and rows of files that meet exactly, for an engine or .stl; NAME.stl.zip gathers them",
     .link = LINK_IGNORED},
    {"layer", "NAME", FOR_CONVERT, layer,
     "heights (the default); filled (hollows raised to their spill level); flow (cells that drain through "
     "each); slope (degrees); occlusion (the share of the sky seen); or a picture from above: hillshade, "
     "normal, colour, relief, splat (sand, grass, rock, snow) or water",
     .link = LINK_IGNORED},
    {"range", "MIN,MAX", FOR_CONVERT, range,
     "the heights that become 0 and 65535 (or 255) in an integer file", .link = LINK_IGNORED},
    {"depth", "8|16", FOR_CONVERT, depth, "bits a sample in a .png or .raw file", .link = LINK_IGNORED},
    {"flip-y", NULL, FOR_CONVERT, flip_y, "write the bottom row first", .link = LINK_IGNORED},
    {"max-error", "E", FOR_CONVERT, max_error,
     "the most that a mesh may miss any cell by, in the map's units", .link = LINK_IGNORED},
    {"exaggeration", "FACTOR", FOR_CONVERT, exaggeration, "of heights; 1 is true scale",
     .link = LINK_IGNORED},
    {"model-size", "MM", FOR_CONVERT, model_size,
     "a mesh's longer side; default 150 in .stl, life size in .glb", .link = LINK_IGNORED},
    {"base", "MM", FOR_CONVERT, base, "under the lowest ground of an .stl; default 3", .link = LINK_IGNORED},
    {0},
};
