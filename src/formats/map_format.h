/* The interface between the formats in codecs/ and the code that reads and writes maps. Error messages here
 * do not name the file. */
#pragma once

#include "formats/archive.h"
#include "formats/map_request.h"
#include "formats/raster.h"
#include "formats/sidecars.h"

/* One file being read. */
typedef struct {
    const char *name; /* of the map, even inside an archive */
    const char *path; /* of the file on disk; NULL for one in memory */
    Inputs *inputs;   /* collects that path and each sidecar that is read */
    FILE *stream;     /* at offset 0 when a format's `read` is called */
    int64_t size;
    const ReadOptions *options;
    Progress *progress;

    /* For a map inside an archive. */
    Archive *archive;
    FILE *packed;
    ArchiveMember member;

    bool header_only;  /* stop at reader_begin, and decode no pixels */
    bool force_header; /* get the header even if that means unpacking the map or running GDAL */
    MapRequest request;

    /* Results. */
    CellRect needed;                /* a format may leave other cells unread, unless this is empty */
    bool has_skipped;               /* and it did */
    bool in_bands;                  /* the rows go to the request's BandTaker; `has_skipped` is set too */
    atomic_bool has_given_up_bands; /* so the format may stop, since the map will be read again */
    atomic_size_t padded_edge_cells;
    MapFile *file; /* notes and metadata; the heights go to `raster` */
    Raster raster;
    RowQueue rows;
    AuxMetadata aux;
    GroundRecord record;
    bool is_elevation;     /* the format or its tags give metres above sea level */
    const char *gdal_name; /* the likely name of a format that is left to GDAL, or NULL */
    bool too_large, located, has_header;
} MapReader;

/* One file being written: how its heights become stored numbers. */
typedef struct {
    const MapFile *file;
    const MapFormat *format;
    NumberType type;
    bool big_endian;                    /* for RAW; other formats fix their own order */
    double scale, offset;               /* a stored number is height * scale + offset */
    double stated_scale, stated_offset; /* what the file tells its readers to apply, as in a Georeference */
    bool flip_y;

    int channels;
    bool colour, alpha;         /* as in a RasterLayout. A missing cell's alpha is 0 */
    const StoredPixels *source; /* the original numbers, for unedited cells; may be NULL */
    double gain;                /* multiplies them, as when 8 bits are widened to 16 */

    bool has_no_data; /* the file declares `missing` as its no-data value */
    double missing;   /* what a missing cell is stored as */

    GroundRecord record;

    double *numbers; /* buffers for one row, before and after it is encoded */
    uint8_t *row;
    FILE *disk_file; /* the stream, if it will be kept as a file; or NULL */
} MapWriter;

/* Signatures are tested on this much of a file, padded with zeros. */
enum { HEAD_SIZE = 64 };

typedef struct {
    const char *name; /* with its dot */
    NumberType type;  /* what converting to it writes. If unknown: u16, or u8 on request */
} MapExtension;

/* Where a written file keeps the map's georeference. */
typedef enum { LOCATION_LOST, LOCATION_IN_TAGS, LOCATION_IN_SIDECARS } LocationStorage;

/* Only `name`, `extensions` and `read` are required. */
struct MapFormat {
    const char *name;
    MapExtension extensions[5]; /* ends with an empty one */

    bool (*has_signature)(const uint8_t head[HEAD_SIZE]); /* NULL if only the extension identifies it */
    bool (*read)(MapReader *reader, Error *error);        /* calls reader_begin, then fills the raster */
    bool (*write)(FILE *stream, const MapWriter *writer, Error *error); /* writes each writer_row */

    /* For a file with our extension but not our signature: the GDAL format that it really is, or NULL. */
    const char *(*gdal_alias)(const MapReader *reader, const uint8_t head[HEAD_SIZE]);

    bool is_picture;   /* it can be read as a Picture, and may have a world file */
    bool heights_only; /* it has no alpha and no orientation */
    bool is_raw;       /* it does not state its size, type or byte order; the --raw options apply */

    /* What a written file holds, beyond one channel of heights. */
    LocationStorage location;
    bool holds_rgba;     /* colour and alpha */
    bool holds_bands;    /* any number of channels */
    bool holds_any_type; /* so a save keeps the source's number type */
    bool holds_scale;    /* tags for the scale and offset of its numbers */
    bool holds_no_data;  /* a tag for the no-data value */
    bool floats_only;    /* missing cells are NaN, and opaque is 1 */

