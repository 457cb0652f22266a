#include "fixtures.h"

#include <SDL.h>
#include <jpeglib.h>
#include <png.h>
#include <tiff.h>
#include <webp/encode.h>

double fixture_value(const Fixture *fixture, int x, int y, int channel)
{
    return fixture->values ? fixture->values[(y * fixture->width + x) * fixture->channels + channel]
                           : fixture->pattern(x, y, channel);
}

void fixture_put(const Fixture *fixture, uint8_t *out, double value, bool big_endian)
{
    const size_t size = number_size(fixture->type);
    const union {
        float value;
        uint32_t bits;
    } single = {(float)value};
    uint64_t bits = single.bits;
    if (fixture->type == NUMBER_F64)
        memcpy(&bits, &value, sizeof bits);
    else if (fixture->type != NUMBER_F32)
        bits = (uint64_t)(int64_t)value;
    for (size_t i = 0; i < size; i++)
        out[big_endian ? size - 1 - i : i] = (uint8_t)(bits >> 8 * i);
}

static size_t pitch_of(const Fixture *fixture)
{
    return (size_t)fixture->width * (size_t)fixture->channels * number_size(fixture->type);
}

static uint8_t *pixels_of(const Fixture *fixture, bool big_endian)
{
    uint8_t *pixels = allocate(pitch_of(fixture), (size_t)fixture->height), *out = pixels;
    for (int y = 0; y < fixture->height; y++)
        for (int x = 0; x < fixture->width; x++)
            for (int channel = 0; channel < fixture->channels; channel++, out += number_size(fixture->type))
                fixture_put(fixture, out, fixture_value(fixture, x, y, channel), big_endian);
    return pixels;
}

typedef struct {
    uint8_t bytes[32];
} Exif;

enum { EXIF_LABEL_SIZE = 6 };

static Exif exif_for(int orientation)
{
    return (Exif){{'E', 'x', 'i', 'f', 0,  0, 'M', 'M', 0, 42, 0, 0, 0,
                   8,   0,   1,   1,   18, 0, 3,   0,   0, 0,  1, 0, (uint8_t)orientation}};
}

static void add_png_chunks(png_structp png, png_infop info, const Fixture *fixture)
{
    const char *chunk = fixture->chunk ? fixture->chunk : "";
    if (fixture->palette)
        png_set_PLTE(png, info, (png_const_colorp)fixture->palette, 1 << fixture->bits);
    if (strcmp(chunk, "gAMA") == 0)
        png_set_gAMA(png, info, 0.3);
    if (strcmp(chunk, "sRGB") == 0)
        png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    if (strcmp(chunk, "tRNS") == 0)
        png_set_tRNS(png, info, NULL, 0, &(png_color_16){.gray = 7});
    png_write_info(png, info);
    if (strcmp(chunk, "iCCP") == 0)
        png_write_chunk(png, (png_const_bytep)chunk, (png_const_bytep) "gray\0\0\x78\x9c\x03\0\0\0\0\x01",
                        14);
    if (fixture->orientation)
        png_write_chunk(png, (png_const_bytep) "eXIf", exif_for(fixture->orientation).bytes + EXIF_LABEL_SIZE,
                        sizeof(Exif) - EXIF_LABEL_SIZE);
}

static void write_png(FILE *stream, const Fixture *fixture)
{
    static const int types[] = {0, PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GA, PNG_COLOR_TYPE_RGB,
                                PNG_COLOR_TYPE_RGBA};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    png_set_IHDR(png, info, (png_uint_32)fixture->width, (png_uint_32)fixture->height, fixture->bits,
                 fixture->palette ? PNG_COLOR_TYPE_PALETTE : types[fixture->channels], fixture->progressive,
                 0, 0);
    if (fixture->filter)
        png_set_filter(png, 0, fixture->filter);
    add_png_chunks(png, info, fixture);
    png_set_packing(png);
    uint8_t *pixels = pixels_of(fixture, true);
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--)
        for (int y = 0; y < fixture->height; y++)
            png_write_row(png, pixels + (size_t)y * pitch_of(fixture));
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    free(pixels);
}

static void write_jpeg(FILE *stream, const Fixture *fixture)
{
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, stream);
    jpeg.image_width = (JDIMENSION)fixture->width;
    jpeg.image_height = (JDIMENSION)fixture->height;
    jpeg.input_components = fixture->channels;
    jpeg.in_color_space = fixture->channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 100, TRUE);
    if (fixture->progressive)
        jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    if (fixture->orientation)
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, exif_for(fixture->orientation).bytes, sizeof(Exif));
    uint8_t *pixels = pixels_of(fixture, false);
    for (int y = 0; y < fixture->height; y++)
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){pixels + (size_t)y * pitch_of(fixture)}, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    free(pixels);
}

static void write_webp(FILE *stream, const Fixture *fixture)
{
    uint8_t *pixels = pixels_of(fixture, false), *file = NULL;
    const int width = fixture->width, height = fixture->height, pitch = (int)pitch_of(fixture);
    const size_t size = fixture->progressive ? WebPEncodeRGB(pixels, width, height, pitch, 100, &file)
                        : fixture->channels == 3
                            ? WebPEncodeLosslessRGB(pixels, width, height, pitch, &file)
                            : WebPEncodeLosslessRGBA(pixels, width, height, pitch, &file);
    fwrite(file, 1, size, stream);
    WebPFree(file);
    free(pixels);
}

