#include "app/options.h"

static bool invert(Options *options, const char *value, Error *error)
{
    (void)value, (void)error;
    return options->map.read.invert = true;
}

const Option map_reading_options[] = {
    {"invert", NULL, FOR_MAPS | RECORDED, invert, "dark is high"},
    {0},
};

const Option map_writing_options[] = {
    {0},
};
