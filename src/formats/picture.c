#include "formats/picture.h"

#include "base/memory.h"
#include "formats/codecs/png/png_write.h"
#include "formats/decoding.h"

/* Closes the stream. */
static bool decode(Picture *picture, Reading opened, Error *error)
{
    MapFile facts = {0};
    opened.file = &facts;
    opened.options = &(ReadOptions){0};
    opened.raster.keep_pixels = true;
    const bool ok = decoding_run(&opened, error);
    if (ok) {
        *picture = (Picture){opened.raster.map.width, opened.raster.map.height, opened.raster.pixels};
        opened.raster.pixels = NULL;
    }
    decoding_close(&opened);
    return ok;
}

bool picture_read(Picture *picture, const char *path, Inputs *inputs, Error *error)
{
    *picture = (Picture){0};
    Reading reading = {0};
    return (decoding_open(&reading, path, inputs, error) && decode(picture, reading, error)) ||
           fail_within(error, path);
}

bool picture_read_memory(Picture *picture, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    *picture = (Picture){0};
    Reading reading = {0};
    return (decoding_open_memory(&reading, name, bytes, size, error) && decode(picture, reading, error)) ||
           fail_within(error, name);
}

void picture_free(Picture *picture)
{
    free(picture->pixels);
    *picture = (Picture){0};
}

typedef struct {
    PictureRows *rows;
    void *source;
} RowSupply;

static const void *next_row(const void *source, int y, Error *error)
{
    const RowSupply *supply = source;
    return supply->rows(supply->source, y, error);
}

static bool write_png(const char *path, FileOverwrite overwrite, Size size, bool alpha, RowSupply supply,
                      Error *error)
{
    const PngContent content = {.width = size.width,
                                .height = size.height,
                                .bits = 8,
                                .colour = true,
                                .alpha = alpha,
                                .padded = !alpha,
                                .row = next_row,
                                .source = &supply};
    return file_write(path, overwrite, png_write_content, &content, error) || fail_within(error, path);
}

bool picture_write_png(const char *path, FileOverwrite overwrite, int width, int height, PictureRows *rows,
                       void *source, Error *error)
{
    return write_png(path, overwrite, (Size){width, height}, false, (RowSupply){rows, source}, error);
}

bool picture_write_png_with_alpha(const char *path, FileOverwrite overwrite, int width, int height,
                                  PictureRows *rows, void *source, Error *error)
{
    return write_png(path, overwrite, (Size){width, height}, true, (RowSupply){rows, source}, error);
}

const Rgba *picture_row(void *source, int y, Error *error)
{
    (void)error;
    const Picture *picture = source;
    return picture->pixels + (ptrdiff_t)y * picture->width;
}
