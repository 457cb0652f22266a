/* PNG, through libpng's row interface: its simplified one would apply gamma to the heights. */
#include "base/maths.h"
#include "base/memory.h"
#include "formats/map_format.h"
#include "formats/png_encoder.h"
#include "platform/file.h"
#include "platform/process.h"

#include <libdeflate.h>
#include <png.h>
#include <string.h>
#include <zlib.h>

/* A fast path for large gray files, as heightmaps are: libpng takes over twice as long. It inflates inside
 * the raster's own memory, and leaves anything unusual or damaged to libpng. */
enum { MIN_FAST_CELLS = 1 << 16, MIN_PREFAULT_BYTES = 1 << 20, FIELD_SIZE = 4, MAX_PIXEL_BYTES = 2 };

static size_t pitch_of(const Raster *raster)
{
    return (size_t)raster->layout.width * raster_pixel_size(&raster->layout);
}

/* Concatenates the IDAT chunks. Returns their size, or 0 unless their CRCs are right, they fit, and IEND
 * follows. */
static size_t gather_idat(const MapReader *reader, int64_t offset, uint8_t *packed, size_t room)
{
    uint8_t head[2 * FIELD_SIZE];
    for (size_t size = 0; reader_bytes_at(reader, offset, head, sizeof head);) {
        const uint8_t *name = head + FIELD_SIZE;
        const size_t length = png_get_uint_32(head);
        uint8_t *data = packed + size;
        if (room - size < FIELD_SIZE || length > room - size - FIELD_SIZE ||
            !reader_bytes_at(reader, offset + (int64_t)sizeof head, data, length + FIELD_SIZE) ||
            libdeflate_crc32(libdeflate_crc32(0, name, FIELD_SIZE), data, length) !=
                png_get_uint_32(data + length))
            break;
        if (memcmp(name, "IEND", FIELD_SIZE) == 0)
            return size;
        size += memcmp(name, "IDAT", FIELD_SIZE) == 0 ? length : 0;
        offset += (int64_t)(sizeof head + length + FIELD_SIZE);
    }
    return 0;
}

/* Written with a mask, because a compiler turns ?: into a branch that noisy ground mispredicts. */
static inline int if_at_most(int value, int limit, int chosen, int otherwise)
{
    return otherwise + ((chosen - otherwise) & ((value - limit - 1) >> 31));
}

/* Whichever of the three is nearest to left + above - corner. */
static inline int paeth(int left, int above, int corner)
{
    const int threshold = 3 * corner - above - left, low = min_int(left, above), high = left + above - low;
    return if_at_most(threshold, low, high, if_at_most(high, threshold, low, corner));
}

static inline int predict(int filter, int left, int above, int corner)
{
    switch (filter) {
    case PNG_FILTER_VALUE_SUB:
        return left;
    case PNG_FILTER_VALUE_UP:
        return above;
    case PNG_FILTER_VALUE_AVG:
        return (left + above) / 2;
    case PNG_FILTER_VALUE_PAETH:
        return paeth(left, above, corner);
    default:
        return 0;
    }
}

/* On entry `row` holds the row above. */
static inline void unfilter(uint8_t *restrict row, const uint8_t *restrict line, size_t pitch,
                            size_t pixel_size, int filter)
{
    int left[MAX_PIXEL_BYTES] = {0}, corner[MAX_PIXEL_BYTES] = {0};
    for (size_t at = 0; at < pitch; at += pixel_size) {
        for (size_t byte = 0; byte < pixel_size; byte++) {
            const int above = row[at + byte];
            left[byte] = row[at + byte] =
                (uint8_t)(line[at + byte] + predict(filter, left[byte], above, corner[byte]));
            corner[byte] = above;
        }
    }
}

/* `line` starts with its filter. */
static void unfilter_line(uint8_t *row, const uint8_t *line, const Raster *raster)
{
    const size_t pitch = pitch_of(raster);
    /* The usual and slowest case gets a loop of its own. */
    if (raster->layout.type == NUMBER_U16 && *line == PNG_FILTER_VALUE_PAETH)
        unfilter(row, line + 1, pitch, 2, PNG_FILTER_VALUE_PAETH);
    else if (raster->layout.type == NUMBER_U16)
        unfilter(row, line + 1, pitch, 2, *line);
    else
        unfilter(row, line + 1, pitch, 1, *line);
}

