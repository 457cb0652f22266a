/* Every option, group by group: how its value is read, and then its row. */
#include "cli/options.h"

#include "base/memory.h"
#include "beacons/beacons.h"
#include "headwaters/puzzles/puzzle.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum {
    VIEW = FOR_VIEWS | RECORDED,
    EXPORTED = VIEW | FOR_CONVERT,
    BOARD = VIEW | FOR_SOLVE,
    MAP = FOR_MAPS | RECORDED,
};

#define PARSER(name) static bool name(Options *options, const char *value, Error *error)

#define FLAG(name, field)                                                                                    \
    PARSER(name)                                                                                             \
    {                                                                                                        \
        (void)value, (void)error;                                                                            \
        return options->field = true;                                                                        \
    }
#define NAME(name, field)                                                                                    \
    PARSER(name)                                                                                             \
    {                                                                                                        \
        options->field = value;                                                                              \
        return *value || fail(error, "expected a name");                                                     \
    }

NAME(output, output)
FLAG(json, json)
FLAG(help, help)
FLAG(version, version)

static const Option general_rows[] = {
    {"output", "FILE", FOR_RENDER | FOR_CONVERT | FOR_REPLAY | FOR_SOLVE | NAMES_FILE, output,
     "where to write; also -o", .link = LINK_REFUSED},
    {"json", NULL, FOR_INFO | FOR_CONVERT | FOR_EFFECTS | FOR_BENCH | FOR_REPLAY | FOR_LEVELS, json,
     "print JSON", .link = LINK_IGNORED},
    {"help", NULL, FOR_ALL, help, "print this text; also -h", .link = LINK_IGNORED},
    {"version", NULL, FOR_ALL, version, "print the version", .link = LINK_IGNORED},
    {0},
};

FLAG(fit, settings.fit)
FLAG(no_hud, settings.no_hud)

PARSER(look)
{
    int choice;
    const bool ok = option_choice(value, (const char *const[]){"diorama", "classic"}, 2, &choice, error);
    options->settings.look = (Look)choice;
    return ok;
}

PARSER(size)
{
    return option_size(value, MAX_PICTURE_SIDE, &options->settings.size, error);
}

PARSER(grid)
{
    return option_integer(value, 1, MAX_GRID, &options->settings.grid, error);
}

PARSER(zoom)
{
    return option_number(value, 0.0001, 256, &options->settings.zoom, error);
}

PARSER(origin)
{
    char halves[2][64];
    options->settings.has_origin = option_split(value, ",", halves) &&
                                   parse_integer(halves[0], &options->settings.origin_x) &&
                                   parse_integer(halves[1], &options->settings.origin_y);
    return options->settings.has_origin || fail(error, "expected two whole numbers, as in 120,-40");
}

PARSER(turn)
{
    return option_integer(value, 0, 3, &options->settings.turn, error);
}

static const Option view_rows[] = {
    {"look", "diorama|classic", VIEW | SETS_VIEW | LAND_ONLY, look, "default diorama", .link = LINK_NAME},
    {"size", "WxH", VIEW | FOR_REPLAY, size, "of the window or picture; default 1280x720, classic 800x600",
     .link = LINK_IGNORED},
    {"grid", "N", VIEW | SETS_VIEW | LAND_ONLY, grid, "boxes a side, up to 1024; default 54",
     .link = LINK_NUMBERS},
    {"zoom", "Z", VIEW | SETS_VIEW, zoom, "the diorama shows grid / Z cells a side; classic is scaled by Z",
     .link = LINK_NUMBERS},
    {"origin", "X,Y", VIEW | SETS_VIEW | LAND_ONLY, origin,
     "the cell under the far corner, before any turn; it wraps", .link = LINK_NUMBERS},
    {"fit", NULL, VIEW | SETS_VIEW | LAND_ONLY, fit, "the whole map, once, in its own proportions",
     .link = LINK_FLAG},
    {"turn", "0..3", VIEW | FOR_SOLVE | SETS_VIEW, turn, "quarter turns clockwise", .link = LINK_NUMBERS},
    {"no-hud", NULL, FOR_WINDOW | FOR_BENCH | RECORDED, no_hud, "start with the HUD hidden",
     .link = LINK_FLAG},
    {0},
};

NAME(palette, settings.palette)
NAME(drape, settings.drape)
FLAG(no_sky, settings.no_sky)
FLAG(still, settings.still)

