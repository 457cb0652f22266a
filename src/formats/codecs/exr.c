/* OpenEXR, through its C library, whose calls return 0 on success. Reads the first part, at full
 * resolution. */
#include "base/maths.h"
#include "base/memory.h"
#include "formats/map_format.h"
#include "platform/file.h"
#include "platform/host.h"

#include <SDL_stdinc.h>
#include <openexr.h>
#include <string.h>

/* A library context on a FILE. Starts as {.stream, .size}, and must not move while the context is open. */
typedef struct {
    FILE *stream;
    int64_t size;
    exr_context_t context; /* close it with exr_finish */
    atomic_bool has_cause;
    Error cause; /* the library's first error */
} ExrStream;

static void keep_first_error(exr_const_context_t context, exr_result_t code, const char *message)
{
    (void)code;
    void *data = NULL;
    ExrStream *handle = context && exr_get_user_data(context, &data) == EXR_ERR_SUCCESS ? data : NULL;
    if (handle && !atomic_exchange(&handle->has_cause, true))
        error_set(&handle->cause, "%s", message);
}

static int64_t read_at(exr_const_context_t context, void *data, void *bytes, uint64_t size, uint64_t offset,
                       exr_stream_error_func_ptr_t report_error)
{
    (void)context, (void)report_error;
    return (int64_t)stream_read_at(((ExrStream *)data)->stream, (int64_t)offset, bytes, (size_t)size);
}

static int64_t size_of(exr_const_context_t context, void *data)
{
    (void)context;
    return ((const ExrStream *)data)->size;
}

static bool fail_with_cause(const ExrStream *handle, Error *error)
{
    /* The library reports a compression newer than itself as an invalid value. */
    if (handle->has_cause && strstr(handle->cause.message, "'compression'") &&
        strstr(handle->cause.message, "Invalid value"))
        return fail(error,
                    "is an EXR file with HTJ2K or a later compression, which needs a newer OpenEXR than this "
                    "game's (3.4 for HTJ2K): save it with ZIP or PIZ");
    return fail(error, "is an EXR file that is cut off or damaged: %s",
                handle->has_cause ? handle->cause.message : "its data is not valid");
}

static bool start_reading(ExrStream *handle, Error *error)
{
    exr_context_initializer_t setup = EXR_DEFAULT_CONTEXT_INITIALIZER;
    setup.user_data = handle;
    setup.error_handler_fn = keep_first_error;
    setup.read_fn = read_at;
    setup.size_fn = size_of;
    setup.max_tile_width = setup.max_tile_height = HEIGHTMAP_MAX_SIDE;
    setup.flags = EXR_CONTEXT_FLAG_DISABLE_CHUNK_RECONSTRUCTION;
    return exr_start_read(&handle->context, "EXR", &setup) == EXR_ERR_SUCCESS ||
           fail_with_cause(handle, error);
}

enum { MAX_KEPT_CHANNELS = 4, MAX_CHUNK_BYTES = 1 << 30 };

typedef struct {
    MapReader *reader;
    ExrStream handle;
    exr_attr_box2i_t window;
    bool tiled;
    int chunk_width, chunk_height;
    int kept[MAX_KEPT_CHANNELS]; /* for each of the raster's channels, its index in the file */
    atomic_bool failed;
    Error error; /* set by whoever set `failed` */
} ExrDecoder;

static bool has_signature(const uint8_t head[HEAD_SIZE])
{
    return memcmp(head, "\x76\x2f\x31\x01", 4) == 0;
}

static bool is_full_resolution(const exr_attr_chlist_entry_t *channel)
{
    return channel->x_sampling == 1 && channel->y_sampling == 1;
}

/* Blender puts a layer in front, as in "ViewLayer.Combined.R". -1 if there is no such channel. */
static int find_channel(const exr_attr_chlist_t *list, const char *name)
{
    int found = -1;
    for (int i = list->num_channels - 1; i >= 0; i--) {
        const char *own = list->entries[i].name.str, *dot = strrchr(own, '.');
        if (!is_full_resolution(&list->entries[i]) || SDL_strcasecmp(dot ? dot + 1 : own, name) != 0)
            continue;
        if (!dot)
            return i;
        found = i;
    }
    return found;
}

