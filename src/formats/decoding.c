/* Opens a file, unpacks it if it is an archive, identifies its format and calls that format's reader. */
#include "base/memory.h"
#include "formats/map_format.h"
#include "platform/file.h"

#include <errno.h>
#include <string.h>

enum {
    PREFIX_SIZE = 1 << 18,   /* of a packed map: enough for nearly any header */
    MAX_BYTES_PER_CELL = 64, /* several bands with overviews, or a long number as text */
    MAX_METADATA_BYTES = 64 << 20,
    /* Against zip bombs: unless its header justifies more, a file may unpack to the greater of these. Terrain
     * compresses 2 to 10 times, and blank data 1000 times. */
    TRUSTED_BYTES = 512 << 20,
    TRUSTED_RATIO = 64,
};
static const double MAX_UNPACKED_BYTES = HEIGHTMAP_MAX_CELLS * 10.0;

/* The first bytes of the packed map. */
typedef struct {
    uint8_t bytes[PREFIX_SIZE];
    size_t size;
} Prefix;

bool reader_open(MapReader *reader, const char *path, Inputs *inputs, Error *error)
{
    reader->name = reader->path = path;
    reader->inputs = inputs;
    reader->stream = file_open(path, inputs, &reader->size, error);
    return reader->stream != NULL;
}

bool reader_open_memory(MapReader *reader, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    if (size == 0)
        return fail(error, "is empty");
    reader->name = name;
    reader->size = (int64_t)size;
    reader->stream = stream_open_memory(bytes, size);
    return reader->stream || fail(error, "cannot open: %s", strerror(errno));
}

void reader_close(MapReader *reader)
{
    raster_free(&reader->raster);
    archive_close(reader->archive);
    if (reader->packed)
        fclose(reader->packed);
    if (reader->stream)
        fclose(reader->stream);
}

/* RAW options win, then the signature, then the extension. An unknown file is left to GDAL. */
static const MapFormat *identify_format(MapReader *reader, Error *error)
{
    uint8_t head[HEAD_SIZE] = {0};
    reader_bytes_at(reader, 0, head, sizeof head);
    const MapFormat *by_content = map_format_for_signature(head);
    const MapFormat *by_name = map_format_for_extension(reader->name);
    /* Bare samples can begin with anything, even another format's signature. */
    const bool has_raw_options =
        reader->options->raw_type != NUMBER_UNKNOWN || reader->options->raw_width > 0;
    if (has_raw_options && (by_name == &format_raw || (!by_name && !by_content)))
        return &format_raw;
    if (by_content) {
        if (by_name && by_name != by_content)
            map_file_note(reader->file, "the name says %s, but the content is %s", by_name->name,
                          by_content->name);
        return by_content;
    }
    if (by_name)
        reader->gdal_name = by_name->gdal_alias ? by_name->gdal_alias(reader, head) : NULL;
    else
        reader->gdal_name = gdal_format_name(reader->name, head);
    if (reader->gdal_name || !by_name)
        return &format_gdal;
    /* A text format's signature may come after a byte-order mark or a blank line. */
    if (!(by_name->is_picture && by_name->has_signature))
        return by_name;
    error_set(error, "is not a heightmap: it does not start as a %s file does", by_name->name);
    return NULL;
}

static int rank_member(const char *name)
{
    enum { NOT_A_MAP, TEXT_FILE, DOUBTFUL_GRID, OTHER_PICTURE, HEIGHT_PICTURE, ELEVATION_DATA };
    const MapFormat *format = map_format_for_extension(name);
    /* A picture beside elevation data is its preview, and a table is its index. Of pictures, prefer a format
     * that heightmaps are saved in. */
    if (format && format->is_picture && format->location != LOCATION_IN_TAGS)
        return format->write ? HEIGHT_PICTURE : OTHER_PICTURE;
    if (format || gdal_extension_is_map(name))
        return ELEVATION_DATA;
    if (gdal_format_name(name, NULL))
        return DOUBTFUL_GRID;
    return path_has_extension(name, ".txt") ? TEXT_FILE : NOT_A_MAP;
}

/* Refuses a file whose prefix shows that it is no map. `error` already holds the header parser's message. */
static bool check_prefix(const MapReader *trial, const Prefix *prefix, Error *error)
{
    const MapFormat *format = trial->file->format;
    if (trial->too_large || (format->has_short_header && trial->raster.layout.width == 0))
        return false;
    if (!format->is_text)
        return true;
    char *text = text_decode(prefix->bytes, prefix->size, error);
    const bool is_text = text != NULL;
    free(text);
    return is_text;
}

