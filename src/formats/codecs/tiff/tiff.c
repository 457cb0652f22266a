/* TIFF and GeoTIFF, through libtiff. The first image of the file is the map; a later one may be its mask. */
#include "formats/codecs/tiff/geotiff.h"
#include "formats/codecs/tiff/tiff_blocks.h"
#include "formats/writing.h"

#include <math.h>
#include <string.h>

static bool has_signature(const uint8_t head[HEAD_SIZE])
{
    /* In either byte order, 42 for TIFF and 43 for BigTIFF. */
    return memcmp(head, "II*\0", 4) == 0 || memcmp(head, "MM\0*", 4) == 0 || memcmp(head, "II+\0", 4) == 0 ||
           memcmp(head, "MM\0+", 4) == 0;
}

static int short_tag(TIFF *tiff, uint32_t tag, uint16_t fallback)
{
    TIFFGetField(tiff, tag, &fallback);
    return fallback;
}

static NumberType stored_type(TIFF *tiff)
{
    const int bits = short_tag(tiff, TIFFTAG_BITSPERSAMPLE, 1);
    int room = 8;
    while (room < bits)
        room *= 2;
    switch (short_tag(tiff, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT)) {
    case SAMPLEFORMAT_UINT:
    case SAMPLEFORMAT_VOID:
        return number_type_of(NUMBER_UNSIGNED, room <= 32 ? room : bits);
    case SAMPLEFORMAT_INT:
        return number_type_of(NUMBER_SIGNED, bits);
    case SAMPLEFORMAT_IEEEFP:
        return number_type_of(NUMBER_FLOATING, bits);
    default:
        return NUMBER_UNKNOWN;
    }
}

static bool alpha_follows(TIFF *tiff, int channels, int colour_channels)
{
    uint16_t count = 0;
    const uint16_t *extras = NULL;
    TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &count, &extras);
    return count > 0 && channels - count == colour_channels && extras[0] != EXTRASAMPLE_UNSPECIFIED;
}

/* On a map that has a place, a palette only tints the numbers, which are the heights. */
static bool needs_rgba(TIFF *tiff, int photometric, const Reading *reading)
{
    const int bits = short_tag(tiff, TIFFTAG_BITSPERSAMPLE, 1);
    if (photometric == PHOTOMETRIC_PALETTE)
        return bits <= 8 && (reading->raster.keep_pixels || !georeference_is_given(&reading->file->place));
    if (bits < 8 && reading->raster.keep_pixels)
        return true;
    return photometric > PHOTOMETRIC_MASK;
}

static bool describe_pixels(TIFF *tiff, const Reading *reading, RasterLayout *layout, TiffPixels *pixels,
                            Error *error)
{
    MapFile *file = reading->file;
    const int photometric = short_tag(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    if (needs_rgba(tiff, photometric, reading)) {
        *layout = (RasterLayout){.type = NUMBER_U8, .channels = 4, .colour = true, .alpha = true};
        *pixels = TIFF_AS_RGBA;
        return true;
    }
    const int channels = short_tag(tiff, TIFFTAG_SAMPLESPERPIXEL, 1);
    *layout =
        (RasterLayout){.type = stored_type(tiff), .big_endian = HOST_IS_BIG_ENDIAN, .channels = channels};
    if (layout->type == NUMBER_UNKNOWN || channels > RASTER_MAX_CHANNELS)
        return fail(error,
                    "its pixels (%d x %d bits) are of an unsupported kind: save it as one band of 16-bit "
                    "integers or 32-bit floats",
                    channels, short_tag(tiff, TIFFTAG_BITSPERSAMPLE, 1));

    const bool could_be_picture = number_white(layout->type) > 0;
    layout->colour = could_be_picture && photometric == PHOTOMETRIC_RGB && channels >= 3;
    layout->alpha = alpha_follows(tiff, channels, layout->colour ? 3 : 1);
    if (!layout->colour && channels > 1 + layout->alpha)
        map_file_note(file, "the first of %d bands is read", channels);
    if (photometric == PHOTOMETRIC_PALETTE)
        file->extras |= EXTRA_COLOUR_TABLE;
    if (photometric == PHOTOMETRIC_MINISWHITE)
        map_file_note_hinted(file, "see --invert",
                             "the file shows 0 as white, but its numbers are read as they are");

    const bool separate = short_tag(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG) == PLANARCONFIG_SEPARATE;
    *pixels = separate && channels > 1 ? TIFF_PLANES : TIFF_INTERLEAVED;
    return true;
}

static bool describe_image(TIFF *tiff, const Reading *reading, RasterLayout *layout, TiffPixels *pixels,
                           Error *error)
{
    if (!describe_pixels(tiff, reading, layout, pixels, error))
        return false;
    uint32_t width = 0, height = 0;
    TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &width);
    TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &height);
    layout->width = width;
    layout->height = height;
    layout->orientation = short_tag(tiff, TIFFTAG_ORIENTATION, ORIENTATION_UPRIGHT);
    layout->has_no_data = geotiff_read_no_data(tiff, &layout->no_data);
    return true;
}

