#include "fixtures.h"

#include <tiff.h>

TEST(every_type_layout_and_byte_order)
{
    for (NumberType type = NUMBER_U16; type < NUMBER_TYPE_COUNT; type++) {
        for (int kind = 0; kind < 6 && type != NUMBER_F16; kind++) {
            const int tile = (int[]){0, 16, 64}[kind / 2]; /* strips, edge tiles, a tile beyond the image */
            write_fixture("a.tif", (Fixture){37, 21, .pattern = plane, .type = type, .tile = tile,
                                             .big_endian = kind % 2});
            expect_pattern(read_map("a.tif"), 37, 21, plane, 0);
        }
    }
}

TEST(half_floats)
{
    const uint8_t bytes[] = {0x3c, 0, 0xc1, 0, 0, 1, 0x7c, 0};
    float values[4];
    numbers_to_floats(values, bytes, 4, NUMBER_F16, true);
    assert_true(values[0] == 1 && values[1] == -2.5F && values[2] == 0x1p-24F && isnan(values[3]));
}

TEST(a_large_file_is_the_same_from_several_threads)
{
    for (int tile = 0; tile <= 128; tile += 128) {
        write_fixture("a.tif", (Fixture){1100, 700, .pattern = hills, .type = tile ? NUMBER_F32 : NUMBER_U16,
                                         .tile = tile, .compression = COMPRESSION_ADOBE_DEFLATE,
                                         .predictor = tile ? PREDICTOR_FLOATINGPOINT : PREDICTOR_HORIZONTAL});
        for (int threaded = 0; threaded <= 1; threaded++) {
            setenv("ISOTERRA_THREADS", threaded ? "4" : "1", 1);
            expect_pattern(read_map("a.tif"), 1100, 700, hills, 0);
        }
    }
    unsetenv("ISOTERRA_THREADS");
}

TEST(one_strip_too_large_to_hold_is_read_by_rows)
{
    write_fixture("a.tif", (Fixture){2100, 2100, .pattern = plane, .type = NUMBER_F64, .strip = 2100,
                                     .compression = COMPRESSION_PACKBITS});
    expect_pattern(read_map("a.tif"), 2100, 2100, plane, 0);
}

static void expect_hole(NumberType type, double hole, const char *tag, bool guessed)
{
    const double values[] = {100, 101, 102, 103, hole, 104, 105, 106, 107};
    write_fixture("a.tif", (Fixture){3, 3, .values = values, .type = type, .no_data = tag});
    const MapFile file = read_map("a.tif");
    assert_int_equal(has_note(&file, "--no-data"), guessed);
    EXPECT_VALUES(file, 100, 101, 102, 103, NAN, 104, 105, 106, 107);
}

TEST(tagged_no_data_is_missing)
{
    expect_hole(NUMBER_F32, -9999, "-9999", false);
    expect_hole(NUMBER_F32, -9999.9, "-9999.9", false);
    expect_hole(NUMBER_F32, -3.4e38, "-3.4e+38", false);
    expect_hole(NUMBER_F32, 3.4e38, "3.4e38", false);
    expect_hole(NUMBER_F32, NAN, "nan", false);
    expect_hole(NUMBER_F64, -1.7e308, "-1.7e308", false);
    expect_hole(NUMBER_U16, 65535, "65535", false);
    expect_hole(NUMBER_I32, INT32_MIN, "-2147483648", false);
}

TEST(absurd_values_are_missing_with_no_tag)
{
    expect_hole(NUMBER_I16, -32768, NULL, true);
    expect_hole(NUMBER_F32, -32768, NULL, true);
    expect_hole(NUMBER_F32, 2e30, NULL, true);
    expect_hole(NUMBER_F32, -INFINITY, NULL, true);
    expect_hole(NUMBER_F32, NAN, NULL, false);
}

