#include "support/reference.h"

#include "base/maths.h"

#include <webp/encode.h>

/* A reference is half the size of its picture and has 32 levels a channel, which keeps it small. It is
 * compared at half that size again, so that another rasteriser's or font engine's edges do not count. */
enum { LEVEL_STEP = 8, SLACK_LEVELS = 14, SLACK_PIXELS = 3 };

static const char MISMATCH_LOG[] = "mismatched-pictures";

static uint8_t mean_of(int a, int b, int c, int d, int step)
{
    return (uint8_t)((a + b + c + d) / 4 / step * step + step / 2);
}

static Picture halved(const Picture *picture, int step)
{
    const int width = picture->width / 2, height = picture->height / 2;
    const Picture half = {width, height, allocate((size_t)width * (size_t)height, sizeof(Rgba))};
    for (int i = 0; i < width * height; i++) {
        const int x = i % width * 2, y = i / width * 2;
        const Rgba a = picture_at(picture, x, y), b = picture_at(picture, x + 1, y);
        const Rgba c = picture_at(picture, x, y + 1), d = picture_at(picture, x + 1, y + 1);
        half.pixels[i] = (Rgba){mean_of(a.r, b.r, c.r, d.r, step), mean_of(a.g, b.g, c.g, d.g, step),
                                mean_of(a.b, b.b, c.b, d.b, step), 255};
    }
    return half;
}

static void write_failure(const char *name, const char *suffix, Picture *picture)
{
    char path[PATH_SIZE];
    Error error;
    assert_int_equal(run("mkdir -p \"$PICTURE_FAILURES\"").status, 0);
    snprintf(path, sizeof path, "%s/%s%s.png", getenv("PICTURE_FAILURES"), name, suffix);
    assert_ok(
        picture_write_png(path, FILE_REPLACE, picture->width, picture->height, picture_row, picture, &error));
}

/* Dims `drawn`, paints it magenta where it is not `wanted`, and counts those pixels. */
static int mark_differences(Picture *drawn, const Picture *wanted)
{
    int count = 0;
    for (int i = 0; i < drawn->width * drawn->height; i++) {
        const Rgba a = drawn->pixels[i], b = wanted->pixels[i];
        const bool differs = max_int(abs(a.r - b.r), max_int(abs(a.g - b.g), abs(a.b - b.b))) > SLACK_LEVELS;
        drawn->pixels[i] = differs ? (Rgba){255, 0, 255, 255} : (Rgba){a.g / 2, a.g / 2, a.g / 2, 255};
        count += differs;
    }
    return count;
}

static bool matches(const char *name, const char *path, const Picture *small)
{
    if (!path_exists(path))
        return false;
    Picture reference = picture_of(path);
    Picture drawn = halved(small, 1), wanted = halved(&reference, 1);
    const bool same_size = drawn.width == wanted.width && drawn.height == wanted.height;
    const bool same = same_size && mark_differences(&drawn, &wanted) <= SLACK_PIXELS;
    if (same_size && !same)
        write_failure(name, "-difference", &drawn);
    picture_free(&reference);
    picture_free(&drawn);
    picture_free(&wanted);
    return same;
}

static void renew(const char *path, const Picture *small)
{
    uint8_t *bytes;
    const size_t size = WebPEncodeLosslessRGBA((const uint8_t *)small->pixels, small->width, small->height,
                                               small->width * (int)sizeof(Rgba), &bytes);
    write_bytes(path, bytes, size);
    WebPFree(bytes);
}

void check_reference(const char *name, Picture picture)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/tests/references/%s.webp", getenv("SOURCE"), name);
    Picture small = halved(&picture, LEVEL_STEP);
    if (!matches(name, path, &small)) {
        write_failure(name, "", &picture);
        if (getenv("UPDATE_PICTURES"))
            renew(path, &small);
        else
            run("printf '%%s ' %s >> %s", name, MISMATCH_LOG);
    }
    picture_free(&small);
    picture_free(&picture);
}

void assert_references_matched(void)
{
    const Outcome log = run("cat %s && rm %s", MISMATCH_LOG, MISMATCH_LOG);
    expect(!*log.out, "these differ from their references: %s(see %s)", log.out, getenv("PICTURE_FAILURES"));
}
