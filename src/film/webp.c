/* Animated WebP, through libwebp: the smallest files, and the only ones that can be transparent. */
#include "film/film.h"

#include "platform/host.h"

#include <webp/encode.h>
#include <webp/mux.h>

static const float QUALITY = 80;
enum { EFFORT = 2 }; /* of 6: more is several times slower, for a file a tenth smaller */

typedef struct {
    WebPAnimEncoder *encoder;
} Webp;

static WebPAnimEncoder *encoder_of(const Film *film)
{
    return ((Webp *)film->state)->encoder;
}

static bool open_webp(Film *film, Error *error)
{
    const Size size = film->shape.size;
    WebPAnimEncoderOptions options;
    if (!host_fetch_codecs(error))
        return false;
    if (!WebPAnimEncoderOptionsInit(&options))
        return fail(error, "libwebp is not the version that this was built for");
    /* Every frame is whole. Otherwise libwebp skips pixels that are nearly as in the frame before, and a slow
     * fade never arrives. */
    options.kmax = 1;
    ((Webp *)film->state)->encoder = WebPAnimEncoderNew(size.width, size.height, &options);
    return encoder_of(film) || fail(error, "not enough memory for a film of %dx%d", size.width, size.height);
}

static void free_webp(Film *film)
{
    if (encoder_of(film)) /* or a page may not have the library */
        WebPAnimEncoderDelete(encoder_of(film));
}

static bool fail_encoding(const Film *film, Error *error)
{
    return fail(error, "cannot encode the film: %s", WebPAnimEncoderGetError(encoder_of(film)));
}

static int next_millisecond(const Film *film)
{
    return film_time(film, film->frame_count, 1000);
}

static bool add_frame(Film *film, const Rgba *pixels, Error *error)
{
    WebPConfig config;
    WebPPicture picture;
    if (!WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, QUALITY) || !WebPPictureInit(&picture))
        return fail(error, "libwebp is not the version that this was built for");
    config.method = EFFORT;
    picture.use_argb = true;
    picture.width = film->shape.size.width;
    picture.height = film->shape.size.height;
    if (!(film->shape.has_alpha ? WebPPictureImportRGBA : WebPPictureImportRGBX)(
            &picture, (const uint8_t *)pixels, picture.width * (int)sizeof *pixels))
        return fail(error, "not enough memory for a frame of the film");

    const bool added = WebPAnimEncoderAdd(encoder_of(film), &picture, next_millisecond(film), &config);
    WebPPictureFree(&picture);
    return added || fail_encoding(film, error);
}

static bool finish(Film *film, FILE *stream, Error *error)
{
    WebPData data = {0};
    if (!WebPAnimEncoderAdd(encoder_of(film), NULL, next_millisecond(film), NULL) ||
        !WebPAnimEncoderAssemble(encoder_of(film), &data))
        return fail_encoding(film, error);
    fwrite(data.bytes, 1, data.size, stream);
    WebPDataClear(&data);
    return true;
}

const FilmFormat webp_format = {
    .name = "WebP",
    .extension = ".webp",
    .max_side = WEBP_MAX_DIMENSION,
    .holds_alpha = true,
    .state_size = sizeof(Webp),
    .open = open_webp,
    .add = add_frame,
    .finish = finish,
    .free = free_webp,
};
