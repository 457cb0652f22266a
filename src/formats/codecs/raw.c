/* RAW: bare samples, row by row from the top. The shape comes from the options, else the name, else the
 * content. */
#include "base/memory.h"
#include "base/random.h"
#include "formats/codecs/raw_guess.h"
#include "formats/map_format.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

/* Paint programs write three channels, and some pad 8-bit samples to the length of 16-bit ones. Both are
 * detected by comparing how much samples differ at various distances. */
enum {
    CHANNELS = 3,
    WINDOWS = 128, /* places where the file is sampled */
    WINDOW_BYTES = 96 * 2 * CHANNELS,
    CLEAR_MARGIN = 4, /* the factor by which the right layout must beat a wrong one */
};
static const double SLIGHT_MARGIN = 1.4; /* the same, if three square channels fit the length */

static bool is_zero_from(const MapReader *reader, int64_t offset)
{
    static const uint8_t zeros[1 << 14];
    uint8_t bytes[sizeof zeros];
    for (; offset < reader->size; offset += (int64_t)sizeof bytes) {
        const size_t size =
            reader->size - offset < (int64_t)sizeof bytes ? (size_t)(reader->size - offset) : sizeof bytes;
        if (!reader_bytes_at(reader, offset, bytes, size) || memcmp(bytes, zeros, size) != 0)
            return false;
    }
    return true;
}

/* Compares the `span` samples from `start` with those `lag` further on, taking one in every `period`. */
typedef struct {
    int64_t start, span, lag;
    int period;
} Comparison;

/* Sums one window, without its greatest difference, which may be the jump at the end of a row. */
static int64_t sum_of_differences(const uint8_t *here, const uint8_t *there, int size, int stride, int sample,
                                  bool big_endian)
{
    int64_t sum = 0, greatest = 0;
    for (int at = 0; at < size; at += stride) {
        const int first = here[at] - there[at], second = sample == 2 ? here[at + 1] - there[at + 1] : 0;
        const int apart = abs(big_endian ? 256 * first + second : first + 256 * second);
        sum += apart;
        greatest = apart > greatest ? apart : greatest;
    }
    return sum - greatest;
}

/* For samples of 1 or 2 bytes, in whichever byte order gives less. */
static double mean_difference(const MapReader *reader, int sample, Comparison how)
{
    int64_t sums[2] = {0}, count = 0;
    Random random = {0}; /* even spacing could fall in step with the rows */
    for (int i = 0; i < WINDOWS; i++) {
        const int64_t place = how.span * (i * WINDOWS + random_below(&random, WINDOWS)) / WINDOWS / WINDOWS;
        const int64_t first = place / how.period * how.period;
        const int64_t left = (how.span - first) * sample, offset = (how.start + first) * sample;
        const int size = left < WINDOW_BYTES ? (int)left : WINDOW_BYTES, stride = how.period * sample;
        uint8_t here[WINDOW_BYTES], there[WINDOW_BYTES];
        if (size <= 0 || !reader_bytes_at(reader, offset, here, (size_t)size) ||
            !reader_bytes_at(reader, offset + how.lag * sample, there, (size_t)size))
            continue;
        for (int big = 0; big < 2; big++)
            sums[big] += sum_of_differences(here, there, size, stride, sample, big);
        count += (size + stride - 1) / stride;
    }
    return count > 0 ? (double)(sums[0] < sums[1] ? sums[0] : sums[1]) / (double)count : 0;
}

/* The mean difference at `lag`, over the first `span` samples. */
static double mean_step(const MapReader *reader, int sample, int64_t span, int64_t lag)
{
    return mean_difference(reader, sample, (Comparison){0, span - lag, lag, 1});
}

/* A 16-bit map whose southern half is 0 has the same zeros, but its bytes are closer at a distance of 2 than
 * of 1. */
