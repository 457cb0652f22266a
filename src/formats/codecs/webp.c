/* WebP, through libwebp, which gives the size first and decodes into memory that the map needs anyway. */
#include "formats/map_format.h"
#include "platform/stream.h"

#include <string.h>
#include <webp/decode.h>

static bool has_signature(const uint8_t head[HEAD_SIZE])
{
    return memcmp(head, "RIFF", 4) == 0 && memcmp(head + 8, "WEBP", 4) == 0;
}

static bool check(VP8StatusCode status, Error *error)
{
    if (status == VP8_STATUS_SUSPENDED || status == VP8_STATUS_NOT_ENOUGH_DATA)
        return fail_cut_off(error);
    return status == VP8_STATUS_OK ||
           fail(error, status == VP8_STATUS_OUT_OF_MEMORY ? "not enough memory" : "is a damaged WebP file");
}

static bool feed(WebPIDecoder *decoder, const Reading *reading, Error *error)
{
    uint8_t bytes[1 << 16];
    VP8StatusCode status = VP8_STATUS_SUSPENDED;
    rewind(reading->stream);
    while (status == VP8_STATUS_SUSPENDED && !feof(reading->stream) && !ferror(reading->stream)) {
        status = WebPIAppend(decoder, bytes, fread(bytes, 1, sizeof bytes, reading->stream));
        if (!progress_report(reading->progress, (double)stream_offset(reading->stream), (double)reading->size,
                             error))
            return false;
    }
    return check(status, error);
}

static bool read_webp(Reading *reading, Error *error)
{
    uint8_t head[HEAD_SIZE];
    WebPBitstreamFeatures features;
    if (!check(WebPGetFeatures(head, fread(head, 1, sizeof head, reading->stream), &features), error))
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
    if (!reading_begin(reading, layout, error))
        return false;

    uint8_t *pixels = raster_memory(&reading->raster);
    const size_t pitch = (size_t)features.width * sizeof(Rgba);
    WebPIDecoder *decoder = WebPINewRGB(MODE_RGBA, pixels, pitch * (size_t)features.height, (int)pitch);
    const bool ok = decoder ? feed(decoder, reading, error) : check(VP8_STATUS_OUT_OF_MEMORY, error);
    WebPIDelete(decoder);
    for (int y = 0; ok && y < features.height; y++)
        raster_put(&reading->raster, (Run){0, y, features.width, 1}, pixels + pitch * (size_t)y);
    return ok;
}

const MapFormat format_webp = {
    .name = "webp",
    .extensions = {".webp"},
    .is_picture = true,
    .has_signature = has_signature,
    .read = read_webp,
};
