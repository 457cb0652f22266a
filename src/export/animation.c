#include "export/animation.h"

#include "platform/file.h"

#include <webp/encode.h>
#include <webp/mux.h>

static const float QUALITY = 80;
enum { EFFORT = 2 }; /* of 6: more is several times slower, for a file a tenth smaller */

bool animation_init(Animation *animation, Size size, Error *error)
{
    *animation = (Animation){.size = size};
    if (size.width > ANIMATION_MAX_SIDE || size.height > ANIMATION_MAX_SIDE)
        return fail(error, "a WebP holds at most %d pixels a side; lower --size", ANIMATION_MAX_SIDE);
    WebPAnimEncoderOptions options;
    if (!WebPAnimEncoderOptionsInit(&options))
        return fail(error, "libwebp is not the version that this was built for");
    /* Every frame is whole. Otherwise libwebp skips pixels that are nearly as in the frame before, and a slow
     * fade never arrives. */
    options.kmax = 1;
    animation->encoder = WebPAnimEncoderNew(size.width, size.height, &options);
    if (!animation->encoder)
        return fail(error, "not enough memory for a clip of %dx%d", size.width, size.height);
    return true;
}

void animation_free(Animation *animation)
{
    WebPAnimEncoderDelete(animation->encoder);
    *animation = (Animation){0};
}

static bool fail_encoding(const Animation *animation, Error *error)
{
    return fail(error, "cannot encode the clip: %s", WebPAnimEncoderGetError(animation->encoder));
}

bool animation_add(Animation *animation, const Rgba *pixels, int start_ms, Error *error)
{
    WebPConfig config;
    WebPPicture picture;
    if (!WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, QUALITY) || !WebPPictureInit(&picture))
        return fail(error, "libwebp is not the version that this was built for");
    config.method = EFFORT;
    picture.use_argb = true;
    picture.width = animation->size.width;
    picture.height = animation->size.height;
    if (!WebPPictureImportRGBX(&picture, (const uint8_t *)pixels, picture.width * (int)sizeof *pixels))
        return fail(error, "not enough memory for a frame of the clip");

    const bool added = WebPAnimEncoderAdd(animation->encoder, &picture, start_ms, &config);
    WebPPictureFree(&picture);
    return added || fail_encoding(animation, error);
}

static bool write_data(FILE *stream, const void *content, Error *error)
{
    (void)error;
    const WebPData *data = content;
    fwrite(data->bytes, 1, data->size, stream);
    return true;
}

bool animation_write(Animation *animation, int end_ms, const char *path, Error *error)
{
    WebPData data = {0};
    if (!WebPAnimEncoderAdd(animation->encoder, NULL, end_ms, NULL) ||
        !WebPAnimEncoderAssemble(animation->encoder, &data))
        return fail_encoding(animation, error);
    const bool written = file_write(path, FILE_REPLACE, write_data, &data, error);
    WebPDataClear(&data);
    return written || fail_within(error, path);
}