typedef struct {
    const Raster *raster;
    uint8_t *packed, *filtered;
    size_t packed_size, size;
    bool ok;
    atomic_bool is_done;
} InflateJob;

static void inflate_all(InflateJob *job)
{
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    job->ok = inflater && libdeflate_zlib_decompress(inflater, job->packed, job->packed_size, job->filtered,
                                                     job->size, NULL) == LIBDEFLATE_SUCCESS;
    libdeflate_free_decompressor(inflater);
    job->is_done = true;
}

/* libdeflate gives no row until it has them all. Meanwhile zlib, which is slower, gives the glimpse some. */
static void glimpse_meanwhile(const InflateJob *job)
{
    const size_t pitch = pitch_of(job->raster);
    uint8_t *line = allocate(1 + pitch, 1), *row = allocate(pitch, 1);
    z_stream stream = {.next_in = job->packed, .avail_in = (uInt)job->packed_size};
    Raster band;
    bool ok = raster_begin_band(&band, job->raster, 1, &(Error){0}) && inflateInit(&stream) == Z_OK;
    for (; ok && !job->is_done && band.top < job->raster->map.height; band.top++) {
        stream.next_out = line;
        stream.avail_out = (uInt)(1 + pitch);
        ok = inflate(&stream, Z_NO_FLUSH) >= Z_OK && stream.avail_out == 0;
        unfilter_line(row, line, &band);
        if (ok && glimpse_takes_line(band.glimpse, band.top))
            raster_put(&band, (Run){0, band.top, band.map.width, 1}, row);
    }
    inflateEnd(&stream);
    raster_free(&band);
    free(row);
    free(line);
}

/* Inflating is serial, so a second thread faults in the pages ahead of it, and then fills in the glimpse. */
static void inflate_or_help(void *shared, int part)
{
    InflateJob *job = shared;
    if (part == 0) {
        inflate_all(job);
        return;
    }
    pages_prefault(job->filtered, job->size);
    if (job->raster->glimpse)
        glimpse_meanwhile(job);
    pages_prefault(job->packed, (size_t)(job->filtered - job->packed));
}

/* Returns the filtered rows, or NULL to fall back on libpng. `offset` is that of the first IDAT chunk; the
 * stream is moved. The packed bytes go at the start of the raster's memory and the rows at its end. Heights
 * are at least twice as large as samples, so filling from the start never overtakes the unread rows. */
static const uint8_t *inflate_gray(MapReader *reader, int64_t offset)
{
    const Raster *raster = &reader->raster;
    const size_t cells = heightmap_cells(&raster->map), line = 1 + pitch_of(raster);
    if (cells < MIN_FAST_CELLS || raster->layout.orientation > ORIENTATION_UPRIGHT)
        return NULL;
    const size_t size = line * (size_t)raster->layout.height, room = cells * sizeof(float) - size;
    uint8_t *packed = raster_memory(raster), *filtered = packed + room;
    InflateJob job = {raster, packed, filtered, gather_idat(reader, offset, packed, room), size, .ok = false};
    parallel_for(job.packed_size >= MIN_PREFAULT_BYTES ? 2 : 1, inflate_or_help, &job);
    bool ok = job.ok;
    for (size_t at = 0; ok && at < size; at += line)
        ok = filtered[at] < PNG_FILTER_VALUE_LAST;
    return ok ? filtered : NULL;
}

/* Fails only if it is cancelled. */
static bool put_gray_rows(MapReader *reader, const uint8_t *filtered, Error *error)
{
    const RasterLayout *layout = &reader->raster.layout;
    const size_t pitch = pitch_of(&reader->raster);
    uint8_t *row = allocate(pitch, 1);
    bool ok = true;
    for (int y = 0; ok && y < layout->height; y++, filtered += 1 + pitch) {
        unfilter_line(row, filtered, &reader->raster);
        memcpy(reader_row(reader, y), row, pitch);
        ok = progress_report(reader->progress, y, (double)layout->height, error);
    }
    free(row);
    return ok;
}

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

