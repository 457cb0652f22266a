#include "cli/options.h"

#include "base/memory.h"
#include "base/text.h"

#include <float.h>
#include <string.h>

FLAG(invert, map.read.invert)
FLAG(ignore_alpha, map.read.ignore_alpha)
FLAG(as_stored, map.read.ignore_orientation)
FLAG(flip_y, map.convert.flip_y)

PARSER(no_data)
{
    double number = NAN;
    if (strcmp(value, "none") != 0 && strcmp(value, "nan") != 0 && !parse_number(value, &number))
        return fail(error, "expected a number, or none");
    options->map.read.has_no_data = true;
    options->map.read.no_data = (float)number;
    return true;
}

PARSER(encoding)
{
    static const char *const names[] = {"value", "terrarium", "terrain-rgb"};
    int choice;
    const bool ok = option_choice(value, names, COUNT_OF(names), &choice, error);
    options->map.read.encoding = (ColourEncoding)(ENCODING_VALUE + choice);
    return ok;
}

PARSER(raw_size)
{
    Size size;
    if (!option_size(value, HEIGHTMAP_MAX_SIDE, &size, error))
        return false;
    options->map.read.raw_width = size.width;
    options->map.read.raw_height = size.height;
    return true;
}

PARSER(raw_type)
{
    const char *names[NUMBER_TYPE_COUNT - NUMBER_U8];
    for (NumberType type = NUMBER_U8; type < NUMBER_TYPE_COUNT; type++)
        names[type - NUMBER_U8] = number_name(type);
    int choice;
    const bool ok = option_choice(value, names, COUNT_OF(names), &choice, error);
    options->map.read.raw_type = (NumberType)(NUMBER_U8 + choice);
    return ok;
}

PARSER(byte_order)
{
    int choice;
    const bool ok = option_choice(value, (const char *const[]){"little", "big"}, 2, &choice, error);
    options->map.read.byte_order = (ByteOrder)(ORDER_LITTLE + choice);
    return ok;
}

PARSER(depth)
{
    int choice;
    const bool ok = option_choice(value, (const char *const[]){"8", "16"}, 2, &choice, error);
    options->map.convert.bits = 8 << choice;
    return ok;
}

PARSER(range)
{
    ConvertOptions *convert = &options->map.convert;
    char halves[2][64];
    convert->has_range = option_split(value, ",", halves) &&
                         option_number(halves[0], -FLT_MAX, FLT_MAX, &convert->low, error) &&
                         option_number(halves[1], -FLT_MAX, FLT_MAX, &convert->high, error) &&
                         (float)convert->low < (float)convert->high;
    return convert->has_range || fail(error, "expected two numbers, the lower first, as in -100,2500");
}

enum { READING = FOR_MAPS | RECORDED };

const Option map_reading_options[] = {
    {"invert", NULL, READING, invert, "dark is high"},
    {"no-data", "VALUE|none", READING, no_data, "the stored value that marks a missing cell"},
    {"ignore-alpha", NULL, READING, ignore_alpha, "transparent pixels keep their heights"},
    {"as-stored", NULL, READING, as_stored, "do not turn or flip the map as its file asks"},
    {"encoding", "NAME", READING, encoding, "how colours stand for heights: value, terrarium or terrain-rgb"},
    {"raw-size", "WxH", READING, raw_size, "of a RAW file"},
    {"raw-type", "TYPE", READING, raw_type, "of a RAW file's samples: u8, u16, i16, f32 and the like"},
    {"byte-order", "little|big", READING, byte_order, "of a RAW file"},
    {0},
};

const Option map_writing_options[] = {
    {"range", "MIN,MAX", FOR_CONVERT, range,
     "the heights that become 0 and 65535 (or 255) in an integer file"},
    {"depth", "8|16", FOR_CONVERT, depth, "bits a sample in a .png or .raw file"},
    {"flip-y", NULL, FOR_CONVERT, flip_y, "write the bottom row first"},
    {0},
};
