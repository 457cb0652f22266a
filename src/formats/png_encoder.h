/* Encodes PNG, for pictures and heightmaps alike. */
#pragma once

#include "base/error.h"

#include <stdio.h>

typedef struct {
    int width, height;
    int bits; /* 8, or 16 with the high byte first */
    bool colour, alpha;
    bool padded;  /* each pixel is followed by a byte that is not written */
    bool has_key; /* gray pixels of level `key` are transparent */
    int key;
    char *text_name, *text; /* a tEXt chunk, unless the name is NULL */
    /* Called once for each row, from the top, on the calling thread. NULL on failure. */
    const void *(*row)(const void *source, int y, Error *error);
    const void *source;
} PngContent;

/* A FileWriter whose content is a PngContent. The bytes do not depend on the number of threads. */
bool png_write_content(FILE *stream, const void *content, Error *error);
