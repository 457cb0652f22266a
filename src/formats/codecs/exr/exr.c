/* OpenEXR, through its C library: the first part, at full resolution. The library's calls give 0 on success.
 */
#include "base/maths.h"
#include "base/memory.h"
#include "formats/codecs/exr/exr_handle.h"
#include "formats/codecs/exr/exr_write.h"
#include "platform/jobs.h"

#include <string.h>

enum { MOST_KEPT = 4, MOST_CHUNK_BYTES = 1 << 30 };

typedef struct {
    Reading *reading;
    ExrHandle handle;
    exr_attr_box2i_t window;
    bool tiled;
    int chunk_width, chunk_height;
    int kept[MOST_KEPT]; /* which of the file's channels each of the raster's is */
    atomic_bool failed;
    Error error; /* set by whoever set `failed` */
} Job;

static bool has_signature(const uint8_t head[HEAD_SIZE])
{
    return memcmp(head, "\x76\x2f\x31\x01", 4) == 0;
}

static bool is_whole(const exr_attr_chlist_entry_t *channel)
{
    return channel->x_sampling == 1 && channel->y_sampling == 1;
}

/* Blender puts a layer in front, as in "ViewLayer.Combined.R". -1 if there is no such channel. */
static int find_channel(const exr_attr_chlist_t *list, const char *name)
{
    int found = -1;
    for (int i = list->num_channels - 1; i >= 0; i--) {
        const char *own = list->entries[i].name.str, *dot = strrchr(own, '.');
        if (!is_whole(&list->entries[i]) || SDL_strcasecmp(dot ? dot + 1 : own, name) != 0)
            continue;
        if (!dot)
            return i;
        found = i;
    }
    return found;
}

static bool choose_channels(Job *job, const exr_attr_chlist_t *list, RasterLayout *layout, Error *error)
{
    static const char *const likeliest[] = {"height", "R", "Y", "V", "Z"};
    int *kept = job->kept;
    kept[0] = -1;
    for (int i = 0; i < COUNT_OF(likeliest) && kept[0] < 0; i++)
        kept[0] = find_channel(list, likeliest[i]);
    const int alpha = find_channel(list, "A");
    if (kept[0] < 0)
        kept[0] = alpha == 0 && list->num_channels > 1 ? 1 : 0;
    if (list->num_channels == 0 || !is_whole(&list->entries[kept[0]]))
        return fail(error, "is an EXR file with no channel of heights");
    kept[1] = find_channel(list, "G");
    kept[2] = find_channel(list, "B");
    layout->colour = kept[0] == find_channel(list, "R") && kept[1] >= 0 && kept[2] >= 0;
    layout->alpha = alpha >= 0 && alpha != kept[0];
    layout->channels = layout->colour ? 3 : 1;
    if (layout->alpha)
        kept[layout->channels++] = alpha;
    layout->type = list->entries[kept[0]].pixel_type == EXR_PIXEL_UINT ? NUMBER_F64 : NUMBER_F32;
    if (list->num_channels > layout->channels) {
        map_file_note(job->reading->file, "of %d channels, \"%.60s\" is read", list->num_channels,
                      list->entries[kept[0]].name.str);
        job->reading->file->extras |= EXTRA_UNREAD_BANDS;
    }
    return true;
}

static bool describe(Job *job, RasterLayout *layout, Error *error)
{
    exr_const_context_t context = job->handle.context;
    exr_storage_t storage;
    exr_compression_t compression;
    const exr_attr_chlist_t *channels;
    if (exr_get_storage(context, 0, &storage) || exr_get_compression(context, 0, &compression) ||
        exr_get_data_window(context, 0, &job->window) || exr_get_channels(context, 0, &channels))
        return exr_handle_fail(&job->handle, error);
    if (storage != EXR_STORAGE_SCANLINE && storage != EXR_STORAGE_TILED)
        return fail(error, "is a deep EXR file, which has no single height for a cell");
    if (compression == EXR_COMPRESSION_DWAA || compression == EXR_COMPRESSION_DWAB)
        return fail(error, "is an EXR file with lossy DWA compression: save it with ZIP or PIZ");
    *layout = (RasterLayout){.width = (int64_t)job->window.max.x - job->window.min.x + 1,
                             .height = (int64_t)job->window.max.y - job->window.min.y + 1,
                             .big_endian = HOST_IS_BIG_ENDIAN};
    if (!reading_check_size(job->reading, layout->width, layout->height, error))
        return false;
    job->tiled = storage == EXR_STORAGE_TILED;
    job->chunk_width = (int)layout->width;
    if (job->tiled ? exr_get_tile_sizes(context, 0, 0, 0, &job->chunk_width, &job->chunk_height)
                   : exr_get_scanlines_per_chunk(context, 0, &job->chunk_height))
        return exr_handle_fail(&job->handle, error);
    const exr_attribute_t *record;
    if (!exr_get_attribute_by_name(context, 0, GROUND_RECORD_NAME, &record) &&
        record->type == EXR_ATTR_STRING && record->string->str)
        job->reading->record = ground_record_parse(record->string->str);
    return choose_channels(job, channels, layout, error);
}

