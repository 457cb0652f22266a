/* An animated WebP that loops, built a frame at a time. */
#pragma once

#include "base/error.h"
#include "base/types.h"

enum { ANIMATION_MAX_SIDE = 16383 }; /* WebP's limit */

typedef struct {
    struct WebPAnimEncoder *encoder;
    Size size;
} Animation;

/* It must be freed even on failure. */
bool animation_init(Animation *animation, Size size, Error *error);
void animation_free(Animation *animation);

/* `pixels` run row by row from the top, and show from `start_ms` until the next frame starts. */
bool animation_add(Animation *animation, const Rgba *pixels, int start_ms, Error *error);

/* The last frame shows until `end_ms`. The message names the file. */
bool animation_write(Animation *animation, int end_ms, const char *path, Error *error);
