#include "formats/codecs/raw/raw_packing.h"

#include "base/memory.h"
#include "base/random.h"

#include <math.h>
#include <string.h>

enum {
    CHANNELS = 3,
    STRETCHES = 128, /* places at which a file is looked at */
    STRETCH_BYTES = 96 * 2 * CHANNELS,
    CLEAR_MARGIN = 4, /* times by which the right reading must beat a wrong one */
};
static const double SLIGHT_MARGIN = 1.4; /* the same, where three square channels fit the length */

static bool is_zero_from(const Reading *reading, int64_t offset)
{
    static const uint8_t zeros[1 << 14];
    uint8_t bytes[sizeof zeros];
    for (; offset < reading->size; offset += (int64_t)sizeof bytes) {
        const size_t size =
            reading->size - offset < (int64_t)sizeof bytes ? (size_t)(reading->size - offset) : sizeof bytes;
        if (!reading_bytes_at(reading, offset, bytes, size) || memcmp(bytes, zeros, size) != 0)
            return false;
    }
    return true;
}

/* How much samples differ from those `lag` further on, among the `span` from `start`. Only the first in every
 * `period` counts. All of these are in samples. */
typedef struct {
    int64_t start, span, lag;
    int period;
} Comparison;

/* The sum over one stretch, less the greatest, which may be the jump from a row's end to the next row. */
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

/* The mean, for samples of 1 or 2 bytes, in whichever byte order gives less. */
static double difference(const Reading *reading, int sample, Comparison how)
{
    int64_t sums[2] = {0}, count = 0;
    Random random = {0}; /* even spacing could fall in step with the rows */
    for (int i = 0; i < STRETCHES; i++) {
        const int64_t place =
            how.span * (i * STRETCHES + random_below(&random, STRETCHES)) / STRETCHES / STRETCHES;
        const int64_t first = place / how.period * how.period;
        const int64_t left = (how.span - first) * sample, offset = (how.start + first) * sample;
        const int size = left < STRETCH_BYTES ? (int)left : STRETCH_BYTES, stride = how.period * sample;
        uint8_t here[STRETCH_BYTES], there[STRETCH_BYTES];
        if (size <= 0 || !reading_bytes_at(reading, offset, here, (size_t)size) ||
            !reading_bytes_at(reading, offset + how.lag * sample, there, (size_t)size))
            continue;
        for (int big = 0; big < 2; big++)
            sums[big] += sum_of_differences(here, there, size, stride, sample, big);
        count += (size + stride - 1) / stride;
    }
    return count > 0 ? (double)(sums[0] < sums[1] ? sums[0] : sums[1]) / (double)count : 0;
}

/* The same for every sample among the first `span`. */
static double step(const Reading *reading, int sample, int64_t span, int64_t lag)
{
    return difference(reading, sample, (Comparison){0, span - lag, lag, 1});
}

/* A 16-bit map whose southern half is 0 has the same zeros, but there every second byte is the nearer. */
static bool is_padded(const Reading *reading, const RawShape *stated)
{
    const int64_t half = reading->size / 2;
    const bool fits = stated->width ? stated->width * stated->height == half : raw_square_side(half) > 0;
    if (reading->size % 2 != 0 || !fits || reading->options->raw_type || stated->type == NUMBER_F32 ||
        !is_zero_from(reading, half))
        return false;
    const double within_pairs = difference(reading, 1, (Comparison){0, half - 2, 1, 2});
    const double between_pairs = difference(reading, 1, (Comparison){1, half - 2, 1, 2});
    return within_pairs * CLEAR_MARGIN > between_pairs &&
           step(reading, 1, half, 1) <= step(reading, 1, half, 2);
}

/* A pixel's channels are alike if it is gray; in colour, the same channel of the next pixel is the nearest.
 */
static bool is_interleaved(const Reading *reading, int sample, double margin)
{
    const int64_t samples = reading->size / sample, span = samples - CHANNELS;
    const double within = fmax(difference(reading, sample, (Comparison){0, span, 1, CHANNELS}),
                               difference(reading, sample, (Comparison){1, span, 1, CHANNELS}));
    const double between = difference(reading, sample, (Comparison){2, span, 1, CHANNELS});
    const double next_pixel = step(reading, sample, samples, CHANNELS);
    return within * margin < between ||
           next_pixel * margin < fmin(step(reading, sample, samples, 1), step(reading, sample, samples, 2));
}

static bool has_equal_planes(const Reading *reading)
{
    const int64_t plane = reading->size / CHANNELS;
    return step(reading, 1, reading->size, plane) == 0 && step(reading, 1, plane, 4) > 0;
}

