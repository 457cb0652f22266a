/* Films as other programs play them: libwebp's own player, and ffmpeg. */
#pragma once

#include "export/grids.h"
#include "support/pictures.h"

typedef struct {
    Size size;
    int frames, milliseconds;
    Rgba *pixels; /* owned; frame after frame */
} Decoded;

/* Fails the test unless a GIF or a WebP loops for ever. */
Decoded decode(const char *path);

/* It borrows the pixels. A negative index counts from the end. */
Picture decoded_frame(const Decoded *film, int index);

/* The mean difference between two of its frames. */
double decoded_change(const Decoded *film, int from, int to);
