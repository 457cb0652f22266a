/* PNG, JPEG, WebP, BMP and TGA, as heightmaps and as pictures. */
#include "fixtures.h"

#include "base/random.h"
#include "formats/picture.h"

#include <png.h>
#include <unistd.h>

static double upper_ramp(int x, int y, int channel)
{
    (void)y, (void)channel;
    return 32768 + x;
}

TEST(sixteen_bit_png_keeps_every_level_whatever_its_colour_tags)
{
    static const char *const chunks[] = {NULL, "gAMA", "sRGB", "iCCP"};
    for (int i = 0; i < COUNT_OF(chunks); i++) {
        write_fixture("a.png",
                      (Fixture){256, 1, .pattern = upper_ramp, .type = NUMBER_U16, .chunk = chunks[i]});
        const MapFile file = read_map("a.png");
        assert_int_equal(file.map.type, SAMPLES_U16);
        expect_pattern(file, 256, 1, upper_ramp, 0);
    }
}

TEST(shallow_gray_is_scaled_and_palettes_are_looked_up)
{
    static const char *const paths[] = {"a.png", "a.tif"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        /* A PNG's levels run from black to white; a TIFF's are plain numbers, as GDAL has them. */
        const bool scaled = i == 0;
        write_fixture(paths[i], (Fixture){2, 1, .values = (double[]){0, 1}, .bits = 1});
        EXPECT_VALUES(read_map(paths[i]), 0, scaled ? 255 : 1);
        write_fixture(paths[i], (Fixture){3, 1, .values = (double[]){0, 1, 3}, .bits = 2});
        EXPECT_VALUES(read_map(paths[i]), 0, scaled ? 85 : 1, scaled ? 255 : 3);
        write_fixture(paths[i], (Fixture){3, 1, .values = (double[]){0, 7, 15}, .bits = 4});
        EXPECT_VALUES(read_map(paths[i]), 0, scaled ? 119 : 7, scaled ? 255 : 15);

        const Rgb palette[4] = {{255, 255, 255}, {0, 0, 0}, {128, 128, 128}};
        write_fixture(paths[i],
                      (Fixture){3, 1, .values = (double[]){0, 1, 2}, .bits = 2, .palette = palette});
        const MapFile file = read_map(paths[i]);
        assert_true(file.map.type == SAMPLES_U8 && !file.map.colours);
        EXPECT_VALUES(file, 255, 0, 128);
    }
}

TEST(only_full_transparency_is_missing)
{
    write_fixture("a.png", (Fixture){3, 1, .values = (double[]){10, 255, 20, 128, 30, 0}, .channels = 2});
    EXPECT_VALUES(read_map("a.png"), 10, 20, NAN);
    EXPECT_VALUES(read_with("a.png", (ReadOptions){.ignore_alpha = true}), 10, 20, 30);

    write_fixture("a.png", (Fixture){3, 1, .values = (double[]){6, 7, 8}, .chunk = "tRNS"});
    EXPECT_VALUES(read_map("a.png"), 6, NAN, 8);
}

TEST(alpha_that_would_leave_nothing_is_ignored)
{
    write_fixture("a.png", (Fixture){2, 1, .values = (double[]){10, 0, 20, 0}, .channels = 2});
    const MapFile file = read_map("a.png");
    assert_true(has_note(&file, "transparency is ignored"));
    EXPECT_VALUES(file, 10, 20);
}

TEST(interlaced_png_of_any_small_size)
{
    for (int size = 0; size < 100; size++) {
        const int width = 1 + size % 10, height = 1 + size / 10;
        write_fixture("a.png",
                      (Fixture){width, height, .pattern = plane, .type = NUMBER_U16, .progressive = true});
        expect_pattern(read_map("a.png"), width, height, plane, 0);
    }
}

TEST(a_large_png_is_the_same_through_the_second_thread)
{
    /* 1025 rows of this width fill a batch, so the last batch is in turn full and not. */
    for (int height = 3075; height <= 3076; height++) {
        write_fixture("a.png", (Fixture){1024, height, .pattern = hills, .type = NUMBER_U16,
                                         .progressive = height % 2 == 0});
        for (int threaded = 0; threaded <= 1; threaded++) {
            setenv("ISOTERRA_THREADS", threaded ? "4" : "1", 1);
            expect_pattern(read_map("a.png"), 1024, height, hills, 0);
        }
    }
    size_t size;
    free(bytes_of("a.png", &size));
    assert_int_equal(truncate("a.png", (off_t)(size * 3 / 4)), 0);
    expect_refusal("a.png", "cut off");
    unsetenv("ISOTERRA_THREADS");
}

