#include "formats/codecs/exr/exr_write.h"

#include "base/memory.h"
#include "formats/codecs/exr/exr_handle.h"
#include "formats/writing.h"

#include <string.h>

enum { CHUNK_ROWS = 16 }; /* as ZIP compression has it */

static const char *const channel_names[] = {"R", "G", "B", "A"};

static bool write_header(exr_context_t context, const Writing *writing)
{
    const Heightmap *map = &writing->file->map;
    int part;
    if (exr_add_part(context, NULL, EXR_STORAGE_SCANLINE, &part) ||
        exr_initialize_required_attr_simple(context, part, map->width, map->height, EXR_COMPRESSION_ZIP))
        return false;
    for (int i = 0; i < 3 + writing->alpha; i++)
        if (exr_add_channel(context, part, channel_names[i], EXR_PIXEL_FLOAT, EXR_PERCEPTUALLY_LOGARITHMIC, 1,
                            1))
            return false;
    char record[GROUND_RECORD_SIZE];
    ground_record_print(record, &writing->record);
    if (*record && exr_attr_set_string(context, part, GROUND_RECORD_NAME, record))
        return false;
    return !exr_write_header(context);
}

static void point_at_rows(exr_encode_pipeline_t *encoder, const Writing *writing, const uint8_t *rows)
{
    for (int i = 0; i < encoder->channel_count; i++) {
        exr_coding_channel_info_t *channel = &encoder->channels[i];
        const char letter = channel->channel_name[0];
        int place = letter == 'A' ? writing->channels - 1 : 0;
        if (writing->colour && (letter == 'G' || letter == 'B'))
            place = letter == 'G' ? 1 : 2;
        channel->encode_from_ptr = rows + (size_t)place * sizeof(float);
        channel->user_pixel_stride = writing->channels * (int)sizeof(float);
        channel->user_line_stride = channel->user_pixel_stride * writing->file->map.width;
    }
}

static bool write_chunk(exr_context_t context, const Writing *writing, int top, uint8_t *rows, size_t pitch)
{
    exr_chunk_info_t chunk;
    exr_encode_pipeline_t encoder = EXR_ENCODE_PIPELINE_INITIALIZER;
    if (exr_write_scanline_chunk_info(context, 0, top, &chunk) ||
        exr_encoding_initialize(context, 0, &chunk, &encoder))
        return false;
    for (int y = 0; y < chunk.height; y++)
        memcpy(rows + (size_t)y * pitch, writing_row(writing, top + y, HOST_IS_BIG_ENDIAN), pitch);
    point_at_rows(&encoder, writing, rows);
    const bool ok = !exr_encoding_choose_default_routines(context, 0, &encoder) &&
                    !exr_encoding_run(context, 0, &encoder);
    exr_encoding_destroy(context, &encoder);
    return ok;
}

bool write_exr(FILE *stream, const Writing *writing, Error *error)
{
    ExrHandle handle = {.stream = stream};
    if (!exr_handle_start_writing(&handle, error))
        return false;
    const Heightmap *map = &writing->file->map;
    const size_t pitch = (size_t)map->width * (size_t)writing->channels * sizeof(float);
    uint8_t *rows = allocate(CHUNK_ROWS, pitch);
    bool ok = write_header(handle.context, writing);
    for (int top = 0; ok && top < map->height; top += CHUNK_ROWS)
        ok = write_chunk(handle.context, writing, top, rows, pitch);
    free(rows);
    return (!exr_finish(&handle.context) && ok) || fail(error, "cannot write");
}
