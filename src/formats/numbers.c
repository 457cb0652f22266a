/* Converts between the number types of files and floats or doubles. */
#include "formats/numbers.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

static const struct {
    const char *name;
    NumberKind kind;
    int bits;
} types[NUMBER_TYPE_COUNT] = {
    [NUMBER_UNKNOWN] = {"", NUMBER_UNSIGNED, 0}, [NUMBER_U8] = {"u8", NUMBER_UNSIGNED, 8},
    [NUMBER_I8] = {"i8", NUMBER_SIGNED, 8},      [NUMBER_U16] = {"u16", NUMBER_UNSIGNED, 16},
    [NUMBER_I16] = {"i16", NUMBER_SIGNED, 16},   [NUMBER_U32] = {"u32", NUMBER_UNSIGNED, 32},
    [NUMBER_I32] = {"i32", NUMBER_SIGNED, 32},   [NUMBER_U64] = {"u64", NUMBER_UNSIGNED, 64},
    [NUMBER_I64] = {"i64", NUMBER_SIGNED, 64},   [NUMBER_F16] = {"f16", NUMBER_FLOATING, 16},
    [NUMBER_F32] = {"f32", NUMBER_FLOATING, 32}, [NUMBER_F64] = {"f64", NUMBER_FLOATING, 64},
};

size_t number_size(NumberType type)
{
    return (size_t)types[type].bits / 8;
}

NumberKind number_kind(NumberType type)
{
    return types[type].kind;
}

const char *number_name(NumberType type)
{
    return types[type].name;
}

NumberType number_type_of(NumberKind kind, int bits)
{
    for (NumberType type = NUMBER_U8; type < NUMBER_TYPE_COUNT; type++)
        if (types[type].kind == kind && types[type].bits == bits)
            return type;
    return NUMBER_UNKNOWN;
}

NumberType number_type_named(const char *name)
{
    for (NumberType type = NUMBER_U8; type < NUMBER_TYPE_COUNT; type++)
        if (strcmp(types[type].name, name) == 0)
            return type;
    return NUMBER_UNKNOWN;
}

float number_white(NumberType type)
{
    return type == NUMBER_U8 ? 255.0F : type == NUMBER_U16 ? 65535.0F : 0;
}

bool number_is_wide(NumberType type)
{
    return types[type].bits >= 32 && type != NUMBER_F32;
}

double number_least(NumberType type)
{
    return types[type].kind == NUMBER_SIGNED ? -ldexp(1, types[type].bits - 1) : 0;
}

double number_greatest(NumberType type)
{
    const double beyond = ldexp(1, types[type].bits - (types[type].kind == NUMBER_SIGNED));
    return floor(nextafter(beyond, 0));
}

static float half_to_float(uint16_t bits)
{
    const int exponent = bits >> 10 & 31, fraction = bits & 1023;
    if (exponent == 31)
        return NAN;
    const float size =
        exponent ? ldexpf((float)(1024 + fraction), exponent - 25) : ldexpf((float)fraction, -24);
    return bits >> 15 ? -size : size;
}

/* Each type and byte order gets its own loop, so that the compiler can vectorise it. */
#define EACH_TYPE(X)                                                                                         \
    X(NUMBER_U8, uint8_t, 8, (uint8_t))                                                                      \
    X(NUMBER_I8, int8_t, 8, (uint8_t))                                                                       \
    X(NUMBER_U16, uint16_t, 16, SDL_Swap16)                                                                  \
    X(NUMBER_I16, int16_t, 16, SDL_Swap16)                                                                   \
    X(NUMBER_U32, uint32_t, 32, SDL_Swap32)                                                                  \
    X(NUMBER_I32, int32_t, 32, SDL_Swap32)                                                                   \
    X(NUMBER_U64, uint64_t, 64, SDL_Swap64)                                                                  \
    X(NUMBER_I64, int64_t, 64, SDL_Swap64)                                                                   \
    X(NUMBER_F32, float, 32, SDL_Swap32)                                                                     \
    X(NUMBER_F64, double, 64, SDL_Swap64)

#define LOAD(TYPE, Stored, BITS, SWAP, WIDEN)                                                                \
    case TYPE:                                                                                               \
        for (size_t i = 0; i < count; i++) {                                                                 \
            union {                                                                                          \
                uint##BITS##_t bits;                                                                         \
                Stored value;                                                                                \
            } number;                                                                                        \
            memcpy(&number, (const uint8_t *)bytes + i * sizeof number, sizeof number);                      \
            number.bits = swapped ? SWAP(number.bits) : number.bits;                                         \
            out[i] = WIDEN(number.value);                                                                    \
        }                                                                                                    \
        break;
#define LOAD_FLOATS(TYPE, Stored, BITS, SWAP) LOAD(TYPE, Stored, BITS, SWAP, (float))
#define LOAD_DOUBLES(TYPE, Stored, BITS, SWAP) LOAD(TYPE, Stored, BITS, SWAP, (double))

#define STORE(TYPE, Stored, BITS, SWAP)                                                                      \
    case TYPE:                                                                                               \
        for (size_t i = 0; i < count; i++) {                                                                 \
            union {                                                                                          \
                uint##BITS##_t bits;                                                                         \
                Stored value;                                                                                \
            } number = {.value = (Stored)numbers[i]};                                                        \
            number.bits = swapped ? SWAP(number.bits) : number.bits;                                         \
            memcpy((uint8_t *)bytes + i * sizeof number, &number, sizeof number);                            \
        }                                                                                                    \
        break;

void numbers_to_floats(float *restrict out, const void *restrict bytes, size_t count, NumberType type,
                       bool big_endian)
{
    const bool swapped = big_endian != HOST_IS_BIG_ENDIAN;
    switch (type) {
        EACH_TYPE(LOAD_FLOATS)
        LOAD(NUMBER_F16, uint16_t, 16, SDL_Swap16, half_to_float)
    default:
        abort();
    }
}

void numbers_to_doubles(double *restrict out, const void *restrict bytes, size_t count, NumberType type,
                        bool big_endian)
{
    const bool swapped = big_endian != HOST_IS_BIG_ENDIAN;
    switch (type) {
        EACH_TYPE(LOAD_DOUBLES)
        LOAD(NUMBER_F16, uint16_t, 16, SDL_Swap16, half_to_float)
    default:
        abort();
    }
}

void numbers_from_doubles(void *restrict bytes, const double *restrict numbers, size_t count, NumberType type,
                          bool big_endian)
{
    const bool swapped = big_endian != HOST_IS_BIG_ENDIAN;
    switch (type) {
        EACH_TYPE(STORE)
    default:
        abort();
    }
}

StoredPixels *stored_pixels_new(const StoredPixels *like, Error *error)
{
    uint8_t *bytes = try_allocate((size_t)like->width * (size_t)like->height,
                                  (size_t)like->channels * number_size(like->type), error);
    if (!bytes)
        return NULL;
    StoredPixels *pixels = allocate(1, sizeof *pixels);
    *pixels = *like;
    pixels->references = 1;
    pixels->bytes = bytes;
    return pixels;
}

StoredPixels *stored_pixels_share(StoredPixels *pixels)
{
    if (pixels)
        pixels->references++;
    return pixels;
}

void stored_pixels_release(StoredPixels *pixels)
{
    if (!pixels || --pixels->references > 0)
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