static bool is_padded(const MapReader *reader, const RawShape *stated)
{
    const int64_t half = reader->size / 2;
    const bool fits = stated->width ? stated->width * stated->height == half : raw_square_side(half) > 0;
    if (reader->size % 2 != 0 || !fits || reader->options->raw_type || stated->type == NUMBER_F32 ||
        !is_zero_from(reader, half))
        return false;
    const double within_pairs = mean_difference(reader, 1, (Comparison){0, half - 2, 1, 2});
    const double between_pairs = mean_difference(reader, 1, (Comparison){1, half - 2, 1, 2});
    return within_pairs * CLEAR_MARGIN > between_pairs &&
           mean_step(reader, 1, half, 1) <= mean_step(reader, 1, half, 2);
}

/* In gray, a pixel's channels are alike. In colour, the closest sample is the same channel of the next
 * pixel. */
static bool is_interleaved(const MapReader *reader, int sample, double margin)
{
    const int64_t samples = reader->size / sample, span = samples - CHANNELS;
    const double within = fmax(mean_difference(reader, sample, (Comparison){0, span, 1, CHANNELS}),
                               mean_difference(reader, sample, (Comparison){1, span, 1, CHANNELS}));
    const double between = mean_difference(reader, sample, (Comparison){2, span, 1, CHANNELS});
    const double next_pixel = mean_step(reader, sample, samples, CHANNELS);
    return within * margin < between || next_pixel * margin < fmin(mean_step(reader, sample, samples, 1),
                                                                   mean_step(reader, sample, samples, 2));
}

static bool has_equal_planes(const MapReader *reader)
{
    const int64_t plane = reader->size / CHANNELS;
    return mean_step(reader, 1, reader->size, plane) == 0 && mean_step(reader, 1, plane, 4) > 0;
}

/* Wider samples can give such a length too, but then adjacent bytes are not the closest. */
static bool has_square_of_bytes(const MapReader *reader)
{
    const int64_t plane = reader->size / CHANNELS;
    return raw_square_side(plane) > 0 && mean_step(reader, 1, plane, 1) <= mean_step(reader, 1, plane, 2) &&
           mean_step(reader, 1, plane, 1) <= mean_step(reader, 1, plane, 4);
}

/* Unlike the thirds of a tall map, planes resemble each other, or else each ends in a jump to the next. */
static bool has_square_planes(const MapReader *reader, int sample, int64_t side)
{
    const int64_t plane = side * side, samples = CHANNELS * plane;
    const double next_row = mean_step(reader, sample, plane, side);
    const double far_row = mean_step(reader, sample, plane, side / 2 * side);
    double min_jump = INFINITY;
    for (int64_t end = plane; end < samples; end += plane)
        min_jump = fmin(min_jump, mean_difference(reader, sample, (Comparison){end - side, side, side, 1}));
    return mean_step(reader, sample, samples, plane) * CLEAR_MARGIN < far_row ||
           (next_row * CLEAR_MARGIN < min_jump && next_row < far_row);
}

/* Interleaved rows are three times as long, so see which distance leads to the more similar row. */
static bool has_rows_of_planes(const MapReader *reader, int sample, int64_t width)
{
    const int64_t samples = reader->size / sample;
    return mean_step(reader, sample, samples, width) < mean_step(reader, sample, samples, CHANNELS * width);
}

/* Three channels of 4:3 have a square's length too, but then the square's rows do not resemble each other.
 * A square of floats is one of bytes as well. */
static bool is_plain_square(const MapReader *reader)
{
    for (int sample = 1; sample <= 2; sample++) {
        const int64_t samples = reader->size / sample;
        const int64_t side = reader->size % sample == 0 ? raw_square_side(samples) : 0;
        if (side > 0)
            return mean_step(reader, sample, samples, side) <=
                   CLEAR_MARGIN * mean_step(reader, sample, samples, CHANNELS);
    }
    return false;
}

