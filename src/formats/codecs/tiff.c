/* TIFF and GeoTIFF, through libtiff. The first image of the file is the map; a later one may be its mask. */
#include "formats/codecs/tiff_parts.h"

#include <string.h>

static bool has_signature(const uint8_t head[HEAD_SIZE])
{
    /* In either byte order, 42 for TIFF and 43 for BigTIFF. */
    return memcmp(head, "II*\0", 4) == 0 || memcmp(head, "MM\0*", 4) == 0 || memcmp(head, "II+\0", 4) == 0 ||
           memcmp(head, "MM\0+", 4) == 0;
}

/* The header points to the first directory, so the file is at least that long. */
static uint64_t directory_offset(const uint8_t head[HEAD_SIZE])
{
    const size_t size = head[2] == '+' || head[3] == '+' ? 8 : 4;
    return load_unsigned(head + size, size, head[0] == 'M');
}

static int short_tag(TIFF *tiff, uint32_t tag, uint16_t fallback)
{
    TIFFGetField(tiff, tag, &fallback);
    return fallback;
}

static NumberType stored_type(TIFF *tiff)
{
    const int bits = short_tag(tiff, TIFFTAG_BITSPERSAMPLE, 1);
    int container_bits = 8;
    while (container_bits < bits)
        container_bits *= 2;
    switch (short_tag(tiff, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT)) {
    case SAMPLEFORMAT_UINT:
    case SAMPLEFORMAT_VOID:
        return number_type_of(NUMBER_UNSIGNED, container_bits <= 32 ? container_bits : bits);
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

/* In a georeferenced file the palette indices are the heights, and the palette is only for display. */
static bool needs_rgba(TIFF *tiff, int photometric, const MapReader *reader)
{
    const int bits = short_tag(tiff, TIFFTAG_BITSPERSAMPLE, 1);
    if (photometric == PHOTOMETRIC_PALETTE)
        return bits <= 8 && (reader->raster.as_picture || !georeference_is_given(&reader->file->place));
    if (bits < 8 && reader->raster.as_picture)
        return true;
    return photometric > PHOTOMETRIC_MASK;
}

static bool describe_pixels(TIFF *tiff, const MapReader *reader, RasterLayout *layout, TiffPixels *pixels,
                            Error *error)
{
    MapFile *file = reader->file;
    const int photometric = short_tag(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    if (needs_rgba(tiff, photometric, reader)) {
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
    layout->alpha = alpha_follows(tiff, channels, colour_channels(layout->colour));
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

static bool describe_image(TIFF *tiff, const MapReader *reader, RasterLayout *layout, TiffPixels *pixels,
                           Error *error)
{
    if (!describe_pixels(tiff, reader, layout, pixels, error))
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
static bool apply_mask(MapReader *reader, TiffHandle *handle, Error *error)
{
    Raster *raster = &reader->raster;
    MapFile scratch = {0};
    MapReader mask = {
        .stream = handle->stream, .size = handle->size, .progress = reader->progress, .file = &scratch};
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
    enum { MAX_IMAGES = 64 }; /* a map, its overviews, and a mask for each */
    for (int i = 0; i < MAX_IMAGES && TIFFReadDirectory(tiff); i++) {
        uint32_t kind = 0;
        TIFFGetField(tiff, TIFFTAG_SUBFILETYPE, &kind);
        if (kind == FILETYPE_MASK)
            return true;
    }
    return false;
}

static FILE *open_mask_file(const MapReader *reader, int64_t *size)
{
    char name[PATH_SIZE];
    snprintf(name, sizeof name, "%s.msk", reader->name);
    return reader->file->format == &format_tiff ? reader_open_sidecar(reader, name, size) : NULL;
}

static bool has_mask(const MapReader *reader)
{
    int64_t size;
    FILE *beside = open_mask_file(reader, &size);
    if (beside) {
        fclose(beside);
        return true;
    }
    TiffHandle handle;
    const bool found =
        tiff_open(&handle, reader->stream, reader->size, "r", &(Error){0}) && find_mask_image(handle.tiff);
    tiff_close(&handle);
    return found;
}

/* GDAL keeps a mask band as a further image of the file, or as NAME.msk. */
static bool read_mask(MapReader *reader, TiffHandle *handle, Error *error)
{
    if (find_mask_image(handle->tiff))
        return apply_mask(reader, handle, error);
    int64_t size;
    FILE *stream = open_mask_file(reader, &size);
    if (!stream)
        return true;
    TiffHandle beside;
    const bool ok = tiff_open(&beside, stream, size, "r", error) && apply_mask(reader, &beside, error);
    tiff_close(&beside);
    fclose(stream);
    return ok;
}

static bool read_image(MapReader *reader, TiffHandle *handle, Error *error)
{
    reader->is_elevation = geotiff_read(handle->tiff, &reader->file->place, &reader->record);
    reader_locate(reader);
    RasterLayout layout;
    TiffPixels pixels;
    if (!describe_image(handle->tiff, reader, &layout, &pixels, error) ||
        !reader_begin(reader, layout, error))
        return false;
    /* A mask is laid over the whole map. */
    if (reader->request.bands && has_mask(reader))
        reader->request.bands = NULL;
    if (!tiff_read_blocks(reader, handle, pixels, error))
        return false;
    if (reader->raster.as_picture || reader->raster.ignore_alpha)
        return true;
    return read_mask(reader, handle, error) || fail_within(error, "its mask");
}

static bool read_tiff(MapReader *reader, Error *error)
{
    TiffHandle handle;
    const bool ok =
        tiff_open(&handle, reader->stream, reader->size, "r", error) && read_image(reader, &handle, error);
    tiff_close(&handle);
    return ok;
}

static bool write_extra_samples(TIFF *tiff, const MapWriter *writer)
{
    const uint16_t kinds[RASTER_MAX_CHANNELS + 1] = {writer->alpha ? EXTRASAMPLE_UNASSALPHA
                                                                   : EXTRASAMPLE_UNSPECIFIED};
    const int count = writer->channels - colour_channels(writer->colour);
    return count == 0 || TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, count, kinds);
}

/* Uncompressed strips: the quickest to write, and what every engine's importer takes. */
static bool write_tags(TIFF *tiff, const MapWriter *writer)
{
    static const int sample_formats[] = {[NUMBER_UNSIGNED] = SAMPLEFORMAT_UINT,
                                         [NUMBER_SIGNED] = SAMPLEFORMAT_INT,
                                         [NUMBER_FLOATING] = SAMPLEFORMAT_IEEEFP};
    const Heightmap *map = &writer->file->map;
    const Georeference place = writer_place(writer);
    return TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, map->width) &&
           TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, map->height) &&
           TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8 * (int)number_size(writer->type)) &&
           TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, sample_formats[number_kind(writer->type)]) &&
           TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, writer->channels) &&
           TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG) &&
           TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC,
                        writer->colour ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK) &&
           write_extra_samples(tiff, writer) &&
           TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, TIFFDefaultStripSize(tiff, 0)) &&
           geotiff_write(tiff, &place, &writer->record, writer->has_no_data ? &writer->missing : NULL);
}

