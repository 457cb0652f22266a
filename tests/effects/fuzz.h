/* What the libFuzzer targets share. */
#pragma once

#include "base/memory.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Owned. */
static inline char *fuzz_text(const uint8_t *bytes, size_t size)
{
    return memcpy(allocate(size + 1, 1), bytes, size);
}
