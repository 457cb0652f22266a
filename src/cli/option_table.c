#include "cli/options.h"

#include "base/memory.h"
#include "base/text.h"

#define NAME(name, field)                                                                                    \
    PARSER(name)                                                                                             \
    {                                                                                                        \
        options->field = value;                                                                              \
        return *value || fail(error, "expected a name");                                                     \
    }

FLAG(json, json)
FLAG(help, help)
FLAG(version, version)
FLAG(fit, fit)
FLAG(contours, scenery.contours)
FLAG(no_hud, no_hud)
FLAG(mute, mute)
FLAG(separate_passes, separate_passes)
NAME(output, output)
NAME(record, record)
NAME(palette, palette)
NAME(drape, drape)
NAME(effects_file, effects_file)

PARSER(effect)
{
    (void)options; /* they are applied from `given`, once the stack is loaded */
    return *value || fail(error, "expected a name");
}

PARSER(look)
{
    int choice;
    const bool ok = option_choice(value, (const char *const[]){"diorama", "classic"}, 2, &choice, error);
    options->look = (Look)choice;
    return ok;
}

PARSER(style)
{
    const char *names[STYLE_COUNT];
    for (NoiseStyle each = 0; each < STYLE_COUNT; each++)
        names[each] = noise_style_name(each);
    int choice;
    const bool ok = option_choice(value, names, STYLE_COUNT, &choice, error);
    options->style = (NoiseStyle)choice;
    return ok;
}

PARSER(size)
{
    return option_size(value, MAX_PICTURE_SIDE, &options->size, error);
}

PARSER(noise_size)
{
    return option_size(value, HEIGHTMAP_MAX_SIDE, &options->noise_size, error) &&
           heightmap_check_size(options->noise_size.width, options->noise_size.height, error);
}

PARSER(origin)
{
    char halves[2][64];
    options->has_origin = option_split(value, ",", halves) && parse_integer(halves[0], &options->origin_x) &&
                          parse_integer(halves[1], &options->origin_y);
    return options->has_origin || fail(error, "expected two whole numbers, as in 120,-40");
}

PARSER(grid)
{
    return option_integer(value, 1, MAX_GRID, &options->grid, error);
}

PARSER(turn)
{
    return option_integer(value, 0, 3, &options->turn, error);
}

PARSER(round_number)
{
    return option_integer(value, 0, MAX_ROUND, &options->round, error);
}

PARSER(frames)
{
    return option_integer(value, 1, 1000000, &options->frames, error);
}

PARSER(zoom)
{
    return option_number(value, 0.0001, 256, &options->zoom, error);
}

PARSER(clock_time)
{
    return option_number(value, 0, 1e6, &options->time, error);
}

static bool parse_float(const char *value, double min, double max, float *field, Error *error)
{
    double number;
    if (!option_number(value, min, max, &number, error))
        return false;
    *field = (float)number;
    return true;
}

PARSER(hour)
{
    return parse_float(value, 0, 24, &options->scenery.hour, error);
}

PARSER(sea)
{
    return parse_float(value, -1e30, 1e30, &options->scenery.sea, error);
}

PARSER(relief)
{
    return parse_float(value, 0.05, MAX_RELIEF, &options->scenery.relief, error);
}

enum { VIEW = FOR_VIEWS | RECORDED };

static const Option general[] = {
    {"output", "FILE", FOR_RENDER | FOR_CONVERT | FOR_REPLAY | FOR_SOLVE, output, "where to write; also -o"},
    {"json", NULL, FOR_INFO | FOR_EFFECTS | FOR_BENCH | FOR_REPLAY, json, "print JSON"},
    {"help", NULL, FOR_ALL, help, "print this text; also -h"},
    {"version", NULL, FOR_ALL, version, "print the version"},
    {0},
};

static const Option view[] = {
    {"look", "diorama|classic", VIEW, look, "default diorama"},
    {"size", "WxH", VIEW | FOR_REPLAY, size, "of the window or picture; default 1280x720, classic 800x600"},
    {"grid", "N", VIEW, grid, "boxes a side, up to 1024; default 54"},
    {"zoom", "Z", VIEW, zoom, "the diorama shows grid / Z cells a side; classic is scaled by Z"},
    {"origin", "X,Y", VIEW, origin, "the cell under the far corner, before any turn; it wraps"},
    {"fit", NULL, VIEW, fit, "the whole map, once, in its own proportions"},
    {"turn", "0..3", VIEW | FOR_SOLVE, turn, "quarter turns clockwise"},
    {"no-hud", NULL, FOR_WINDOW | FOR_BENCH | RECORDED, no_hud, "start with the HUD hidden"},
    {0},
};

static const Option scenery[] = {
    {"palette", "NAME|FILE", VIEW, palette,
     "temperate, tropical, meadow, desert, arctic, volcanic, elevation, gray, slope, viridis, or a gdaldem "
     "color-relief file"},
    {"drape", "FILE", VIEW, drape, "lay a colour picture, or a second grid of numbers, over the map"},
    {"contours", NULL, VIEW, contours, "draw contour lines"},
    {"hour", "0..24", VIEW, hour, "the time of day; default 9"},
    {"sea", "HEIGHT", VIEW, sea, "the sea level, in the map's own units"},
    {"relief", "FACTOR", VIEW, relief, "times the automatic relief; default 1"},
    {0},
};

static const Option effects[] = {
    {"effect", "NAME[:INPUT=VALUE,...]", VIEW, effect,
     "a built-in effect or a file; repeat it to stack them in order"},
    {"effects", "FILE", VIEW | FOR_EFFECTS, effects_file, "a stack file, in place of the built-in one"},
    {"time", "SECONDS", VIEW, clock_time, "the effects' clock at the start"},
    {"frames", "N", FOR_RENDER | FOR_BENCH, frames, "frames to time, or to run for effects that keep state"},
    {"separate-passes", NULL, FOR_VIEWS, separate_passes,
     "do not fuse per-pixel effects; slower, and the same picture"},
    {0},
};

static const Option play[] = {
    {"round", "N", FOR_WINDOW | FOR_SOLVE | RECORDED, round_number, "the round that Enter starts; default 1"},
    {"record", "FILE", FOR_WINDOW, record, "write what you do as a recording"},
    {"mute", NULL, FOR_WINDOW, mute, "start with the sound off"},
    {0},
};

static const Option noise[] = {
    {"style", "NAME", FOR_MAPS | RECORDED, style,
     "islands, alps, canyons, valley or volcanoes; by default the seed chooses"},
    {"map-size", "WxH", FOR_MAPS | RECORDED, noise_size, "in cells; default 320x320"},
    {0},
};

const OptionGroup option_groups[] = {
    {"General", general},
    {"The view", view},
    {"Scenery", scenery},
    {"Effects", effects},
    {"Play", play},
    {"Generated maps", noise},
    {"Reading maps", map_reading_options},
    {"Converting", map_writing_options},
    {0},
};