static const Option scenery_rows[] = {
    {"palette", "NAME|FILE", EXPORTED | NAMES_FILE | SETS_VIEW | COLOURS_MAP, palette,
     "temperate, tropical, meadow, desert, arctic, volcanic, elevation, gray, slope, viridis, or a gdaldem "
     "color-relief file",
     .link = LINK_NAME},
    {"drape", "FILE", EXPORTED | NAMES_FILE | SETS_VIEW | COLOURS_MAP, drape,
     "lay a colour picture, or a second grid of numbers, over the map", .link = LINK_REFUSED},
    {"still", NULL, VIEW, still, "nothing moves by itself", .link = LINK_FLAG},
    {"no-sky", NULL, FOR_RENDER, no_sky, "leave the picture transparent around the land",
     .link = LINK_IGNORED},
    {0},
};

NAME(effects_file, settings.effects_file)
FLAG(compile, compile)
FLAG(separate_passes, settings.separate_passes)

PARSER(effect)
{
    options->settings.effects[options->settings.effect_count++] = value;
    return *value || fail(error, "expected a name");
}

PARSER(clock_time)
{
    return option_number(value, 0, 1e6, &options->settings.time, error);
}

PARSER(frames)
{
    return option_integer(value, 1, 1000000, &options->frames, error);
}

static const Option effect_rows[] = {
    {"effect", "NAME[:INPUT=VALUE,...]", VIEW | RECORDED_APART, effect,
     "a built-in effect or a file; repeat it to stack them in order", .link = LINK_EFFECT},
    {"effects", "FILE", VIEW | FOR_EFFECTS | NAMES_FILE, effects_file,
     "a stack file, in place of the built-in one", .link = LINK_REFUSED},
    {"time", "SECONDS", VIEW, clock_time, "the effects' clock at the start", .link = LINK_NUMBERS},
    {"frames", "N", FOR_RENDER | FOR_BENCH, frames, "frames to time, or to run for effects that keep state",
     .link = LINK_IGNORED},
    {"separate-passes", NULL, FOR_VIEWS, separate_passes,
     "do not fuse per-pixel effects; slower, and the same picture", .link = LINK_IGNORED},
    {"compile", NULL, FOR_EFFECTS, compile,
     "list nothing, but fill the driver's shader cache; the window does this by itself",
     .link = LINK_IGNORED},
    {0},
};

NAME(record, settings.record)
NAME(level, settings.level)
FLAG(mute, settings.mute)
FLAG(prove, prove)

PARSER(round_number)
{
    options->settings.has_round = true;
    return option_integer(value, 0, MAX_ROUND, &options->settings.round, error);
}

PARSER(river_puzzle)
{
    return option_integer(value, 1, MAX_PUZZLE, &options->settings.river_puzzle, error);
}

PARSER(puzzle)
{
    return option_integer(value, 1, MAX_PUZZLE, &options->settings.puzzle, error);
}

static const Option play_rows[] = {
    {"level", "NAME|FILE", BOARD | NAMES_FILE | SETS_VIEW, level, "a Headwaters level; it needs no MAP",
     .link = LINK_NAME},
    {"river-puzzle", "N", BOARD | SETS_VIEW, river_puzzle, "Headwaters puzzle N of the map",
     .link = LINK_NUMBERS},
    {"puzzle", "N", BOARD | SETS_VIEW, puzzle, "the larger puzzle N that isoterra 2.0 made of the map",
     .link = LINK_NUMBERS},
    {"prove", NULL, FOR_SOLVE, prove, "find the board's true par by complete search, and print it as JSON",
     .link = LINK_IGNORED},
    {"round", "N", FOR_WINDOW | FOR_SOLVE | RECORDED | LAND_ONLY, round_number,
     "the round that Enter starts; by default the first not yet won, and for solve 1", .link = LINK_NUMBERS},
    {"record", "FILE", FOR_WINDOW | NAMES_FILE, record, "write what you do as a recording",
     .link = LINK_REFUSED},
    {"mute", NULL, FOR_WINDOW, mute, "start with the sound off", .link = LINK_FLAG},
    {0},
};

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
     "islands, alps, canyons, valley or volcanoes; by default the seed chooses", .link = LINK_NAME},
    {"map-size", "WxH", FOR_MAPS | RECORDED, map_size, "in cells; default 320x320", .link = LINK_NUMBERS},
    {0},
};

