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

double stored_number(const StoredPixels *pixels, size_t cell, int channel)
{
    double number;
    numbers_to_doubles(&number, stored_pixel(pixels, cell) + (size_t)channel * number_size(pixels->type), 1,
                       pixels->type, pixels->big_endian);
    return number;
}
