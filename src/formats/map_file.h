/* Reading, saving and converting heightmap files of every format. Error messages name the file. Safe to call
 * from any thread. */
#pragma once

#include "base/error.h"
#include "formats/geo/georeference.h"
#include "formats/numbers.h"
#include "platform/file.h"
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

/* Flags for what a file held besides its heights and location. */
typedef enum {
    EXTRA_BANDS = 1 << 0,
    EXTRA_UNREAD_BANDS = 1 << 1,
    EXTRA_COLOURS = 1 << 2,
    EXTRA_PARTIAL_ALPHA = 1 << 3,
    EXTRA_DIGITS = 1 << 4, /* more precision than a float */
    EXTRA_COLOUR_TABLE = 1 << 5,
} Extra;

/* Flags for what has been done to the heights since they were read. */
typedef enum {
    ALTERED_BY_DESPIKING = 1 << 0,
    ALTERED_BY_FILLING = 1 << 1,
    ALTERED_BY_RESAMPLING = 1 << 2,
    ALTERED_BY_EROSION = 1 << 3,
} Alteration;

/* Where a cropped or resized map lies on the grid of its file. {0} if it still is that grid. */
typedef struct {
    Size size;
    double corner[2], step[2]; /* in that grid's cells, east and south */
} SourceGrid;

/* How a generated map is meant to be shown. {0} leaves that to the viewer. */
typedef struct {
    char palette[24]; /* the name of a built-in one */
    bool has_hour;
    float hour;
} MapLook;

/* A map, with the details needed to describe its file and to write one like it. Copy it with
 * map_file_copy. */
typedef struct {
    Heightmap map;
    const MapFormat *format; /* NULL when the map came from no file */
    NumberType stored_as;
    bool big_endian;
    bool inverted; /* a height is `pivot` minus the file's value */
    float pivot;
    float white;          /* the stored level of white if it is below the type's maximum, else 0 */
    double scale, offset; /* the file's value is stored * scale + offset; both are 0 if it is unscaled */
    double no_data;       /* the stored value that marked missing cells, or NaN */
    Georeference place;
    SourceGrid source;
    unsigned alterations; /* Alteration flags */
    MapLook look;
    StoredPixels *stored;   /* a counted reference; NULL if the heights hold everything */
    bool has_world_file;    /* a picture that is located by sidecar files */
    unsigned extras;        /* Extra flags of the source, even if `stored` has been dropped */
    char gdal_driver[24];   /* "" unless GDAL read it */
    char raw_extension[32]; /* of a plain RAW file, after ".WxH" if the shape was guessed */

    int note_count;
    char notes[MAP_MAX_NOTES][MAP_NOTE_SIZE]; /* a sentence for each guess */
    int note_hint_lengths[MAP_MAX_NOTES];     /* the length of the hint that ends each note, or 0 */

    float visible_step; /* the smallest visible change of height, which saving must keep; or 0 */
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
/* Adds a note about a guess that an option overrides. The command line appends `hint`; the window shows a
 * button. */
PRINTF_LIKE(3) void map_file_note_hinted(MapFile *file, const char *hint, const char *format, ...);

/* A snapshot, which another thread may save while the original is edited or freed. */
bool map_file_copy(MapFile *copy, const MapFile *file, Error *error);
void map_file_free(MapFile *file);

/* Drops `stored`. Call it when the cells no longer line up with the file's, as after a crop. */
void map_file_forget_stored(MapFile *file);

/* As in "png", or "generated". */
const char *map_file_format_name(const MapFile *file);

/* Whether the extension is that of a map, packed or not, so that a folder listing should offer the file. */
bool map_file_is_candidate(const char *path);

/* Reading. `progress` may be NULL. On failure nothing is left to free. */

bool map_file_read(MapFile *file, const char *path, const ReadOptions *options, Inputs *inputs,
                   Progress *progress, Error *error);

bool map_file_read_memory(MapFile *file, const char *name, const uint8_t *bytes, size_t size,
                          const ReadOptions *options, Error *error);

/* Takes ownership of a generated map, and applies the options that need no file. */
void map_file_adopt(MapFile *file, Heightmap map, const ReadOptions *options);

/* Fails with a usage error if an option does not apply to the file's format. `path` is NULL for a generated
 * map. Reading ignores such options, since one set of them serves a whole folder of maps. */
bool map_file_check_options(const char *path, const ReadOptions *options, Error *error);

typedef struct {
    Size size;
    /* North up, as map_file_read gives it. For GDAL's formats the transform is exact but the coordinate
     * system is approximate, so compare systems only after reading the maps. */
    Georeference place;
} MapHeader;

/* Finds a map's size and location without decoding its cells. */
bool map_header_read(MapHeader *header, const char *path, const ReadOptions *options, Inputs *inputs,
                     Progress *progress, Error *error);

/* Saving: reading the file with the same options gives back every unedited cell. */

bool map_file_save(const MapFile *file, const char *path, FileOverwrite overwrite, Error *error);

/* The extension, with its dot, under which saving loses the least. It may point into `file`. Edits can change
 * it, so ask before each save. */
const char *map_file_save_extension(const MapFile *file);

/* A height saved at `path` is read back as height * scale + offset. */
void map_file_save_mapping(const MapFile *file, const char *path, double *scale, double *offset);

/* Whether saving at `path` drops anything that the source had; if so, `notice` names it. */
bool map_file_losses(const MapFile *file, const char *path, char notice[MAP_NOTE_SIZE]);

/* Converting: writes the heights for another program, in the format of the path's extension. */

/* {0} keeps as much of the heights as the format can. */
typedef struct {
    int bits; /* 8 or 16 for an integer file; 0 leaves it to the extension and the map */
    bool has_range;
    double low, high;     /* the heights to store as 0 and as white; low < high */
    bool flip_y;          /* the bottom row first */
    bool is_bare;         /* omit the ground record, which engines do not read */
    const Inputs *inputs; /* files that the new one's sidecars must not replace; may be NULL */
} ConvertOptions;

/* How the heights were stored. */
typedef struct {
    NumberType type;
    double scale, offset; /* a stored number is height * scale + offset */
    bool stretched;       /* low to high was scaled to the full range of an integer type */
    double low, high;
    size_t clamped; /* cells outside that range */
    size_t missing;
    float missing_value;      /* what they are stored as */
    bool missing_marked;      /* whether the file says that they are missing */
    char lost[MAP_NOTE_SIZE]; /* names what the source had and the new file lacks, or "" */
} Conversion;

/* Whether the extension names a format that can be written with these options. */
bool map_convert_check(const char *path, const ConvertOptions *options, Error *error);

bool map_convert(const MapFile *file, const char *path, const ConvertOptions *options, Conversion *conversion,
                 Error *error);

/* How map_convert would store the heights, but for its missing cells and its losses. The options must have
 * passed map_convert_check, here and below. */
Conversion map_convert_plan(const MapFile *file, const char *path, const ConvertOptions *options);

/* Writes to a seekable stream what map_convert would to `path`, but no sidecars. */
bool map_convert_to_stream(const MapFile *file, const char *path, const ConvertOptions *options, FILE *stream,
                           Error *error);
