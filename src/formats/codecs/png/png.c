/* PNG, through libpng's row interface: its simplified one would apply gamma to the heights. */
#include "formats/codecs/exif.h"
#include "formats/codecs/png/png_gray.h"
#include "formats/codecs/png/png_write.h"
#include "formats/map_format.h"
#include "formats/writing.h"
#include "platform/stream.h"

#include <png.h>
#include <string.h>

static bool has_signature(const uint8_t head[HEAD_SIZE])
{
    return png_sig_cmp(head, 0, 8) == 0;
}

static void on_error(png_structp png, png_const_charp message)
{
    FILE *stream = png_get_io_ptr(png);
    if (stream && feof(stream))
        fail_cut_off(png_get_error_ptr(png));
    else
        error_set(png_get_error_ptr(png), "is a damaged PNG file: %s", message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

static void configure(png_structp png)
{
    /* The map's own limits give the better message. */
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Gamma and profiles have no bearing on heights. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "eXIf\0tEXt", 2);
    /* Each chunk's CRC is checked, so a second checksum of the same data only costs time. */
#ifdef PNG_IGNORE_ADLER32
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
}

static void read_record(png_structp png, png_infop info, Reading *reading)
{
    png_textp texts = NULL;
    const int count = png_get_text(png, info, &texts, NULL);
    for (int i = 0; i < count; i++)
        if (strcmp(texts[i].key, GROUND_RECORD_NAME) == 0)
            reading->record = ground_record_parse(texts[i].text);
}

static RasterLayout expanded_layout(png_structp png, png_infop info, Reading *reading)
{
    png_uint_32 exif_size = 0;
    png_bytep exif = NULL;
    png_get_eXIf_1(png, info, &exif_size, &exif);
    /* In GIS programs a palette only tints the numbers, and a few bits are not stretched to 255. */
    reading_locate(reading);
    const bool as_numbers = reading->file->has_world_file && !png_get_valid(png, info, PNG_INFO_tRNS);
    if (as_numbers && png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE)
        reading->file->extras |= EXTRA_COLOUR_TABLE;
    if (as_numbers)
        png_set_packing(png);
    else
        png_set_expand(png);
    png_read_update_info(png, info);
    return (RasterLayout){
        .width = png_get_image_width(png, info),
        .height = png_get_image_height(png, info),
        .type = png_get_bit_depth(png, info) == 16 ? NUMBER_U16 : NUMBER_U8,
        .big_endian = true,
        .channels = png_get_channels(png, info),
        .colour = png_get_channels(png, info) >= 3,
        .alpha = png_get_color_type(png, info) & PNG_COLOR_MASK_ALPHA,
        .orientation = exif_orientation(exif, exif_size),
    };
}

/* An interlaced file's seven passes go straight to their cells, with no whole picture held between. */
static bool read_rows(png_structp png, png_infop info, Reading *reading, Error *error)
{
    const int width = (int)reading->raster.layout.width, height = (int)reading->raster.layout.height;
    const bool interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    double cells = 0;
    for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++) {
        Run run = {.count = width, .step = 1};
        if (interlaced)
            run = (Run){PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass), PNG_PASS_COLS(width, pass),
                        PNG_PASS_COL_OFFSET(pass)};
        for (; run.count > 0 && run.y < height; run.y += interlaced ? PNG_PASS_ROW_OFFSET(pass) : 1) {
            png_read_row(png, row_queue_next(&reading->rows, &reading->raster, run), NULL);
            cells += run.count;
            if (!progress_report(reading->progress, cells, (double)width * height, error))
                return false;
        }
    }
    png_read_end(png, NULL);
    return true;
}

static bool decode(png_structp png, png_infop info, Reading *reading, Error *error)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_init_io(png, reading->stream);
    configure(png);
    png_read_info(png, info);
    read_record(png, info, reading);
    const bool is_plain_gray =
        png_get_color_type(png, info) == PNG_COLOR_TYPE_GRAY && png_get_bit_depth(png, info) >= 8 &&
        png_get_interlace_type(png, info) == PNG_INTERLACE_NONE && !png_get_valid(png, info, PNG_INFO_tRNS);
    /* libpng stops after the length and the name of the first IDAT chunk. */
    const int64_t resume_at = stream_offset(reading->stream), pixels_at = resume_at - 8;
    if (!reading_check_size(reading, png_get_image_width(png, info), png_get_image_height(png, info),
                            error) ||
        !reading_begin(reading, expanded_layout(png, info, reading), error))
        return false;
    const uint8_t *filtered = is_plain_gray ? png_gray_inflate(reading, pixels_at) : NULL;
    if (filtered)
        return png_gray_put_rows(reading, filtered, error);
    stream_seek(reading->stream, resume_at);
    return read_rows(png, info, reading, error);
}

static bool read_png(Reading *reading, Error *error)
{
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, ignore_warning);
    png_infop info = png_create_info_struct(png);
    const bool ok = info ? decode(png, info, reading, error) : fail(error, "not enough memory");
    png_destroy_read_struct(&png, &info, NULL);
    return ok;
}

static const void *next_row(const void *writing, int y, Error *error)
{
    (void)error;
    return writing_row(writing, y, true);
}

static bool write_png(FILE *stream, const Writing *writing, Error *error)
{
    char record[GROUND_RECORD_SIZE];
    ground_record_print(record, &writing->record);
    const PngContent content = {
        .width = writing->file->map.width,
        .height = writing->file->map.height,
        .bits = 8 * (int)number_size(writing->type),
        .colour = writing->colour,
        .alpha = writing->alpha,
        .has_key = writing->has_no_data && writing->channels == 1,
        .key = (int)writing->missing,
        .text_name = *record ? GROUND_RECORD_NAME : NULL,
        .text = record,
        .row = next_row,
        .source = writing,
    };
    return png_write_content(stream, &content, error);
}

const MapFormat format_png = {
    .name = "png",
    .extensions = {".png"},
    .is_picture = true,
    .has_signature = has_signature,
    .read = read_png,
    .write = write_png,
};
