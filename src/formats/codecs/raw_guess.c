/* Measures how rough a RAW file is under each type, byte order and width, and picks the smoothest. */
#include "formats/codecs/raw_guess.h"

#include "base/memory.h"
#include "base/random.h"

#include <inttypes.h>

enum {
    MAX_EXCERPTS = 8,
    EXCERPT_SIZE = 1 << 19, /* two of the longest rows of floats */
    ALIGNMENT = 8,          /* suits a sample of any type */
    PAIRS = 4096,           /* sampled for one measurement */
};

/* The whole of a small file, or excerpts spread over a large one. */
typedef struct {
    uint8_t *bytes; /* owned: `count` excerpts of `size` bytes */
    int count;
    int64_t size;
    int64_t offsets[MAX_EXCERPTS]; /* in the file */

    NumberType type; /* these two are the interpretation being tested */
    bool big_endian;
} Probe;

static bool read_excerpt(const MapReader *reader, RawPacking packing, int64_t offset, uint8_t *bytes,
                         size_t size)
{
    if (packing.channels == 1 || packing.in_planes)
        return reader_bytes_at(reader, offset, bytes, size);
    const size_t channels = (size_t)packing.channels, sample = number_size(packing.type);
    uint8_t *pixels = allocate(size, channels);
    const bool ok = reader_bytes_at(reader, offset * packing.channels, pixels, size * channels);
    for (size_t i = 0; i < size; i++)
        bytes[i] = pixels[i / sample * sample * channels + i % sample];
    free(pixels);
    return ok;
}

/* Samples the first channel. Free `bytes` even if this fails. */
static bool probe_init(Probe *probe, const MapReader *reader, RawPacking packing, Error *error)
{
    const bool whole = packing.size <= (int64_t)MAX_EXCERPTS * EXCERPT_SIZE;
    *probe = (Probe){.count = whole ? 1 : MAX_EXCERPTS, .size = whole ? packing.size : EXCERPT_SIZE};
    probe->bytes = allocate((size_t)probe->count, (size_t)probe->size);
    const int64_t gap = (packing.size - probe->count * probe->size) / (probe->count + 1);
    for (int i = 0; i < probe->count; i++) {
        probe->offsets[i] = (gap + i * (gap + probe->size)) / ALIGNMENT * ALIGNMENT;
        if (!read_excerpt(reader, packing, probe->offsets[i], probe->bytes + i * probe->size,
                          (size_t)probe->size))
            return fail_cut_off(error);
    }
    return true;
}

static int64_t sample_size(const Probe *probe)
{
    return (int64_t)number_size(probe->type);
}

/* Floats are compared as integers too: close values have close bit patterns, and every type gets the same
 * scale. */
static uint64_t bits_at(const Probe *probe, int excerpt, int64_t index)
{
    const int64_t size = sample_size(probe);
    const uint8_t *bytes = probe->bytes + excerpt * probe->size + index * size;
    return load_unsigned(bytes, (size_t)size, probe->big_endian);
}

/* A float in the wrong byte order is usually tiny. */
static bool is_near_zero(const Probe *probe, uint64_t bits)
{
    const uint64_t sign = (uint64_t)1 << (8 * sample_size(probe) - 1), magnitude = bits & ~sign;
    return number_kind(probe->type) == NUMBER_FLOATING && magnitude != 0 && magnitude < sign / 64;
}

static double step_bits(const Probe *probe, int excerpt, int64_t index, int64_t lag)
{
    const uint64_t from = bits_at(probe, excerpt, index), to = bits_at(probe, excerpt, index + lag);
    if (from != to && (is_near_zero(probe, from) || is_near_zero(probe, to)))
        return 8 * (double)sample_size(probe);
    return log2(1 + (double)(from < to ? to - from : from - to));
}

/* The mean bit length of the difference between samples `lag` apart. Infinite if there are none. */
static double roughness_at(const Probe *probe, int64_t lag)
{
    const int64_t starts = probe->size / sample_size(probe) - lag;
    if (starts <= 0)
        return INFINITY;
    /* At random, since even spacing could fall in step with the rows. */
    Random random = {0};
    const int64_t pairs = starts < PAIRS ? starts : PAIRS;
    double sum = 0;
    for (int i = 0; i < pairs; i++)
        sum +=
            step_bits(probe, i % probe->count, starts < PAIRS ? i : random_below(&random, (int)starts), lag);
    return sum / (double)pairs;
}

/* The same, from the end of each row to the start of the next, if rows are `width` long. */
static double row_end_roughness(const Probe *probe, int64_t width)
{
    const int64_t samples = probe->size / sample_size(probe);
    double sum = 0;
    int count = 0;
    for (int excerpt = 0; excerpt < probe->count; excerpt++) {
        const int64_t first = probe->offsets[excerpt] / sample_size(probe);
        for (int64_t row = first / width + 1; row * width - first < samples; row++) {
            /* If the true rows are 2, 3 or 5 times as long, some of these are their ends. Skip those. */
            if (row % 2 == 0 || row % 3 == 0 || row % 5 == 0)
                continue;
            sum += step_bits(probe, excerpt, row * width - first - 1, 1);
            count++;
        }
    }
    return count ? sum / count : 0;
}

