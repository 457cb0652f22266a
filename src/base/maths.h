/* Small arithmetic that C lacks. Unlike fminf and floorf, these compile to a few inline instructions. */
#pragma once

#include <math.h>
#include <stdint.h>

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

/* These two return `b` when `a` is NaN. */
static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp_float(float value, float low, float high)
{
    return min_float(max_float(value, low), high);
}

static inline double clamp_double(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

static inline float lerp(float from, float to, float amount)
{
    return from + (to - from) * amount;
}

/* 0 at `from`, 1 at `to`, and an S-curve between. `from` may be the greater. */
static inline float smooth_step(float from, float to, float value)
{
    const float amount = clamp_float((value - from) / (to - from), 0, 1);
    return amount * amount * (3 - 2 * amount);
}

/* Moves towards `target` by at most `step`. */
static inline float approach(float value, float target, float step)
{
    return clamp_float(target, value - step, value + step);
}

/* Rounds to that many significant digits. `value` must not be negative. */
static inline double round_to_digits(double value, int digits)
{
    if (value == 0)
        return 0;
    const double unit = pow(10, floor(log10(value)) + 1 - digits);
    return round(value / unit) * unit;
}

/* The remainder from 0 to size - 1, for negative values too. */
static inline int wrap(int64_t value, int size)
{
    const int remainder = (int)(value % size);
    return remainder < 0 ? remainder + size : remainder;
}

/* For qsort. */
static inline int compare_floats(const void *a, const void *b)
{
    const float first = *(const float *)a, second = *(const float *)b;
    return (first > second) - (first < second);
}
