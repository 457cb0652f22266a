/* Ordinary colour pictures: screenshots, sprites, and the images that effects read. */
#pragma once

#include "base/colour.h"
#include "platform/file.h"

typedef struct {
    int width, height;
    Rgba *pixels; /* owned; row by row from the top */
} Picture;

/* Messages name the file. */
bool picture_read(Picture *picture, const char *path, Inputs *inputs, Error *error);
bool picture_read_memory(Picture *picture, const char *name, const uint8_t *bytes, size_t size, Error *error);
void picture_free(Picture *picture);

/* Gives row `y`, asked for once each from the top down, or NULL on failure. */
typedef const Rgba *PictureRows(void *source, int y, Error *error);

/* Those of a Picture. */
PictureRows picture_row;

/* An opaque PNG, written atomically and row by row, so that a poster need not fit in memory. */
bool picture_write_png(const char *path, FileOverwrite overwrite, int width, int height, PictureRows *rows,
                       void *source, Error *error);
/* The same, but it keeps the rows' alpha. */
bool picture_write_png_with_alpha(const char *path, FileOverwrite overwrite, int width, int height,
                                  PictureRows *rows, void *source, Error *error);