static NumberType type_of(const exr_coding_channel_info_t *channel)
{
    if (channel->data_type == EXR_PIXEL_UINT)
        return NUMBER_U32;
    return channel->data_type == EXR_PIXEL_HALF ? NUMBER_F16 : NUMBER_F32;
}

/* An unpacked chunk has each row as a little-endian run of each channel in turn. */
static bool put_chunk(const Job *job, const exr_decode_pipeline_t *decoder, Run run)
{
    Raster *raster = &job->reading->raster;
    const size_t width = (size_t)run.count, channels = (size_t)raster->layout.channels;
    double *line = allocate(width * (1 + 2 * channels), sizeof *line);
    double *pixels = line + width, *encoded = pixels + width * channels;
    size_t used = 0;
    for (int row = 0; row < decoder->chunk.height; row++, run.y++) {
        for (int i = 0; i < decoder->channel_count; i++) {
            const exr_coding_channel_info_t *channel = &decoder->channels[i];
            if ((job->window.min.y + run.y) % channel->y_samples != 0)
                continue;
            const uint8_t *bytes = (const uint8_t *)decoder->unpacked_buffer + used;
            used += (size_t)channel->width * (size_t)channel->bytes_per_element;
            for (size_t place = 0; place < channels && used <= decoder->chunk.unpacked_size; place++) {
                if (job->kept[place] != i)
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

static bool read_chunk(const Job *job, int x, int y)
{
    exr_const_context_t context = job->handle.context;
    const RasterLayout *layout = &job->reading->raster.layout;
    exr_chunk_info_t chunk;
    if (job->tiled
            ? exr_read_tile_chunk_info(context, 0, x / job->chunk_width, y / job->chunk_height, 0, 0, &chunk)
            : exr_read_scanline_chunk_info(context, 0, job->window.min.y + y, &chunk))
        return false;
    const bool fits = chunk.width == min_int(job->chunk_width, (int)layout->width - x) &&
                      chunk.height == min_int(job->chunk_height, (int)layout->height - y);
    const bool is_short =
        chunk.compression == EXR_COMPRESSION_NONE && chunk.packed_size != chunk.unpacked_size;
    exr_decode_pipeline_t decoder = EXR_DECODE_PIPELINE_INITIALIZER;
    if (!fits || is_short || chunk.packed_size == 0 || chunk.unpacked_size > MOST_CHUNK_BYTES ||
        exr_decoding_initialize(context, 0, &chunk, &decoder))
        return false;
    bool ok = !exr_decoding_choose_default_routines(context, 0, &decoder);
    decoder.unpack_and_convert_fn = NULL;
    /* A chunk that would not shrink is stored as it is, but the library's B44 decoder runs over it anyway. */
    if (chunk.packed_size == chunk.unpacked_size)
        decoder.decompress_fn = NULL;
    ok = ok && !exr_decoding_run(context, 0, &decoder) &&
         put_chunk(job, &decoder, (Run){x, y, chunk.width, 1});
    exr_decoding_destroy(context, &decoder);
    return ok;
}

static void read_chunk_row(void *shared, int index)
{
    Job *job = shared;
    const RasterLayout *layout = &job->reading->raster.layout;
    const int y = index * job->chunk_height;
    Error error;
    bool ok = progress_report(job->reading->progress, y, (double)layout->height, &error);
    for (int x = 0; ok && !job->failed && x < layout->width; x += job->chunk_width)
        ok = read_chunk(job, x, y) || exr_handle_fail(&job->handle, &error);
    if (!ok && !atomic_exchange(&job->failed, true))
        job->error = error;
}

static bool read_exr(Reading *reading, Error *error)
{
    Job job = {.reading = reading, .handle = {.stream = reading->stream, .size = reading->size}};
    RasterLayout layout = {0};
    bool ok = exr_handle_start_reading(&job.handle, error) && describe(&job, &layout, error) &&
              reading_begin(reading, layout, error);
    if (ok) {
        parallel_for((int)((layout.height - 1) / job.chunk_height) + 1, read_chunk_row, &job);
        ok = !job.failed || fail(error, "%s", job.error.message);
    }
    exr_finish(&job.handle.context);
    return ok;
}

const MapFormat format_exr = {
    .name = "exr",
    .extensions = {".exr"},
    .has_signature = has_signature,
    .read = read_exr,
    .write = write_exr,
};
