/* The waves and noise that vary boxes from one to the next. */
#pragma once

#include "base/maths.h"
#include "base/random.h"
#include "base/types.h"

static inline float fraction(float value)
{
    return value - floorf(value);
}

/* A smooth bump, 0 at whole numbers and 1 between them. */
static inline float bump(float phase)
{
    const float share = fraction(phase), arch = 4 * share * (1 - share);
    return arch * arch;
}

/* One of four fixed random numbers for a cell, from 0 to 1. */
static inline float cell_random(Cell cell, int which)
{
    return (float)(hash_cell(cell.x, cell.y) >> (16 * which) & 0xffff) / 0x10000;
}

/* Smooth, from 0 to 1, with a wavelength of about 1. */
static inline float value_noise(double x, double y)
{
    const Cell corner = {(int)floor(x), (int)floor(y)};
    const float across = smooth_step(0, 1, (float)(x - corner.x)),
                down = smooth_step(0, 1, (float)(y - corner.y));
    return lerp(lerp(cell_random(corner, 0), cell_random((Cell){corner.x + 1, corner.y}, 0), across),
                lerp(cell_random((Cell){corner.x, corner.y + 1}, 0),
                     cell_random((Cell){corner.x + 1, corner.y + 1}, 0), across),
                down);
}
