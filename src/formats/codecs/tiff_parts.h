/* What tiff.c builds on: libtiff on a stream and parallel decoding (tiff_decode.c), and GeoTIFF's tags
 * (geotiff.c). */
#pragma once

#include "formats/map_format.h"

#include <tiffio.h>

/* libtiff on a FILE, with its messages captured. Several threads may read one stream, each through its own
 * handle. Must not move while it is open. */
typedef struct {
    TIFF *tiff;
    FILE *stream;
    int64_t position, size;
    int64_t written_to; /* where the stream is, if the last thing done to it was a write; otherwise -1 */
    bool cut_off;       /* a read went past the end of the file */
    Error cause;        /* libtiff's first error, or "" */
} TiffHandle;

/* `mode` is TIFFOpen's. Closing is safe whether or not this succeeds. */
bool tiff_open(TiffHandle *handle, FILE *stream, int64_t size, const char *mode, Error *error);
void tiff_close(TiffHandle *handle);

/* Sets the error from the last failure of libtiff, and returns false. */
bool tiff_fail(const TiffHandle *handle, Error *error);

typedef enum {
    TIFF_INTERLEAVED, /* the raster's channels are together, in the first plane */
    TIFF_PLANES,      /* each has a plane of its own */
    TIFF_AS_RGBA,     /* palettes, YCbCr and the like: libtiff turns them into 8-bit RGBA */
} TiffPixels;

/* Decodes the tiles or strips into the raster, which must have begun, on several threads. */
bool tiff_read_blocks(MapReader *reader, TiffHandle *handle, TiffPixels pixels, Error *error);

/* Reads the georeference and the ground record. Returns whether the heights are metres above sea level. */
bool geotiff_read(TIFF *tiff, Georeference *place, GroundRecord *record);
bool geotiff_read_no_data(TIFF *tiff, double *no_data); /* false if there is no such tag */

/* `no_data` may be NULL. False if libtiff refuses a tag. */
bool geotiff_write(TIFF *tiff, const Georeference *place, const GroundRecord *record, const double *no_data);
