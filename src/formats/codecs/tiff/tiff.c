/* TIFF and GeoTIFF, through libtiff. The first image of the file is the map. */
#include "formats/codecs/tiff/geotiff.h"
#include "formats/codecs/tiff/tiff_blocks.h"
#include "formats/writing.h"

#include <SDL_stdinc.h>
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
    switch (short_tag(tiff, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT)) {
    case SAMPLEFORMAT_UINT:
    case SAMPLEFORMAT_VOID:
        return number_type_of(NUMBER_UNSIGNED, bits);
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

static bool needs_rgba(TIFF *tiff, int photometric)
{
    const int bits = short_tag(tiff, TIFFTAG_BITSPERSAMPLE, 1);
    if (photometric == PHOTOMETRIC_PALETTE)
        return bits <= 8;
    return bits < 8 || photometric > PHOTOMETRIC_RGB;
}

static bool describe_pixels(TIFF *tiff, MapFile *file, RasterLayout *layout, TiffPixels *pixels, Error *error)
{
    const int photometric = short_tag(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    if (needs_rgba(tiff, photometric)) {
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
    layout->alpha = could_be_picture && alpha_follows(tiff, channels, layout->colour ? 3 : 1);
    const int used = (layout->colour ? 3 : 1) + layout->alpha;
    if (used == 1 && channels > 1)
        map_file_note(file, "the first of %d bands is read", channels);
    if (photometric == PHOTOMETRIC_MINISWHITE)
        map_file_note(file, "the file shows 0 as white, but its numbers are read as they are; see --invert");

    const bool separate = short_tag(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG) == PLANARCONFIG_SEPARATE;
    layout->channels = separate ? used : channels;
    *pixels = separate && used > 1 ? TIFF_PLANES : TIFF_INTERLEAVED;
    return true;
}

/* As in GIS programs, a map that has a place takes its north from that. */
static int orientation_of(TIFF *tiff, const Georeference *place)
{
    if (place->placed)
        return place->down[1] > 0 ? ORIENTATION_BOTTOM_UP : ORIENTATION_UPRIGHT;
    return short_tag(tiff, TIFFTAG_ORIENTATION, ORIENTATION_UPRIGHT);
}

static bool in_metres(MapFile *file)
{
    const Georeference *place = &file->place;
    if (place->scale != 0 || place->offset != 0) {
        map_file_note(file,
                      "heights are shown as stored; the file gives them a scale of %g and an offset of %g",
                      place->scale == 0 ? 1 : place->scale, place->offset);
        return false;
    }
    if (!place->unit[0])
        return place->placed;
    return SDL_strcasecmp(place->unit, "m") == 0 || SDL_strncasecmp(place->unit, "met", 3) == 0;
}

static bool read_image(Reading *reading, TiffHandle *handle, Error *error)
{
    TIFF *tiff = handle->tiff;
    Georeference *place = &reading->file->place;
    RasterLayout layout;
    TiffPixels pixels;
    if (!describe_pixels(tiff, reading->file, &layout, &pixels, error))
        return false;
    uint32_t width = 0, height = 0;
    TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &width);
    TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &height);
    geotiff_read(tiff, place);
    layout.width = width;
    layout.height = height;
    layout.orientation = orientation_of(tiff, place);
    layout.has_no_data = geotiff_read_no_data(tiff, &layout.no_data);
    if (!reading_begin(reading, layout, error))
        return false;

    if (place->placed && reading->raster.layout.orientation == ORIENTATION_BOTTOM_UP)
        georeference_flip_rows(place, (int)height);
    reading->raster.map.in_metres = in_metres(reading->file);
    return tiff_read_blocks(reading, handle, pixels, error);
}

static bool read_tiff(Reading *reading, Error *error)
{
    TiffHandle handle;
    const bool ok =
        tiff_open(&handle, reading->stream, reading->size, "r", error) && read_image(reading, &handle, error);
    tiff_close(&handle);
    return ok;
}

/* Uncompressed strips: the quickest to write, and what every engine's importer takes. */
static bool write_tags(TIFF *tiff, const Writing *writing)
{
    const Heightmap *map = &writing->file->map;
    Georeference place = writing->file->place;
    if (writing->flip_y)
        georeference_flip_rows(&place, map->height);
    return TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, map->width) &&
           TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, map->height) &&
           TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8 * (int)number_size(writing->type)) &&
           TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT,
                        writing->type == NUMBER_F32 ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT) &&
           TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, writing_channels(writing)) &&
           TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG) &&
           TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC,
                        writing->colour ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK) &&
           (writing->marking != MARK_BY_ALPHA ||
            TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, (uint16_t[]){EXTRASAMPLE_UNASSALPHA})) &&
           TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, TIFFDefaultStripSize(tiff, 0)) &&
           geotiff_write(tiff, &place, writing->marking == MARK_BY_VALUE ? &writing->missing : NULL);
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
    TiffHandle handle;
    const bool ok = tiff_open(&handle, stream, 0, "w", error) &&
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