FLAG(invert, settings.map.read.invert)
FLAG(ignore_alpha, settings.map.read.ignore_alpha)
FLAG(as_stored, settings.map.read.ignore_orientation)

PARSER(no_data)
{
    double number = NAN;
    if (strcmp(value, "none") != 0 && strcmp(value, "nan") != 0 && !parse_number(value, &number))
        return fail(error, "expected a number, or none");
    options->settings.map.read.has_no_data = true;
    options->settings.map.read.no_data = (float)number;
    return true;
}

PARSER(encoding)
{
    static const char *const names[] = {"value", "terrarium", "terrain-rgb"};
    int choice;
    const bool ok = option_choice(value, names, COUNT_OF(names), &choice, error);
    options->settings.map.read.encoding = (ColourEncoding)(ENCODING_VALUE + choice);
    return ok;
}

PARSER(raw_size)
{
    Size size;
    if (!option_size(value, HEIGHTMAP_MAX_SIDE, &size, error))
        return false;
    options->settings.map.read.raw_width = size.width;
    options->settings.map.read.raw_height = size.height;
    return true;
}

PARSER(raw_type)
{
    const char *names[NUMBER_TYPE_COUNT - NUMBER_U8];
    for (NumberType type = NUMBER_U8; type < NUMBER_TYPE_COUNT; type++)
        names[type - NUMBER_U8] = number_name(type);
    int choice;
    const bool ok = option_choice(value, names, COUNT_OF(names), &choice, error);
    options->settings.map.read.raw_type = (NumberType)(NUMBER_U8 + choice);
    return ok;
}

PARSER(byte_order)
{
    int choice;
    const bool ok = option_choice(value, (const char *const[]){"little", "big"}, 2, &choice, error);
    options->settings.map.read.byte_order = (ByteOrder)(ORDER_LITTLE + choice);
    return ok;
}

static const Option reading_rows[] = {
    {"invert", NULL, MAP, invert, "dark is high", .link = LINK_FLAG},
    {"no-data", "VALUE|none", MAP, no_data, "the stored value that marks a missing cell",
     .link = LINK_IGNORED},
    {"ignore-alpha", NULL, MAP, ignore_alpha, "transparent pixels keep their heights", .link = LINK_IGNORED},
    {"as-stored", NULL, MAP, as_stored, "do not turn or flip the map as its file asks", .link = LINK_IGNORED},
    {"encoding", "NAME", MAP, encoding, "how colours stand for heights: value, terrarium or terrain-rgb",
     .link = LINK_IGNORED},
    {"raw-size", "WxH", MAP, raw_size, "of a RAW file", .link = LINK_IGNORED},
    {"raw-type", "TYPE", MAP, raw_type, "of a RAW file's samples: u8, u16, i16, f32 and the like",
     .link = LINK_IGNORED},
    {"byte-order", "little|big", MAP, byte_order, "of a RAW file", .link = LINK_IGNORED},
    {0},
};

FLAG(despike, settings.map.preparation.despike)
FLAG(fill_voids, settings.map.preparation.fill_voids)

PARSER(crop)
{
    char x_and_rest[2][64], y_and_size[2][64];
    Cell corner;
    Size size;
    if (!option_split(value, ",", x_and_rest) || !option_split(x_and_rest[1], ",", y_and_size) ||
        !option_integer(x_and_rest[0], 0, HEIGHTMAP_MAX_SIDE - 1, &corner.x, error) ||
        !option_integer(y_and_size[0], 0, HEIGHTMAP_MAX_SIDE - 1, &corner.y, error) ||
        !option_size(y_and_size[1], HEIGHTMAP_MAX_SIDE, &size, error))
        return fail(error, "expected the north-west cell and a size, as in 100,50,513x513");
    options->settings.map.preparation.crop =
        (CellRect){corner.x, corner.y, corner.x + size.width, corner.y + size.height};
    return true;
}

PARSER(resize)
{
    Size *size = &options->settings.map.preparation.size;
    return option_size(value, HEIGHTMAP_MAX_SIDE, size, error) &&
           heightmap_check_size(size->width, size->height, error);
}

PARSER(cell_size)
{
    CellSize *cell = &options->settings.map.preparation.cell;
    char halves[2][64];
    const bool is_oblong = option_split(value, "x", halves);
    return option_number(is_oblong ? halves[0] : value, 1e-6, 1e6, &cell->width, error) &&
           option_number(is_oblong ? halves[1] : value, 1e-6, 1e6, &cell->length, error);
}

