/* Options of `convert`. */
#include "cli/options/converting.h"

#include "base/memory.h"

#include <float.h>
#include <stdio.h>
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
    for (int i = 0; i < ENGINE_COUNT; i++)
        names[i] = engines[i].name;
    int choice;
    if (!option_choice(value, names, ENGINE_COUNT, &choice, error))
        return false;
    options->export.engine = &engines[choice];
    return true;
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

static const Option converting_rows[] = {
    {"for", "ENGINE", FOR_CONVERT, engine, "the grid, depth and row order of " ENGINE_NAMES},
    {"layer", "NAME", FOR_CONVERT, layer,
     "heights (the default); filled (hollows raised to their spill level); flow (cells that drain through "
     "each); slope (degrees); or a picture from above: hillshade, normal or colour"},
    {"range", "MIN,MAX", FOR_CONVERT, range,
     "the heights that become 0 and 65535 (or 255) in an integer file"},
    {"depth", "8|16", FOR_CONVERT, depth, "bits a sample in a .png or .raw file"},
    {"flip-y", NULL, FOR_CONVERT, flip_y, "write the bottom row first"},
    {"max-error", "E", FOR_CONVERT, max_error,
     "the most that a mesh may miss any cell by, in the map's units"},
    {"exaggeration", "FACTOR", FOR_CONVERT, exaggeration, "of heights; 1 is true scale"},
    {"model-size", "MM", FOR_CONVERT, model_size,
     "a mesh's longer side; default 150 in .stl, life size in .glb"},
    {"base", "MM", FOR_CONVERT, base, "under the lowest ground of an .stl; default 3"},
    {0},
};
const OptionGroup converting_options = {"Converting", converting_rows};

typedef struct {
    const char *names[5];
    bool apply;
    const char *only_for;
} Scope;

static bool check_scope(const Scope *scope, const Options *options, Error *error)
{
    for (int i = 0; !scope->apply && i < options->given_count; i++)
        for (const char *const *name = scope->names; *name; name++)
            if (strcmp(*name, options->given[i].option->name) == 0)
                return fail_usage(error, "--%s does not apply to %s: it is for %s", *name, options->output,
                                  scope->only_for);
    return true;
}

bool converting_options_check(const Options *options, Error *error)
{
    const ExportOptions *export = &options->export;
    const ModelFormat *model = export_model_format(options->output);
    const unsigned traits = model ? model->traits : 0;
    const bool numbers = export_is_numbers(options->output, export);
    const bool preset = export_is_for_engine(export), own_sea = preset && export->engine->has_sea;
    const bool colours = export_has_colours(options->output, export);
    const bool relief = export_has_relief(options->output, export);
    const ExtensionList meshes = model_extensions(MODEL_MESH, " and ");
    const ExtensionList solids = model_extensions(MODEL_BASE, " and ");
    char coloured[128];
    snprintf(coloured, sizeof coloured, "%s and --layer colour", model_extensions(MODEL_COLOURS, ", ").chars);
    const Scope scopes[] = {
        {{"depth", "flip-y"}, numbers && !preset, "grids of numbers, and an engine has its own"},
        {{"range"}, numbers && !own_sea, "grids of numbers, unless an engine has its own"},
        {{"max-error", "model-size"}, traits & MODEL_MESH, meshes.chars},
        {{"base"}, traits & MODEL_BASE, solids.chars},
        {{"exaggeration", "relief"}, relief, "models, engines' heights, hillshade and normals"},
        {{"relief"}, export->exaggeration == 0, "when there is no --exaggeration"},
        {{"palette", "drape", "rivers", "no-rivers"}, colours, coloured},
        {{"drape"}, !export->engine, "the whole map, which --for may crop"},
        {{"sea"}, colours || own_sea || model, "models, colours, and games that have a sea"},
    };
    for (int i = 0; i < COUNT_OF(scopes); i++)
        if (!check_scope(&scopes[i], options, error))
            return false;
    return true;
}
