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

void numbers_to_doubles(double *restrict out, const void *restrict bytes, size_t count, NumberType type,
                        bool big_endian);

/* For an integer type they must be whole and in range. Half floats cannot be written. */
void numbers_from_doubles(void *restrict bytes, const double *restrict numbers, size_t count, NumberType type,
                          bool big_endian);

/* Whether a float cannot hold every number of the type. */
bool number_is_wide(NumberType type);
