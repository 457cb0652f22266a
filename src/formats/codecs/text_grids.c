/* The formats that can hold heights as text, ESRI ASCII grid and PGM, and their tokenizer. */
#include "base/memory.h"
#include "formats/map_format.h"
#include "platform/file.h"

#include <SDL_stdinc.h>
#include <ctype.h>
#include <string.h>

enum { TOKEN_SIZE = 400 }; /* holds the largest double, written out in full */
enum { TOKENIZER_BUFFER_SIZE = 1 << 14 };

/* Splits a stream of any length into tokens, in fixed memory. Starts as {.stream = ..., .line = 1}. It reads
 * ahead, so nothing else may use the stream. */
typedef struct {
    FILE *stream;
    char token[TOKEN_SIZE];                     /* the current one; "" at the end of the text */
    int line;                                   /* of that token */
    int ending;                                 /* the character that followed it */
    bool seen_point, seen_comma, seen_exponent; /* by token_float */
    size_t buffered, used;
    unsigned char buffer[TOKENIZER_BUFFER_SIZE];
} Tokenizer;

static bool is_separator(int character)
{
    enum { DOS_END_OF_FILE = 0x1a };
    return character == ' ' || (character >= '\t' && character <= '\r') || character == ';' ||
           character == DOS_END_OF_FILE;
}

/* As getc, without locking the stream for every character. */
static inline int next_character(Tokenizer *tokens)
{
    if (tokens->used == tokens->buffered) {
        tokens->buffered = fread(tokens->buffer, 1, sizeof tokens->buffer, tokens->stream);
        tokens->used = 0;
        if (tokens->buffered == 0)
            return EOF;
    }
    return tokens->buffer[tokens->used++];
}

/* Spaces, line endings and semicolons separate tokens. */
static void next_token(Tokenizer *tokens)
{
    int character = tokens->ending ? tokens->ending : ' ';
    while (is_separator(character)) {
        const int next = next_character(tokens);
        tokens->line += character == '\n' || (character == '\r' && next != '\n');
        character = next;
    }
    int length = 0;
    for (; character != EOF && !is_separator(character); character = next_character(tokens)) {
        /* A '?' keeps messages printable, and keeps a word that is too long from passing for a number. */
        const bool fits = length < TOKEN_SIZE - 1;
        length += fits;
        tokens->token[length - 1] = (char)(fits && character > ' ' && character <= '~' ? character : '?');
    }
    tokens->token[length] = '\0';
    tokens->ending = character;
}

/* Parses the current token, with a decimal point or comma. It may be "nan" or "null". */
static bool token_double(const Tokenizer *tokens, double *number, Error *error)
{
    if (SDL_strcasecmp(tokens->token, "null") == 0) {
        *number = NAN;
        return true;
    }
    char copy[TOKEN_SIZE], *end;
    memcpy(copy, tokens->token, strlen(tokens->token) + 1);
    char *comma = strchr(copy, ',');
    if (comma)
        *comma = '.';
    *number = strtod(copy, &end);
    return (end != copy && !*end) ||
           fail(error, "line %d: \"%.40s\" is not a number%s", tokens->line, tokens->token,
                comma ? "; put spaces between numbers, and no separators in them" : "");
}

/* Several times as fast as strtod. It drops decimals after the 17th digit, far below what a float holds. */
static bool parse_decimal(const char *token, double *number, char *mark)
{
    const int64_t enough = 10000000000000000;
    int64_t mantissa = 0;
    double divisor = 1;
    bool has_digits = false;
    for (const char *next = token + (token[0] == '-'); *next; next++) {
        if (!*mark && (*next == '.' || *next == ',')) {
            *mark = *next;
        } else if (*next < '0' || *next > '9' || (mantissa >= enough && !*mark)) {
            return false;
        } else if (mantissa < enough) {
            mantissa = mantissa * 10 + (*next - '0');
            divisor *= *mark ? 10 : 1;
            has_digits = true;
        }
    }
    *number = (double)(token[0] == '-' ? -mantissa : mantissa) / divisor;
    return has_digits;
}

/* A faster token_double, which also refuses a mixture of points and commas. */
static bool token_float(Tokenizer *tokens, float *number, Error *error)
{
    double value;
    char mark = '\0';
    if (!parse_decimal(tokens->token, &value, &mark)) {
        if (!token_double(tokens, &value, error))
            return false;
        mark = tokens->token[strcspn(tokens->token, ".,")];
        tokens->seen_exponent |= strpbrk(tokens->token, "eE") != NULL;
    }
    *number = (float)value;
    tokens->seen_point |= mark == '.';
    tokens->seen_comma |= mark == ',';
    /* 1,234 beside 5.6 is more likely a thousand than a fraction. */
    return !(tokens->seen_point && tokens->seen_comma) ||
           fail(error,
                "line %d: at \"%.40s\", numbers have had both points and commas; use one of them, for "
                "decimals alone",
                tokens->line, tokens->token);
}