static bool choose_channels(ExrDecoder *exr, const exr_attr_chlist_t *list, RasterLayout *layout,
                            Error *error)
{
    static const char *const height_names[] = {"height", "R", "Y", "V", "Z"};
    int *kept = exr->kept;
    kept[0] = -1;
    for (int i = 0; i < COUNT_OF(height_names) && kept[0] < 0; i++)
        kept[0] = find_channel(list, height_names[i]);
    const int alpha = find_channel(list, "A");
    if (kept[0] < 0)
        kept[0] = alpha == 0 && list->num_channels > 1 ? 1 : 0;
    if (list->num_channels == 0 || !is_full_resolution(&list->entries[kept[0]]))
        return fail(error, "is an EXR file with no channel of heights");
    kept[1] = find_channel(list, "G");
    kept[2] = find_channel(list, "B");
    layout->colour = kept[0] == find_channel(list, "R") && kept[1] >= 0 && kept[2] >= 0;
    layout->alpha = alpha >= 0 && alpha != kept[0];
    layout->channels = colour_channels(layout->colour);
    if (layout->alpha)
        kept[layout->channels++] = alpha;
    layout->type = list->entries[kept[0]].pixel_type == EXR_PIXEL_UINT ? NUMBER_F64 : NUMBER_F32;
    if (list->num_channels > layout->channels) {
        map_file_note(exr->reader->file, "of %d channels, \"%.60s\" is read", list->num_channels,
                      list->entries[kept[0]].name.str);
        exr->reader->file->extras |= EXTRA_UNREAD_BANDS;
    }
    return true;
}

static bool read_header(ExrDecoder *exr, RasterLayout *layout, Error *error)
{
    exr_const_context_t context = exr->handle.context;
    exr_storage_t storage;
    exr_compression_t compression;
    const exr_attr_chlist_t *channels;
    if (exr_get_storage(context, 0, &storage) || exr_get_compression(context, 0, &compression) ||
        exr_get_data_window(context, 0, &exr->window) || exr_get_channels(context, 0, &channels))
        return fail_with_cause(&exr->handle, error);
    if (storage != EXR_STORAGE_SCANLINE && storage != EXR_STORAGE_TILED)
        return fail(error, "is a deep EXR file, which has no single height for a cell");
    if (compression == EXR_COMPRESSION_DWAA || compression == EXR_COMPRESSION_DWAB)
        return fail(error, "is an EXR file with lossy DWA compression: save it with ZIP or PIZ");
    *layout = (RasterLayout){.width = (int64_t)exr->window.max.x - exr->window.min.x + 1,
                             .height = (int64_t)exr->window.max.y - exr->window.min.y + 1,
                             .big_endian = HOST_IS_BIG_ENDIAN};
    if (!reader_check_size(exr->reader, layout->width, layout->height, error))
        return false;
    exr->tiled = storage == EXR_STORAGE_TILED;
    exr->chunk_width = (int)layout->width;
    if (exr->tiled ? exr_get_tile_sizes(context, 0, 0, 0, &exr->chunk_width, &exr->chunk_height)
                   : exr_get_scanlines_per_chunk(context, 0, &exr->chunk_height))
        return fail_with_cause(&exr->handle, error);
    const exr_attribute_t *record;
    if (!exr_get_attribute_by_name(context, 0, GROUND_RECORD_NAME, &record) &&
        record->type == EXR_ATTR_STRING && record->string->str)
        exr->reader->record = ground_record_parse(record->string->str);
    return choose_channels(exr, channels, layout, error);
}

static NumberType type_of(const exr_coding_channel_info_t *channel)
{
    if (channel->data_type == EXR_PIXEL_UINT)
        return NUMBER_U32;
    return channel->data_type == EXR_PIXEL_HALF ? NUMBER_F16 : NUMBER_F32;
}

