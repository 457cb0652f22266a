/* Options that make, read and prepare a map. */
#include "cli/groups/groups.h"

#include "base/memory.h"

#include <math.h>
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

const Option making_rows[] = {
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

const Option reading_rows[] = {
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

PARSER(area)
{
    double sides[4];
    char words[256], *cursor = words;
    bool ok = snprintf(words, sizeof words, "%s", value) < (int)sizeof words;
    for (int i = 0; ok && i < COUNT_OF(sides); i++)
        ok = parse_number(text_next_word(&cursor, ", "), &sides[i]);
    if (!ok || *cursor || sides[0] == sides[2] || sides[1] >= sides[3])
        return fail(error, "expected west, south, east and north, as in -71.4,44.2,-71.2,44.35");
    options->settings.map.preparation.area = (MapArea){sides[0], sides[1], sides[2], sides[3]};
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

const Option preparing_rows[] = {
    {"crop", "X,Y,WxH", MAP, crop, "keep those cells", .link = LINK_NUMBERS},
    {"area", "WEST,SOUTH,EAST,NORTH", MAP, area, "keep that ground, in the map's own coordinates",
     .link = LINK_NUMBERS},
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
