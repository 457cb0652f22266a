/* What the file of each format provides, and what it may call. Private to this folder. */
#pragma once

#include "base/progress.h"
#include "formats/map_details.h"
#include "formats/row_queue.h"
#include "platform/file.h"

/* One file being read. Its messages give the cause alone. */
typedef struct {
    const char *name;
    FILE *stream; /* at its start when a format is given it */
    int64_t size;
    const ReadOptions *options;
    Progress *progress;
    MapFile *file; /* takes notes and facts about the file; the map itself grows in `raster` */
    Raster raster;
    RowQueue rows;
} Reading;

typedef struct Writing Writing;

/* The start of a file, padded with zeros. */
enum { HEAD_SIZE = 64 };

struct MapFormat {
    const char *name;
    const char *extensions[5];
    bool is_picture;
    bool heights_only;                                    /* it has neither alpha nor an orientation */
    bool (*has_signature)(const uint8_t head[HEAD_SIZE]); /* NULL if only the extension tells */
    bool (*read)(Reading *reading, Error *error);         /* calls reading_begin, then fills the raster */
    bool (*write)(FILE *stream, const Writing *writing, Error *error); /* may be NULL */
};

extern const MapFormat format_png, format_jpeg, format_webp, format_bmp, format_tga, format_tiff, format_raw,
    format_hgt, format_asc;

/* In any case of letters. NULL if there is none. */
const MapFormat *map_format_for_extension(const char *path);

/* The format that reading would choose. NULL if there is none, or the file cannot be opened. */
const MapFormat *map_format_of_file(const char *path, const ReadOptions *options);

/* NUMBER_UNKNOWN unless it is .r8, .r16 or .r32. */
NumberType raw_type_for_extension(const char *path);

/* These two open the stream, if they succeed. */
bool reading_open(Reading *reading, const char *path, Error *error);
bool reading_open_memory(Reading *reading, const char *name, const uint8_t *bytes, size_t size, Error *error);

/* Finds the format and has it fill the raster. Free the raster even if this fails. */
bool reading_decode(Reading *reading, Error *error);

/* raster_begin, after the options have had their say. */
bool reading_begin(Reading *reading, RasterLayout layout, Error *error);

/* Room for stored row `y`, which reaches the raster if it is filled before the next is asked for. */
void *reading_row(Reading *reading, int y);

/* reading_begin, then the whole of a file that holds nothing but its rows. */
bool reading_bare_rows(Reading *reading, RasterLayout layout, Error *error);

/* Whether all `size` bytes at `offset` were there. */
bool reading_bytes_at(const Reading *reading, int64_t offset, void *bytes, size_t size);

static inline bool fail_cut_off(Error *error)
{
    return fail(error, "is cut off: the file ends before its last cell");
}