static void write_bmp(FILE *stream, const Fixture *fixture)
{
    static const Uint32 formats[] = {0, SDL_PIXELFORMAT_INDEX8, 0, SDL_PIXELFORMAT_RGB24,
                                     SDL_PIXELFORMAT_RGBA32};
    uint8_t *pixels = pixels_of(fixture, false);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels, fixture->width, fixture->height, 0, (int)pitch_of(fixture), formats[fixture->channels]);
    for (int i = 0; fixture->channels == 1 && i < 256; i++)
        surface->format->palette->colors[i] = (SDL_Color){(Uint8)i, (Uint8)i, (Uint8)i, 255};
    assert_int_equal(SDL_SaveBMP_RW(surface, SDL_RWFromFP(stream, SDL_FALSE), true), 0);
    SDL_FreeSurface(surface);
    free(pixels);
}

/* Bottom row first, and blue before red. */
static void write_tga(FILE *stream, const Fixture *fixture)
{
    const int channels = fixture->channels;
    const uint8_t header[18] = {[2] = (uint8_t)((channels == 1 ? 3 : 2) + (fixture->progressive ? 8 : 0)),
                                [12] = (uint8_t)fixture->width,
                                (uint8_t)(fixture->width >> 8),
                                (uint8_t)fixture->height,
                                (uint8_t)(fixture->height >> 8),
                                (uint8_t)(8 * channels)};
    fwrite(header, 1, sizeof header, stream);
    for (int y = fixture->height - 1; y >= 0; y--) {
        for (int x = 0; x < fixture->width; x++) {
            if (fixture->progressive)
                fputc(0x80, stream); /* a run of one */
            for (int i = 0; i < channels; i++)
                fputc((int)fixture_value(fixture, x, y, channels > 1 && i < 3 ? 2 - i : i), stream);
        }
    }
}

static void write_asc(FILE *stream, const Fixture *fixture)
{
    fprintf(stream, "ncols %d\nnrows %d\nxllcorner 100\nyllcorner 200\ncellsize 30\nNODATA_value -9999\n",
            fixture->width, fixture->height);
    for (int y = 0; y < fixture->height; y++)
        for (int x = 0; x < fixture->width; x++)
            fprintf(stream, "%.9g%c", fixture_value(fixture, x, y, 0), x + 1 < fixture->width ? ' ' : '\n');
}

static void write_raw(FILE *stream, const Fixture *fixture)
{
    uint8_t *pixels = pixels_of(fixture, fixture->big_endian);
    fwrite(pixels, pitch_of(fixture), (size_t)fixture->height, stream);
    free(pixels);
}

void write_fixture(const char *path, Fixture fixture)
{
    static const struct {
        const char *extension;
        void (*write)(FILE *, const Fixture *);
    } writers[] = {{".png", write_png}, {".jpg", write_jpeg}, {".webp", write_webp}, {".bmp", write_bmp},
                   {".tga", write_tga}, {".asc", write_asc},  {NULL, write_raw}};
    fixture.type = fixture.type ? fixture.type : NUMBER_U8;
    fixture.channels = fixture.channels ? fixture.channels : 1;
    fixture.bits = fixture.bits ? fixture.bits : 8 * (int)number_size(fixture.type);
    if (strcmp(path_extension(path), ".tif") == 0) {
        write_tiff_fixture(path, &fixture);
        return;
    }
    int i = 0;
    while (writers[i].extension && strcmp(writers[i].extension, path_extension(path)) != 0)
        i++;
    FILE *stream = fopen(path, "wb");
    expect(stream, "cannot create %s", path);
    writers[i].write(stream, &fixture);
    assert_int_equal(fclose(stream), 0);
}

const char *const *write_every_format(int side, Pattern *pattern)
{
    static const char *const names[] = {"gray.png",      "interlaced.png", "gray.jpg",    "progressive.jpg",
                                        "lossless.webp", "lossy.webp",     "palette.bmp", "rgb.bmp",
                                        "gray.tga",      "runs.tga",       "strips.tif",  "tiles.tif",
                                        "planes.tif",    "bytes.r8",       "floats.r32",  "words.r16",
                                        "srtm.hgt",      "grid.asc",       NULL};
    static const Fixture kinds[COUNT_OF(names) - 1] = {
        {.channels = 1},
        {.channels = 4, .progressive = true},
        {.channels = 1},
        {.channels = 3, .progressive = true},
        {.channels = 4},
        {.channels = 3, .progressive = true},
        {.channels = 1},
        {.channels = 3},
        {.channels = 1},
        {.channels = 3, .progressive = true},
        {.type = NUMBER_I16, .big_endian = true, .compression = COMPRESSION_LZW},
        {.type = NUMBER_F32,
         .tile = 16,
         .compression = COMPRESSION_ADOBE_DEFLATE,
         .no_data = "-9999",
         .cell_size = 0.5},
        {.channels = 3, .planes = true},
        {.type = NUMBER_U8},
        {.type = NUMBER_F32},
        {.type = NUMBER_U16},
        {.type = NUMBER_I16, .big_endian = true},
        {.channels = 1},
    };
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Fixture fixture = kinds[i];
        fixture.width = fixture.height = side;
        fixture.pattern = pattern;
        write_fixture(names[i], fixture);
    }
    return names;
}
