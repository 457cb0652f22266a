/* Refuses options that are well formed but would have no effect. */
#include "cli/options.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

/* In the window these options also apply to the maps that are opened or generated later. */
static bool check_map(const Options *options, OptionUse command, Error *error)
{
    if (command == FOR_WINDOW)
        return true;
    const char *spec = options->operand_count > 0 ? options->operands[0] : "";
    for (int i = 0; i < options->given_count; i++) {
        const char *name = options->given[i].name;
        if (strcmp(name, "style") == 0 && !map_spec_takes_style(spec))
            return fail_usage(error,
                              "--style is only for land:SEED and noise:SEED; --palette colours any map");
        if (strcmp(name, "map-size") == 0 && !map_spec_takes_size(spec))
            return fail_usage(
                error, "--map-size is only for land:SEED, noise:SEED and blank; --resize resamples any map");
    }
    return map_file_check_options(map_spec_is_file(spec) ? spec : NULL, &options->settings.map.read, error);
}

static bool check_board(const Options *options, Error *error)
{
    const Settings *settings = &options->settings;
    const int boards = (settings->level != NULL) + (settings->daily > 0) + (settings->puzzle > 0) +
                       (settings->river_puzzle > 0);
    if (boards > 1 && settings->daily)
        return fail_usage(error, "give --daily or another board, not both");
    if (boards > 1)
        return fail_usage(error, "give --%s or --%s, not both", settings->level ? "level" : "river-puzzle",
                          settings->puzzle ? "puzzle" : "river-puzzle");
    if (boards == 0)
        return !options->prove || fail_usage(error, "--prove needs a --level or a --river-puzzle");
    for (int i = 0; i < options->given_count; i++)
        if (options->given[i].uses &
            (settings->level || settings->daily ? LAND_ONLY | COLOURS_MAP : LAND_ONLY))
            return fail_usage(error, "--%s does not apply to a Headwaters board", options->given[i].name);
    return true;
}

bool options_give(const Options *options, const char *name)
{
    for (int i = 0; i < options->given_count; i++)
        if (strcmp(options->given[i].name, name) == 0)
            return true;
    return false;
}

static bool check_photo(const Options *options, OptionUse command, Error *error)
{
    const Settings *settings = &options->settings;
    for (int i = 0; !settings->is_photo && i < options->given_count; i++)
        if (options->given[i].uses & PHOTO_ONLY)
            return fail_usage(error, "--%s is only for --look photo", options->given[i].name);
    if (!settings->is_photo)
        return true;
    if (command == FOR_BENCH)
        return fail_usage(error, "bench does not time --look photo");
    return settings->photo.motion != MOTION_SUNRISE ||
           !(settings->has_hour || options_give(options, "sun")) ||
           fail_usage(error, "--film sunrise moves the sun itself, so it takes no --hour or --sun");
}

bool options_check_subject(const Options *options, OptionUse command, Error *error)
{
    return check_map(options, command, error) && check_board(options, error) &&
           check_photo(options, command, error);
}

/* Options that apply only to some kinds of output. */
typedef struct {
    const char *names[5];
    bool applies;
    const char *only_for;
} OutputScope;

static bool check_scope(const OutputScope *scope, const Options *options, Error *error)
{
    for (int i = 0; !scope->applies && i < options->given_count; i++)
        for (const char *const *name = scope->names; *name; name++)
            if (strcmp(*name, options->given[i].name) == 0)
                return fail_usage(error, "--%s does not apply to %s: it is for %s", *name, options->output,
                                  scope->only_for);
    return true;
}

bool options_check_export(const Options *options, Error *error)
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
    const OutputScope scopes[] = {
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
