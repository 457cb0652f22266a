/* Options for light, sea and colours. */
#include "cli/options.h"

enum { VIEW = FOR_VIEWS | RECORDED, EXPORTED = VIEW | FOR_CONVERT };

static bool parse_float(const char *value, double min, double max, float *field, Error *error)
{
    double number;
    if (!option_number(value, min, max, &number, error))
        return false;
    *field = (float)number;
    return true;
}

NAME(palette, settings.palette)
NAME(drape, settings.drape)
FLAG(contours, settings.scenery.contours)
FLAG(no_sky, settings.no_sky)
FLAG(still, settings.still)

PARSER(rivers)
{
    (void)value, (void)error;
    options->settings.scenery.rivers = RIVERS_ON;
    return true;
}

PARSER(no_rivers)
{
    (void)value, (void)error;
    options->settings.scenery.rivers = RIVERS_OFF;
    return true;
}

PARSER(hour)
{
    options->settings.has_hour = true;
    return parse_float(value, 0, 24, &options->settings.scenery.hour, error);
}

PARSER(sea)
{
    return parse_float(value, -1e30, 1e30, &options->settings.scenery.sea, error);
}

PARSER(relief)
{
    return parse_float(value, 0.05, MAX_RELIEF, &options->settings.scenery.relief, error);
}

static const Option scenery_rows[] = {
    {"palette", "NAME|FILE", EXPORTED, palette,
     "temperate, tropical, meadow, desert, arctic, volcanic, elevation, gray, slope, viridis, or a gdaldem "
     "color-relief file"},
    {"drape", "FILE", EXPORTED, drape, "lay a colour picture, or a second grid of numbers, over the map"},
    {"contours", NULL, VIEW, contours, "draw contour lines"},
    {"rivers", NULL, EXPORTED, rivers, "draw rivers and lakes, even on land that does not drain"},
    {"no-rivers", NULL, EXPORTED, no_rivers, "draw none"},
    {"still", NULL, VIEW, still, "nothing moves by itself"},
    {"no-sky", NULL, FOR_RENDER, no_sky, "leave the picture transparent around the land"},
    {"hour", "0..24", VIEW, hour, "the time of day; default 9, or a built-in map's own"},
    {"sea", "HEIGHT", EXPORTED, sea, "the sea level, in the map's own units"},
    {"relief", "FACTOR", EXPORTED, relief, "times the automatic relief; default 1"},
    {0},
};
const OptionGroup scenery_options = {"Scenery", scenery_rows};
