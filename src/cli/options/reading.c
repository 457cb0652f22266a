/* Options that override what a reader would guess. */
#include "base/memory.h"
#include "base/text.h"
#include "cli/options.h"

#include <math.h>
#include <string.h>

enum { READING = FOR_MAPS | RECORDED };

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
const OptionGroup reading_options = {"Reading maps", reading_rows};
