#include "film/decoded.h"

#include "base/text.h"

#include <webp/demux.h>

static size_t frame_pixels(const Decoded *film)
{
    return (size_t)film->size.width * (size_t)film->size.height;
}

static void *read_whole(const char *path, size_t *size)
{
    Error error;
    int64_t length;
    FILE *stream = file_open(path, NOT_AN_INPUT, &length, &error);
    expect(stream, "%s: %s", path, error.message);
    void *bytes = allocate((size_t)length, 1);
    *size = fread(bytes, 1, (size_t)length, stream);
    fclose(stream);
    return bytes;
}

static Decoded decode_webp(const char *path)
{
    size_t size;
    uint8_t *bytes = read_whole(path, &size);
    WebPAnimDecoder *decoder = WebPAnimDecoderNew(&(WebPData){bytes, size}, NULL);
    WebPAnimInfo info;
    expect(decoder && WebPAnimDecoderGetInfo(decoder, &info), "%s is no animation", path);
    assert_int_equal(info.loop_count, 0);
    Decoded film = {{(int)info.canvas_width, (int)info.canvas_height}, .frames = (int)info.frame_count};
    film.pixels = allocate(frame_pixels(&film) * info.frame_count, sizeof(Rgba));
    for (int i = 0; i < film.frames; i++) {
        uint8_t *pixels;
        assert_true(WebPAnimDecoderGetNext(decoder, &pixels, &film.milliseconds));
        memcpy(decoded_frame(&film, i).pixels, pixels, frame_pixels(&film) * sizeof(Rgba));
    }
    WebPAnimDecoderDelete(decoder);
    free(bytes);
    return film;
}

static double next_number(char **cursor)
{
    double number;
    assert_true(parse_number(text_next_word(cursor, "\n"), &number));
    return number;
}

Decoded decode(const char *path)
{
    if (path_has_extension(path, ".webp"))
        return decode_webp(path);
    if (path_has_extension(path, ".gif"))
        must_run("od -An -v -tx1 -N900 '%s' | tr -d ' \\n' | grep -q 322e3003010000",
                 path); /* "2.0", 0 loops */
    Outcome probed =
        must_run("ffmpeg -v error -y -i '%s' -fps_mode passthrough -f rawvideo -pix_fmt rgba frames && "
                 "ffprobe -v error -show_entries stream=width,height,duration -of default=nw=1:nk=1 '%s'",
                 path, path);
    char *cursor = probed.out;
    Decoded film;
    film.size.width = (int)next_number(&cursor);
    film.size.height = (int)next_number(&cursor);
    film.milliseconds = (int)lround(1000 * next_number(&cursor));
    size_t size;
    film.pixels = read_whole("frames", &size);
    film.frames = (int)(size / sizeof(Rgba) / frame_pixels(&film));
    return film;
}

Picture decoded_frame(const Decoded *film, int index)
{
    const size_t frame = (size_t)(index < 0 ? film->frames + index : index);
    return (Picture){film->size.width, film->size.height, film->pixels + frame * frame_pixels(film)};
}

double decoded_change(const Decoded *film, int from, int to)
{
    const Picture a = decoded_frame(film, from), b = decoded_frame(film, to);
    return picture_difference(&a, &b, 0).mean;
}