static RawPacking three_channels(const MapReader *reader, NumberType type, bool in_planes)
{
    return (RawPacking){reader->size / CHANNELS, type, CHANNELS, in_planes};
}

/* Tries three channels of the stated size, or of a square that fits the length. False if it is one
 * channel. */
static bool find_known_packing(RawPacking *packing, const MapReader *reader, const RawShape *stated,
                               NumberType type)
{
    const int sample = (int)number_size(type);
    const int64_t cells = reader->size / CHANNELS / sample, side = raw_square_side(cells);
    if (stated->width ? stated->width * stated->height != cells : side == 0)
        return false;
    const bool in_planes = has_rows_of_planes(reader, sample, stated->width ? stated->width : side);
    if (!stated->width && !(in_planes ? has_square_planes(reader, sample, side)
                                      : is_interleaved(reader, sample, SLIGHT_MARGIN)))
        return false;
    *packing = three_channels(reader, type, in_planes);
    return true;
}

static bool could_hold(const MapReader *reader, const RawShape *stated, NumberType type)
{
    return (!stated->type || stated->type == type) &&
           reader->size % (CHANNELS * (int64_t)number_size(type)) == 0;
}

/* 8-bit levels that were widened to 16 come twice, and would pass for a map of twice the width. */
static bool has_doubled_pixels(const MapReader *reader)
{
    return mean_difference(reader, 1, (Comparison){0, reader->size - CHANNELS, CHANNELS, 2 * CHANNELS}) == 0;
}

/* The whole file is one channel, unless its content shows otherwise. */
static RawPacking detect_packing(const MapReader *reader, const RawShape *stated)
{
    static const NumberType types[] = {NUMBER_U8, NUMBER_U16};
    if (is_padded(reader, stated))
        return (RawPacking){reader->size / 2, NUMBER_U8, 1, false};
    RawPacking packing = {reader->size, NUMBER_UNKNOWN, 1, false};
    const int64_t stated_samples = stated->width * stated->height * CHANNELS;
    if (stated_samples ? reader->size % stated_samples != 0
                       : reader->size % CHANNELS != 0 || is_plain_square(reader))
        return packing;
    if (has_equal_planes(reader))
        return three_channels(
            reader,
            stated->type || stated->width || !has_square_of_bytes(reader) ? NUMBER_UNKNOWN : NUMBER_U8, true);
    for (int i = 0; i < COUNT_OF(types); i++)
        if (could_hold(reader, stated, types[i]) && find_known_packing(&packing, reader, stated, types[i]))
            return packing;
    for (int i = 0; i < COUNT_OF(types) && !stated->width; i++) {
        const bool is_widened =
            types[i] == NUMBER_U8 && could_hold(reader, stated, NUMBER_U16) && has_doubled_pixels(reader);
        if (could_hold(reader, stated, types[i]) && !is_widened &&
            is_interleaved(reader, (int)number_size(types[i]), CLEAR_MARGIN))
            return three_channels(reader, types[i], false);
    }
    return packing;
}

/* The last WxH in the name that could be the file's size: in "tile_2x3" it is something else. */
static void take_size_from_name(RawShape *shape, const char *name, int64_t file_size)
{
    for (const char *next = name; *next;) {
        if (!isdigit((unsigned char)*next)) {
            next++;
            continue;
        }
        char *end;
        const int64_t width = strtoll(next, &end, 10);
        const bool is_pair = tolower((unsigned char)end[0]) == 'x' && isdigit((unsigned char)end[1]);
        const int64_t height = is_pair ? strtoll(end + 1, &end, 10) : 0;
        if (width <= INT32_MAX && height <= INT32_MAX && width * height >= (file_size + 7) / 8) {
            shape->width = width;
            shape->height = height;
        }
        next = end;
    }
}

/* Saving writes "WxH TYPE ORDER" to the .aux.xml if the shape would be guessed wrongly. The file may have
 * changed since. */
