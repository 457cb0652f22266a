/* WebP, through libwebp, which gives the size first and can decode into the raster's own memory. */
#include "formats/map_format.h"
#include "platform/file.h"
#include "platform/host.h"

#include <string.h>
#include <webp/decode.h>

static bool has_signature(const uint8_t head[HEAD_SIZE])
{
    return memcmp(head, "RIFF", 4) == 0 && memcmp(head + 8, "WEBP", 4) == 0;
}

static bool check_status(VP8StatusCode status, Error *error)
{
    if (status == VP8_STATUS_SUSPENDED || status == VP8_STATUS_NOT_ENOUGH_DATA)
        return fail_cut_off(error);
    return status == VP8_STATUS_OK ||
           fail(error, status == VP8_STATUS_OUT_OF_MEMORY ? "not enough memory" : "is a damaged WebP file");
}

static bool feed(WebPIDecoder *decoder, const MapReader *reader, Error *error)
{
    uint8_t bytes[1 << 16];
    VP8StatusCode status = VP8_STATUS_SUSPENDED;
    rewind(reader->stream);
    while (status == VP8_STATUS_SUSPENDED && !feof(reader->stream) && !ferror(reader->stream)) {
        status = WebPIAppend(decoder, bytes, fread(bytes, 1, sizeof bytes, reader->stream));
        if (!progress_report(reader->progress, (double)stream_offset(reader->stream), (double)reader->size,
                             error))
            return false;
    }
    return check_status(status, error);
}

static bool read_webp(MapReader *reader, Error *error)
{
    uint8_t head[HEAD_SIZE];
    WebPBitstreamFeatures features;
    if (!host_fetch_codecs(error) ||
        !check_status(WebPGetFeatures(head, fread(head, 1, sizeof head, reader->stream), &features), error))
        return false;
    if (features.has_animation)
        return fail(error, "is an animation: save one frame of it");
    const RasterLayout layout = {.width = features.width,
                                 .height = features.height,
                                 .type = NUMBER_U8,
                                 .channels = 4,
                                 .colour = true,
                                 .padded = !features.has_alpha,
                                 .alpha = features.has_alpha};
    if (!reader_begin(reader, layout, error))
        return false;

    uint8_t *pixels = raster_memory(&reader->raster);
    const size_t pitch = (size_t)features.width * sizeof(Rgba);
    WebPIDecoder *decoder = WebPINewRGB(MODE_RGBA, pixels, pitch * (size_t)features.height, (int)pitch);
    const bool ok = decoder ? feed(decoder, reader, error) : check_status(VP8_STATUS_OUT_OF_MEMORY, error);
    WebPIDelete(decoder);
    for (int y = 0; ok && y < features.height; y++)
        raster_put(&reader->raster, (Run){0, y, features.width, 1}, pixels + pitch * (size_t)y);
    return ok;
}

const MapFormat format_webp = {
    .name = "webp",
    .extensions = {{.name = ".webp"}},
    .is_picture = true,
    .has_signature = has_signature,
    .read = read_webp,
};
