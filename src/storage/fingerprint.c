#include "storage/fingerprint.h"

#include "base/memory.h"
#include "platform/file.h"

#include <libdeflate.h>

enum { BLOCK_BYTES = 1 << 18, ANY_SIZE = -1 };

static Fingerprint read_if_sized(const char *path, int64_t wanted_size, Progress *progress)
{
    Error unknown;
    int64_t size;
    FILE *stream = file_open(path, NOT_AN_INPUT, &size, &unknown);
    if (!stream)
        return (Fingerprint){0};
    Fingerprint print = {0};
    uint8_t *block = allocate(BLOCK_BYTES, 1);
    bool going = wanted_size == ANY_SIZE || size == wanted_size;
    while (going && print.size < size) {
        const size_t count = fread(block, 1, BLOCK_BYTES, stream);
        print.crc = libdeflate_crc32(print.crc, block, count);
        print.size += (int64_t)count;
        going = count == BLOCK_BYTES && progress_report(progress, (double)print.size, (double)size, &unknown);
    }
    free(block);
    fclose(stream);
    return print.size == size ? print : (Fingerprint){0};
}

Fingerprint fingerprint_of(const char *path, Progress *progress)
{
    return read_if_sized(path, ANY_SIZE, progress);
}

bool fingerprint_matches(Fingerprint known, const char *path, Progress *progress)
{
    const Fingerprint found = read_if_sized(path, known.size, progress);
    return known.size > 0 && found.size == known.size && found.crc == known.crc;
}