/* Finds the format and, if the header is at the start, the layout. */
static const MapFormat *identify_prefix(MapReader *reader, const Prefix *prefix, Error *error)
{
    MapFile scratch = {0};
    MapReader trial = {.name = reader->name,
                       .stream = prefix->size > 0 ? stream_open_memory(prefix->bytes, prefix->size) : NULL,
                       .size = (int64_t)prefix->size,
                       .options = reader->options,
                       .file = &scratch,
                       .header_only = true};
    if (!trial.stream) {
        if (prefix->size > 0)
            fail_with_errno(error, "unpack");
        else
            error_set(error, "is empty");
        return NULL;
    }
    scratch.format = identify_format(&trial, error);
    rewind(trial.stream);
    if (scratch.format && scratch.format->has_signature)
        scratch.format->read(&trial, error);
    fclose(trial.stream);
    reader->raster.layout = trial.raster.layout;
    reader->gdal_name = trial.gdal_name;
    return scratch.format && check_prefix(&trial, prefix, error) ? scratch.format : NULL;
}

static UnpackLimit unpack_limit(const MapReader *reader, const MapFormat *format)
{
    const RasterLayout *layout = &reader->raster.layout;
    const double cells = format->is_raw ? (double)reader->options->raw_width * reader->options->raw_height
                                        : (double)layout->width * (double)layout->height;
    const double pixel_size = format->is_raw ? sizeof(double) : (double)raster_pixel_size(layout);

    double needed = cells > 0 ? cells * MAX_BYTES_PER_CELL + MAX_METADATA_BYTES : MAX_UNPACKED_BYTES;
    const int cell_size = map_extension_type(reader->name) == NUMBER_U16 ? 2 : format->max_cell_size;
    if (cell_size > 0)
        needed = fmin(needed, (double)HEIGHTMAP_MAX_CELLS * cell_size);
    needed = fmin(needed, MAX_UNPACKED_BYTES);

    /* Twice the pixels leaves room for overviews and a mask. */
    const double trusted = fmax(2 * cells * pixel_size + MAX_METADATA_BYTES,
                                fmax(TRUSTED_BYTES, (double)reader->size * TRUSTED_RATIO));
    if (trusted < needed)
        return (UnpackLimit){(int64_t)trusted, "nearly all of it blank; if it is a map, unpack it first"};
    return (UnpackLimit){(int64_t)needed, "more than its map can need"};
}

/* When only the header is wanted, the prefix stands in for the whole file. */
static bool open_prefix(MapReader *reader, const Prefix *prefix, Error *error)
{
    reader->stream = stream_open_temporary();
    reader->size = reader->member.size > 0 ? reader->member.size : (int64_t)prefix->size;
    return (reader->stream && fwrite(prefix->bytes, prefix->size, 1, reader->stream) == 1) ||
           fail_with_errno(error, "unpack into the temporary folder");
}

static const MapFormat *unpack_member(MapReader *reader, const Prefix *prefix, Error *error)
{
    const ArchiveMember *member = &reader->member;
    const MapFormat *format = identify_prefix(reader, prefix, error);
    if (!format)
        return NULL;
    const UnpackLimit limit = unpack_limit(reader, format);
    const double min_size = format->min_file_size ? (double)format->min_file_size(prefix->bytes) : 0;
    if (!unpack_limit_check(limit, member->size, error) ||
        !unpack_limit_check(limit, (int64_t)fmin(min_size, 2 * MAX_UNPACKED_BYTES), error))
        return NULL;
    if (reader->header_only && !reader->force_header)
        return format;
    if (format == &format_gdal) {
        const bool ok =
            member->size > 0 || archive_check(reader->archive, member->name, limit, reader->progress, error);
        return ok ? format : NULL;
    }
    if (reader->header_only &&
        (reader->raster.layout.width > 0 || (format->length_gives_shape && member->size > 0)))
        return open_prefix(reader, prefix, error) ? format : NULL;
    reader->stream =
        archive_unpack(reader->archive, member->name, limit, reader->progress, &reader->size, error);
    return reader->stream ? identify_format(reader, error) : NULL;
}

/* Points the reader at the map inside the archive, and returns its format, or NULL on failure. The stream is
 * left NULL if GDAL will read the archive itself, or if only the format is wanted. */
static const MapFormat *unpack_map(MapReader *reader, Error *error)
{
    reader->packed = reader->stream;
    reader->stream = NULL;
    reader->archive = archive_open(reader->packed, reader->name, reader->size, error);
    if (!reader->archive || !archive_choose(reader->archive, rank_member, &reader->member, error))
        return NULL;
    reader->name = reader->member.name;
    Prefix *prefix = allocate(1, sizeof *prefix);
    const int size = archive_peek(reader->archive, reader->name, prefix->bytes, PREFIX_SIZE, error);
    prefix->size = size > 0 ? (size_t)size : 0;
    const MapFormat *format = size >= 0 ? unpack_member(reader, prefix, error) : NULL;
    free(prefix);
    return format;
}

