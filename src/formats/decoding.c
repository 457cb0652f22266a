/* From a file to its raster: unpacks it, finds its format, and calls that format's reader. */
#include "formats/decoding.h"

#include "formats/unpacking.h"
#include "platform/stream.h"

#include <errno.h>
#include <string.h>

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
        return unpack_map(reading, error);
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
    if (reading->header_only && !reading->at_any_cost && (reading->archive || !format->is_picture))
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
