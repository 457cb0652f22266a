#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_read("map.asc", bytes, size, (ReadOptions){0});
    return 0;
}
