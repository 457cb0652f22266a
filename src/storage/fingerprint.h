/* Tells a file by its bytes. Unlike file_stamp, it survives a copy, a move and a browser's storage. */
#pragma once

#include "base/progress.h"

#include <stdint.h>

/* {0} where it is not known. */
typedef struct {
    int64_t size;
    uint32_t crc;
} Fingerprint;

/* Reads the whole file; {0} if that fails or is cancelled. `progress` may be NULL. */
Fingerprint fingerprint_of(const char *path, Progress *progress);

/* False for {0}. A file of another size is not read. */
bool fingerprint_matches(Fingerprint known, const char *path, Progress *progress);
