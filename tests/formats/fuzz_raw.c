/* An input is a byte of options, a file's name up to a NUL, and then the file. */
#include "fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char *const extensions[] = {".raw", ".r16", ".r32", ".hgt"};
    const uint8_t *name_end = size > 1 ? memchr(bytes + 1, '\0', size - 1) : NULL;
    if (!name_end)
        return 0;
    char name[80];
    snprintf(name, sizeof name, "%.64s%s", (const char *)bytes + 1, extensions[bytes[0] & 3]);
    const ReadOptions options = {.byte_order = (bytes[0] >> 2 & 3) % 3,
                                 .raw_type = (bytes[0] >> 4) % NUMBER_TYPE_COUNT};
    fuzz_read(name, name_end + 1, size - (size_t)(name_end + 1 - bytes), options);
    return 0;
}
