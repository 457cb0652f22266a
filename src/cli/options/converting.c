/* Options of `convert`. */
#include "cli/options.h"

#include <float.h>

FLAG(flip_y, convert.flip_y)

PARSER(range)
{
    ConvertOptions *convert = &options->convert;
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
    options->convert.bits = 8 << choice;
    return ok;
}

PARSER(layer)
{
    int choice;
    const bool ok = option_choice(value, layer_names, LAYER_COUNT, &choice, error);
    options->layer = (Layer)choice;
    return ok;
}

static const Option converting_rows[] = {
    {"layer", "NAME", FOR_CONVERT, layer,
     "heights (the default); filled (hollows raised to their spill level); flow (cells that drain through "
     "each)"},
    {"range", "MIN,MAX", FOR_CONVERT, range,
     "the heights that become 0 and 65535 (or 255) in an integer file"},
    {"depth", "8|16", FOR_CONVERT, depth, "bits a sample in a .png or .raw file"},
    {"flip-y", NULL, FOR_CONVERT, flip_y, "write the bottom row first"},
    {0},
};
const OptionGroup converting_options = {"Converting", converting_rows};