TEST(an_option_overrides_no_data)
{
    write_fixture("a.tif",
                  (Fixture){3, 1, .values = (double[]){-32768, 5, 6}, .type = NUMBER_I16, .no_data = "5"});
    EXPECT_VALUES(read_with("a.tif", (ReadOptions){.has_no_data = true, .no_data = 6}), -32768, 5, NAN);
    EXPECT_VALUES(read_with("a.tif", (ReadOptions){.has_no_data = true, .no_data = NAN}), -32768, 5, 6);
}

TEST(a_left_out_block_is_no_data_or_zero)
{
    Fixture fixture = {1, 2, .values = (double[]){8, 9}, .type = NUMBER_I16, .strip = 1, .sparse = true};
    write_fixture("a.tif", fixture);
    EXPECT_VALUES(read_map("a.tif"), 0, 9);
    fixture.no_data = "-1";
    write_fixture("a.tif", fixture);
    EXPECT_VALUES(read_map("a.tif"), NAN, 9);
}

TEST(colour_and_alpha_in_planes_keep_sixteen_bits)
{
    const double values[] = {1001, 40002, 3, 65535, 7, 8, 9, 0};
    write_fixture("a.tif",
                  (Fixture){2, 1, .values = values, .type = NUMBER_U16, .channels = 4, .planes = true});
    EXPECT_VALUES(read_map("a.tif"), 40002, NAN);
}

TEST(the_first_band_of_deep_data_is_the_height)
{
    for (int planes = 0; planes < 2; planes++) {
        write_fixture("a.tif", (Fixture){2, 1, .values = (double[]){1, 2, 3, 4, 5, 6}, .type = NUMBER_F32,
                                         .channels = 3, .planes = planes});
        const MapFile file = read_map("a.tif");
        assert_true(has_note(&file, "first of 3 bands"));
        EXPECT_VALUES(file, 1, 4);
    }
}

static bool reads_as_metres(double cell_size, const char *metadata)
{
    write_fixture("a.tif", (Fixture){2, 2, .pattern = plane, .type = NUMBER_F32, .cell_size = cell_size,
                                     .metadata = metadata});
    MapFile file = read_map("a.tif");
    const bool in_metres = is_in_metres(&file.map);
    map_file_free(&file);
    return in_metres;
}

TEST(georeferenced_heights_are_metres_unless_a_tag_says_otherwise)
{
    assert_false(reads_as_metres(0, NULL));
    assert_true(reads_as_metres(1, NULL));
    assert_true(reads_as_metres(1, "<Item name=\"UNITTYPE\" sample=\"0\" role=\"unittype\">metre</Item>"));
    assert_false(reads_as_metres(1, "<Item name=\"UNITTYPE\" sample=\"0\" role=\"unittype\">ft</Item>"));
    assert_true(reads_as_metres(1, "<Item name=\"OFFSET\" sample=\"0\" role=\"offset\">-500</Item>"));
}

TEST(a_map_stored_south_first_comes_north_up)
{
    write_fixture("a.tif", (Fixture){1, 2, .values = (double[]){1, 2}, .cell_size = -0.25});
    const MapFile file = read_map("a.tif");
    assert_true(file.place.in_degrees && file.place.origin[1] == 50.5 && file.place.down[1] == -0.25);
    EXPECT_VALUES(file, 2, 1);
}

RUN_TESTS(T(every_type_layout_and_byte_order), T(half_floats),
          T(a_large_file_is_the_same_from_several_threads), T(one_strip_too_large_to_hold_is_read_by_rows),
          T(tagged_no_data_is_missing), T(absurd_values_are_missing_with_no_tag),
          T(an_option_overrides_no_data), T(a_left_out_block_is_no_data_or_zero),
          T(colour_and_alpha_in_planes_keep_sixteen_bits), T(the_first_band_of_deep_data_is_the_height),
          T(georeferenced_heights_are_metres_unless_a_tag_says_otherwise),
          T(a_map_stored_south_first_comes_north_up))
