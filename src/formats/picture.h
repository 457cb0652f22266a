/* Ordinary colour pictures: screenshots, sprites, and the images that effects read. Error messages name the
 * file. */
#pragma once

#include "base/types.h"
#include "platform/file.h"

typedef struct {
    int width, height;
    Rgba *pixels; /* owned; row by row from the top */
} Picture;

bool picture_read(Picture *picture, const char *path, Inputs *inputs, Error *error);
bool picture_read_memory(Picture *picture, const char *name, const uint8_t *bytes, size_t size, Error *error);
void picture_free(Picture *picture);

/* Returns row `y`, or NULL on failure. Each row is requested once, from the top down. */
typedef const Rgba *PictureRows(void *source, int y, Error *error);

/* A PictureRows whose source is a Picture. */
PictureRows picture_row;

/* Writes an opaque PNG atomically, row by row, so that a poster need not fit in memory. */
bool picture_write_png(const char *path, FileOverwrite overwrite, int width, int height, PictureRows *rows,
                       void *source, Error *error);
/* The same, but it keeps the rows' alpha. */
bool picture_write_png_with_alpha(const char *path, FileOverwrite overwrite, int width, int height,
                                  PictureRows *rows, void *source, Error *error);

/* Input to the PNG encoder, which pictures share with heightmaps. */
typedef struct {
    int width, height;
    int bits; /* 8, or 16 with the high byte first */
    bool colour, alpha;
    bool padded;  /* each pixel is followed by a byte that is not written */
    bool has_key; /* gray pixels of level `key` are transparent */
    int key;
    char *text_name, *text;                                      /* a tEXt chunk, unless the name is NULL */
    const void *(*row)(const void *source, int y, Error *error); /* NULL on failure */
    const void *source;
} PngContent;

/* A FileWriter whose content is a PngContent. */
bool png_write_content(FILE *stream, const void *content, Error *error);
