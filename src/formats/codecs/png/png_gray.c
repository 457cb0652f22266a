#include "formats/codecs/png/png_gray.h"

#include "base/maths.h"
#include "base/memory.h"
#include "platform/jobs.h"
#include "platform/pages.h"

#include <libdeflate.h>
#include <png.h>
#include <string.h>

enum { FEWEST_CELLS = 1 << 16, BYTES_WORTH_A_THREAD = 1 << 20, WORD = 4, MOST_PIXEL_BYTES = 2 };

static size_t pitch_of(const Raster *raster)
{
    return (size_t)raster->layout.width * raster_pixel_size(&raster->layout);
}

/* Joins the IDAT chunks. Gives their size, or 0 unless they are sound, fit, and end the file. */
static size_t gather(const Reading *reading, int64_t offset, uint8_t *packed, size_t room)
{
    uint8_t head[2 * WORD];
    for (size_t size = 0; reading_bytes_at(reading, offset, head, sizeof head);) {
        const uint8_t *name = head + WORD;
        const size_t length = png_get_uint_32(head);
        uint8_t *data = packed + size;
        if (room - size < WORD || length > room - size - WORD ||
            !reading_bytes_at(reading, offset + (int64_t)sizeof head, data, length + WORD) ||
            libdeflate_crc32(libdeflate_crc32(0, name, WORD), data, length) != png_get_uint_32(data + length))
            break;
        if (memcmp(name, "IEND", WORD) == 0)
            return size;
        size += memcmp(name, "IDAT", WORD) == 0 ? length : 0;
        offset += (int64_t)(sizeof head + length + WORD);
    }
    return 0;
}

typedef struct {
    uint8_t *packed, *filtered;
    size_t packed_size, size;
    bool ok;
} Inflation;

/* Inflating cannot be shared out, so a second core gets the memory ready ahead of it. */
static void inflate_or_prefault(void *shared, int part)
{
    Inflation *job = shared;
    if (part == 1) {
        pages_prefault(job->filtered, job->size);
        pages_prefault(job->packed, (size_t)(job->filtered - job->packed));
        return;
    }
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    job->ok = inflater && libdeflate_zlib_decompress(inflater, job->packed, job->packed_size, job->filtered,
                                                     job->size, NULL) == LIBDEFLATE_SUCCESS;
    libdeflate_free_decompressor(inflater);
}

/* The packed bytes go at the start of the memory and the filtered rows at its end. Heights are at least
 * twice as large, so as they fill it from the start they never catch up with the rows that are left. */
const uint8_t *png_gray_inflate(Reading *reading, int64_t offset)
{
    const Raster *raster = &reading->raster;
    const size_t cells = heightmap_cells(&raster->map), line = 1 + pitch_of(raster);
    if (cells < FEWEST_CELLS || raster->layout.orientation > ORIENTATION_UPRIGHT)
        return NULL;
    const size_t size = line * (size_t)raster->layout.height, room = cells * sizeof(float) - size;
    uint8_t *packed = raster_memory(raster), *filtered = packed + room;
    Inflation job = {packed, filtered, gather(reading, offset, packed, room), size, false};
    parallel_for(job.packed_size >= BYTES_WORTH_A_THREAD ? 2 : 1, inflate_or_prefault, &job);
    bool ok = job.ok;
    for (size_t at = 0; ok && at < size; at += line)
        ok = filtered[at] < PNG_FILTER_VALUE_LAST;
    return ok ? filtered : NULL;
}

/* Written with a mask, because a compiler turns ?: into a branch that noisy ground mispredicts. */
static inline int if_at_most(int value, int limit, int chosen, int otherwise)
{
    return otherwise + ((chosen - otherwise) & ((value - limit - 1) >> 31));
}

/* Whichever of the three is nearest to left + above - corner. */
static inline int paeth(int left, int above, int corner)
{
    const int threshold = 3 * corner - above - left, low = min_int(left, above), high = left + above - low;
    return if_at_most(threshold, low, high, if_at_most(high, threshold, low, corner));
}

static inline int predict(int filter, int left, int above, int corner)
{
    switch (filter) {
    case PNG_FILTER_VALUE_SUB:
        return left;
    case PNG_FILTER_VALUE_UP:
        return above;
    case PNG_FILTER_VALUE_AVG:
        return (left + above) / 2;
    case PNG_FILTER_VALUE_PAETH:
        return paeth(left, above, corner);
    default:
        return 0;
    }
}

/* Turns the row above into this one. */
static inline void unfilter(uint8_t *restrict row, const uint8_t *restrict line, size_t pitch,
                            size_t pixel_size, int filter)
{
    int left[MOST_PIXEL_BYTES] = {0}, corner[MOST_PIXEL_BYTES] = {0};
    for (size_t at = 0; at < pitch; at += pixel_size) {
        for (size_t byte = 0; byte < pixel_size; byte++) {
            const int above = row[at + byte];
            left[byte] = row[at + byte] =
                (uint8_t)(line[at + byte] + predict(filter, left[byte], above, corner[byte]));
            corner[byte] = above;
        }
    }
}

bool png_gray_put_rows(Reading *reading, const uint8_t *filtered, Error *error)
{
    const RasterLayout *layout = &reading->raster.layout;
    const size_t pitch = pitch_of(&reading->raster);
    uint8_t *row = allocate(pitch, 1);
    bool ok = true;
    for (int y = 0; ok && y < layout->height; y++, filtered += 1 + pitch) {
        /* The usual and slowest case gets a loop of its own. */
        if (layout->type == NUMBER_U16 && *filtered == PNG_FILTER_VALUE_PAETH)
            unfilter(row, filtered + 1, pitch, 2, PNG_FILTER_VALUE_PAETH);
        else if (layout->type == NUMBER_U16)
            unfilter(row, filtered + 1, pitch, 2, *filtered);
        else
            unfilter(row, filtered + 1, pitch, 1, *filtered);
        memcpy(reading_row(reading, y), row, pitch);
        ok = progress_report(reading->progress, y, (double)layout->height, error);
    }
    free(row);
    return ok;
}
