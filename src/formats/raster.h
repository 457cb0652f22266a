/* Where every decoder puts its pixels, a run at a time, and where they become heights or colours. */
#pragma once

#include "formats/stored_pixels.h"
#include "terrain/heightmap.h"

#include <stdatomic.h>

enum { RASTER_MAX_CHANNELS = 256 };
enum {
    ORIENTATION_UPRIGHT = 1,
    ORIENTATION_MIRRORED,
    ORIENTATION_HALF_TURN,
    ORIENTATION_BOTTOM_UP,
    ORIENTATION_BY_COLUMNS
};

/* The pixels as the file stores them. */
typedef struct {
    int64_t width, height;
    NumberType type;
    bool big_endian;
    int channels;    /* gray, or red, green and blue; then any others */
    bool colour;     /* unless they are 8- or 16-bit levels, red alone is the height */
    bool padded;     /* the last channel means nothing */
    bool alpha;      /* it is the channel that follows the gray or the blue */
    int orientation; /* 1 to 8, as in EXIF and TIFF; anything else is upright */
    float white;     /* the level of full brightness, where that is less than the type's greatest; or 0 */
    bool has_no_data;
    double no_data; /* without one, -32768 is missing */
} RasterLayout;

/* `count` pixels of stored row `y`: those in columns x, x + step, x + 2 * step... */
typedef struct {
    int x, y, count, step;
} Run;

typedef struct {
    bool keep_pixels, keep_stored, ignore_alpha; /* set before raster_begin */
    RasterLayout layout;
    Heightmap map;        /* upright. With `keep_pixels`, only its size is set */
    StoredPixels *stored; /* owned; with `keep_stored` alone */
    Rgba *pixels;         /* owned; with `keep_pixels` alone */

    atomic_size_t transparent; /* cells that are missing for their alpha */
    atomic_size_t untagged;    /* cells that are missing for an absurd value that no tag declares */
    atomic_bool tinted;        /* some pixel's red, green and blue differ */
    atomic_bool colourful;     /* by more than a gray picture's noise */
    atomic_bool gray_runs, partly_transparent;
} Raster;

/* Refuses sizes past the limits before it allocates. Free the raster even if this fails. */
bool raster_begin(Raster *raster, RasterLayout layout, Error *error);
void raster_free(Raster *raster);

/* Whether the pixels are colours that can be shown. */
bool raster_has_colours(const RasterLayout *layout);

size_t raster_pixel_size(const RasterLayout *layout); /* in bytes */

/* Threads may put different cells at once. */
void raster_put(Raster *raster, Run run, const void *pixels);
void raster_put_no_data(Raster *raster, Run run); /* or zeros, if there is no such value */

/* The raster's own 4 bytes a cell. An upright RGBA picture may be decoded there, and put from there. */
uint8_t *raster_memory(const Raster *raster);

/* After the last run: completes the map's colours, or drops them if the picture is gray. */
void raster_settle_colours(Raster *raster, bool keep_gray);