static bool take_recorded_shape(RawShape *shape, const MapReader *reader)
{
    char size[24], type[4], order[8];
    RawShape recorded = {0};
    if (sscanf(reader->aux.raw_shape, "%23s %3s %7s", size, type, order) != 3)
        return false;
    take_size_from_name(&recorded, size, reader->size);
    recorded.type = number_type_named(type);
    recorded.order = shape->order ? shape->order : strcmp(order, "big") == 0 ? ORDER_BIG : ORDER_LITTLE;
    const int64_t sample = (int64_t)number_size(recorded.type);
    if (sample == 0 || reader->size % sample != 0 ||
        recorded.width * recorded.height != reader->size / sample)
        return false;
    *shape = recorded;
    return true;
}

static RawShape stated_shape(const MapReader *reader)
{
    const ReadOptions *options = reader->options;
    RawShape shape = {options->raw_width, options->raw_height, options->raw_type, options->byte_order, false};
    if (!shape.width && !shape.type && take_recorded_shape(&shape, reader))
        return shape;
    if (!shape.width)
        take_size_from_name(&shape, path_name(reader->name), reader->size);
    if (!shape.type) {
        shape.type = map_extension_type(reader->name);
        shape.may_be_signed = true;
    }
    return shape;
}

/* Refuses what looks like an engine-sized square that is still being written: whole rows, but too few. */
static bool check_not_partial(RawShape shape, Error *error)
{
    /* Writers flush whole pages, so a partial file does not stop at 2^n + 1 rows of odd length. */
    const bool is_engine_shape =
        shape.width % 2 == 1 && shape.height % 2 == 1 && raw_is_engine_size(shape.height);
    if (shape.height >= shape.width || !raw_is_engine_size(shape.width) || is_engine_shape)
        return true;
    error_set(error, "is cut off after %" PRId64 " of %" PRId64 " rows, or is not square", shape.height,
              shape.width);
    error->override_need = OVERRIDE_NEEDED;
    return fail_hint(error,
                     "if it is whole, give --raw-size %" PRId64 "x%" PRId64 " or put that size in its name",
                     shape.width, shape.height);
}

static void note_guesses(const MapReader *reader, RawShape stated, RawShape shape)
{
    MapFile *file = reader->file;
    if (!reader->options->raw_width)
        map_file_note_hinted(file, "--raw-size overrides this", "read as %" PRId64 "x%" PRId64 ", %s",
                             shape.width, shape.height,
                             stated.width                  ? "as its name or its .aux.xml says"
                             : shape.width == shape.height ? "the square that its length fits"
                                                           : "the smoothest shape that its length fits");
    if (stated.type != shape.type)
        map_file_note_hinted(file, "--raw-type overrides this",
                             "read as %s samples, going by its length and smoothness",
                             number_name(shape.type));
    if (!stated.order && number_size(shape.type) > 1)
        map_file_note_hinted(file, "--byte-order overrides this",
                             "read as %s-endian, as the other order is no smoother",
                             shape.order == ORDER_BIG ? "big" : "little");
}

/* Puts a guessed size into the name of saved copies, since edits could change the guess. */
static void set_save_extension(const MapReader *reader, RawShape stated, RawShape shape)
{
    char size[24] = "";
    if (!stated.width && shape.width != shape.height)
        snprintf(size, sizeof size, ".%dx%d", (int)shape.width, (int)shape.height);
    const bool extension_fits = map_extension_type(reader->name) == shape.type;
    snprintf(reader->file->raw_extension, sizeof reader->file->raw_extension, "%s%s", size,
             extension_fits ? path_extension(reader->name) : ".raw");
}

static bool find_shape(const MapReader *reader, RawShape *shape, RawPacking *packing, Error *error)
{
    const bool size_is_stated = shape->width > 0;
    if (size_is_stated && !heightmap_check_size(shape->width, shape->height, error))
        return false;
    *packing = detect_packing(reader, shape);
    if (packing->type)
        shape->type = packing->type;
    return raw_guess_shape(shape, reader, *packing, error) &&
           (size_is_stated || check_not_partial(*shape, error));
}

