#include "formats/codecs/png/png_write.h"

#include <png.h>

static void on_error(png_structp png, png_const_charp message)
{
    error_set(png_get_error_ptr(png), "cannot write: %s", message);
    png_longjmp(png, 1);
}

static bool encode(png_structp png, png_infop info, const PngContent *content, Error *error)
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
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    const bool ok = info ? encode(png, info, content, error) : fail(error, "not enough memory");
    png_destroy_write_struct(&png, &info);
    return ok;
}
