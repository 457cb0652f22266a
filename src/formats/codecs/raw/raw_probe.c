#include "formats/codecs/raw/raw_probe.h"

#include "base/memory.h"
#include "base/random.h"

#include <math.h>

enum {
    EXCERPT_SIZE = 1 << 19, /* two of the longest rows of floats */
    ALIGNMENT = 8,          /* suits a sample of any type */
    PAIRS = 4096,           /* looked at for one measure */
};

static bool read_excerpt(const Reading *reading, RawPacking packing, int64_t offset, uint8_t *bytes,
                         size_t size)
{
    if (packing.channels == 1 || packing.in_planes)
        return reading_bytes_at(reading, offset, bytes, size);
    const size_t channels = (size_t)packing.channels, sample = number_size(packing.type);
    uint8_t *pixels = allocate(size, channels);
    const bool ok = reading_bytes_at(reading, offset * packing.channels, pixels, size * channels);
    for (size_t i = 0; i < size; i++)
        bytes[i] = pixels[i / sample * sample * channels + i % sample];
    free(pixels);
    return ok;
}

bool raw_probe_init(RawProbe *probe, const Reading *reading, RawPacking packing, Error *error)
{
    const bool whole = packing.size <= (int64_t)PROBE_MAX_EXCERPTS * EXCERPT_SIZE;
    *probe = (RawProbe){.count = whole ? 1 : PROBE_MAX_EXCERPTS, .size = whole ? packing.size : EXCERPT_SIZE};
    probe->bytes = allocate((size_t)probe->count, (size_t)probe->size);
    const int64_t gap = (packing.size - probe->count * probe->size) / (probe->count + 1);
    for (int i = 0; i < probe->count; i++) {
        probe->offsets[i] = (gap + i * (gap + probe->size)) / ALIGNMENT * ALIGNMENT;
        if (!read_excerpt(reading, packing, probe->offsets[i], probe->bytes + i * probe->size,
                          (size_t)probe->size))
            return fail_cut_off(error);
    }
    return true;
}

void raw_probe_free(RawProbe *probe)
{
    free(probe->bytes);
    *probe = (RawProbe){0};
}

static int64_t sample_size(const RawProbe *probe)
{
    return (int64_t)number_size(probe->type);
}

/* Floats too are taken as whole numbers: close values have close bits, and all types can be compared. */
static uint64_t bits_at(const RawProbe *probe, int excerpt, int64_t index)
{
    const int64_t size = sample_size(probe);
    const uint8_t *bytes = probe->bytes + excerpt * probe->size + index * size;
    uint64_t bits = 0;
    for (int64_t i = 0; i < size; i++)
        bits = bits << 8 | bytes[probe->big_endian ? i : size - 1 - i];
    return bits;
}

/* A float with its bytes the wrong way round is usually next to nothing. */
static bool is_vanishing(const RawProbe *probe, uint64_t bits)
{
    const uint64_t sign = (uint64_t)1 << (8 * sample_size(probe) - 1), magnitude = bits & ~sign;
    return number_kind(probe->type) == NUMBER_FLOATING && magnitude != 0 && magnitude < sign / 64;
}

static double step_bits(const RawProbe *probe, int excerpt, int64_t index, int64_t lag)
{
    const uint64_t from = bits_at(probe, excerpt, index), to = bits_at(probe, excerpt, index + lag);
    if (from != to && (is_vanishing(probe, from) || is_vanishing(probe, to)))
        return 8 * (double)sample_size(probe);
    return log2(1 + (double)(from < to ? to - from : from - to));
}

double raw_probe_roughness(const RawProbe *probe, int64_t lag)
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

double raw_probe_row_ends(const RawProbe *probe, int64_t width)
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

bool raw_probe_bytes_doubled(const RawProbe *probe)
{
    for (int64_t i = 0; i + 1 < probe->count * probe->size; i += 2)
        if (probe->bytes[i] != probe->bytes[i + 1])
            return false;
    return true;
}

bool raw_probe_looks_signed(const RawProbe *probe)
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
