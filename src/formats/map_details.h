/* What a reader is told about a map's file, and what it finds out. formats/map_file.h does the reading. */
#pragma once

#include "base/error.h"
#include "formats/georeference.h"
#include "formats/ground_record.h"
#include "formats/numbers.h"
#include "formats/stored_pixels.h"
#include "terrain/heightmap.h"

typedef enum { ORDER_GUESS, ORDER_LITTLE, ORDER_BIG } ByteOrder;

/* How a colour picture's pixels stand for heights. */
typedef enum { ENCODING_GUESS, ENCODING_VALUE, ENCODING_TERRARIUM, ENCODING_TERRAIN_RGB } ColourEncoding;

/* Overrides for what a reader would guess. {0} guesses everything. */
typedef struct {
    bool invert; /* dark is high: 8- and 16-bit heights become white - height, the others -height */
    bool ignore_alpha, ignore_orientation;
    bool has_no_data;
    float no_data; /* the stored value that marks a missing cell; NaN for none */
    ColourEncoding encoding;
    int raw_width, raw_height;
    NumberType raw_type;
    ByteOrder byte_order;
} ReadOptions;

typedef struct MapFormat MapFormat;

enum { MAP_MAX_NOTES = 16, MAP_NOTE_SIZE = 256 };

/* What a file can hold beside its heights and its place. */
typedef enum {
    EXTRA_BANDS = 1 << 0,
    EXTRA_UNREAD_BANDS = 1 << 1,
    EXTRA_COLOURS = 1 << 2,
    EXTRA_PARTIAL_ALPHA = 1 << 3,
    EXTRA_DIGITS = 1 << 4, /* numbers that a float does not hold */
    EXTRA_COLOUR_TABLE = 1 << 5,
} Extra;

/* Bits of one mask: what has been done to the heights since they were read. */
typedef enum {
    ALTERED_BY_DESPIKING = 1 << 0,
    ALTERED_BY_FILLING = 1 << 1,
    ALTERED_BY_RESAMPLING = 1 << 2,
    ALTERED_BY_EROSION = 1 << 3,
} Alteration;

/* Where a cropped or resized map lies on the grid that was read. {0} if it is that grid. */
typedef struct {
    Size size;
    double corner[2], step[2]; /* in that grid's cells, east and south */
} SourceGrid;

/* A map, with what it takes to describe its file and to write one like it. Copy it with map_file_copy. */
typedef struct {
    Heightmap map;
    const MapFormat *format; /* NULL when the map came from no file */
    NumberType stored_as;
    bool big_endian;
    bool inverted; /* then a height is `pivot` minus what the file gives */
    float pivot;
    float white; /* the stored level of full brightness, where that is less than the type's greatest; or 0 */
    double scale, offset; /* the file gives stored * scale + offset; both are 0 if it gives what it stores */
    double no_data;       /* the stored value that marked missing cells, or NaN */
    Georeference place;
    SourceGrid source;
    unsigned alterations; /* each Alteration */
    MapLook look;
    StoredPixels *stored;   /* a share of them; NULL where the heights say everything */
    bool has_world_file;    /* a picture whose place is in the files beside it */
    unsigned extras;        /* each Extra that the source had, whether or not `stored` still has it */
    char gdal_driver[24];   /* "" unless GDAL read it */
    char raw_extension[32]; /* for a plain RAW file: its extension, led by its shape if that was a guess */

    int note_count;
    char notes[MAP_MAX_NOTES][MAP_NOTE_SIZE]; /* a sentence for each guess */
    int note_hint_lengths[MAP_MAX_NOTES];     /* of each one's end that names its option; or 0 */

    float visible_step; /* the least change of height that shows on screen, which a save must keep; or 0 */
} MapFile;

static inline bool map_file_is_scaled(const MapFile *file)
{
    return file->scale != 0;
}

/* The height that a stored number stands for. */
static inline float map_file_height_of(const MapFile *file, double stored)
{
    const float given = (float)(map_file_is_scaled(file) ? stored * file->scale + file->offset : stored);
    return file->inverted ? file->pivot - given : given;
}

PRINTF_LIKE(2) void map_file_note(MapFile *file, const char *format, ...);
/* The same for a guess that an option overrides. The command line shows `hint` after it, and the window a
 * button. */
PRINTF_LIKE(3) void map_file_note_hinted(MapFile *file, const char *hint, const char *format, ...);
