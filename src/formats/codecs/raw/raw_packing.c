#include "formats/codecs/raw/raw_packing.h"

#include "base/memory.h"

#include <string.h>

enum {
    CHANNELS = 3,
    STRETCHES = 32, /* places at which a file is looked at */
    STRETCH_BYTES = 96 * 2 * CHANNELS,
    CLEAR_MARGIN = 4, /* times by which the right reading must beat a wrong one */
};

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

/* How much bytes differ from those `lag` further on, among the first `span` of the file. Only the first
 * `sample` bytes in every `period` from `phase` count. */
typedef struct {
    int64_t span, lag;
    int period, phase, sample;
} Comparison;

static int64_t difference(const Reading *reading, Comparison how)
{
    int64_t sum = 0;
    for (int i = 0; i < STRETCHES; i++) {
        const int64_t start = how.span * i / STRETCHES / how.period * how.period + how.phase;
        const int64_t left = how.span - start;
        const size_t size = left < STRETCH_BYTES ? (size_t)(left > 0 ? left : 0) : STRETCH_BYTES;
        uint8_t here[STRETCH_BYTES], there[STRETCH_BYTES];
        if (!reading_bytes_at(reading, start, here, size) ||
            !reading_bytes_at(reading, start + how.lag, there, size))
            continue;
        for (int at = 0; at < (int)size; at++)
            sum += at % how.period < how.sample ? abs(here[at] - there[at]) : 0;
    }
    return sum;
}

static int64_t step_between_bytes(const Reading *reading, int64_t span, int64_t lag)
{
    return difference(reading, (Comparison){span - lag, lag, 1, 0, 1});
}

/* A 16-bit map whose southern half is 0 has the same zeros, but there every second byte is the nearer. */
static bool is_padded(const Reading *reading, const RawShape *stated)
{
    const int64_t half = reading->size / 2;
    const bool fits = stated->width ? stated->width * stated->height == half : raw_square_side(half) > 0;
    if (reading->size % 2 != 0 || !fits || reading->options->raw_type || stated->type == NUMBER_F32 ||
        !is_zero_from(reading, half))
        return false;
    const int64_t within_pairs = difference(reading, (Comparison){half - 2, 1, 2, 0, 1});
    const int64_t between_pairs = difference(reading, (Comparison){half - 2, 1, 2, 1, 1});
    return within_pairs * CLEAR_MARGIN > between_pairs &&
           step_between_bytes(reading, half, 1) <= step_between_bytes(reading, half, 2);
}

/* A pixel's channels are alike if it is gray; in colour, the same channel of the next pixel is the nearest.
 */
static bool is_interleaved(const Reading *reading, int sample)
{
    const int period = CHANNELS * sample;
    const int64_t span = reading->size - period;
    const int64_t within = difference(reading, (Comparison){span, sample, period, 0, sample});
    const int64_t between = difference(reading, (Comparison){span, sample, period, 2 * sample, sample});
    if (within * CLEAR_MARGIN < between)
        return true;
    const int64_t next_pixel = step_between_bytes(reading, reading->size, CHANNELS);
    return sample == 1 && next_pixel * CLEAR_MARGIN < step_between_bytes(reading, reading->size, 1) &&
           next_pixel * CLEAR_MARGIN < step_between_bytes(reading, reading->size, 2);
}

/* Only planes of gray can be told from a map three times as tall. */
static bool is_in_planes(const Reading *reading)
{
    const int64_t plane = reading->size / CHANNELS, span = reading->size - plane;
    return difference(reading, (Comparison){span, plane, 1, 0, 1}) == 0 &&
           step_between_bytes(reading, plane, 4) > 0;
}

static bool is_one_channel(const Reading *reading, const RawShape *stated)
{
    if (stated->width)
        return reading->size % (stated->width * stated->height * CHANNELS) != 0;
    for (int sample = 1; sample <= 4; sample *= 2)
        if (reading->size % sample == 0 && raw_square_side(reading->size / sample))
            return true;
    return reading->size % CHANNELS != 0;
}

RawPacking raw_packing_of(const Reading *reading, const RawShape *stated)
{
    if (is_padded(reading, stated))
        return (RawPacking){reading->size / 2, NUMBER_U8, 1, false};
    const RawPacking plain = {reading->size, NUMBER_UNKNOWN, 1, false};
    if (is_one_channel(reading, stated))
        return plain;
    const int64_t size = reading->size / CHANNELS;
    if (is_in_planes(reading))
        return (RawPacking){size, NUMBER_UNKNOWN, CHANNELS, true};
    static const NumberType types[] = {NUMBER_U16, NUMBER_U8};
    for (int i = 0; i < COUNT_OF(types); i++) {
        const int sample = (int)number_size(types[i]);
        if ((stated->type && stated->type != types[i]) || size % sample != 0)
            continue;
        if (stated->width ? stated->width * stated->height * sample == size : is_interleaved(reading, sample))
            return (RawPacking){size, types[i], CHANNELS, false};
    }
    return plain;
}
