/* A zip file names its own members; a gzip file is taken for this tile. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_read("N45E006.hgt.gz", bytes, size, (ReadOptions){0});
    return 0;
}