TEST(the_pixels_decide_whether_a_picture_has_colours)
{
    write_fixture("a.png", (Fixture){1, 2, .values = (double[]){50, 50, 50, 100, 102, 101}, .channels = 3});
    MapFile file = read_map("a.png");
    assert_null(file.map.colours);
    EXPECT_VALUES(file, 50, 102);

    write_fixture("a.png", (Fixture){1, 2, .values = (double[]){50, 50, 50, 100, 103, 101}, .channels = 3});
    file = read_map("a.png");
    assert_memory_equal(file.map.colours, ((Rgb[]){{50, 50, 50}, {100, 103, 101}}), 2 * sizeof(Rgb));
    EXPECT_VALUES(file, 50, 103);
}

/* The letter as a camera that reports each orientation would store it. */
static double stored_letter(int orientation, int x, int y)
{
    const int right = 23, bottom = 31;
    const int upright[9][2] = {
        {0},    {x, y},         {right - x, y},          {right - x, bottom - y}, {x, bottom - y},
        {y, x}, {right - y, x}, {right - y, bottom - x}, {y, bottom - x}};
    return letter_f(upright[orientation][0], upright[orientation][1], 0);
}

TEST(orientation_tags_are_honoured)
{
    static const char *const paths[] = {"a.jpg", "a.png", "a.tif"};
    for (int orientation = 1; orientation <= 8; orientation++) {
        const int width = orientation < 5 ? 24 : 32, height = 24 * 32 / width;
        double values[24 * 32];
        for (int i = 0; i < COUNT_OF(values); i++)
            values[i] = stored_letter(orientation, i % width, i / width);
        for (int i = 0; i < COUNT_OF(paths); i++) {
            write_fixture(paths[i], (Fixture){width, height, .values = values, .orientation = orientation});
            const MapFile file = read_map(paths[i]);
            assert_int_equal(has_note(&file, "--as-stored"), orientation > 1);
            expect_pattern(file, 24, 32, letter_f, 2);
        }
        expect_values(read_with("a.png", (ReadOptions){.ignore_orientation = true}), values,
                      COUNT_OF(values));
    }
}

static double metres(int x, int y, int channel)
{
    return floor(hills(x, y, channel) / 16) / 2 - 200;
}

static double lowland(int x, int y, int channel)
{
    return floor(low_hills(x, y, channel) / 2);
}

static double terrarium_byte(double height, int channel)
{
    return (int)((height + 32768) * 256) >> (16 - 8 * channel) & 255;
}

static double terrarium(int x, int y, int channel)
{
    return terrarium_byte(metres(x, y, 0), channel);
}

static double lowland_terrarium(int x, int y, int channel)
{
    return terrarium_byte(lowland(x, y, 0), channel);
}

static double terrain_rgb(int x, int y, int channel)
{
    return channel == 3 ? 255 : (int)((metres(x, y, 0) + 10000) * 10) >> (16 - 8 * channel) & 255;
}

TEST(terrain_tiles_are_read_as_metres)
{
    write_fixture("a.png", (Fixture){64, 64, .pattern = terrarium, .channels = 3});
    write_fixture("b.webp", (Fixture){64, 64, .pattern = terrain_rgb, .channels = 4});
    write_fixture("c.png", (Fixture){64, 64, .pattern = lowland_terrarium, .channels = 3});
    const MapFile first = read_map("a.png"), second = read_map("b.webp");
    assert_true(is_in_metres(&first.map) && !first.map.colours && has_note(&first, "Terrarium"));
    assert_true(is_in_metres(&second.map) && !second.map.colours && has_note(&second, "Terrain-RGB"));
    expect_pattern(first, 64, 64, metres, 0);
    expect_pattern(second, 64, 64, metres, 0);
    expect_pattern(read_map("c.png"), 64, 64, lowland, 0);
}

