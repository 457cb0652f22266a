/* Arrays of numbers as files hold them. */
#pragma once

#include <SDL_endian.h>
#include <stdbool.h>
#include <stddef.h>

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

/* NUMBER_UNKNOWN when there is no such type. */
NumberType number_type_of(NumberKind kind, int bits);

/* The greatest value of an 8- or 16-bit unsigned type, which a picture shows as white. 0 for the others. */
float number_white(NumberType type);

/* `bytes` need not be aligned. */
void numbers_to_floats(float *restrict out, const void *restrict bytes, size_t count, NumberType type,
                       bool big_endian);

/* The least and the greatest number of an integer type that a double holds exactly. */
double number_least(NumberType type);
double number_greatest(NumberType type);

/* One number. An integer must be whole and in range; half floats cannot be put. */
double number_get(const void *bytes, NumberType type, bool big_endian);
void number_put(void *bytes, double number, NumberType type, bool big_endian);

/* Copies one number exactly, whatever its size. */
void number_copy(void *restrict to, const void *restrict from, NumberType type, bool swap_bytes);
