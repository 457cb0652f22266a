#include "formats/unpacking.h"

#include "base/memory.h"
#include "formats/codecs/gdal/gdal_formats.h"
#include "platform/stream.h"

#include <math.h>

enum {
    START_BYTES = 1 << 18,  /* of a packed map: enough for nearly any header */
    MOST_BYTES_A_CELL = 64, /* several bands with overviews, or a long number as text */
    MOST_OTHER_BYTES = 64 << 20,
    /* Where no header vouches for its size, a file may unpack to the greater of these. Land packs to between
     * a half and a tenth, and blank data to a thousandth. */
    UNVOUCHED_BYTES = 512 << 20,
    UNVOUCHED_RATIO = 64,
};
static const double MOST_UNPACKED_BYTES = HEIGHTMAP_MAX_CELLS * 10.0;

/* The first bytes of the packed map. */
typedef struct {
    uint8_t bytes[START_BYTES];
    size_t size;
} Start;

static int rank_member(const char *name)
{
    const MapFormat *format = map_format_for_extension(name);
    /* A picture beside survey data is its preview, and a table its index. */
    if (format && format->is_picture && format != &format_tiff)
        return format == &format_png ? 4 : 3;
    if (format || gdal_format_is_listed(name))
        return 5;
    return gdal_format_name(name, NULL) ? 2 : path_has_extension(name, ".txt");
}

/* Refuses what the start alone shows to be no map. `error` holds what stopped the reading of its header. */
static bool check_start(const Reading *trial, const Start *start, Error *error)
{
    const MapFormat *format = trial->file->format;
    const bool has_short_header = format == &format_asc || format == &format_pgm || format == &format_npy;
    if (trial->too_large || (has_short_header && trial->raster.layout.width == 0))
        return false;
    if (format != &format_asc)
        return true;
    char *text = text_decode(start->bytes, start->size, error);
    const bool is_text = text != NULL;
    free(text);
    return is_text;
}

/* Finds the format and, if the header is at the start, the layout. */
static const MapFormat *identify_start(Reading *reading, const Start *start, Error *error)
{
    MapFile facts = {0};
    Reading trial = {.name = reading->name,
                     .stream = start->size > 0 ? stream_open_memory(start->bytes, start->size) : NULL,
                     .size = (int64_t)start->size,
                     .options = reading->options,
                     .file = &facts,
                     .header_only = true};
    if (!trial.stream) {
        if (start->size > 0)
            fail_with_errno(error, "unpack");
        else
            error_set(error, "is empty");
        return NULL;
    }
    facts.format = map_format_identify(&trial, error);
    rewind(trial.stream);
    if (facts.format && facts.format->has_signature)
        facts.format->read(&trial, error);
    fclose(trial.stream);
    reading->raster.layout = trial.raster.layout;
    reading->gdal_name = trial.gdal_name;
    return facts.format && check_start(&trial, start, error) ? facts.format : NULL;
}

static UnpackLimit limit_for(const Reading *reading, const MapFormat *format)
{
    const RasterLayout *layout = &reading->raster.layout;
    const bool is_raw = format == &format_raw;
    const double cells = is_raw ? (double)reading->options->raw_width * reading->options->raw_height
                                : (double)layout->width * (double)layout->height;
    const double pixel_size = is_raw ? sizeof(double) : (double)raster_pixel_size(layout);

    double needed = cells > 0 ? cells * MOST_BYTES_A_CELL + MOST_OTHER_BYTES : MOST_UNPACKED_BYTES;
    if (format == &format_hgt || raw_type_for_extension(reading->name) == NUMBER_U16)
        needed = fmin(needed, HEIGHTMAP_MAX_CELLS * 2.0);
    else if (is_raw)
        needed = fmin(needed, HEIGHTMAP_MAX_CELLS * 4.0);
    needed = fmin(needed, MOST_UNPACKED_BYTES);

    /* Twice the pixels leaves room for overviews and a mask. */
    const double vouched = fmax(2 * cells * pixel_size + MOST_OTHER_BYTES,
                                fmax(UNVOUCHED_BYTES, (double)reading->size * UNVOUCHED_RATIO));
    if (vouched < needed)
        return (UnpackLimit){(int64_t)vouched, "nearly all of it blank; if it is a map, unpack it first"};
    return (UnpackLimit){(int64_t)needed, "more than its map can need"};
}

/* A TIFF's first bytes say where its directory is, and the file is at least that long. */
static int64_t tiff_directory_offset(const Start *start)
{
    const uint8_t *bytes = start->bytes;
    const bool is_big_tiff = bytes[2] == '+' || bytes[3] == '+';
    double offset;
    numbers_to_doubles(&offset, bytes + (is_big_tiff ? 8 : 4), 1, is_big_tiff ? NUMBER_U64 : NUMBER_U32,
                       bytes[0] == 'M');
    return (int64_t)fmin(offset, 2 * MOST_UNPACKED_BYTES);
}

/* For the header alone, the start can stand in for the whole file. */
static bool open_start(Reading *reading, const Start *start, Error *error)
{
    reading->stream = stream_open_temporary();
    reading->size = reading->member.size > 0 ? reading->member.size : (int64_t)start->size;
    return (reading->stream && fwrite(start->bytes, start->size, 1, reading->stream) == 1) ||
           fail_with_errno(error, "unpack into the temporary folder");
}

static const MapFormat *unpack_member(Reading *reading, const Start *start, Error *error)
{
    const ArchiveMember *member = &reading->member;
    const MapFormat *format = identify_start(reading, start, error);
    if (!format)
        return NULL;
    const UnpackLimit limit = limit_for(reading, format);
    if (!unpack_limit_check(limit, member->size, error) ||
        (format == &format_tiff && !unpack_limit_check(limit, tiff_directory_offset(start), error)))
        return NULL;
    if (reading->header_only && !reading->at_any_cost)
        return format;
    if (format == &format_gdal)
        return member->size > 0 ||
                       archive_check(reading->archive, member->name, limit, reading->progress, error)
                   ? format
                   : NULL;
    if (reading->header_only &&
        (reading->raster.layout.width > 0 || (format == &format_hgt && member->size > 0)))
        return open_start(reading, start, error) ? format : NULL;
    reading->stream =
        archive_unpack(reading->archive, member->name, limit, reading->progress, &reading->size, error);
    return reading->stream ? map_format_identify(reading, error) : NULL;
}

const MapFormat *unpack_map(Reading *reading, Error *error)
{
    reading->packed = reading->stream;
    reading->stream = NULL;
    reading->archive = archive_open(reading->packed, reading->name, reading->size, error);
    if (!reading->archive || !archive_choose(reading->archive, rank_member, &reading->member, error))
        return NULL;
    reading->name = reading->member.name;
    Start *start = allocate(1, sizeof *start);
    const int size = archive_peek(reading->archive, reading->name, start->bytes, START_BYTES, error);
    start->size = size > 0 ? (size_t)size : 0;
    const MapFormat *format = size >= 0 ? unpack_member(reading, start, error) : NULL;
    free(start);
    return format;
}
