#include "formats/map_format.h"

#include "formats/codecs/gdal/gdal_formats.h"

#include <ctype.h>
#include <string.h>

static const MapFormat *const formats[] = {
    &format_png, &format_jpeg, &format_webp, &format_bmp, &format_tga, &format_tiff, &format_raw,
    &format_hgt, &format_asc,  &format_exr,  &format_pgm, &format_npy, NULL,
};

const MapFormat *map_format_for_extension(const char *path)
{
    for (const MapFormat *const *format = formats; *format; format++)
        for (const char *const *extension = (*format)->extensions; *extension; extension++)
            if (path_has_extension(path, *extension))
                return *format;
    return NULL;
}

bool map_format_is_listed(const char *path)
{
    char inner[PATH_SIZE];
    sidecar_name(inner, path, "");
    if (path_has_extension(path, ".gz") || path_has_extension(path, ".zip"))
        path = inner;
    return map_format_for_extension(path) || gdal_format_is_listed(path);
}

static const MapFormat *format_for_signature(const uint8_t head[HEAD_SIZE])
{
    for (const MapFormat *const *format = formats; *format; format++)
        if ((*format)->has_signature && (*format)->has_signature(head))
            return *format;
    return NULL;
}

/* Then the game wrote it, and a header of the same stem is another map's. */
static bool has_recorded_shape(const Reading *reading)
{
    MapFile facts = {0};
    Reading trial = {.name = reading->name, .path = reading->path, .file = &facts};
    reading_load_aux(&trial);
    return trial.aux.raw_shape[0] != '\0';
}

/* ENVI's samples may be called .raw, and GRASS's and XYZ's text .asc. */
static const char *gdal_format_behind(const Reading *reading, const MapFormat *by_name,
                                      const uint8_t head[HEAD_SIZE])
{
    if (by_name == &format_asc)
        return isdigit(head[head[0] == '-']) ? "XYZ" : gdal_format_name("", head);
    char name[PATH_SIZE], start[4];
    int64_t size;
    sidecar_name(name, reading->name, ".hdr");
    FILE *header = by_name == &format_raw && !reading->archive && !has_recorded_shape(reading)
                       ? reading_open_neighbour(reading, name, &size)
                       : NULL;
    if (!header)
        return NULL;
    const bool is_envi =
        fread(start, sizeof start, 1, header) == 1 && memcmp(start, "ENVI", sizeof start) == 0;
    fclose(header);
    return is_envi ? "ENVI" : NULL;
}

const MapFormat *map_format_identify(Reading *reading, Error *error)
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
    reading->gdal_name =
        by_name ? gdal_format_behind(reading, by_name, head) : gdal_format_name(reading->name, head);
    if (reading->gdal_name || !by_name)
        return &format_gdal;
    /* A text format's signature may stand behind a byte-order mark or a blank line. */
    if (!(by_name->is_picture && by_name->has_signature))
        return by_name;
    error_set(error, "is not a heightmap: it does not start as a %s file does", by_name->name);
    return NULL;
}
