/* Reads pictures through the map decoders, and encodes PNG. */
#include "formats/picture.h"

#include "base/memory.h"
#include "formats/map_format.h"

#include <png.h>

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

static void on_png_error(png_structp png, png_const_charp message)
{
    error_set(png_get_error_ptr(png), "cannot write: %s", message);
    png_longjmp(png, 1);
}

static bool encode_png(png_structp png, png_infop info, const PngContent *content, Error *error)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    const int colour_type =
        (content->colour ? PNG_COLOR_MASK_COLOR : 0) | (content->alpha ? PNG_COLOR_MASK_ALPHA : 0);
    png_set_IHDR(png, info, (png_uint_32)content->width, (png_uint_32)content->height, content->bits,
                 colour_type, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (content->has_key)
        png_set_tRNS(png, info, NULL, 0, &(png_color_16){.gray = (png_uint_16)content->key});
    if (content->text_name)
        png_set_text(png, info,
                     &(png_text){.compression = PNG_TEXT_COMPRESSION_NONE,
                                 .key = content->text_name,
                                 .text = content->text},
                     1);
    /* Eight times as fast as the defaults, for a slightly larger file. */
    png_set_compression_level(png, 1);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_SUB);
    png_write_info(png, info);
    if (content->padded)
        png_set_filler(png, 0, PNG_FILLER_AFTER);

    for (int y = 0; y < content->height; y++) {
        const void *row = content->row(content->source, y, error);
        if (!row)
            return false;
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    return true;
}

bool png_write_content(FILE *stream, const void *content, Error *error)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_png_error, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    const bool ok = info ? encode_png(png, info, content, error) : fail(error, "not enough memory");
    png_destroy_write_struct(&png, &info);
    return ok;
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
