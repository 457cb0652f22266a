/* A file's pixels as it stored them, kept where a height does not say everything: other bands, colour, alpha,
 * or more digits than a float has. Writers copy what no edit touched from here. */
#pragma once

#include "base/error.h"
#include "formats/numbers.h"

#include <stdatomic.h>
#include <stdint.h>

/* Never changes once its map has been read, so copies of the map share it, on any thread. */
typedef struct {
    atomic_int users;
    int width, height; /* upright, as the map is */
    NumberType type;
    bool big_endian;
    int channels;
    bool colour; /* the first three channels are red, green and blue */
    bool alpha;  /* the channel after the gray or the blue */
    uint8_t *bytes;
} StoredPixels;

/* With zeroed pixels of the shape that `like` describes, or NULL. */
StoredPixels *stored_pixels_new(const StoredPixels *like, Error *error);

/* Both take NULL. */
StoredPixels *stored_pixels_share(StoredPixels *pixels);
void stored_pixels_release(StoredPixels *pixels);

double stored_number(const StoredPixels *pixels, size_t cell, int channel);

static inline uint8_t *stored_pixel(const StoredPixels *pixels, size_t cell)
{
    return pixels->bytes + cell * (size_t)pixels->channels * number_size(pixels->type);
}