/* Whether each byte comes twice, as when 8-bit values are widened to 16. */
static bool bytes_are_doubled(const Probe *probe)
{
    for (int64_t i = 0; i + 1 < probe->count * probe->size; i += 2)
        if (probe->bytes[i] != probe->bytes[i + 1])
            return false;
    return true;
}

/* Whether 16-bit samples wrap between 0 and 65535 in small steps, as signed ones do at a shore. */
static bool looks_signed(const Probe *probe)
{
    enum { SMALL_STEP = 255, ENOUGH = 8 };
    int64_t crossings = 0, gentle = 0;
    for (int excerpt = 0; excerpt < probe->count; excerpt++) {
        int last = (int16_t)bits_at(probe, excerpt, 0);
        for (int64_t i = 1; i < probe->size / 2; i++) {
            const int value = (int16_t)bits_at(probe, excerpt, i);
            if ((value < 0) != (last < 0) && value != INT16_MIN && last != INT16_MIN) {
                crossings++;
                /* Not to -1, which is plain white beside black if the samples are unsigned. */
                gentle += abs(value - last) <= SMALL_STEP && value != -1 && last != -1;
            }
            last = value;
        }
    }
    return gentle >= ENOUGH && gentle * 3 >= crossings;
}

enum { MAX_ASPECT = 64, LISTED_SHAPES = 6 };

/* Most common first, which wins a tie. */
static const NumberType usual_types[] = {NUMBER_U16, NUMBER_U8, NUMBER_F32};

static bool clearly_smoother(double roughness, double than)
{
    return roughness < than - fmin(0.4, 0.2 * than);
}

int64_t raw_square_side(int64_t cells)
{
    const int64_t side = llround(sqrt((double)cells));
    return side * side == cells ? side : 0;
}

/* 0 if the file is not a whole number of such samples, or not as many as the shape needs. */
static int64_t cell_count(const RawShape *shape, NumberType type, int64_t file_size)
{
    const int64_t size = (int64_t)number_size(type), cells = file_size / size;
    return cells * size == file_size && (!shape->width || shape->width * shape->height == cells) ? cells : 0;
}

/* Sets the probe to this type in its smoother byte order, and returns the roughness per byte. */
static double try_type(Probe *probe, const RawShape *shape, NumberType type, int64_t cells)
{
    const int64_t width = shape->width ? shape->width : raw_square_side(cells);
    double along[2], both[2];
    probe->type = type;
    for (int big = 0; big < 2; big++) {
        probe->big_endian = big;
        along[big] = roughness_at(probe, 1);
        both[big] = along[big] + (width && width < cells ? roughness_at(probe, width) : 0);
    }
    /* A blocky map has few steps, which can favour either order by chance, so the margin is wide. Roughness
     * along rows may decide alone, since `width` is only a guess. */
    const double margin = 0.8;
    const bool big_is_smoother =
        both[1] < margin * both[0] || (along[1] < margin * along[0] && both[1] < 0.95 * both[0]);
    probe->big_endian = shape->order == ORDER_GUESS ? big_is_smoother : shape->order == ORDER_BIG;
    return along[probe->big_endian] / (double)number_size(type);
}

static bool has_row_ends(const Probe *probe, int64_t width)
{
    return row_end_roughness(probe, width) > roughness_at(probe, 1) + 1;
}

/* Rows of the true width end in a jump; or, if the map tiles, they match best with no shift. */
static bool rows_line_up(const Probe *probe, int64_t width, double roughness)
{
    return clearly_smoother(roughness, roughness_at(probe, width + width / 3)) &&
           (has_row_ends(probe, width) ||
            (roughness < roughness_at(probe, width - 1) && roughness < roughness_at(probe, width + 1)));
}

bool raw_is_engine_size(int64_t side)
{
    const int64_t even = side & ~(int64_t)1;
    return (even & (even - 1)) == 0;
}

/* Also accepts an engine-sized square that was cut off in the middle of a row. */
static bool is_plausible_shape(int64_t width, int64_t cells)
{
    const int64_t height = cells / width;
    const bool fits = width * height == cells || (width > height && raw_is_engine_size(width));
    return fits && width <= height * MAX_ASPECT && height <= width * MAX_ASPECT;
}

/* Prefers the square, unless another width is clearly smoother. With no square, one width must stand out.
 * Returns 0 if none does. */
