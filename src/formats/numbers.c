#include "formats/numbers.h"

#include <math.h>
#include <stdint.h>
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

float number_white(NumberType type)
{
    return type == NUMBER_U8 ? 255.0F : type == NUMBER_U16 ? 65535.0F : 0;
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

/* A loop of its own for each type and byte order, so that each becomes vector instructions. */
#define CONVERT(Stored, BITS, SWAP, TO_FLOAT)                                                                \
    for (size_t i = 0; i < count; i++) {                                                                     \
        union {                                                                                              \
            uint##BITS##_t bits;                                                                             \
            Stored value;                                                                                    \
        } number;                                                                                            \
        memcpy(&number, (const uint8_t *)bytes + i * sizeof number, sizeof number);                          \
        number.bits = swapped ? SWAP(number.bits) : number.bits;                                             \
        out[i] = TO_FLOAT(number.value);                                                                     \
    }                                                                                                        \
    break

void numbers_to_floats(float *restrict out, const void *restrict bytes, size_t count, NumberType type,
                       bool big_endian)
{
    const bool swapped = big_endian != HOST_IS_BIG_ENDIAN;
    switch (type) {
    case NUMBER_U8:
        CONVERT(uint8_t, 8, (uint8_t), (float));
    case NUMBER_I8:
        CONVERT(int8_t, 8, (uint8_t), (float));
    case NUMBER_U16:
        CONVERT(uint16_t, 16, SDL_Swap16, (float));
    case NUMBER_I16:
        CONVERT(int16_t, 16, SDL_Swap16, (float));
    case NUMBER_U32:
        CONVERT(uint32_t, 32, SDL_Swap32, (float));
    case NUMBER_I32:
        CONVERT(int32_t, 32, SDL_Swap32, (float));
    case NUMBER_U64:
        CONVERT(uint64_t, 64, SDL_Swap64, (float));
    case NUMBER_I64:
        CONVERT(int64_t, 64, SDL_Swap64, (float));
    case NUMBER_F16:
        CONVERT(uint16_t, 16, SDL_Swap16, half_to_float);
    case NUMBER_F32:
        CONVERT(float, 32, SDL_Swap32, (float));
    default:
        CONVERT(double, 64, SDL_Swap64, (float));
    }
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

void number_copy(void *restrict to, const void *restrict from, NumberType type, bool swap_bytes)
{
    const size_t size = number_size(type);
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)to)[i] = ((const uint8_t *)from)[swap_bytes ? size - 1 - i : i];
}

typedef union {
    uint8_t u8;
    int8_t i8;
    uint16_t u16;
    int16_t i16;
    uint32_t u32;
    int32_t i32;
    uint64_t u64;
    int64_t i64;
    float f32;
    double f64;
} AnyNumber;

#define EACH_PLAIN_TYPE(X)                                                                                   \
    X(U8, u8, uint8_t)                                                                                       \
    X(I8, i8, int8_t) X(U16, u16, uint16_t) X(I16, i16, int16_t) X(U32, u32, uint32_t) X(I32, i32, int32_t)  \
        X(U64, u64, uint64_t) X(I64, i64, int64_t) X(F32, f32, float) X(F64, f64, double)

double number_get(const void *bytes, NumberType type, bool big_endian)
{
    AnyNumber any = {0};
    number_copy(&any, bytes, type, big_endian != HOST_IS_BIG_ENDIAN);
    switch (type) {
#define GET(NAME, member, Type)                                                                              \
    case NUMBER_##NAME:                                                                                      \
        return (double)any.member;
        EACH_PLAIN_TYPE(GET)
    default:
        return half_to_float(any.u16);
    }
}

void number_put(void *bytes, double number, NumberType type, bool big_endian)
{
    AnyNumber any = {0};
    switch (type) {
#define PUT(NAME, member, Type)                                                                              \
    case NUMBER_##NAME:                                                                                      \
        any.member = (Type)number;                                                                           \
        break;
        EACH_PLAIN_TYPE(PUT)
    default:
        break;
    }
    number_copy(bytes, &any, type, big_endian != HOST_IS_BIG_ENDIAN);
}
