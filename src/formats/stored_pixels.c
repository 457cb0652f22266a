#include "formats/stored_pixels.h"

#include "base/memory.h"

StoredPixels *stored_pixels_new(const StoredPixels *like, Error *error)
{
    uint8_t *bytes = try_allocate((size_t)like->width * (size_t)like->height,
                                  (size_t)like->channels * number_size(like->type), error);
    if (!bytes)
        return NULL;
    StoredPixels *pixels = allocate(1, sizeof *pixels);
    *pixels = *like;
    pixels->users = 1;
    pixels->bytes = bytes;
    return pixels;
}

StoredPixels *stored_pixels_share(StoredPixels *pixels)
{
    if (pixels)
        pixels->users++;
    return pixels;
}

void stored_pixels_release(StoredPixels *pixels)
{
    if (!pixels || --pixels->users > 0)
        return;
    free(pixels->bytes);
    free(pixels);
}

static bool has_partial_alpha(const StoredPixels *pixels)
{
    const size_t cells = (size_t)pixels->width * (size_t)pixels->height;
    const size_t offset = (pixels->colour ? 3 : 1) * number_size(pixels->type);
    const double white = number_white(pixels->type);
    for (size_t cell = 0; cell < cells; cell++) {
        const double alpha =
            number_get(stored_pixel(pixels, cell) + offset, pixels->type, pixels->big_endian);
        if (alpha > 0 && alpha < white)
            return true;
    }
    return false;
}

const char *stored_pixels_extras(const StoredPixels *pixels)
{
    if (pixels->channels > (pixels->colour ? 3 : 1) + pixels->alpha)
        return "the other bands";
    return pixels->alpha && has_partial_alpha(pixels) ? "partial transparency" : NULL;
}
