/* Options for generated maps. */
#include "cli/options/making.h"

#include <string.h>

PARSER(style)
{
    const char *names[STYLE_COUNT];
    for (NoiseStyle each = 0; each < STYLE_COUNT; each++)
        names[each] = noise_style_name(each);
    int choice;
    const bool ok = option_choice(value, names, STYLE_COUNT, &choice, error);
    options->settings.map.style = (NoiseStyle)choice;
    return ok;
}

PARSER(map_size)
{
    return option_size(value, HEIGHTMAP_MAX_SIDE, &options->settings.map.size, error) &&
           heightmap_check_size(options->settings.map.size.width, options->settings.map.size.height, error);
}

static const Option making_rows[] = {
    {"style", "NAME", FOR_MAPS | RECORDED, style,
     "islands, alps, canyons, valley or volcanoes; by default the seed chooses"},
    {"map-size", "WxH", FOR_MAPS | RECORDED, map_size, "in cells; default 320x320"},
    {0},
};
const OptionGroup making_options = {"Generated maps", making_rows};

bool making_options_check(const Options *options, OptionUse command, Error *error)
{
    if (command == FOR_WINDOW)
        return true;
    const char *spec = options->operand_count > 0 ? options->operands[0] : "";
    for (int i = 0; i < options->given_count; i++) {
        const char *name = options->given[i].option->name;
        if (strcmp(name, "style") == 0 && !map_spec_takes_style(spec))
            return fail_usage(error,
                              "--style is only for land:SEED and noise:SEED; --palette colours any map");
        if (strcmp(name, "map-size") == 0 && !map_spec_takes_size(spec))
            return fail_usage(
                error, "--map-size is only for land:SEED, noise:SEED and blank; --resize resamples any map");
    }
    return map_file_check_options(map_spec_is_file(spec) ? spec : NULL, &options->settings.map.read, error);
}
