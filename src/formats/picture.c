/* Reads pictures through the map decoders, and writes them as PNG. */
#include "formats/picture.h"

#include "base/memory.h"
#include "formats/map_format.h"
#include "formats/png_encoder.h"

/* Closes the reader. */
static bool decode(Picture *picture, MapReader reader, Error *error)
{
    MapFile scratch = {0};
    reader.file = &scratch;
    reader.options = &(ReadOptions){0};
    reader.raster.as_picture = true;
    const bool ok = reader_decode(&reader, error);
    if (ok) {
        *picture = (Picture){reader.raster.map.width, reader.raster.map.height, reader.raster.pixels};
        reader.raster.pixels = NULL;
    }
    reader_close(&reader);
    return ok;
}

bool picture_read(Picture *picture, const char *path, Inputs *inputs, Error *error)
{
    *picture = (Picture){0};
    MapReader reader = {0};
    return (reader_open(&reader, path, inputs, error) && decode(picture, reader, error)) ||
           fail_within(error, path);
}

bool picture_read_memory(Picture *picture, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    *picture = (Picture){0};
    MapReader reader = {0};
    return (reader_open_memory(&reader, name, bytes, size, error) && decode(picture, reader, error)) ||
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
} RowSource;

static const void *next_row(const void *source, int y, Error *error)
{
    const RowSource *rows_from = source;
    return rows_from->rows(rows_from->source, y, error);
}

static bool write_png(const char *path, FileOverwrite overwrite, Size size, bool alpha, RowSource rows_from,
                      Error *error)
{
    const PngContent content = {.width = size.width,
                                .height = size.height,
                                .bits = 8,
                                .colour = true,
                                .alpha = alpha,
                                .padded = !alpha,
                                .row = next_row,
                                .source = &rows_from};
    return file_write(path, overwrite, png_write_content, &content, error) || fail_within(error, path);
}

bool picture_write_png(const char *path, FileOverwrite overwrite, int width, int height, PictureRows *rows,
                       void *source, Error *error)
{
    return write_png(path, overwrite, (Size){width, height}, false, (RowSource){rows, source}, error);
}

bool picture_write_png_with_alpha(const char *path, FileOverwrite overwrite, int width, int height,
                                  PictureRows *rows, void *source, Error *error)
{
    return write_png(path, overwrite, (Size){width, height}, true, (RowSource){rows, source}, error);
}

const Rgba *picture_row(void *source, int y, Error *error)
{
    (void)error;
    const Picture *picture = source;
    return picture->pixels + (ptrdiff_t)y * picture->width;
}