TEST(an_option_overrides_the_encoding)
{
    write_fixture("a.png", (Fixture){64, 64, .pattern = terrarium, .channels = 3});
    MapFile file = read_with("a.png", (ReadOptions){.encoding = ENCODING_VALUE});
    assert_true(file.map.colours && file.map.type == SAMPLES_U8 && !is_in_metres(&file.map));
    map_file_free(&file);

    write_fixture("a.png", (Fixture){2, 1, .values = (double[]){128, 128, 128, 0, 0, 0}, .channels = 3});
    EXPECT_VALUES(read_with("a.png", (ReadOptions){.encoding = ENCODING_TERRARIUM}), 128.5, NAN);
}

/* Each has a red channel that a terrain tile could have. */
static double painted(int kind, int x, int y, int channel)
{
    const double height = low_hills(x, y, 0), check = (x / 8 + y / 8) % 2 * 255;
    const double colours[][3] = {
        {128, x * 2, y * 2},       {1, x * 2, y * 2},        {128, height, check},
        {1, 140, check},           {128, check, 0},          {100 + height / 8, height, 255 - height},
        {128, x * 8 % 256, y * 2}, {0, height, x * 8 % 256}, {1, 140 + height / 4, height > 128 ? 0 : 220},
    };
    return colours[kind][channel];
}

TEST(ordinary_pictures_are_not_terrain_tiles)
{
    enum { SIDE = 96, KINDS = 9 };
    static double values[SIDE * SIDE * 3];
    for (int kind = 0; kind < KINDS; kind++) {
        for (int i = 0; i < COUNT_OF(values); i++)
            values[i] = painted(kind, i / 3 % SIDE, i / 3 / SIDE, i % 3);
        write_fixture("a.png", (Fixture){SIDE, SIDE, .values = values, .channels = 3});
        MapFile file = read_map("a.png");
        expect(file.map.colours, "picture %d was taken for a terrain tile", kind);
        map_file_free(&file);
    }
}

static void expect_picture(const char *path, const Rgba wanted[2])
{
    Error error;
    Picture picture;
    assert_ok(picture_read(&picture, path, NOT_AN_INPUT, &error));
    assert_true(picture.width == 1 && picture.height == 2);
    assert_memory_equal(picture.pixels, wanted, 2 * sizeof *wanted);
    picture_free(&picture);
}

TEST(pictures_keep_their_colours_and_alpha)
{
    static const char *const paths[] = {"a.png", "a.webp", "a.bmp", "a.tga", "a.tif"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        write_fixture(paths[i],
                      (Fixture){1, 2, .values = (double[]){1, 2, 3, 255, 90, 80, 70, 60}, .channels = 4});
        expect_picture(paths[i], (Rgba[]){{1, 2, 3, 255}, {90, 80, 70, 60}});
    }
    write_fixture("a.png",
                  (Fixture){1, 2, .values = (double[]){7, 65400}, .type = NUMBER_U16, .chunk = "tRNS"});
    expect_picture("a.png", (Rgba[]){{0, 0, 0, 0}, {254, 254, 254, 255}});
}

TEST(height_data_is_not_a_picture)
{
    static const char *const paths[] = {"a.tif", "a.r32"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Error error;
        Picture picture;
        write_fixture(paths[i], (Fixture){4, 4, .pattern = plane, .type = NUMBER_F32});
        assert_false(picture_read(&picture, paths[i], NOT_AN_INPUT, &error));
        assert_contains(error.message, "is not a picture");
    }
}

static const Rgba *two_rows(void *pixels, int y, Error *error)
{
    error_set(error, "no such row");
    return y < 2 ? (const Rgba *)pixels + y : NULL;
}

TEST(a_written_picture_is_opaque_and_whole_or_absent)
{
    Error error;
    Rgba pixels[] = {{1, 2, 3, 0}, {4, 5, 6, 7}};
    assert_ok(picture_write_png("out.png", FILE_REPLACE, 1, 2, two_rows, pixels, &error));
    assert_false(picture_write_png("out.png", FILE_REPLACE, 1, 3, two_rows, pixels, &error));
    assert_string_equal(error.message, "out.png: no such row");
    expect_picture("out.png", (Rgba[]){{1, 2, 3, 255}, {4, 5, 6, 255}});
}

static double gentle_base, gentle_rise;

static double gentle_metres(int x, int y, int channel)
{
    (void)channel;
    return round(gentle_base + gentle_rise * (1 + sin(x / 23.0) * cos(y / 31.0)));
}