/* Wider samples can have such a length too, but then the next byte is not the nearest. */
static bool has_square_of_bytes(const Reading *reading)
{
    const int64_t plane = reading->size / CHANNELS;
    return raw_square_side(plane) > 0 && step(reading, 1, plane, 1) <= step(reading, 1, plane, 2) &&
           step(reading, 1, plane, 1) <= step(reading, 1, plane, 4);
}

/* Unlike the thirds of a tall map, planes resemble each other, or else each ends in a jump to the next. */
static bool has_square_planes(const Reading *reading, int sample, int64_t side)
{
    const int64_t plane = side * side, samples = CHANNELS * plane;
    const double next_row = step(reading, sample, plane, side);
    const double half_way = step(reading, sample, plane, side / 2 * side);
    double least_jump = INFINITY;
    for (int64_t end = plane; end < samples; end += plane)
        least_jump = fmin(least_jump, difference(reading, sample, (Comparison){end - side, side, side, 1}));
    return step(reading, sample, samples, plane) * CLEAR_MARGIN < half_way ||
           (next_row * CLEAR_MARGIN < least_jump && next_row < half_way);
}

/* A row is three times as long with its channels interleaved, and the next row is the most like it. */
static bool has_rows_of_planes(const Reading *reading, int sample, int64_t width)
{
    const int64_t samples = reading->size / sample;
    return step(reading, sample, samples, width) < step(reading, sample, samples, CHANNELS * width);
}

/* Three channels of 4:3 have a square's length too, but then the square's rows do not resemble each other.
 * A square of floats is one of bytes as well. */
static bool is_plain_square(const Reading *reading)
{
    for (int sample = 1; sample <= 2; sample++) {
        const int64_t samples = reading->size / sample;
        const int64_t side = reading->size % sample == 0 ? raw_square_side(samples) : 0;
        if (side > 0)
            return step(reading, sample, samples, side) <=
                   CLEAR_MARGIN * step(reading, sample, samples, CHANNELS);
    }
    return false;
}

static RawPacking three_channels(const Reading *reading, NumberType type, bool in_planes)
{
    return (RawPacking){reading->size / CHANNELS, type, CHANNELS, in_planes};
}

/* Where the size of a channel is stated, or its length fits a square. False if it is one channel after all.
 */
static bool find_known_packing(RawPacking *packing, const Reading *reading, const RawShape *stated,
                               NumberType type)
{
    const int sample = (int)number_size(type);
    const int64_t cells = reading->size / CHANNELS / sample, side = raw_square_side(cells);
    if (stated->width ? stated->width * stated->height != cells : side == 0)
        return false;
    const bool in_planes = has_rows_of_planes(reading, sample, stated->width ? stated->width : side);
    if (!stated->width && !(in_planes ? has_square_planes(reading, sample, side)
                                      : is_interleaved(reading, sample, SLIGHT_MARGIN)))
        return false;
    *packing = three_channels(reading, type, in_planes);
    return true;
}

static bool could_hold(const Reading *reading, const RawShape *stated, NumberType type)
{
    return (!stated->type || stated->type == type) &&
           reading->size % (CHANNELS * (int64_t)number_size(type)) == 0;
}

/* 8-bit levels that were widened to 16 come twice, and would pass for a map of twice the width. */
static bool has_doubled_pixels(const Reading *reading)
{
    return difference(reading, 1, (Comparison){0, reading->size - CHANNELS, CHANNELS, 2 * CHANNELS}) == 0;
}

RawPacking raw_packing_of(const Reading *reading, const RawShape *stated)
{
    static const NumberType types[] = {NUMBER_U8, NUMBER_U16};
    if (is_padded(reading, stated))
        return (RawPacking){reading->size / 2, NUMBER_U8, 1, false};
    RawPacking packing = {reading->size, NUMBER_UNKNOWN, 1, false};
    if (stated->width ? reading->size % (stated->width * stated->height * CHANNELS) != 0
                      : reading->size % CHANNELS != 0 || is_plain_square(reading))
        return packing;
    if (has_equal_planes(reading))
        return three_channels(reading,
                              stated->type || stated->width || !has_square_of_bytes(reading) ? NUMBER_UNKNOWN
                                                                                             : NUMBER_U8,
                              true);
    for (int i = 0; i < COUNT_OF(types); i++)
        if (could_hold(reading, stated, types[i]) && find_known_packing(&packing, reading, stated, types[i]))
            return packing;
    for (int i = 0; i < COUNT_OF(types) && !stated->width; i++) {
        const bool is_widened =
            types[i] == NUMBER_U8 && could_hold(reading, stated, NUMBER_U16) && has_doubled_pixels(reading);
        if (could_hold(reading, stated, types[i]) && !is_widened &&
            is_interleaved(reading, (int)number_size(types[i]), CLEAR_MARGIN))
            return three_channels(reading, types[i], false);
    }
    return packing;
}
