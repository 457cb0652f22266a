#include "cli/commands.h"

#include "app/map_spec.h"
#include "app/report.h"

static void print_mapping(const Conversion *conversion)
{
    if (conversion->stretched)
        printf("heights  %.9g to %.9g became 0 to %g: height = stored * %.9g + %.9g\n", conversion->low,
               conversion->low + number_white(conversion->type) / conversion->scale,
               number_white(conversion->type), 1 / conversion->scale, conversion->low);
    else if (conversion->scale == 1)
        printf("heights  unchanged\n");
    else if (conversion->scale > 1)
        printf("heights  multiplied by %g\n", conversion->scale);
    else
        printf("heights  divided by %g\n", 1 / conversion->scale);
}

static void print_conversion(const Heightmap *map, const Conversion *conversion)
{
    printf("wrote    %dx%d, %s\n", map->width, map->height, number_name(conversion->type));
    print_mapping(conversion);
    if (conversion->lost[0])
        printf("note     %s\n", conversion->lost);
    if (conversion->clamped > 0)
        printf("clamped  %zu outside the range\n", conversion->clamped);
    if (conversion->missing > 0)
        printf("missing  %zu, stored as %.9g%s\n", conversion->missing, conversion->missing_value,
               conversion->missing_marked ? " and still missing" : ": this format cannot mark them");
}

static bool run(const Options *options, Error *error)
{
    const char *spec = options->operands[0], *path = options->output;
    Error cause;
    if (!map_convert_check(path, &options->convert, &cause))
        return fail_usage(error, "%s", cause.message);
    if (map_spec_is_file(spec) && path_same_file(spec, path))
        return fail(error, "%s: is the map being read; give -o another name", path);

    MapFile file;
    if (!map_spec_open(&file, spec, &options->settings.map, NULL, error))
        return false;
    /* A wrong guess would be written into the new file for good. */
    for (int i = 0; i < file.note_count; i++)
        report(file.notes[i]);
    Conversion conversion;
    const bool ok = layer_derive(&file, options->layer, error) &&
                    map_convert(&file, path, &options->convert, &conversion, error);
    if (ok)
        print_conversion(&file.map, &conversion);
    map_file_free(&file);
    return ok;
}

const Subcommand convert_command = {
    .name = "convert",
    .usage = "MAP -o OUT",
    .help = "write the heights in the format of OUT's extension",
    .use = FOR_CONVERT,
    .min_operands = 1,
    .max_operands = 1,
    .needs_output = true,
    .run = run,
};