bool raw_shape_is_evident(const char *path, Size size, NumberType type, bool big_endian)
{
    char header[PATH_SIZE];
    sidecar_name(header, path, ".hdr");
    if (path_exists(header))
        return false;
    Error error;
    MapReader reader = {.name = path, .options = &(ReadOptions){0}};
    reader.stream = file_open(path, NOT_AN_INPUT, &reader.size, &error);
    if (!reader.stream)
        return false;
    RawShape shape = stated_shape(&reader);
    RawPacking packing;
    const bool found = find_shape(&reader, &shape, &packing, &error);
    fclose(reader.stream);
    return found && shape.width == size.width && shape.height == size.height && shape.type == type &&
           (number_size(type) == 1 || (shape.order == ORDER_BIG) == big_endian);
}

static bool read_raw(MapReader *reader, Error *error)
{
    const RawShape stated = stated_shape(reader);
    RawShape shape = stated;
    RawPacking packing;
    if (!find_shape(reader, &shape, &packing, error))
        return false;

    note_guesses(reader, stated, shape);
    if (packing.channels > 1)
        map_file_note_hinted(reader->file, "--raw-size overrides this", "read as three channels, %s",
                             packing.in_planes ? "one after another, of which the first is the heights"
                                               : "interleaved");
    else if (packing.size < reader->size)
        map_file_note_hinted(reader->file, "--raw-type overrides this",
                             "its second half is zeros, and is taken for padding");
    else
        set_save_extension(reader, stated, shape);
    const bool interleaved = packing.channels > 1 && !packing.in_planes;
    const RasterLayout layout = {.width = shape.width,
                                 .height = shape.height,
                                 .type = shape.type,
                                 .big_endian = shape.order == ORDER_BIG,
                                 .channels = interleaved ? packing.channels : 1,
                                 .colour = interleaved};
    return reader_read_rows(reader, layout, 0, error);
}

static bool write_raw(FILE *stream, const MapWriter *writer, Error *error)
{
    const Heightmap *map = &writer->file->map;
    const size_t size = (size_t)map->width * number_size(writer->type);
    for (int y = 0; y < map->height; y++)
        if (fwrite(writer_row(writer, y, writer->big_endian), size, 1, stream) != 1)
            return fail(error, "cannot write");
    return true;
}

static bool has_recorded_shape(const MapReader *reader)
{
    MapFile scratch = {0};
    MapReader trial = {.name = reader->name, .path = reader->path, .file = &scratch};
    reader_load_aux(&trial);
    return trial.aux.raw_shape[0] != '\0';
}

/* ENVI's samples may be called .raw too. If we recorded a shape, we wrote the file, and a .hdr of the same
 * stem belongs to another map. */
static const char *gdal_alias(const MapReader *reader, const uint8_t head[HEAD_SIZE])
{
    (void)head;
    if (reader->archive || has_recorded_shape(reader))
        return NULL;
    char name[PATH_SIZE], start[4];
    int64_t size;
    sidecar_name(name, reader->name, ".hdr");
    FILE *header = reader_open_sidecar(reader, name, &size);
    if (!header)
        return NULL;
    const bool is_envi =
        fread(start, sizeof start, 1, header) == 1 && memcmp(start, "ENVI", sizeof start) == 0;
    fclose(header);
    return is_envi ? "ENVI" : NULL;
}

const MapFormat format_raw = {
    .name = "raw",
    .extensions = {{".r16", NUMBER_U16}, {".r8", NUMBER_U8}, {".r32", NUMBER_F32}, {".raw", NUMBER_UNKNOWN}},
    .read = read_raw,
    .write = write_raw,
    .gdal_alias = gdal_alias,
    .heights_only = true,
    .is_raw = true,
    .max_cell_size = 4,
};
