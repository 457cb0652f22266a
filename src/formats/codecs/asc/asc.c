/* ESRI ASCII grid: a header of keys and values, then the heights from the north-west. Lines mean nothing. */
#include "base/memory.h"
#include "formats/codecs/asc/asc_tokens.h"
#include "formats/map_format.h"
#include "platform/stream.h"

#include <SDL_stdinc.h>
#include <ctype.h>
#include <math.h>
#include <string.h>

typedef enum {
    COLUMNS,
    ROWS,
    X_CORNER,
    Y_CORNER,
    X_CENTRE,
    Y_CENTRE,
    CELL_SIZE,
    CELL_WIDTH,
    CELL_HEIGHT,
    NO_DATA,
    KEY_COUNT
} Key;

static const char *const key_names[KEY_COUNT] = {"ncols",     "nrows",       "xllcorner", "yllcorner",
                                                 "xllcenter", "yllcenter",   "cellsize",  "dx",
                                                 "dy",        "nodata_value"};

typedef struct {
    bool has[KEY_COUNT];
    double value[KEY_COUNT];
} Header;

enum { DEFAULT_NO_DATA = -9999 };

static bool has_signature(const uint8_t head[HEAD_SIZE])
{
    return SDL_strncasecmp((const char *)head, "ncols", 5) == 0 && isspace(head[5]);
}

static Key key_named(const char *word)
{
    Key key = COLUMNS;
    while (key < KEY_COUNT && SDL_strcasecmp(word, key_names[key]) != 0)
        key++;
    return key;
}

static bool is_count(double value)
{
    return value == floor(value) && fabs(value) < 1e15;
}

/* Leaves `words` at the first height. */
static bool read_header(Words *words, Header *header, Error *error)
{
    *header = (Header){0};
    words_next(words);
    for (Key key; (key = key_named(words->word)) != KEY_COUNT; words_next(words)) {
        words_next(words);
        if (!words->word[0])
            return fail_cut_off(error);
        header->has[key] = true;
        if (!words_double(words, &header->value[key], error))
            return false;
    }
    if (!header->has[COLUMNS] || !header->has[ROWS])
        return fail(error, "is not an ESRI ASCII grid: line %d has \"%.40s\" where ncols and nrows should be",
                    words->line, words->word);

    return (is_count(header->value[COLUMNS]) && is_count(header->value[ROWS])) ||
           fail(error, "ncols and nrows must be whole numbers");
}

static Georeference place_of(const Header *header)
{
    const double *value = header->value;
    const double width = value[header->has[CELL_WIDTH] ? CELL_WIDTH : CELL_SIZE];
    const double height = value[header->has[CELL_HEIGHT] ? CELL_HEIGHT : CELL_SIZE];
    const double west = header->has[X_CENTRE] ? value[X_CENTRE] - width / 2 : value[X_CORNER];
    const double south = header->has[Y_CENTRE] ? value[Y_CENTRE] - height / 2 : value[Y_CORNER];
    const double north = south + height * value[ROWS];
    return (Georeference){.placed = width > 0 && height > 0 && isfinite(west + width + north),
                          .origin = {west, north},
                          .across = {width, 0},
                          .down = {0, -height},
                          .unit = "m"};
}

/* Counts in `defaulted` the cells that hold the format's default no-data value, if that is not NULL. */
static bool read_row(Words *words, float *row, int width, size_t *defaulted, Error *error)
{
    for (int x = 0; x < width; x++, words_next(words)) {
        if (!words->word[0])
            return fail(error, "is cut off: it has fewer numbers than ncols times nrows");
        if (!words_float(words, &row[x], error))
            return false;
        if (defaulted && row[x] == DEFAULT_NO_DATA) {
            row[x] = NAN;
            ++*defaulted;
        }
    }
    return true;
}

static bool read_heights(Reading *reading, Words *words, Error *error)
{
    const Raster *raster = &reading->raster;
    const int width = raster->map.width, height = raster->map.height;
    size_t defaulted = 0;
    for (int y = 0; y < height; y++)
        if (!read_row(words, reading_row(reading, y), width, raster->layout.has_no_data ? NULL : &defaulted,
                      error) ||
            !progress_report(reading->progress, y, height, error))
            return false;
    if (defaulted > 0)
        map_file_note_hinted(reading->file, "see --no-data",
                             "with no NODATA_value line, cells of %d are missing (%zu)", DEFAULT_NO_DATA,
                             defaulted);
    return !words->word[0] ||
           fail(error, "line %d: \"%.40s\" follows the last of %dx%d heights: check ncols and nrows",
                words->line, words->word, width, height);
}

static bool read_grid(Reading *reading, FILE *text, Error *error)
{
    Words words = {.stream = text, .line = 1};
    Header header;
    if (!read_header(&words, &header, error))
        return false;
    const RasterLayout layout = {.width = (int64_t)header.value[COLUMNS],
                                 .height = (int64_t)header.value[ROWS],
                                 .type = NUMBER_F32,
                                 .big_endian = HOST_IS_BIG_ENDIAN,
                                 .channels = 1,
                                 .has_no_data = header.has[NO_DATA],
                                 .no_data = (float)header.value[NO_DATA]};
    reading->file->place = place_of(&header);
    if (!reading_begin(reading, layout, error) || !read_heights(reading, &words, error))
        return false;

    if (words.seen_comma)
        map_file_note(reading->file, "commas are read as decimal points");
    if (!words.seen_point && !words.seen_comma && !words.seen_exponent)
        reading->raster.map.type = SAMPLES_SIGNED_OR_WIDE;
    reading->says_metres = true;
    return true;
}

static bool read_decoded(Reading *reading, Error *error)
{
    char *text = read_whole_text(reading->stream, (size_t)reading->size, error);
    if (!text)
        return false;
    FILE *stream = *text ? stream_open_memory(text, strlen(text)) : NULL;
    const bool ok = stream ? read_grid(reading, stream, error) : fail(error, "is empty");
    if (stream)
        fclose(stream);
    free(text);
    return ok;
}

/* Grids run to gigabytes and are read as they come. One that an editor gave a mark is decoded whole. */
static bool read_asc(Reading *reading, Error *error)
{
    const int first = ungetc(getc(reading->stream), reading->stream);
    return first > '~' ? read_decoded(reading, error) : read_grid(reading, reading->stream, error);
}

const MapFormat format_asc = {
    .name = "asc",
    .extensions = {".asc"},
    .heights_only = true,
    .has_signature = has_signature,
    .read = read_asc,
};
