/* OpenEXR, PGM and NumPy, each by its signature. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_read("map.npy", bytes, size, (ReadOptions){0});
    return 0;
}
