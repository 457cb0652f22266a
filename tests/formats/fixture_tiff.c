#include "fixtures.h"

#include <tiffio.h>

static void add_geotiff_tags(TIFF *tiff, const Fixture *fixture)
{
    static const TIFFFieldInfo fields[] = {
        {33550, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, true, true, "ModelPixelScale"},
        {33922, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, true, true, "ModelTiepoint"},
        {34264, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, true, true, "ModelTransformation"},
        {34735, -1, -1, TIFF_SHORT, FIELD_CUSTOM, true, true, "GeoKeyDirectory"},
        {42112, -1, -1, TIFF_ASCII, FIELD_CUSTOM, true, false, "GDALMetadata"},
        {42113, -1, -1, TIFF_ASCII, FIELD_CUSTOM, true, false, "GDALNoData"},
    };
    const double size = fixture->cell_size;
    TIFFMergeFieldInfo(tiff, fields, COUNT_OF(fields));
    if (fixture->no_data)
        TIFFSetField(tiff, 42113, fixture->no_data);
    if (fixture->metadata)
        TIFFSetField(tiff, 42112, fixture->metadata);
    if (size != 0)
        TIFFSetField(tiff, 34735, 12, (uint16_t[]){1, 1, 0, 2, 1024, 0, 1, 2, 2048, 0, 1, 4326});
    if (size < 0)
        TIFFSetField(tiff, 34264, 16, (double[16]){-size, 0, 0, 10, 0, -size, 0, 50, [15] = 1});
    if (size > 0) {
        TIFFSetField(tiff, 33550, 3, (double[]){size, size, 0});
        TIFFSetField(tiff, 33922, 6, (double[]){0, 0, 0, 10, 50, 0});
    }
}

static void add_palette(TIFF *tiff, const Fixture *fixture)
{
    uint16_t red[256], green[256], blue[256];
    for (int i = 0; i < 1 << fixture->bits; i++) {
        red[i] = (uint16_t)(fixture->palette[i].r * 257);
        green[i] = (uint16_t)(fixture->palette[i].g * 257);
        blue[i] = (uint16_t)(fixture->palette[i].b * 257);
    }
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_PALETTE);
    TIFFSetField(tiff, TIFFTAG_COLORMAP, red, green, blue);
}

static void add_tags(TIFF *tiff, const Fixture *fixture)
{
    static const int formats[] = {[NUMBER_UNSIGNED] = SAMPLEFORMAT_UINT,
                                  [NUMBER_SIGNED] = SAMPLEFORMAT_INT,
                                  [NUMBER_FLOATING] = SAMPLEFORMAT_IEEEFP};
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, fixture->width);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, fixture->height);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, fixture->bits);
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, formats[number_kind(fixture->type)]);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, fixture->channels);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, fixture->planes ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, fixture->channels < 3 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB);
    if (fixture->channels % 2 == 0)
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, (uint16_t[]){EXTRASAMPLE_UNASSALPHA});
    if (fixture->palette)
        add_palette(tiff, fixture);
    if (fixture->compression)
        TIFFSetField(tiff, TIFFTAG_COMPRESSION, fixture->compression);
    if (fixture->predictor)
        TIFFSetField(tiff, TIFFTAG_PREDICTOR, fixture->predictor);
    if (fixture->orientation)
        TIFFSetField(tiff, TIFFTAG_ORIENTATION, fixture->orientation);
    add_geotiff_tags(tiff, fixture);
}

/* A tile or a strip, of one channel or of all. */
typedef struct {
    int x, y, width, height, first_channel, channels;
} Block;

static void write_block(TIFF *tiff, const Fixture *fixture, uint32_t index, Block block)
{
    const size_t bits = (size_t)fixture->bits,
                 pitch = ((size_t)block.width * (size_t)block.channels * bits + 7) / 8;
    uint8_t *bytes = allocate(pitch, (size_t)block.height);
    for (int y = 0; y < block.height && block.y + y < fixture->height; y++) {
        size_t bit = (size_t)y * pitch * 8;
        for (int x = 0; x < block.width && block.x + x < fixture->width; x++) {
            for (int channel = 0; channel < block.channels; channel++, bit += bits) {
                const double value =
                    fixture_value(fixture, block.x + x, block.y + y, block.first_channel + channel);
                if (bits < 8)
                    bytes[bit / 8] |= (uint8_t)((int)value << (8 - bits - bit % 8));
                else
                    fixture_put(fixture, bytes + bit / 8, value, HOST_IS_BIG_ENDIAN);
            }
        }
    }
    const tmsize_t size = (tmsize_t)pitch * block.height;
    assert_int_equal((fixture->tile ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(tiff, index, bytes, size),
                     size);
    free(bytes);
}

void write_tiff_fixture(const char *path, const Fixture *fixture)
{
    TIFF *tiff = TIFFOpen(path, fixture->big_endian ? "wb" : "wl");
    expect(tiff, "cannot create %s", path);
    add_tags(tiff, fixture);
    const int width = fixture->tile ? fixture->tile : fixture->width;
    const int height = fixture->tile ? fixture->tile : fixture->strip ? fixture->strip : 5;
    if (fixture->tile)
        TIFFSetField(tiff, TIFFTAG_TILEWIDTH, width);
    TIFFSetField(tiff, fixture->tile ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, height);

    const int channels = fixture->planes ? 1 : fixture->channels;
    uint32_t index = 0;
    for (int channel = 0; channel < fixture->channels; channel += channels) {
        for (int y = 0; y < fixture->height; y += height) {
            const int rows = fixture->tile || y + height <= fixture->height ? height : fixture->height - y;
            for (int x = 0; x < fixture->width; x += width, index++)
                if (index > 0 || !fixture->sparse)
                    write_block(tiff, fixture, index, (Block){x, y, width, rows, channel, channels});
        }
    }
    TIFFClose(tiff);
}
