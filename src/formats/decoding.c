/* From a file to its raster: unpacks it, finds its format, and calls that format's reader. */
#include "formats/decoding.h"

#include "base/memory.h"
#include "formats/codecs/gdal/gdal_formats.h"
#include "platform/stream.h"

#include <errno.h>
#include <string.h>

enum {
    START_BYTES = 1 << 18,  /* of a packed map: enough for nearly any header */
    MOST_BYTES_A_CELL = 64, /* several bands with overviews, or a long number as text */
    MOST_OTHER_BYTES = 64 << 20,
};
static const int64_t MOST_UNPACKED_BYTES = (int64_t)HEIGHTMAP_MAX_CELLS * 10;

bool decoding_open(Reading *reading, const char *path, Inputs *inputs, Error *error)
{
    reading->name = reading->path = path;
    reading->inputs = inputs;
    reading->stream = file_open(path, inputs, &reading->size, error);
    return reading->stream != NULL;
}

bool decoding_open_memory(Reading *reading, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    if (size == 0)
        return fail(error, "is empty");
    reading->name = name;
    reading->size = (int64_t)size;
    reading->stream = stream_open_memory(bytes, size);
    return reading->stream || fail(error, "cannot open: %s", strerror(errno));
}

void decoding_close(Reading *reading)
{
    raster_free(&reading->raster);
    archive_close(reading->archive);
    if (reading->packed)
        fclose(reading->packed);
    if (reading->stream)
        fclose(reading->stream);
}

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

/* Finds the format of a packed map and, if its header tells, its layout. Its start is all that is unpacked.
 */
static const MapFormat *identify_packed(Reading *reading, Error *error)
{
    uint8_t *bytes = allocate(START_BYTES, 1);
    const int size = archive_peek(reading->archive, reading->name, bytes, START_BYTES, error);
    MapFile facts = {0};
    Reading start = {.options = reading->options, .file = &facts, .header_only = true};
    if (size >= 0 && decoding_open_memory(&start, reading->name, bytes, (size_t)size, error)) {
        facts.format = map_format_identify(&start, error);
        rewind(start.stream);
        if (facts.format && facts.format->has_signature)
            facts.format->read(&start, error);
        reading->raster.layout = start.raster.layout;
        reading->gdal_name = start.gdal_name;
    }
    decoding_close(&start);
    free(bytes);
    return start.too_large ? NULL : facts.format;
}

static int64_t unpacked_limit(const Reading *reading, const MapFormat *format)
{
    const RasterLayout *layout = &reading->raster.layout;
    int64_t limit = MOST_UNPACKED_BYTES;
    if (layout->width > 0)
        limit = layout->width * layout->height * MOST_BYTES_A_CELL + MOST_OTHER_BYTES;
    else if (format == &format_hgt || raw_type_for_extension(reading->name) == NUMBER_U16)
        limit = (int64_t)HEIGHTMAP_MAX_CELLS * 2;
    else if (format == &format_raw)
        limit = (int64_t)HEIGHTMAP_MAX_CELLS * 4;
    return limit < MOST_UNPACKED_BYTES ? limit : MOST_UNPACKED_BYTES;
}

static const MapFormat *unpack(Reading *reading, Error *error)
{
    ArchiveMember *member = &reading->member;
    reading->packed = reading->stream;
    reading->stream = NULL;
    reading->archive = archive_open(reading->packed, reading->name, reading->size, error);
    if (!reading->archive || !archive_choose(reading->archive, rank_member, member, error))
        return NULL;
    reading->name = member->name;
    const MapFormat *format = identify_packed(reading, error);
    if (!format)
        return NULL;
    const int64_t limit = unpacked_limit(reading, format);
    if (member->size > limit) {
        error_set(error, "is too large: it unpacks to %.0f MiB, more than its map can need",
                  (double)member->size / (1 << 20));
        return NULL;
    }
    /* GDAL reads archives itself. */
    if (reading->header_only || format == &format_gdal)
        return format;
    reading->stream =
        archive_unpack(reading->archive, member->name, limit, reading->progress, &reading->size, error);
    return reading->stream ? map_format_identify(reading, error) : NULL;
}

static bool is_packed(const Reading *reading)
{
    const MapFormat *by_name = map_format_for_extension(reading->name);
    /* Bare samples can begin with anything. */
    return !(by_name && !by_name->has_signature) && archive_kind(reading->stream) != ARCHIVE_NONE;
}

static const MapFormat *find_format(Reading *reading, Error *error)
{
    if (reading->archive && !reading->stream)
        return &format_gdal;
    if (!reading->archive && is_packed(reading))
        return unpack(reading, error);
    if (reading->size > 0)
        return map_format_identify(reading, error);
    error_set(error, "is empty");
    return NULL;
}

bool decoding_run(Reading *reading, Error *error)
{
    const MapFormat *format = reading->file->format = find_format(reading, error);
    if (!format)
        return false;
    if (reading->raster.keep_pixels && !format->is_picture)
        return fail(error, "is not a picture (PNG, JPEG, WebP, BMP, TGA or TIFF)");
    if (reading->header_only && (reading->archive || !format->is_picture))
        return false;
    if (reading->member.rivals > 0)
        map_file_note(reading->file, "of the archive's %d maps, %.100s is read; unpack it for another",
                      reading->member.rivals + 1, path_name(reading->name));
    reading->located = false;
    if (format != &format_gdal) {
        reading_load_aux(reading);
        rewind(reading->stream);
    }
    const bool ok = format->read(reading, error);
    row_queue_finish(&reading->rows);
    return ok;
}
