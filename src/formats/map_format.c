#include "formats/map_format.h"

#include "platform/stream.h"

#include <errno.h>
#include <string.h>

static const MapFormat *const formats[] = {
    &format_png,  &format_jpeg, &format_webp, &format_bmp, &format_tga,
    &format_tiff, &format_raw,  &format_hgt,  &format_asc, NULL,
};

const MapFormat *map_format_for_extension(const char *path)
{
    for (const MapFormat *const *format = formats; *format; format++)
        for (const char *const *extension = (*format)->extensions; *extension; extension++)
            if (path_has_extension(path, *extension))
                return *format;
    return NULL;
}

static const MapFormat *format_for_signature(const uint8_t head[HEAD_SIZE])
{
    for (const MapFormat *const *format = formats; *format; format++)
        if ((*format)->has_signature && (*format)->has_signature(head))
            return *format;
    return NULL;
}

static const MapFormat *identify(const Reading *reading, Error *error)
{
    uint8_t head[HEAD_SIZE] = {0};
    reading_bytes_at(reading, 0, head, sizeof head);
    const MapFormat *by_content = format_for_signature(head);
    const MapFormat *by_name = map_format_for_extension(reading->name);
    /* Bare samples can begin with anything, even another format's signature. */
    const bool said_to_be_raw =
        reading->options->raw_type != NUMBER_UNKNOWN || reading->options->raw_width > 0;
    if (said_to_be_raw && (by_name == &format_raw || (!by_name && !by_content)))
        return &format_raw;
    if (by_content) {
        if (by_name && by_name != by_content)
            map_file_note(reading->file, "the name says %s, but the content is %s", by_name->name,
                          by_content->name);
        return by_content;
    }
    /* A text format's signature may stand behind a byte-order mark or a blank line. */
    if (by_name && !(by_name->is_picture && by_name->has_signature))
        return by_name;
    if (by_name)
        error_set(error, "is not a heightmap: it does not start as a %s file does", by_name->name);
    else
        error_set(error, "is not a heightmap in a known format (PNG, JPEG, WebP, BMP, TGA, TIFF, RAW, .hgt, "
                         ".asc); if it is bare samples, give --raw-type");
    return NULL;
}

bool reading_open(Reading *reading, const char *path, Error *error)
{
    reading->name = path;
    reading->stream = file_open(path, &reading->size, error);
    return reading->stream != NULL;
}

bool reading_open_memory(Reading *reading, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    reading->name = name;
    reading->size = (int64_t)size;
    reading->stream = stream_open_memory(bytes, size);
    return reading->stream || fail(error, "cannot open: %s", strerror(errno));
}

const MapFormat *map_format_of_file(const char *path, const ReadOptions *options)
{
    Error ignored;
    MapFile facts = {0};
    Reading reading = {.options = options, .file = &facts};
    if (!reading_open(&reading, path, &ignored))
        return NULL;
    const MapFormat *format = identify(&reading, &ignored);
    fclose(reading.stream);
    return format;
}

bool reading_decode(Reading *reading, Error *error)
{
    if (reading->size == 0)
        return fail(error, "is empty");
    const MapFormat *format = reading->file->format = identify(reading, error);
    if (!format)
        return false;
    if (reading->raster.keep_pixels && !format->is_picture)
        return fail(error, "is not a picture (PNG, JPEG, WebP, BMP, TGA or TIFF)");
    rewind(reading->stream);
    const bool ok = format->read(reading, error);
    row_queue_finish(&reading->rows);
    return ok;
}

bool reading_begin(Reading *reading, RasterLayout layout, Error *error)
{
    const ReadOptions *options = reading->options;
    if (reading->raster.keep_pixels && number_white(layout.type) == 0)
        return fail(error, "is not a picture: it holds %s numbers", number_name(layout.type));
    if (options->has_no_data) {
        layout.has_no_data = true;
        layout.no_data = options->no_data;
    }
    if (options->ignore_orientation)
        layout.orientation = ORIENTATION_UPRIGHT;
    if (layout.orientation >= 2 && layout.orientation <= 8)
        map_file_note(reading->file, "turned upright as the file asks (orientation %d); --as-stored does not",
                      layout.orientation);
    return raster_begin(&reading->raster, layout, error);
}

void *reading_row(Reading *reading, int y)
{
    const Run run = {.y = y, .count = (int)reading->raster.layout.width, .step = 1};
    return row_queue_next(&reading->rows, &reading->raster, run);
}

bool reading_bare_rows(Reading *reading, RasterLayout layout, Error *error)
{
    if (!reading_begin(reading, layout, error))
        return false;
    const size_t size = (size_t)layout.width * raster_pixel_size(&layout);
    rewind(reading->stream);
    for (int y = 0; y < layout.height; y++) {
        if (fread(reading_row(reading, y), size, 1, reading->stream) != 1)
            return fail_cut_off(error);
        if (!progress_report(reading->progress, y, (double)layout.height, error))
            return false;
    }
    return true;
}

bool reading_bytes_at(const Reading *reading, int64_t offset, void *bytes, size_t size)
{
    return stream_read_at(reading->stream, offset, bytes, size) == size;
}
