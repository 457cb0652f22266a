/* libpng writes the chunks, but it would deflate on one core. So the rows are cut into bands, and each band
 * is deflated by itself. A band ends on a byte, and so they join into one zlib stream. */
#include "formats/png_encoder.h"

#include "base/maths.h"
#include "base/memory.h"
#include "platform/jobs.h"

#include <libdeflate.h>
#include <png.h>
#include <string.h>
#include <zlib.h>

enum {
    BAND_BYTES = 1 << 18,
    GROUP_BANDS = 8,       /* are packed in one way, which a trial chooses */
    TRIAL_BYTES = 3 << 14, /* more than zlib looks back, so that rows which repeat are seen */
    CHECKSUM_SIZE = 4,
    ZLIB_MEMORY_LEVEL = 8
};

typedef struct {
    uint8_t *lines, *packed; /* owned. A line is a row's filter and then its bytes */
    size_t size, packed_size;
    uLong checksum;
    int strategy; /* zlib's; set in the first band of each group */
    bool is_last, ok;
} PngBand;

typedef struct {
    const PngContent *content;
    size_t pixel_size, line_size, packed_room;
    int band_rows, band_count;
    PngBand *bands; /* owned */
    uLong checksum; /* of the bands that have been written */
} Encoder;

static Encoder encoder_for(const PngContent *content)
{
    Encoder encoder = {.content = content, .checksum = adler32(0, NULL, 0)};
    encoder.pixel_size = (size_t)(((content->colour ? 3 : 1) + content->alpha) * content->bits / 8);
    encoder.line_size = 1 + (size_t)content->width * encoder.pixel_size;
    encoder.band_rows = min_int(1 + (int)(BAND_BYTES / encoder.line_size), content->height);
    encoder.band_count =
        min_int(GROUP_BANDS * jobs_thread_count(), 1 + (content->height - 1) / encoder.band_rows);
    const size_t size = (size_t)encoder.band_rows * encoder.line_size;
    /* The bound allows for a header and a checksum, which leaves room for the mark that ends a band. */
    encoder.packed_room = compressBound((uLong)size) + CHECKSUM_SIZE;
    encoder.bands = allocate((size_t)encoder.band_count, sizeof *encoder.bands);
    for (int i = 0; i < encoder.band_count; i++)
        encoder.bands[i] = (PngBand){allocate(size, 1), allocate(encoder.packed_room, 1), .ok = false};
    return encoder;
}

static void encoder_free(Encoder *encoder)
{
    for (int i = 0; i < encoder->band_count; i++) {
        free(encoder->bands[i].lines);
        free(encoder->bands[i].packed);
    }
    free(encoder->bands);
}

/* Each byte less the same byte of the pixel before. With zlib's fastest level, this filter is eight times as
 * fast as libpng's defaults, for a slightly larger file. */
static void filter_row(const Encoder *encoder, uint8_t *restrict line, const uint8_t *restrict row)
{
    const size_t size = encoder->pixel_size, end = encoder->line_size - 1;
    *line++ = PNG_FILTER_VALUE_SUB;
    memcpy(line, row, size);
    if (!encoder->content->padded) {
        for (size_t at = size; at < end; at++)
            line[at] = (uint8_t)(row[at] - row[at - size]);
        return;
    }
    for (size_t x = 1; x < (size_t)encoder->content->width; x++)
        for (size_t channel = 0; channel < 3; channel++)
            line[3 * x + channel] = (uint8_t)(row[4 * x + channel] - row[4 * (x - 1) + channel]);
}

/* Takes the rows from `*y` on. */
static bool fill_band(const Encoder *encoder, PngBand *band, int *y, Error *error)
{
    const PngContent *content = encoder->content;
    const int end = min_int(*y + encoder->band_rows, content->height);
    band->is_last = end == content->height;
    for (band->size = 0; *y < end; ++*y, band->size += encoder->line_size) {
        const void *row = content->row(content->source, *y, error);
        if (!row)
            return false;
        filter_row(encoder, band->lines + band->size, row);
    }
    return true;
}

