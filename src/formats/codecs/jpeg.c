/* JPEG, through libjpeg: SDL2_image would silently fill in the rest of a cut-off file. */
#include "formats/map_format.h"
#include "platform/host.h"

#include <setjmp.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

enum { MAX_SCANS = 500 }; /* each covers the whole picture; encoders write about ten */

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr monitor;
    jmp_buf escape;
    MapReader *reader;
    Error *error;
} Decoder;

static bool has_signature(const uint8_t head[HEAD_SIZE])
{
    return memcmp(head, "\xff\xd8\xff", 3) == 0 && head[3] >= 0xc0;
}

static void on_error(j_common_ptr jpeg)
{
    Decoder *decoder = jpeg->client_data;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    if (jpeg->err->msg_code == JWRN_JPEG_EOF)
        fail_cut_off(decoder->error);
    else
        error_set(decoder->error, "cannot be read as JPEG: %s", message);
    longjmp(decoder->escape, 1);
}

/* libjpeg only warns when it has had to make pixels up. */
static void on_message(j_common_ptr jpeg, int level)
{
    const int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
                      code == JWRN_MUST_RESYNC))
        on_error(jpeg);
}

static void on_progress(j_common_ptr jpeg)
{
    Decoder *decoder = jpeg->client_data;
    const struct jpeg_progress_mgr *monitor = &decoder->monitor;
    const double passes =
        monitor->completed_passes + (double)monitor->pass_counter / (double)monitor->pass_limit;
    const bool sane = decoder->jpeg.input_scan_number <= MAX_SCANS ||
                      fail(decoder->error, "is a JPEG file of over %d scans", MAX_SCANS);
    if (!sane || !progress_report(decoder->reader->progress, passes, monitor->total_passes, decoder->error))
        longjmp(decoder->escape, 1);
}

static int orientation_of(const struct jpeg_decompress_struct *jpeg)
{
    static const char label[] = "Exif\0";
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next)
        if (marker->data_length > sizeof label && memcmp(marker->data, label, sizeof label) == 0)
            return exif_orientation(marker->data + sizeof label, marker->data_length - sizeof label);
    return ORIENTATION_UPRIGHT;
}

static bool decode(Decoder *decoder)
{
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    if (setjmp(decoder->escape))
        return false;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &decoder->monitor;
    jpeg_stdio_src(jpeg, decoder->reader->stream);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, UINT16_MAX);
    jpeg_read_header(jpeg, TRUE);
    if (jpeg->out_color_space != JCS_GRAYSCALE && jpeg->out_color_space != JCS_RGB)
        return fail(decoder->error, "is a JPEG file for print (CMYK): save it as gray or RGB");

    const RasterLayout layout = {.width = jpeg->image_width,
                                 .height = jpeg->image_height,
                                 .type = NUMBER_U8,
                                 .channels = jpeg->num_components,
                                 .colour = jpeg->out_color_space == JCS_RGB,
                                 .orientation = orientation_of(jpeg)};
    if (!reader_begin(decoder->reader, layout, decoder->error))
        return false;
    jpeg_start_decompress(jpeg);
    for (int y = 0; y < layout.height; y++)
        jpeg_read_scanlines(jpeg, &(JSAMPROW){reader_row(decoder->reader, y)}, 1);
    jpeg_finish_decompress(jpeg);
    return true;
}

static bool read_jpeg(MapReader *reader, Error *error)
{
    if (!host_fetch_codecs(error))
        return false;
    Decoder decoder = {.monitor.progress_monitor = on_progress, .reader = reader, .error = error};
    decoder.jpeg.err = jpeg_std_error(&decoder.errors);
    decoder.jpeg.client_data = &decoder;
    decoder.errors.error_exit = on_error;
    decoder.errors.emit_message = on_message;
    const bool ok = decode(&decoder);
    jpeg_destroy_decompress(&decoder.jpeg);
    return ok;
}

const MapFormat format_jpeg = {
    .name = "jpeg",
    .extensions = {{.name = ".jpg"}, {.name = ".jpeg"}},
    .is_picture = true,
    .has_signature = has_signature,
    .read = read_jpeg,
};
