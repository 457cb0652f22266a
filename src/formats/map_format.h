/* What the file of each format provides, and what it may call. Private to this folder. */
#pragma once

#include "base/geometry.h"
#include "base/progress.h"
#include "formats/archive.h"
#include "formats/map_details.h"
#include "formats/row_queue.h"
#include "formats/sidecars.h"
#include "platform/file.h"

/* One file being read. Its messages give the cause alone. */
typedef struct {
    const char *name; /* of the map itself, even when that is in an archive */
    const char *path; /* of the file on disk; NULL for one in memory */
    Inputs *inputs;   /* lists that, and each file beside it that is read */
    Archive *archive; /* these three are for a map that is in an archive */
    FILE *packed;
    ArchiveMember member;
    FILE *stream; /* at its start when a format is given it */
    int64_t size;
    const ReadOptions *options;
    Progress *progress;
    MapFile *file; /* takes notes and facts about the file; the map itself grows in `raster` */
    AuxFacts aux;
    GroundRecord record;
    bool says_metres;      /* the format or its tags call the heights metres above the sea */
    const char *gdal_name; /* what a format that is left to GDAL seems to be, or NULL */
    bool header_only;      /* stop at reading_begin */
    bool at_any_cost;      /* but get that far, even by unpacking the map or running GDAL */
    bool too_large, located, has_header;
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
    format_hgt, format_asc, format_exr, format_pgm, format_npy, format_gdal;

/* In any case of letters. NULL if there is none. */
const MapFormat *map_format_for_extension(const char *path);

/* By the options, the content and the name. What is not known is left to GDAL. */
const MapFormat *map_format_identify(Reading *reading, Error *error);

/* Whether the extension is that of a map, packed or not. */
bool map_format_is_listed(const char *path);

/* NUMBER_UNKNOWN unless it is .r8, .r16 or .r32. */
NumberType raw_type_for_extension(const char *path);

/* Whether reading this RAW file with no options would find that shape. */
bool raw_shape_is_evident(const char *path, Size size, NumberType type, bool big_endian);

/* heightmap_check_size, for a reader that cannot wait for reading_begin. */
bool reading_check_size(Reading *reading, int64_t width, int64_t height, Error *error);

/* The file of this name beside the map, on disk or in its archive. NULL if there is none. */
FILE *reading_open_neighbour(const Reading *reading, const char *name, int64_t *size);

/* Fills `aux` from NAME.aux.xml. */
void reading_load_aux(Reading *reading);

/* Completes the file's place from the files beside it. For a reader that cannot wait for reading_begin. */
void reading_locate(Reading *reading);

/* raster_begin, after the options and the map's place have had their say. */
bool reading_begin(Reading *reading, RasterLayout layout, Error *error);

/* Room for stored row `y`, which reaches the raster if it is filled before the next is asked for. */
void *reading_row(Reading *reading, int y);

/* reading_begin, then rows that follow each other from `offset` on. */
bool reading_bare_rows(Reading *reading, RasterLayout layout, int64_t offset, Error *error);

/* Whether all `size` bytes at `offset` were there. */
bool reading_bytes_at(const Reading *reading, int64_t offset, void *bytes, size_t size);

/* As file_read_text, for a stream. */
char *read_whole_text(FILE *stream, size_t size, Error *error);

static inline bool fail_cut_off(Error *error)
{
    return fail(error, "is cut off: the file ends before its last cell");
}