/* ESRI ASCII grid: a header of keys and values, then the heights from the north-west. Line breaks are not
 * significant. */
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
} AscKey;

static const char *const key_names[KEY_COUNT] = {"ncols",     "nrows",       "xllcorner", "yllcorner",
                                                 "xllcenter", "yllcenter",   "cellsize",  "dx",
                                                 "dy",        "nodata_value"};

typedef struct {
    bool has[KEY_COUNT];
    double value[KEY_COUNT];
} AscHeader;

enum { DEFAULT_NO_DATA = -9999 };

static bool has_asc_signature(const uint8_t head[HEAD_SIZE])
{
    return SDL_strncasecmp((const char *)head, "ncols", 5) == 0 && isspace(head[5]);
}

static AscKey key_named(const char *token)
{
    AscKey key = COLUMNS;
    while (key < KEY_COUNT && SDL_strcasecmp(token, key_names[key]) != 0)
        key++;
    return key;
}

static bool is_whole(double value)
{
    return value == floor(value) && fabs(value) < 1e15;
}

/* Leaves `tokens` at the first height. */
static bool read_asc_header(Tokenizer *tokens, AscHeader *header, Error *error)
{
    *header = (AscHeader){0};
    next_token(tokens);
    for (AscKey key; (key = key_named(tokens->token)) != KEY_COUNT; next_token(tokens)) {
        next_token(tokens);
        if (!tokens->token[0])
            return fail_cut_off(error);
        header->has[key] = true;
        if (!token_double(tokens, &header->value[key], error))
            return false;
    }
    if (!header->has[COLUMNS] || !header->has[ROWS])
        return fail(error, "is not an ESRI ASCII grid: line %d has \"%.40s\" where ncols and nrows should be",
                    tokens->line, tokens->token);

    return (is_whole(header->value[COLUMNS]) && is_whole(header->value[ROWS])) ||
           fail(error, "ncols and nrows must be whole numbers");
}

static Georeference asc_place(const AscHeader *header)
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

/* Unless `defaulted` is NULL, cells of DEFAULT_NO_DATA become missing and are counted there. */
static bool read_asc_row(Tokenizer *tokens, float *row, int width, size_t *defaulted, Error *error)
{
    for (int x = 0; x < width; x++, next_token(tokens)) {
        if (!tokens->token[0])
            return fail(error, "is cut off: it has fewer numbers than ncols times nrows");
        if (!token_float(tokens, &row[x], error))
            return false;
        if (defaulted && row[x] == DEFAULT_NO_DATA) {
            row[x] = NAN;
            ++*defaulted;
        }
    }
    return true;
}

static bool read_asc_heights(MapReader *reader, Tokenizer *tokens, Error *error)
{
    const Raster *raster = &reader->raster;
    const int width = raster->map.width, height = raster->map.height;
    size_t defaulted = 0;
    for (int y = 0; y < height; y++)
        if (!read_asc_row(tokens, reader_row(reader, y), width,
                          raster->layout.has_no_data ? NULL : &defaulted, error) ||
            !progress_report(reader->progress, y, height, error))
            return false;
    if (defaulted > 0)
        map_file_note_hinted(reader->file, "see --no-data",
                             "with no NODATA_value line, cells of %d are missing (%zu)", DEFAULT_NO_DATA,
                             defaulted);
    return !tokens->token[0] ||
           fail(error, "line %d: \"%.40s\" follows the last of %dx%d heights: check ncols and nrows",
                tokens->line, tokens->token, width, height);
}

static bool read_asc_grid(MapReader *reader, FILE *text, Error *error)
{
    Tokenizer tokens = {.stream = text, .line = 1};
    AscHeader header;
    if (!read_asc_header(&tokens, &header, error))
        return false;
    const RasterLayout layout = {.width = (int64_t)header.value[COLUMNS],
                                 .height = (int64_t)header.value[ROWS],
                                 .type = NUMBER_F32,
                                 .big_endian = HOST_IS_BIG_ENDIAN,
                                 .channels = 1,
                                 .has_no_data = header.has[NO_DATA],
                                 .no_data = (float)header.value[NO_DATA]};
    reader->file->place = asc_place(&header);
    if (!reader_begin(reader, layout, error) || !read_asc_heights(reader, &tokens, error))
        return false;

    if (tokens.seen_comma)
        map_file_note(reader->file, "commas are read as decimal points");
    if (!tokens.seen_point && !tokens.seen_comma && !tokens.seen_exponent)
        reader->raster.map.type = SAMPLES_SIGNED_OR_WIDE;
    reader->is_elevation = true;
    return true;
}