/* An unpacked chunk has each row as a little-endian run of each channel in turn. */
static bool put_chunk(const ExrDecoder *exr, const exr_decode_pipeline_t *decoder, Run run)
{
    Raster *raster = &exr->reader->raster;
    const size_t width = (size_t)run.count, channels = (size_t)raster->layout.channels;
    double *line = allocate(width * (1 + 2 * channels), sizeof *line);
    double *pixels = line + width, *encoded = pixels + width * channels;
    size_t used = 0;
    for (int row = 0; row < decoder->chunk.height; row++, run.y++) {
        for (int i = 0; i < decoder->channel_count; i++) {
            const exr_coding_channel_info_t *channel = &decoder->channels[i];
            if ((exr->window.min.y + run.y) % channel->y_samples != 0)
                continue;
            const uint8_t *bytes = (const uint8_t *)decoder->unpacked_buffer + used;
            used += (size_t)channel->width * (size_t)channel->bytes_per_element;
            for (size_t place = 0; place < channels && used <= decoder->chunk.unpacked_size; place++) {
                if (exr->kept[place] != i)
                    continue;
                numbers_to_doubles(line, bytes, width, type_of(channel), false);
                for (size_t x = 0; x < width; x++)
                    pixels[x * channels + place] = line[x];
            }
        }
        numbers_from_doubles(encoded, pixels, width * channels, raster->layout.type, HOST_IS_BIG_ENDIAN);
        raster_put(raster, run, encoded);
    }
    free(line);
    return used <= decoder->chunk.unpacked_size;
}

static bool read_chunk(const ExrDecoder *exr, int x, int y)
{
    exr_const_context_t context = exr->handle.context;
    const RasterLayout *layout = &exr->reader->raster.layout;
    exr_chunk_info_t chunk;
    if (exr->tiled
            ? exr_read_tile_chunk_info(context, 0, x / exr->chunk_width, y / exr->chunk_height, 0, 0, &chunk)
            : exr_read_scanline_chunk_info(context, 0, exr->window.min.y + y, &chunk))
        return false;
    const bool fits = chunk.width == min_int(exr->chunk_width, (int)layout->width - x) &&
                      chunk.height == min_int(exr->chunk_height, (int)layout->height - y);
    const bool is_short =
        chunk.compression == EXR_COMPRESSION_NONE && chunk.packed_size != chunk.unpacked_size;
    exr_decode_pipeline_t decoder = EXR_DECODE_PIPELINE_INITIALIZER;
    if (!fits || is_short || chunk.packed_size == 0 || chunk.unpacked_size > MAX_CHUNK_BYTES ||
        exr_decoding_initialize(context, 0, &chunk, &decoder))
        return false;
    bool ok = !exr_decoding_choose_default_routines(context, 0, &decoder);
    decoder.unpack_and_convert_fn = NULL;
    /* A chunk that would not shrink is stored as it is, but the library's B44 decoder runs over it anyway. */
    if (chunk.packed_size == chunk.unpacked_size)
        decoder.decompress_fn = NULL;
    ok = ok && !exr_decoding_run(context, 0, &decoder) &&
         put_chunk(exr, &decoder, (Run){x, y, chunk.width, 1});
    exr_decoding_destroy(context, &decoder);
    return ok;
}

static void read_chunk_row(void *shared, int index)
{
    ExrDecoder *exr = shared;
    const RasterLayout *layout = &exr->reader->raster.layout;
    const int y = index * exr->chunk_height;
    Error error;
    bool ok = progress_report(exr->reader->progress, y, (double)layout->height, &error);
    for (int x = 0; ok && !exr->failed && x < layout->width; x += exr->chunk_width)
        ok = read_chunk(exr, x, y) || fail_with_cause(&exr->handle, &error);
    if (!ok && !atomic_exchange(&exr->failed, true))
        exr->error = error;
}

static bool read_exr(MapReader *reader, Error *error)
{
    if (!host_fetch_codecs(error))
        return false;
    ExrDecoder exr = {.reader = reader, .handle = {.stream = reader->stream, .size = reader->size}};
    RasterLayout layout = {0};
    bool ok = start_reading(&exr.handle, error) && read_header(&exr, &layout, error) &&
              reader_begin(reader, layout, error);
    if (ok) {
        parallel_for((int)((layout.height - 1) / exr.chunk_height) + 1, read_chunk_row, &exr);
        ok = !exr.failed || fail(error, "%s", exr.error.message);
    }
    exr_finish(&exr.handle.context);
    return ok;
}

/* Used when writing, where exr_get_user_data would deadlock on the lock that the library holds. */
static void ignore_error(exr_const_context_t context, exr_result_t code, const char *message)
{
    (void)context, (void)code, (void)message;
}

static int64_t write_at(exr_const_context_t context, void *data, const void *bytes, uint64_t size,
                        uint64_t offset, exr_stream_error_func_ptr_t report_error)
{
    (void)context, (void)report_error;
    FILE *stream = ((ExrStream *)data)->stream;
    return stream_seek(stream, (int64_t)offset) ? (int64_t)fwrite(bytes, 1, (size_t)size, stream) : -1;
}