static double gentle_terrarium(int x, int y, int channel)
{
    return ((int)gentle_metres(x, y, 0) + 32768) * 256 >> (16 - 8 * channel) & 255;
}

static double gentle_terrain_rgb(int x, int y, int channel)
{
    return ((int)gentle_metres(x, y, 0) + 10000) * 10 >> (16 - 8 * channel) & 255;
}

TEST(tiles_of_gentle_ground_in_whole_metres_are_tiles)
{
    static const double bases[] = {2, 240, 300, 1900, 3300}, rises[] = {3, 20, 90};
    for (int i = 0; i < 2 * COUNT_OF(bases) * COUNT_OF(rises); i++) {
        gentle_base = bases[i % COUNT_OF(bases)];
        gentle_rise = rises[i % COUNT_OF(rises)];
        write_fixture(
            "gentle.png",
            (Fixture){64, 64, .pattern = i % 2 ? gentle_terrarium : gentle_terrain_rgb, .channels = 3});
        expect_pattern(read_map("gentle.png"), 64, 64, gentle_metres, 0);
    }
}

/* Compressible, yet every ordering of three neighbours occurs. */
static double speckled_bytes(int x, int y, int channel)
{
    return y % 8 < 3 ? (double)(hash_cell(x, y) % (y % 16 < 8 ? 256 : 4)) : low_hills(x, y, channel);
}

static double speckled_words(int x, int y, int channel)
{
    return speckled_bytes(x, y, channel) * 256 + speckled_bytes(x + 1000, y, channel);
}

static double white_noise(int x, int y, int channel)
{
    (void)channel;
    return (double)(hash_cell(x, y) % 65536);
}

TEST(a_large_gray_png_is_the_same_under_every_filter)
{
    static const int filters[] = {PNG_FILTER_NONE, PNG_FILTER_SUB, PNG_FILTER_UP, PNG_FILTER_AVG,
                                  PNG_FILTER_PAETH};
    for (int i = 0; i < 2 * COUNT_OF(filters); i++) {
        Pattern *pattern = i % 2 ? speckled_words : speckled_bytes;
        write_fixture("large.png",
                      (Fixture){301, 257, .pattern = pattern, .type = i % 2 ? NUMBER_U16 : NUMBER_U8,
                                .filter = filters[i / 2]});
        expect_pattern(read_map("large.png"), 301, 257, pattern, 0);
    }
    write_fixture("unpackable.png", (Fixture){301, 257, .pattern = white_noise, .type = NUMBER_U16});
    expect_pattern(read_map("unpackable.png"), 301, 257, white_noise, 0);
    write_fixture("thin.png", (Fixture){1, 65536, .pattern = speckled_words, .type = NUMBER_U16});
    expect_pattern(read_map("thin.png"), 1, 65536, speckled_words, 0);
}

TEST(a_large_gray_png_that_is_cut_off_or_damaged_is_refused)
{
    write_fixture("large.png", (Fixture){301, 257, .pattern = hills, .type = NUMBER_U16});
    size_t size;
    uint8_t *bytes = bytes_of("large.png", &size);
    write_bytes("cut.png", bytes, size / 2);
    expect_refusal("cut.png", "cut off");
    bytes[size / 2] ^= 1;
    write_bytes("flipped.png", bytes, size);
    expect_refusal("flipped.png", "damaged PNG");
    free(bytes);
}

RUN_TESTS(T(sixteen_bit_png_keeps_every_level_whatever_its_colour_tags),
          T(shallow_gray_is_scaled_and_palettes_are_looked_up), T(only_full_transparency_is_missing),
          T(alpha_that_would_leave_nothing_is_ignored), T(interlaced_png_of_any_small_size),
          T(a_large_png_is_the_same_through_the_second_thread),
          T(the_pixels_decide_whether_a_picture_has_colours), T(orientation_tags_are_honoured),
          T(terrain_tiles_are_read_as_metres), T(an_option_overrides_the_encoding),
          T(ordinary_pictures_are_not_terrain_tiles), T(pictures_keep_their_colours_and_alpha),
          T(height_data_is_not_a_picture), T(a_written_picture_is_opaque_and_whole_or_absent),
          T(tiles_of_gentle_ground_in_whole_metres_are_tiles),
          T(a_large_gray_png_is_the_same_under_every_filter),
          T(a_large_gray_png_that_is_cut_off_or_damaged_is_refused))
