/* Colours as files and the screen hold them: 8-bit sRGB. */
#pragma once

#include <stdint.h>

typedef struct {
    uint8_t r, g, b;
} Rgb;

typedef struct {
    uint8_t r, g, b, a; /* alpha is straight, not premultiplied */
} Rgba;
