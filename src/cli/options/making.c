/* Options for generated maps. */
#include "cli/options.h"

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

PARSER(noise_size)
{
    return option_size(value, HEIGHTMAP_MAX_SIDE, &options->settings.map.size, error) &&
           heightmap_check_size(options->settings.map.size.width, options->settings.map.size.height, error);
}

static const Option making_rows[] = {
    {"style", "NAME", FOR_MAPS | RECORDED, style,
     "islands, alps, canyons, valley or volcanoes; by default the seed chooses"},
    {"map-size", "WxH", FOR_MAPS | RECORDED, noise_size, "in cells; default 320x320"},
    {0},
};
const OptionGroup making_options = {"Generated maps", making_rows};
