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
