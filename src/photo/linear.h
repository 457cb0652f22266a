/* Colours in linear light, and the noise that roughens them. */
#pragma once

#include "base/maths.h"
#include "base/random.h"
#include "base/types.h"

/* Red, green, blue and a spare lane, which each use explains. It has a float's alignment, since a browser's
 * malloc promises no more than 8 bytes. */
typedef float Linear __attribute__((vector_size(16), aligned(4)));

typedef int32_t Integers __attribute__((vector_size(16)));

/* These two are as min_float and max_float, lane by lane. */
static inline Linear linear_min(Linear colour, float most)
{
    const Integers keep = colour < most;
    return (Linear)(((Integers)colour & keep) | ((Integers)((Linear){0} + most) & ~keep));
}

static inline Linear linear_max(Linear colour, float least)
{
    return -linear_min(-colour, -least);
}

static inline Linear linear_mix(Linear from, Linear to, float amount)
{
    return from + (to - from) * amount;
}

static inline Linear linear_with(Linear colour, float spare)
{
    return __builtin_shufflevector(colour, (Linear){spare, spare, spare, spare}, 0, 1, 2, 7);
}

static inline float linear_brightness(Linear colour)
{
    return 0.2126F * colour[0] + 0.7152F * colour[1] + 0.0722F * colour[2];
}

/* The share of light that a paint reflects, from channels of 0 to 255. A cubic stands in for sRGB's curve. */
static inline Linear albedo_of_channels(Linear channels)
{
    const float WHITE = 0.8F;
    const Linear level = channels * (1.0F / 255);
    return level * (level * (level * (0.305306F * WHITE) + 0.682171F * WHITE) + 0.012523F * WHITE);
}

static inline Linear channels_of(Rgba paint)
{
    return __builtin_convertvector((Integers){paint.r, paint.g, paint.b, paint.a}, Linear);
}

/* Rounds down. The channels must be from 0 to less than 256. */
static inline Rgba paint_of_channels(Linear channels)
{
    const Integers whole = __builtin_convertvector(channels, Integers);
    return (Rgba){(uint8_t)whole[0], (uint8_t)whole[1], (uint8_t)whole[2], (uint8_t)whole[3]};
}

static inline Linear albedo_of(Rgba paint)
{
    return albedo_of_channels(channels_of(paint));
}

/* Close to exp(-amount), for amounts that are not negative. */
static inline Linear linear_fade(Linear amount)
{
    const Linear root = 1 + amount * (0.5F + amount * 0.15F);
    return 1 / (root * root);
}

static inline Linear noise_corner(int x, int y)
{
    const uint64_t bits = hash_cell(x, y);
    return channels_of(
        (Rgba){(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16), (uint8_t)(bits >> 24)});
}

/* Four unrelated smooth noises from -0.5 to 0.5, with features 1 apart. */
static inline Linear smooth_noise(float x, float y)
{
    const int column = (int)x - (x < 0), row = (int)y - (y < 0);
    const float across = smooth_step(0, 1, x - (float)column), down = smooth_step(0, 1, y - (float)row);
    const Linear above = linear_mix(noise_corner(column, row), noise_corner(column + 1, row), across);
    const Linear below = linear_mix(noise_corner(column, row + 1), noise_corner(column + 1, row + 1), across);
    return linear_mix(above, below, down) * (1.0F / 255) - 0.5F;
}
