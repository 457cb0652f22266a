/* Decodes a TIFF's tiles or strips into the raster, on as many threads as there are processors. */
#pragma once

#include "formats/codecs/tiff/tiff_handle.h"
#include "formats/map_format.h"

typedef enum {
    TIFF_INTERLEAVED, /* the raster's channels are together, in the first plane */
    TIFF_PLANES,      /* each has a plane of its own */
    TIFF_AS_RGBA,     /* palettes, YCbCr and the like: libtiff turns them into 8-bit RGBA */
} TiffPixels;

/* The raster must have begun. */
bool tiff_read_blocks(Reading *reading, TiffHandle *handle, TiffPixels pixels, Error *error);