static void read_record(png_structp png, png_infop info, MapReader *reader)
{
    png_textp texts = NULL;
    const int count = png_get_text(png, info, &texts, NULL);
    for (int i = 0; i < count; i++)
        if (strcmp(texts[i].key, GROUND_RECORD_NAME) == 0)
            reader->record = ground_record_parse(texts[i].text);
}

static RasterLayout expanded_layout(png_structp png, png_infop info, MapReader *reader)
{
    png_uint_32 exif_size = 0;
    png_bytep exif = NULL;
    png_get_eXIf_1(png, info, &exif_size, &exif);
    /* With a world file, do as GIS programs do: palette indices are the heights, and samples of under 8 bits
     * are not scaled to 255. */
    reader_locate(reader);
    const bool as_numbers = reader->file->has_world_file && !png_get_valid(png, info, PNG_INFO_tRNS);
    if (as_numbers && png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE)
        reader->file->extras |= EXTRA_COLOUR_TABLE;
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

/* The seven passes of an interlaced file go straight to their cells, so no whole picture is buffered. */
static bool read_rows(png_structp png, png_infop info, MapReader *reader, Error *error)
{
    const int width = (int)reader->raster.layout.width, height = (int)reader->raster.layout.height;
    const bool interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    double cells = 0;
    for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++) {
        Run run = {.count = width, .step = 1};
        if (interlaced)
            run = (Run){PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass), PNG_PASS_COLS(width, pass),
                        PNG_PASS_COL_OFFSET(pass)};
        for (; run.count > 0 && run.y < height; run.y += interlaced ? PNG_PASS_ROW_OFFSET(pass) : 1) {
            png_read_row(png, row_queue_next(&reader->rows, &reader->raster, run), NULL);
            cells += run.count;
            if (!progress_report(reader->progress, cells, (double)width * height, error))
                return false;
        }
    }
    png_read_end(png, NULL);
    return true;
}

static bool decode(png_structp png, png_infop info, MapReader *reader, Error *error)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_init_io(png, reader->stream);
    configure(png);
    png_read_info(png, info);
    read_record(png, info, reader);
    const bool is_plain_gray =
        png_get_color_type(png, info) == PNG_COLOR_TYPE_GRAY && png_get_bit_depth(png, info) >= 8 &&
        png_get_interlace_type(png, info) == PNG_INTERLACE_NONE && !png_get_valid(png, info, PNG_INFO_tRNS);
    /* libpng stops after the length and the name of the first IDAT chunk. */
    const int64_t resume_at = stream_offset(reader->stream), pixels_at = resume_at - 8;
    if (!reader_check_size(reader, png_get_image_width(png, info), png_get_image_height(png, info), error) ||
        !reader_begin(reader, expanded_layout(png, info, reader), error))
        return false;
    const uint8_t *filtered = is_plain_gray ? inflate_gray(reader, pixels_at) : NULL;
    if (filtered)
        return put_gray_rows(reader, filtered, error);
    stream_seek(reader->stream, resume_at);
    return read_rows(png, info, reader, error);
}

static bool read_png(MapReader *reader, Error *error)
{
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, ignore_warning);
    png_infop info = png_create_info_struct(png);
    const bool ok = info ? decode(png, info, reader, error) : fail(error, "not enough memory");
    png_destroy_read_struct(&png, &info, NULL);
    return ok;
}

static const void *next_row(const void *writer, int y, Error *error)
{
    (void)error;
    return writer_row(writer, y, true);
}

static bool write_png(FILE *stream, const MapWriter *writer, Error *error)
{
    char record[GROUND_RECORD_SIZE];
    ground_record_print(record, &writer->record);
    const PngContent content = {
        .width = writer->file->map.width,
        .height = writer->file->map.height,
        .bits = 8 * (int)number_size(writer->type),
        .colour = writer->colour,
        .alpha = writer->alpha,
        .has_key = writer->has_no_data && writer->channels == 1,
        .key = (int)writer->missing,
        .text_name = *record ? GROUND_RECORD_NAME : NULL,
        .text = record,
        .row = next_row,
        .source = writer,
    };
    return png_write_content(stream, &content, error);
}

const MapFormat format_png = {
    .name = "png",
    .extensions = {{.name = ".png"}},
    .is_picture = true,
    .has_signature = has_signature,
    .read = read_png,
    .write = write_png,
    .location = LOCATION_IN_SIDECARS,
    .holds_rgba = true,
};