static bool read_asc_with_bom(MapReader *reader, Error *error)
{
    char *text = read_whole_text(reader->stream, (size_t)reader->size, error);
    if (!text)
        return false;
    FILE *stream = *text ? stream_open_memory(text, strlen(text)) : NULL;
    const bool ok = stream ? read_asc_grid(reader, stream, error) : fail(error, "is empty");
    if (stream)
        fclose(stream);
    free(text);
    return ok;
}

/* Grids can be gigabytes, so they are streamed. One with a byte-order mark is first decoded in memory. */
static bool read_asc(MapReader *reader, Error *error)
{
    const int first = ungetc(getc(reader->stream), reader->stream);
    return first > '~' ? read_asc_with_bom(reader, error) : read_asc_grid(reader, reader->stream, error);
}

/* XYZ and GRASS grids are also called .asc. */
static const char *asc_gdal_alias(const MapReader *reader, const uint8_t head[HEAD_SIZE])
{
    (void)reader;
    return isdigit(head[head[0] == '-']) ? "XYZ" : gdal_format_name("", head);
}

const MapFormat format_asc = {
    .name = "asc",
    .extensions = {{.name = ".asc"}},
    .heights_only = true,
    .has_signature = has_asc_signature,
    .read = read_asc,
    .gdal_alias = asc_gdal_alias,
    .has_short_header = true,
    .is_text = true,
};

/* PGM and PPM: a text header, then samples as bytes or as text. SDL2_image reads only 8 bits of them, and
 * libnetpbm exits on an error. */
static bool has_pgm_signature(const uint8_t head[HEAD_SIZE])
{
    const bool known_kind = head[1] == '2' || head[1] == '3' || head[1] == '5' || head[1] == '6';
    return head[0] == 'P' && known_kind && (isspace(head[2]) || head[2] == '#');
}

/* Also consumes the one space after the number. -1 if there is no number. */
static int64_t pgm_header_number(FILE *stream)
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

static bool read_pgm_text_row(Tokenizer *tokens, uint8_t *row, const RasterLayout *layout, Error *error)
{
    for (int64_t i = 0; i < layout->width * layout->channels; i++) {
        float level;
        next_token(tokens);
        if (!tokens->token[0])
            return fail_cut_off(error);
        if (!token_float(tokens, &level, error))
            return false;
        if (!(level >= 0 && level <= number_white(layout->type)))
            return fail(error, "\"%.40s\" is outside the range that its header gives", tokens->token);
        numbers_from_doubles(row + (size_t)i * number_size(layout->type), &(double){level}, 1, layout->type,
                             true);
    }
    return true;
}

static bool read_pgm(MapReader *reader, Error *error)
{
    FILE *stream = reader->stream;
    getc(stream);
    const int kind = getc(stream);
    RasterLayout layout = {.big_endian = true, .colour = kind == '3' || kind == '6'};
    layout.channels = colour_channels(layout.colour);
    layout.width = pgm_header_number(stream);
    layout.height = pgm_header_number(stream);
    const int64_t white = pgm_header_number(stream);
    if (feof(stream))
        return fail_cut_off(error);
    if (layout.width < 0 || layout.height < 0 || white < 1 || white > UINT16_MAX)
        return fail(error,
                    "is a damaged PGM file: it must start with a width, a height and a greatest value");
    layout.type = white > UINT8_MAX ? NUMBER_U16 : NUMBER_U8;
    if ((float)white < number_white(layout.type))
        reader->file->white = layout.white = (float)white;
    if (kind >= '5')
        return reader_read_rows(reader, layout, stream_offset(stream), error);

    if (!reader_begin(reader, layout, error))
        return false;
    Tokenizer tokens = {.stream = stream, .line = 1};
    for (int y = 0; y < layout.height; y++)
        if (!read_pgm_text_row(&tokens, reader_row(reader, y), &layout, error) ||
            !progress_report(reader->progress, y, (double)layout.height, error))
            return false;
    return true;
}

const MapFormat format_pgm = {
    .name = "pgm",
    .extensions = {{.name = ".pgm"}, {.name = ".ppm"}, {.name = ".pnm"}},
    .is_picture = true,
    .heights_only = true,
    .has_signature = has_pgm_signature,
    .read = read_pgm,
    .has_short_header = true,
};
