/* The target of every decoder: it takes runs of pixels in the file's layout, and turns them into heights or
 * RGBA. */
#pragma once

#include "formats/glimpse.h"
#include "formats/numbers.h"
#include "platform/jobs.h"
#include "terrain/heightmap.h"

enum { RASTER_MAX_CHANNELS = 256 };

/* EXIF's and TIFF's codes. From ORIENTATION_BY_COLUMNS on, rows and columns are swapped. */
enum {
    ORIENTATION_UPRIGHT = 1,
    ORIENTATION_MIRRORED,
    ORIENTATION_HALF_TURN,
    ORIENTATION_BOTTOM_UP,
    ORIENTATION_BY_COLUMNS,
    ORIENTATION_LAST = 8
};

bool orientation_is_transposed(int orientation);

/* The orientation tag of an EXIF block that starts at its byte-order mark, or 0 if there is none. */
int exif_orientation(const uint8_t *block, size_t size);

/* The pixels as the file stores them. */
typedef struct {
    int64_t width, height;
    NumberType type;
    bool big_endian;
    int channels;    /* gray, or red, green and blue; then any others */
    bool colour;     /* RGB. Only u8 and u16 are shown as colours; otherwise red is the height */
    bool padded;     /* the last channel is unused */
    bool alpha;      /* alpha follows the gray or the blue */
    int orientation; /* an unknown code counts as upright */
    float white;     /* the level of white if it is below the type's maximum, else 0 */
    bool has_no_data;
    double no_data; /* if there is none, -32768 is missing */
} RasterLayout;

/* `count` pixels of stored row `y`: those in columns x, x + step, x + 2 * step... */
typedef struct {
    int x, y, count, step;
} Run;

typedef struct {
    bool as_picture, keep_stored, ignore_alpha; /* the caller sets these before raster_begin */
    RasterLayout layout;
    Heightmap map;        /* upright; only its size is set if `as_picture` */
    StoredPixels *stored; /* owned; NULL unless `keep_stored` */
    Rgba *pixels;         /* owned; NULL unless `as_picture` */
    Glimpse *glimpse;     /* borrowed: it gets its share of each run; may be NULL */
    int top;              /* in a band, the stored row that is the first of `map` */

    atomic_size_t transparent; /* cells missing because their alpha is 0 */
    atomic_size_t untagged;    /* cells missing because of an extreme value that no tag declares */
    atomic_bool tinted;        /* some pixel's red, green and blue differ */
    atomic_bool colourful;     /* and by more than the noise of a gray picture */
    atomic_bool gray_runs;     /* some runs were gray, and their colours were left unwritten */
    atomic_bool partly_transparent;
} Raster;

/* Checks the size, then allocates. Free the raster even if this fails. */
bool raster_begin(Raster *raster, RasterLayout layout, Error *error);
void raster_free(Raster *raster);

/* A raster for so many rows of an upright map of one channel, to be used for one `top` after another. */
bool raster_begin_band(Raster *band, const Raster *whole, int rows, Error *error);

/* Whether the pixels are colours that can be shown. */
bool raster_has_colours(const RasterLayout *layout);

size_t raster_pixel_size(const RasterLayout *layout); /* in bytes */

/* Several threads may put different cells at once. */
void raster_put(Raster *raster, Run run, const void *pixels);
void raster_put_no_data(Raster *raster, Run run); /* or zeros, if there is no such value */

/* The raster's 4 bytes a cell, as scratch space: an upright RGBA picture can be decoded there in place. */
uint8_t *raster_memory(const Raster *raster);

/* Call after the last run. Completes the map's colours, or frees them if the picture is gray. */
void raster_finish_colours(Raster *raster, bool keep_gray);

typedef struct {
    uint8_t *pixels; /* owned, as is `runs` */
    Run *runs;
    int count;
} RowBatch;

/* Carries rows from a single-threaded decoder to the raster. For a large map a background task converts them,
 * so the decoder waits neither for that nor for page faults. Starts as {0}, and must not move once in use. */
typedef struct {
    Raster *raster;
    size_t pitch;
    int batch_rows;
    bool in_background;
    RowBatch filling, draining; /* the decoder's and the task's; they swap when the first is full */
    Task task;
} RowQueue;

/* Returns a buffer for one stored row. Fill it before the next call to either function. */
void *row_queue_next(RowQueue *queue, Raster *raster, Run run);

/* Waits until every row is in the raster, and resets the queue. */
void row_queue_finish(RowQueue *queue);
