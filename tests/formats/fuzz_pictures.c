/* Header checks, EXIF blocks, GeoTIFF tags and terrain tiles. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    /* A signature leads to its own format, and anything else is taken for TGA. */
    fuzz_read("map.tga", bytes, size, (ReadOptions){0});
    return 0;
}