/* Packs the band's first `size` bytes. */
static void pack(PngBand *band, size_t size, size_t room, int strategy)
{
    z_stream stream = {
        .next_in = band->lines, .avail_in = (uInt)size, .next_out = band->packed, .avail_out = (uInt)room};
    band->ok =
        deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, -MAX_WBITS, ZLIB_MEMORY_LEVEL, strategy) == Z_OK &&
        deflate(&stream, band->is_last ? Z_FINISH : Z_SYNC_FLUSH) >= Z_OK && stream.avail_out > 0;
    band->packed_size = stream.total_out;
    deflateEnd(&stream);
}

/* In rough ground the search for repeats takes most of zlib's time, and finds only some that are too short to
 * pay. Where the bytes pack well, the search is quick, and the trial may have met only sky or sea. */
static void choose_strategy(void *shared, int group)
{
    const Encoder *encoder = shared;
    PngBand *band = &encoder->bands[(ptrdiff_t)group * GROUP_BANDS];
    band->strategy = Z_DEFAULT_STRATEGY;
    if (band->size < BAND_BYTES)
        return;
    pack(band, TRIAL_BYTES, encoder->packed_room, Z_DEFAULT_STRATEGY);
    const size_t with_repeats = band->packed_size;
    if (with_repeats < TRIAL_BYTES / 4)
        return;
    pack(band, TRIAL_BYTES, encoder->packed_room, Z_RLE);
    if (band->packed_size <= with_repeats)
        band->strategy = Z_RLE;
}

static void deflate_band(void *shared, int index)
{
    const Encoder *encoder = shared;
    PngBand *band = &encoder->bands[index];
    pack(band, band->size, encoder->packed_room, encoder->bands[index - index % GROUP_BANDS].strategy);
    band->checksum = libdeflate_adler32(1, band->lines, band->size);
}

static void write_band(png_structp png, Encoder *encoder, const PngBand *band, bool is_first)
{
    static const uint8_t zlib_header[] = {0x78, 0x01};
    if (!band->ok)
        png_error(png, "not enough memory");
    encoder->checksum = adler32_combine(encoder->checksum, band->checksum, (z_off_t)band->size);
    uint8_t checksum[CHECKSUM_SIZE];
    png_save_uint_32(checksum, (png_uint_32)encoder->checksum);
    const size_t before = is_first ? sizeof zlib_header : 0, after = band->is_last ? sizeof checksum : 0;
    png_write_chunk_start(png, (png_const_bytep) "IDAT", (png_uint_32)(before + band->packed_size + after));
    png_write_chunk_data(png, zlib_header, before);
    png_write_chunk_data(png, band->packed, band->packed_size);
    png_write_chunk_data(png, checksum, after);
    png_write_chunk_end(png);
}

static bool write_rows(png_structp png, Encoder *encoder, Error *error)
{
    for (int y = 0; y < encoder->content->height;) {
        const int first_row = y;
        int count = 0;
        while (count < encoder->band_count && y < encoder->content->height)
            if (!fill_band(encoder, &encoder->bands[count++], &y, error))
                return false;
        parallel_for(1 + (count - 1) / GROUP_BANDS, choose_strategy, encoder);
        parallel_for(count, deflate_band, encoder);
        for (int i = 0; i < count; i++)
            write_band(png, encoder, &encoder->bands[i], first_row == 0 && i == 0);
    }
    png_write_chunk(png, (png_const_bytep) "IEND", NULL, 0);
    return true;
}

static void write_header(png_structp png, png_infop info, const PngContent *content)
{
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
    png_write_info(png, info);
}

static void on_error(png_structp png, png_const_charp message)
{
    error_set(png_get_error_ptr(png), "cannot write: %s", message);
    png_longjmp(png, 1);
}

static bool encode(png_structp png, png_infop info, Encoder *encoder, Error *error)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    write_header(png, info, encoder->content);
    return write_rows(png, encoder, error);
}

bool png_write_content(FILE *stream, const void *content, Error *error)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    Encoder encoder = encoder_for(content);
    const bool ok = info ? encode(png, info, &encoder, error) : fail(error, "not enough memory");
    encoder_free(&encoder);
    png_destroy_write_struct(&png, &info);
    return ok;
}
