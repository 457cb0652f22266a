/* libtiff on a stream, with its messages caught. Several handles may read one stream from several threads. */
#pragma once

#include "base/error.h"

#include <stdint.h>
#include <stdio.h>
#include <tiffio.h>

/* Must not move while it is open. */
typedef struct {
    TIFF *tiff;
    FILE *stream;
    int64_t position, size;
    bool cut_off; /* something was asked for that lies past the end */
    Error cause;  /* libtiff's first error, or "" */
} TiffHandle;

/* `mode` is TIFFOpen's. Closing is safe whether or not this succeeds. */
bool tiff_open(TiffHandle *handle, FILE *stream, int64_t size, const char *mode, Error *error);
void tiff_close(TiffHandle *handle);

/* Says why the last call to libtiff failed, and returns false. */
bool tiff_fail(const TiffHandle *handle, Error *error);