/* Makes the map's cells missing where the handle's current image is 0. */
static bool apply_mask(Reading *reading, TiffHandle *handle, Error *error)
{
    Raster *raster = &reading->raster;
    MapFile facts = {0};
    Reading mask = {
        .stream = handle->stream, .size = handle->size, .progress = reading->progress, .file = &facts};
    RasterLayout layout;
    TiffPixels pixels;
    if (!describe_image(handle->tiff, &mask, &layout, &pixels, error))
        return false;
    if (layout.width != raster->layout.width || layout.height != raster->layout.height)
        return fail(error, "is not of the map's size");
    layout.orientation = raster->layout.orientation;
    const bool ok =
        raster_begin(&mask.raster, layout, error) && tiff_read_blocks(&mask, handle, pixels, error);
    size_t masked = 0;
    for (size_t i = 0; ok && i < heightmap_cells(&raster->map); i++) {
        if (mask.raster.map.samples[i] == 0 && !isnan(raster->map.samples[i])) {
            raster->map.samples[i] = NAN;
            masked++;
        }
    }
    raster->transparent += masked;
    raster_free(&mask.raster);
    return ok;
}

static bool find_mask_image(TIFF *tiff)
{
    enum { MOST_IMAGES = 64 }; /* a map, its overviews, and a mask for each */
    for (int i = 0; i < MOST_IMAGES && TIFFReadDirectory(tiff); i++) {
        uint32_t kind = 0;
        TIFFGetField(tiff, TIFFTAG_SUBFILETYPE, &kind);
        if (kind == FILETYPE_MASK)
            return true;
    }
    return false;
}

/* GDAL keeps a mask band as a further image of the file, or as NAME.msk. */
static bool read_mask(Reading *reading, TiffHandle *handle, Error *error)
{
    if (find_mask_image(handle->tiff))
        return apply_mask(reading, handle, error);
    char name[PATH_SIZE];
    snprintf(name, sizeof name, "%s.msk", reading->name);
    int64_t size;
    FILE *stream =
        reading->file->format == &format_tiff ? reading_open_neighbour(reading, name, &size) : NULL;
    if (!stream)
        return true;
    TiffHandle beside;
    const bool ok = tiff_open(&beside, stream, size, "r", error) && apply_mask(reading, &beside, error);
    tiff_close(&beside);
    fclose(stream);
    return ok;
}

static bool read_image(Reading *reading, TiffHandle *handle, Error *error)
{
    reading->says_metres = geotiff_read(handle->tiff, &reading->file->place, &reading->record);
    reading_locate(reading);
    RasterLayout layout;
    TiffPixels pixels;
    if (!describe_image(handle->tiff, reading, &layout, &pixels, error) ||
        !reading_begin(reading, layout, error))
        return false;
    if (!tiff_read_blocks(reading, handle, pixels, error))
        return false;
    if (reading->raster.keep_pixels || reading->raster.ignore_alpha)
        return true;
    return read_mask(reading, handle, error) || fail_within(error, "its mask");
}

static bool read_tiff(Reading *reading, Error *error)
{
    TiffHandle handle;
    const bool ok =
        tiff_open(&handle, reading->stream, reading->size, "r", error) && read_image(reading, &handle, error);
    tiff_close(&handle);
    return ok;
}

static bool write_extra_samples(TIFF *tiff, const Writing *writing)
{
    const uint16_t kinds[RASTER_MAX_CHANNELS + 1] = {writing->alpha ? EXTRASAMPLE_UNASSALPHA
                                                                    : EXTRASAMPLE_UNSPECIFIED};
    const int count = writing->channels - (writing->colour ? 3 : 1);
    return count == 0 || TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, count, kinds);
}

/* Uncompressed strips: the quickest to write, and what every engine's importer takes. */
static bool write_tags(TIFF *tiff, const Writing *writing)
{
    static const int sample_formats[] = {[NUMBER_UNSIGNED] = SAMPLEFORMAT_UINT,
                                         [NUMBER_SIGNED] = SAMPLEFORMAT_INT,
                                         [NUMBER_FLOATING] = SAMPLEFORMAT_IEEEFP};
    const Heightmap *map = &writing->file->map;
    const Georeference place = writing_place(writing);
    return TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, map->width) &&
           TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, map->height) &&
           TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8 * (int)number_size(writing->type)) &&
           TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, sample_formats[number_kind(writing->type)]) &&
           TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, writing->channels) &&
           TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG) &&
           TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC,
                        writing->colour ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK) &&
           write_extra_samples(tiff, writing) &&
           TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, TIFFDefaultStripSize(tiff, 0)) &&
           geotiff_write(tiff, &place, &writing->record, writing->has_no_data ? &writing->missing : NULL);
}

static bool write_image(TIFF *tiff, const Writing *writing)
{
    bool ok = write_tags(tiff, writing);
    for (int y = 0; ok && y < writing->file->map.height; y++)
        ok = TIFFWriteScanline(tiff, writing_row(writing, y, HOST_IS_BIG_ENDIAN), (uint32_t)y, 0) > 0;
    return ok && TIFFFlush(tiff);
}

static bool write_tiff(FILE *stream, const Writing *writing, Error *error)
{
    const double most_classic_bytes = 4e9; /* BigTIFF beyond that */
    const double bytes =
        (double)heightmap_cells(&writing->file->map) * writing->channels * (double)number_size(writing->type);
    TiffHandle handle;
    const bool ok = tiff_open(&handle, stream, 0, bytes > most_classic_bytes ? "w8" : "w", error) &&
                    (write_image(handle.tiff, writing) || tiff_fail(&handle, error));
    tiff_close(&handle);
    return ok;
}

const MapFormat format_tiff = {
    .name = "tiff",
    .extensions = {".tif", ".tiff"},
    .is_picture = true,
    .has_signature = has_signature,
    .read = read_tiff,
    .write = write_tiff,
};