static int64_t find_width(const Probe *probe, int64_t cells)
{
    const int64_t side = raw_square_side(cells);
    int64_t best_width = 0;
    double best = INFINITY, runner_up = side ? roughness_at(probe, side) : INFINITY;
    for (int64_t width = 3; width <= HEIGHTMAP_MAX_SIDE && width <= cells / 3; width++) {
        if (width == side || !is_plausible_shape(width, cells))
            continue;
        const double roughness = roughness_at(probe, width);
        /* A pattern that repeats along the rows of a square would pass for narrower rows. */
        if (roughness >= runner_up || !rows_line_up(probe, width, roughness) ||
            (width < side && !has_row_ends(probe, width)))
            continue;
        runner_up = fmin(runner_up, fmax(best, roughness));
        best_width = roughness < best ? width : best_width;
        best = fmin(best, roughness);
    }
    return best_width && clearly_smoother(best, runner_up) ? best_width : side;
}

static void list_shapes(Text *list, NumberType type, int64_t cells)
{
    int listed = 0;
    for (int64_t height = (int64_t)sqrt((double)cells); height > 0 && listed < LISTED_SHAPES; height--)
        if (cells % height == 0 && cells / height <= HEIGHTMAP_MAX_SIDE)
            text_append(list, "%s%" PRId64 "x%" PRId64,
                        listed++       ? ", "
                        : list->length ? "; "
                                       : "",
                        cells / height, height);
    if (listed)
        text_append(list, " as %s", number_name(type));
}

static bool fail_unclear_shape(const RawShape *shape, const NumberType *types, int count, int64_t file_size,
                               Error *error)
{
    const int64_t needed =
        shape->width * shape->height * (int64_t)number_size(shape->type ? shape->type : NUMBER_U16);
    if (shape->width) {
        error_set(error,
                  "is %s, or is not %" PRId64 "x%" PRId64 ": %" PRId64 " bytes are not that many %s%s"
                  "samples",
                  file_size > needed ? "too long" : "cut off", shape->width, shape->height, file_size,
                  number_name(shape->type), shape->type ? " " : "");
        error->override_need = OVERRIDE_NEEDED;
        return fail_hint(error, "check --raw-size and --raw-type");
    }
    Text list = {0};
    for (int i = 0; i < count; i++)
        list_shapes(&list, types[i], cell_count(shape, types[i], file_size));
    error_set(error, "is cut off, or its shape is unclear. Its %" PRId64 " bytes fit %s%s", file_size,
              list.chars ? list.chars : "no map of its type", list.chars ? ", either way round" : "");
    text_free(&list);
    error->override_need = OVERRIDE_NEEDED;
    return fail_hint(error, "give --raw-size WxH, or put WxH in its name");
}

static bool try_shape(RawShape *shape, const Probe *probe, int64_t cells)
{
    const int64_t width = shape->width ? shape->width : find_width(probe, cells);
    if (!width || cells % width != 0)
        return false;
    const bool is_signed =
        probe->type == NUMBER_U16 && (shape->may_be_signed || !shape->type) && looks_signed(probe);
    *shape = (RawShape){.width = width,
                        .height = cells / width,
                        .type = is_signed ? NUMBER_I16 : probe->type,
                        .order = probe->big_endian ? ORDER_BIG : ORDER_LITTLE};
    return true;
}

/* The length of Unity's export: 16 bits, 2^n + 1 square. No 8-bit map is twice as wide as that. */
static bool is_engine_square(int64_t file_size)
{
    const int64_t side = file_size % 2 == 0 ? raw_square_side(file_size / 2) : 0;
    return side > 1 && side % 2 == 1 && raw_is_engine_size(side);
}

static bool guess_shape(RawShape *shape, Probe *probe, int64_t file_size, Error *error)
{
    if (!shape->type && !shape->width && is_engine_square(file_size))
        shape->type = NUMBER_U16;
    const NumberType *types = shape->type ? &shape->type : usual_types;
    const int count = shape->type ? 1 : COUNT_OF(usual_types);
    double roughness[COUNT_OF(usual_types)], least = INFINITY;
    for (int i = 0; i < count; i++) {
        const int64_t cells = cell_count(shape, types[i], file_size);
        roughness[i] = cells ? try_type(probe, shape, types[i], cells) : INFINITY;
        /* Doubled bytes would make a smooth 8-bit map of twice the width. */
        if (cells && types[i] == NUMBER_U16 && bytes_are_doubled(probe))
            roughness[i] = 0;
        least = fmin(least, roughness[i]);
    }
    for (int i = 0; i < count; i++) {
        const int64_t cells = cell_count(shape, types[i], file_size);
        if (!cells || roughness[i] > 1.25 * least)
            continue;
        try_type(probe, shape, types[i], cells);
        if (try_shape(shape, probe, cells))
            return true;
    }
    return fail_unclear_shape(shape, types, count, file_size, error);
}

bool raw_guess_shape(RawShape *shape, const MapReader *reader, RawPacking packing, Error *error)
{
    Probe probe;
    const bool ok =
        probe_init(&probe, reader, packing, error) && guess_shape(shape, &probe, packing.size, error);
    free(probe.bytes);
    return ok;
}