static bool write_image(TIFF *tiff, const MapWriter *writer)
{
    bool ok = write_tags(tiff, writer);
    for (int y = 0; ok && y < writer->file->map.height; y++)
        ok = TIFFWriteScanline(tiff, writer_row(writer, y, HOST_IS_BIG_ENDIAN), (uint32_t)y, 0) > 0;
    return ok && TIFFFlush(tiff);
}

static bool write_tiff(FILE *stream, const MapWriter *writer, Error *error)
{
    const double max_classic_bytes = 4e9; /* BigTIFF beyond that */
    const double bytes =
        (double)heightmap_cells(&writer->file->map) * writer->channels * (double)number_size(writer->type);
    TiffHandle handle;
    const bool ok = tiff_open(&handle, stream, 0, bytes > max_classic_bytes ? "w8" : "w", error) &&
                    (write_image(handle.tiff, writer) || tiff_fail(&handle, error));
    tiff_close(&handle);
    return ok;
}

const MapFormat format_tiff = {
    .name = "tiff",
    .extensions = {{".tif", NUMBER_F32}, {".tiff", NUMBER_F32}},
    .is_picture = true,
    .has_signature = has_signature,
    .read = read_tiff,
    .write = write_tiff,
    .location = LOCATION_IN_TAGS,
    .holds_rgba = true,
    .holds_bands = true,
    .holds_any_type = true,
    .holds_scale = true,
    .holds_no_data = true,
    .min_file_size = directory_offset,
};