    /* These let a bad file in an archive be refused before it is unpacked. */
    bool has_short_header; /* a valid header always fits in the first bytes */
    bool is_text;
    bool length_gives_shape; /* so the header can be had without unpacking */
    int max_cell_size;       /* in bytes, for a format with no header */
    uint64_t (*min_file_size)(const uint8_t head[HEAD_SIZE]);
};

/* Each entry is a `const MapFormat format_NAME` in codecs/. Messages list extensions in this order. */
#define MAP_FORMATS(X) X(png) X(tiff) X(exr) X(raw) X(jpeg) X(webp) X(bmp) X(tga) X(hgt) X(asc) X(pgm) X(npy)

#define DECLARE_FORMAT(name) extern const MapFormat format_##name;
MAP_FORMATS(DECLARE_FORMAT)
#undef DECLARE_FORMAT

/* Reads every other file, through GDAL's programs. */
extern const MapFormat format_gdal;

/* map_format.c: lookups. Extensions match in either case, and NULL means no match. */

const MapFormat *map_format_for_extension(const char *path);
const MapFormat *map_format_for_signature(const uint8_t head[HEAD_SIZE]);
NumberType map_extension_type(const char *path);

/* Checks that the extension can be written, at `bits` bits a sample unless that is 0. Messages name the file.
 */
bool map_format_check_writable(const char *path, int bits, Error *error);

/* Names one of GDAL's formats, as in "netCDF", by `head` (which may be NULL) or else by the extension. */
const char *gdal_format_name(const char *path, const uint8_t *head);

/* Whether the extension is one of GDAL's that nearly always holds a map. */
bool gdal_extension_is_map(const char *path);

/* decoding.c: runs a reader. If opening succeeds, close it. */

bool reader_open(MapReader *reader, const char *path, Inputs *inputs, Error *error);
bool reader_open_memory(MapReader *reader, const char *name, const uint8_t *bytes, size_t size, Error *error);
void reader_close(MapReader *reader);

/* Fills the raster. With `header_only` it always returns false, having found the format; it also finds the
 * layout and location of a picture outside an archive, or with `force_header` of any map. */
bool reader_decode(MapReader *reader, Error *error);

/* reader.c: the steps of a format's `read`. */

/* Applies the options and the sidecars to the layout, then allocates the raster. */
bool reader_begin(MapReader *reader, RasterLayout layout, Error *error);

/* Two parts of reader_begin, for a format that needs them sooner: the size limit, and completing the
 * georeference from the sidecars. */
bool reader_check_size(MapReader *reader, int64_t width, int64_t height, Error *error);
void reader_locate(MapReader *reader);

/* After reader_begin, a format may offer to hand the rows over in bands, and leave the raster empty. If that
 * is accepted, it decodes each into a raster_begin_band, which it gives to the second function. */
bool reader_offer_bands(MapReader *reader);
void reader_hand_over(MapReader *reader, Raster *band, int rows);

/* Returns a buffer for stored row `y`. Fill it before asking for the next. */
void *reader_row(MapReader *reader, int y);

/* reader_begin, then reads uncompressed rows from `offset` on. */
bool reader_read_rows(MapReader *reader, RasterLayout layout, int64_t offset, Error *error);

/* False unless all `size` bytes were there. */
bool reader_bytes_at(const MapReader *reader, int64_t offset, void *bytes, size_t size);

/* Opens a file beside the map, on disk or in its archive. NULL if there is none. */
FILE *reader_open_sidecar(const MapReader *reader, const char *name, int64_t *size);

/* Fills `aux` from NAME.aux.xml. */
void reader_load_aux(MapReader *reader);

/* Like file_read_text, for a stream. */
char *read_whole_text(FILE *stream, size_t size, Error *error);

static inline bool fail_cut_off(Error *error)
{
    return fail(error, "is cut off: the file ends before its last cell");
}

/* writer.c: the data for a format's `write`. */

/* Encodes stored row `y`. The buffer is valid until the next call. */
uint8_t *writer_row(const MapWriter *writer, int y, bool big_endian);

/* The georeference of the rows as they are written, with their scale and offset. */
Georeference writer_place(const MapWriter *writer);

/* The ground record for the file. It omits what the georeference says, if the file keeps that. */
GroundRecord writer_record(const MapWriter *writer, bool keeps_place);

/* The lowest level of u8 or u16 that no cell is stored as, or -1. */
int writer_unused_level(const MapWriter *writer);

/* Whether reading the file would give back every height, with none rounded or clamped. The gain must be 1. */
bool writer_is_exact(const MapWriter *writer);

/* Whether reading this RAW file with no options would guess that shape. */
bool raw_shape_is_evident(const char *path, Size size, NumberType type, bool big_endian);
