/* Numbers as files store them: their types, conversion of arrays, and a copy of a file's own pixels. */
#pragma once

#include "base/error.h"

#include <SDL_endian.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    NUMBER_UNKNOWN,
    NUMBER_U8,
    NUMBER_I8,
    NUMBER_U16,
    NUMBER_I16,
    NUMBER_U32,
    NUMBER_I32,
    NUMBER_U64,
    NUMBER_I64,
    NUMBER_F16,
    NUMBER_F32,
    NUMBER_F64,
    NUMBER_TYPE_COUNT
} NumberType;

typedef enum { NUMBER_UNSIGNED, NUMBER_SIGNED, NUMBER_FLOATING } NumberKind;

enum { HOST_IS_BIG_ENDIAN = SDL_BYTEORDER == SDL_BIG_ENDIAN };

size_t number_size(NumberType type); /* in bytes */
NumberKind number_kind(NumberType type);
const char *number_name(NumberType type); /* as in "u16" */

/* Both return NUMBER_UNKNOWN if there is no such type. */
NumberType number_type_of(NumberKind kind, int bits);
NumberType number_type_named(const char *name);

/* 255 for u8 and 65535 for u16, the types whose values are gray levels. 0 for the others. */
float number_white(NumberType type);

/* Whether the type has values that a float cannot hold. */
bool number_is_wide(NumberType type);

/* The range of an integer type, narrowed to values that a double holds exactly. */
double number_least(NumberType type);
double number_greatest(NumberType type);

/* `bytes` need not be aligned. */
void numbers_to_floats(float *restrict out, const void *restrict bytes, size_t count, NumberType type,
                       bool big_endian);
void numbers_to_doubles(double *restrict out, const void *restrict bytes, size_t count, NumberType type,
                        bool big_endian);

/* For an integer type the numbers must be whole and in range. Half floats cannot be written. */
void numbers_from_doubles(void *restrict bytes, const double *restrict numbers, size_t count, NumberType type,
                          bool big_endian);

/* One unsigned integer of 1 to 8 bytes. */
static inline uint64_t load_unsigned(const uint8_t *bytes, size_t size, bool big_endian)
{
    uint64_t number = 0;
    for (size_t i = 0; i < size; i++)
        number = number << 8 | bytes[big_endian ? i : size - 1 - i];
    return number;
}

/* The channels before alpha: RGB or gray. */
static inline int colour_channels(bool is_colour)
{
    return is_colour ? 3 : 1;
}

/* A file's original pixels, kept when they hold more than the heights do: other bands, colour, alpha, or more
 * precision than a float. Writers copy unedited cells from here. Immutable once read and reference-counted,
 * so copies of a map share it across threads. */
typedef struct {
    atomic_int references;
    int width, height; /* in the map's orientation, not the file's */
    NumberType type;
    bool big_endian;
    int channels;
    bool colour; /* the first three channels are red, green and blue */
    bool alpha;  /* the next channel is alpha */
    uint8_t *bytes;
} StoredPixels;

/* Allocates zeroed pixels of the same shape as `like`. NULL on failure. */
StoredPixels *stored_pixels_new(const StoredPixels *like, Error *error);

/* Both accept NULL. */
StoredPixels *stored_pixels_share(StoredPixels *pixels);
void stored_pixels_release(StoredPixels *pixels);

double stored_number(const StoredPixels *pixels, size_t cell, int channel);

static inline uint8_t *stored_pixel(const StoredPixels *pixels, size_t cell)
{
    return pixels->bytes + cell * (size_t)pixels->channels * number_size(pixels->type);
}
