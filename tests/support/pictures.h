/* Making and comparing pictures in tests. */
#pragma once

#include "formats/picture.h"
#include "support/test.h"

typedef struct {
    int largest;   /* in any channel of any pixel */
    double mean;   /* over all channels */
    double beyond; /* the share of pixels that differ by more than the slack */
} Difference;

Picture picture_of(const char *path);

/* `isoterra render` with these arguments, which must succeed without a word. */
PRINTF_LIKE(1) Picture render(const char *format, ...);

Difference picture_difference(const Picture *a, const Picture *b, int slack);

/* The same, and frees both. */
Difference compare_and_free(Picture a, Picture b, int slack);

Rgba picture_at(const Picture *picture, int x, int y);
double picture_gray_share(const Picture *picture);
