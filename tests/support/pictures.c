#include "support/pictures.h"

#include "base/maths.h"

Picture picture_of(const char *path)
{
    Picture picture;
    Error error;
    assert_ok(picture_read(&picture, path, NOT_AN_INPUT, &error));
    return picture;
}

Picture render(const char *format, ...)
{
    char arguments[2048];
    va_list list;
    va_start(list, format);
    vsnprintf(arguments, sizeof arguments, format, list);
    va_end(list);
    const Outcome outcome = run("isoterra render %s -o rendered.png", arguments);
    expect(outcome.status == 0 && !*outcome.err && !*outcome.out, "render %s: %s", arguments, outcome.err);
    return picture_of("rendered.png");
}

Difference picture_difference(const Picture *a, const Picture *b, int slack)
{
    expect(a->width == b->width && a->height == b->height, "%dx%d is not %dx%d", a->width, a->height,
           b->width, b->height);
    Difference difference = {0};
    const int count = a->width * a->height;
    for (int i = 0; i < count; i++) {
        const Rgba p = a->pixels[i], q = b->pixels[i];
        const int red = abs(p.r - q.r), green = abs(p.g - q.g), blue = abs(p.b - q.b);
        const int most = max_int(red, max_int(green, blue));
        difference.largest = max_int(difference.largest, most);
        difference.mean += (red + green + blue) / (3.0 * count);
        difference.beyond += most > slack ? 1.0 / count : 0;
    }
    return difference;
}

Difference compare_and_free(Picture a, Picture b, int slack)
{
    const Difference difference = picture_difference(&a, &b, slack);
    picture_free(&a);
    picture_free(&b);
    return difference;
}

Rgba picture_at(const Picture *picture, int x, int y)
{
    expect(x >= 0 && y >= 0 && x < picture->width && y < picture->height, "%d, %d is outside the picture", x,
           y);
    return picture->pixels[y * picture->width + x];
}

double picture_gray_share(const Picture *picture)
{
    int gray = 0;
    for (int i = 0; i < picture->width * picture->height; i++)
        gray += picture->pixels[i].r == picture->pixels[i].g && picture->pixels[i].g == picture->pixels[i].b;
    return (double)gray / (picture->width * picture->height);
}