static bool is_packed(const MapReader *reader)
{
    const MapFormat *by_name = map_format_for_extension(reader->name);
    /* Bare samples can begin with anything. */
    return !(by_name && !by_name->has_signature) && archive_kind(reader->stream) != ARCHIVE_NONE;
}

static const MapFormat *find_format(MapReader *reader, Error *error)
{
    if (reader->archive && !reader->stream)
        return &format_gdal;
    if (!reader->archive && is_packed(reader))
        return unpack_map(reader, error);
    if (reader->size > 0)
        return identify_format(reader, error);
    error_set(error, "is empty");
    return NULL;
}

bool reader_decode(MapReader *reader, Error *error)
{
    const MapFormat *format = reader->file->format = find_format(reader, error);
    if (!format)
        return false;
    if (reader->raster.as_picture && !format->is_picture)
        return fail(error, "is not a picture (PNG, JPEG, WebP, BMP, TGA or TIFF)");
    if (reader->header_only && !reader->force_header && (reader->archive || !format->is_picture))
        return false;
    if (reader->member.other_maps > 0)
        map_file_note(reader->file, "of the archive's %d maps, %.100s is read; unpack it for another",
                      reader->member.other_maps + 1, path_name(reader->name));
    reader->located = false;
    if (format != &format_gdal) {
        reader_load_aux(reader);
        rewind(reader->stream);
    }
    const bool ok = format->read(reader, error);
    row_queue_finish(&reader->rows);
    return ok;
}

bool map_header_read(MapHeader *header, const char *path, const ReadOptions *options, Inputs *inputs,
                     Progress *progress, Error *error)
{
    MapFile scratch = {0};
    MapReader reader = {.options = options,
                        .progress = progress,
                        .file = &scratch,
                        .header_only = true,
                        .force_header = true};
    if (!reader_open(&reader, path, inputs, error))
        return fail_within(error, path);
    reader_decode(&reader, error);
    const RasterLayout *layout = &reader.raster.layout;
    const bool by_columns = orientation_is_transposed(layout->orientation);
    const Size stored = {(int)layout->width, (int)layout->height};
    *header = (MapHeader){by_columns ? (Size){stored.height, stored.width} : stored, scratch.place};
    reader_close(&reader);
    return reader.has_header || fail_within(error, path);
}

/* The name of an option that was given but does not apply, or NULL. `layout` is {0} if it is unknown. */
static const char *unused_option(const ReadOptions *options, const MapFormat *format,
                                 const RasterLayout *layout)
{
    const bool is_raw = format && format->is_raw, has_layers = format && !format->heights_only;
    const bool has_colours = format && format->is_picture && (layout->width == 0 || layout->colour);
    const bool could_be_tile = has_colours && (layout->width == 0 || layout->type == NUMBER_U8);
    const struct {
        const char *name;
        bool given, applies;
    } rules[] = {
        {"--raw-size", options->raw_width > 0, is_raw},
        {"--raw-type", options->raw_type != NUMBER_UNKNOWN, is_raw},
        {"--byte-order", options->byte_order != ORDER_GUESS, is_raw},
        {"--encoding", options->encoding == ENCODING_VALUE, format && format->is_picture},
        {"--encoding", options->encoding > ENCODING_VALUE, could_be_tile},
        {"--ignore-alpha", options->ignore_alpha, has_layers},
        {"--as-stored", options->ignore_orientation, has_layers},
        {"--no-data", options->has_no_data, format != NULL},
    };
    for (int i = 0; i < COUNT_OF(rules); i++)
        if (rules[i].given && !rules[i].applies)
            return rules[i].name;
    return NULL;
}

bool map_file_check_options(const char *path, const ReadOptions *options, Error *error)
{
    const char *unused = unused_option(options, NULL, &(RasterLayout){0});
    if (!unused)
        return true;
    if (!path)
        return fail_usage(error, "%s is for maps in files", unused);
    /* Faults in the file itself are reported when it is really read. */
    Error ignored;
    MapFile scratch = {0};
    MapReader reader = {.options = options, .file = &scratch, .header_only = true};
    if (!reader_open(&reader, path, NOT_AN_INPUT, &ignored))
        return true;
    reader_decode(&reader, &ignored);
    unused = scratch.format ? unused_option(options, scratch.format, &reader.raster.layout) : NULL;
    reader_close(&reader);
    return !unused || fail_usage(error, "%s: %s does not apply to this %s file", path, unused,
                                 reader.gdal_name ? reader.gdal_name : scratch.format->name);
}