static bool start_writing(ExrStream *handle, Error *error)
{
    exr_context_initializer_t setup = EXR_DEFAULT_CONTEXT_INITIALIZER;
    setup.user_data = handle;
    setup.error_handler_fn = ignore_error;
    setup.write_fn = write_at;
    setup.zip_level = 1; /* the fastest */
    return exr_start_write(&handle->context, "EXR", EXR_WRITE_FILE_DIRECTLY, &setup) == EXR_ERR_SUCCESS ||
           fail(error, "cannot write");
}

enum { CHUNK_ROWS = 16 }; /* fixed by ZIP compression */

static const char *const channel_names[] = {"R", "G", "B", "A"};

static bool write_header(exr_context_t context, const MapWriter *writer)
{
    const Heightmap *map = &writer->file->map;
    int part;
    if (exr_add_part(context, NULL, EXR_STORAGE_SCANLINE, &part) ||
        exr_initialize_required_attr_simple(context, part, map->width, map->height, EXR_COMPRESSION_ZIP))
        return false;
    for (int i = 0; i < 3 + writer->alpha; i++)
        if (exr_add_channel(context, part, channel_names[i], EXR_PIXEL_FLOAT, EXR_PERCEPTUALLY_LOGARITHMIC, 1,
                            1))
            return false;
    char record[GROUND_RECORD_SIZE];
    ground_record_print(record, &writer->record);
    if (*record && exr_attr_set_string(context, part, GROUND_RECORD_NAME, record))
        return false;
    return !exr_write_header(context);
}

static void point_at_rows(exr_encode_pipeline_t *encoder, const MapWriter *writer, const uint8_t *rows)
{
    for (int i = 0; i < encoder->channel_count; i++) {
        exr_coding_channel_info_t *channel = &encoder->channels[i];
        const char letter = channel->channel_name[0];
        int place = letter == 'A' ? writer->channels - 1 : 0;
        if (writer->colour && (letter == 'G' || letter == 'B'))
            place = letter == 'G' ? 1 : 2;
        channel->encode_from_ptr = rows + (size_t)place * sizeof(float);
        channel->user_pixel_stride = writer->channels * (int)sizeof(float);
        channel->user_line_stride = channel->user_pixel_stride * writer->file->map.width;
    }
}

static bool write_chunk(exr_context_t context, const MapWriter *writer, int top, uint8_t *rows, size_t pitch)
{
    exr_chunk_info_t chunk;
    exr_encode_pipeline_t encoder = EXR_ENCODE_PIPELINE_INITIALIZER;
    if (exr_write_scanline_chunk_info(context, 0, top, &chunk) ||
        exr_encoding_initialize(context, 0, &chunk, &encoder))
        return false;
    for (int y = 0; y < chunk.height; y++)
        memcpy(rows + (size_t)y * pitch, writer_row(writer, top + y, HOST_IS_BIG_ENDIAN), pitch);
    point_at_rows(&encoder, writer, rows);
    const bool ok = !exr_encoding_choose_default_routines(context, 0, &encoder) &&
                    !exr_encoding_run(context, 0, &encoder);
    exr_encoding_destroy(context, &encoder);
    return ok;
}

/* Writes float RGB, since engines' importers differ in which single channel they take. */
static bool write_exr(FILE *stream, const MapWriter *writer, Error *error)
{
    ExrStream handle = {.stream = stream};
    if (!host_fetch_codecs(error) || !start_writing(&handle, error))
        return false;
    const Heightmap *map = &writer->file->map;
    const size_t pitch = (size_t)map->width * (size_t)writer->channels * sizeof(float);
    uint8_t *rows = allocate(CHUNK_ROWS, pitch);
    bool ok = write_header(handle.context, writer);
    for (int top = 0; ok && top < map->height; top += CHUNK_ROWS)
        ok = write_chunk(handle.context, writer, top, rows, pitch);
    free(rows);
    return (!exr_finish(&handle.context) && ok) || fail(error, "cannot write");
}

const MapFormat format_exr = {
    .name = "exr",
    .extensions = {{".exr", NUMBER_F32}},
    .has_signature = has_signature,
    .read = read_exr,
    .write = write_exr,
    .holds_rgba = true,
    .floats_only = true,
};