PARSER(height_unit)
{
    double *metres = &options->settings.map.preparation.metres_per_unit;
    *metres = unit_in_metres(value);
    return *metres > 0 || option_number(value, 1e-9, 1e9, metres, error) ||
           fail(error, "expected m, ft or another unit, or the metres in one unit, as in 0.25");
}

PARSER(erode)
{
    double amount;
    if (!option_number(value, 0, 1, &amount, error))
        return false;
    options->settings.map.preparation.erosion = (float)amount;
    return true;
}

PARSER(method)
{
    static const char *const names[] = {"1", "2"};
    int choice;
    if (!option_choice(value, names, 2, &choice, error))
        return false;
    options->settings.map.preparation.method = choice == 0 ? METHOD_FIRST : METHOD_CURRENT;
    return true;
}

static const Option preparing_rows[] = {
    {"crop", "X,Y,WxH", MAP, crop, "keep those cells", .link = LINK_NUMBERS},
    {"despike", NULL, MAP, despike, "level spikes and pits with the ground around them", .link = LINK_FLAG},
    {"fill-voids", NULL, MAP, fill_voids, "fill holes from their banks, and level a sea of missing cells",
     .link = LINK_FLAG},
    {"resize", "WxH", MAP, resize, "resample the same ground; georeferencing follows", .link = LINK_NUMBERS},
    {"cell-size", "METRES|WxL", MAP, cell_size, "on the ground, where the map does not say or is wrong",
     .link = LINK_NUMBERS},
    {"height-unit", "UNIT|METRES", MAP, height_unit,
     "of the heights, as in m, ft or 0.25; the sea is then at 0", .link = LINK_UNIT},
    {"erode", "0..1", MAP, erode, "carve valleys; 0.5 makes a good landscape", .link = LINK_NUMBERS},
    {"method", "1|2", MAP, method, "1 fills, resizes and erodes as isoterra 2.0 did; default 2",
     .link = LINK_NUMBERS},
    {0},
};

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
    {"for", "ENGINE", FOR_CONVERT, engine, "the grid, depth and row order of " ENGINE_NAMES,
     .link = LINK_IGNORED},
    {"layer", "NAME", FOR_CONVERT, layer,
     "heights (the default); filled (hollows raised to their spill level); flow (cells that drain through "
     "each); slope (degrees); or a picture from above: hillshade, normal or colour",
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

/* Copies rows to `next`, stopping short of `end`. Returns the place after them. */
static Option *add_rows(Option *next, const Option *end, const Option *rows)
{
    while (rows->name && next < end)
        *next++ = *rows++;
    return next;
}

static Option *add_scenery_settings(Option *next, const Option *end)
{
    for (const ScenerySetting *setting = scenery_settings; setting->name; setting++) {
        const unsigned uses =
            (setting->in_exports ? EXPORTED : VIEW) | SETS_VIEW | (setting->on_boards ? 0 : LAND_ONLY);
        const LinkRule link = setting->kind == SCENERY_NUMBER ? LINK_NUMBERS : LINK_FLAG;
        const Option rows[] = {
            {setting->name, setting->value_name, uses, NULL, setting->help, link, .scenery = setting},
            {setting->off_name, NULL, uses, NULL, setting->off_help, link, .scenery = setting},
            {0},
        };
        next = add_rows(next, end, rows);
    }
    return next;
}

void options_list(Option list[MAX_OPTIONS])
{
    static const struct {
        const char *heading;
        const Option *rows;
    } groups[] = {
        {"General", general_rows},
        {"The view", view_rows},
        {"Scenery", scenery_rows},
        {"Effects", effect_rows},
        {"Play", play_rows},
        {"Generated maps", making_rows},
        {"Reading maps", reading_rows},
        {"Preparing maps, in this order", preparing_rows},
        {"Converting", converting_rows},
    };
    Option *next = list;
    const Option *end = list + MAX_OPTIONS - 1;
    for (int i = 0; i < COUNT_OF(groups); i++) {
        Option *first = next;
        next = add_rows(next, end, groups[i].rows);
        if (groups[i].rows == scenery_rows)
            next = add_scenery_settings(next, end);
        first->heading = groups[i].heading;
    }
    *next = (Option){0};
}
