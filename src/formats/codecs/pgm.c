/* PGM and PPM: a few words, then samples as bytes or as text. SDL2_image reads 8 bits of them, and libnetpbm
 * ends the process on an error. */
#include "formats/codecs/asc/asc_tokens.h"
#include "formats/map_format.h"
#include "platform/stream.h"

#include <ctype.h>

static bool has_signature(const uint8_t head[HEAD_SIZE])
{
    const bool known_kind = head[1] == '2' || head[1] == '3' || head[1] == '5' || head[1] == '6';
    return head[0] == 'P' && known_kind && (isspace(head[2]) || head[2] == '#');
}

/* Takes the one space that follows it too. -1 if there is no number. */
static int64_t header_number(FILE *stream)
{
    int character = getc(stream);
    for (bool in_comment = false; character != EOF; character = getc(stream)) {
        in_comment = character == '#' || (in_comment && character != '\n' && character != '\r');
        if (!in_comment && !isspace(character))
            break;
    }
    int64_t number = isdigit(character) ? 0 : -1;
    for (; isdigit(character) && number <= INT32_MAX; character = getc(stream))
        number = number * 10 + character - '0';
    return isspace(character) ? number : -1;
}

static bool read_text_row(Words *words, uint8_t *row, const RasterLayout *layout, Error *error)
{
    for (int64_t i = 0; i < layout->width * layout->channels; i++) {
        float level;
        words_next(words);
        if (!words->word[0])
            return fail_cut_off(error);
        if (!words_float(words, &level, error))
            return false;
        if (!(level >= 0 && level <= number_white(layout->type)))
            return fail(error, "\"%.40s\" is outside the range that its header gives", words->word);
        numbers_from_doubles(row + (size_t)i * number_size(layout->type), &(double){level}, 1, layout->type,
                             true);
    }
    return true;
}

static bool read_pgm(Reading *reading, Error *error)
{
    FILE *stream = reading->stream;
    getc(stream);
    const int kind = getc(stream);
    RasterLayout layout = {.big_endian = true, .colour = kind == '3' || kind == '6'};
    layout.channels = layout.colour ? 3 : 1;
    layout.width = header_number(stream);
    layout.height = header_number(stream);
    const int64_t white = header_number(stream);
    if (feof(stream))
        return fail_cut_off(error);
    if (layout.width < 0 || layout.height < 0 || white < 1 || white > UINT16_MAX)
        return fail(error,
                    "is a damaged PGM file: it must start with a width, a height and a greatest value");
    layout.type = white > UINT8_MAX ? NUMBER_U16 : NUMBER_U8;
    if ((float)white < number_white(layout.type))
        reading->file->white = layout.white = (float)white;
    if (kind >= '5')
        return reading_bare_rows(reading, layout, stream_offset(stream), error);

    if (!reading_begin(reading, layout, error))
        return false;
    Words words = {.stream = stream, .line = 1};
    for (int y = 0; y < layout.height; y++)
        if (!read_text_row(&words, reading_row(reading, y), &layout, error) ||
            !progress_report(reading->progress, y, (double)layout.height, error))
            return false;
    return true;
}

const MapFormat format_pgm = {
    .name = "pgm",
    .extensions = {".pgm", ".ppm", ".pnm"},
    .is_picture = true,
    .heights_only = true,
    .has_signature = has_signature,
    .read = read_pgm,
};
