/* GeoTIFFs written by GDAL. Its reading of them is the reference. */
#include "fixtures.h"

#define TRANSLATE "gdal_translate -q source.tif "

static void write_source(NumberType type, const double values[6])
{
    write_fixture("source.tif", (Fixture){3, 2, .values = values, .type = type, .cell_size = 0.5});
}

static const double counted[] = {1, 2, 3, 4, 5, 6};

TEST(scale_and_offset_apply_wherever_they_are_kept_and_survive_a_save)
{
    write_source(NUMBER_U16, counted);
    prepare(TRANSLATE "-a_scale 0.25 -a_offset -100 metadata.tif && " TRANSLATE
                      "-a_scale 0.25 -a_offset -100 -a_srs EPSG:32618+5703 tie_point.tif");
    static const char *const names[] = {"metadata.tif", "tie_point.tif"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Error error;
        const MapFile file = read_map(names[i]);
        assert_true(is_in_metres(&file.map) && has_note(&file, "times 0.25, plus -100"));
        assert_ok(map_file_save(&file, "saved.tif", FILE_REPLACE, &error));
        EXPECT_VALUES(file, -99.75, -99.5, -99.25, -99, -98.75, -98.5);
        EXPECT_VALUES(read_map("saved.tif"), -99.75, -99.5, -99.25, -99, -98.75, -98.5);
    }
}

TEST(the_vertical_system_says_that_heights_are_feet)
{
    write_source(NUMBER_F32, counted);
    prepare(TRANSLATE "-a_srs EPSG:2263+6360 feet.tif");
    const MapFile file = read_map("feet.tif");
    assert_false(is_in_metres(&file.map));
    assert_near(file.map.ground.metres_per_unit, 0.3048, 1e-5);
    EXPECT_VALUES(file, 1, 2, 3, 4, 5, 6);
}

TEST(a_colour_table_only_tints_a_map_that_has_a_place)
{
    Rgb palette[256];
    for (int i = 0; i < COUNT_OF(palette); i++)
        palette[i] = (Rgb){0, (uint8_t)(255 - i), 0};
    write_fixture("placed.tif", (Fixture){3, 2, .values = counted, .palette = palette, .cell_size = 1});
    write_fixture("picture.tif", (Fixture){3, 2, .values = counted, .palette = palette});
    EXPECT_VALUES(read_map("placed.tif"), 1, 2, 3, 4, 5, 6);
    EXPECT_VALUES(read_map("picture.tif"), 254, 253, 252, 251, 250, 249);
}

TEST(odd_depths_keep_their_numbers)
{
    static const int depths[] = {3, 4, 12, 24};
    for (int i = 0; i < COUNT_OF(depths); i++) {
        const double top = (1 << depths[i]) - 2;
        write_source(depths[i] < 8    ? NUMBER_U8
                     : depths[i] < 16 ? NUMBER_U16
                                      : NUMBER_U32,
                     (double[]){1, top, 3, 4, 5, 0});
        assert_int_equal(run(TRANSLATE "-co NBITS=%d packed.tif", depths[i]).status, 0);
        EXPECT_VALUES(read_map("packed.tif"), 1, top, 3, 4, 5, 0);
    }
}

TEST(a_map_stored_east_first_is_not_mirrored)
{
    write_source(NUMBER_F32, counted);
    prepare(TRANSLATE "-a_ullr 13 50 10 48 east.tif && " TRANSLATE "-a_ullr 13 48 10 50 both.tif");
    const MapFile file = read_map("east.tif");
    assert_true(file.place.origin[0] == 10 && file.place.across[0] == 1);
    EXPECT_VALUES(file, 3, 2, 1, 6, 5, 4);
    EXPECT_VALUES(read_map("both.tif"), 6, 5, 4, 3, 2, 1);
    EXPECT_VALUES(read_with("east.tif", (ReadOptions){.ignore_orientation = true}), 1, 2, 3, 4, 5, 6);
}

TEST(masks_and_alpha_mark_missing_cells)
{
    write_source(NUMBER_F32, (double[]){1, 2, -5, 4, 5, 6});
    prepare(
        TRANSLATE
        "-a_nodata -5 tagged.tif && mask='gdal_translate -q -a_nodata none -mask mask tagged.tif' && "
        "$mask --config GDAL_TIFF_INTERNAL_MASK YES inside.tif && "
        "$mask --config GDAL_TIFF_INTERNAL_MASK NO beside.tif && gdal_translate -q inside.tif through.vrt && "
        "gdalwarp -q -dstalpha tagged.tif float.tif && gdalwarp -q -dstalpha -ot Int16 tagged.tif "
        "signed.tif");
    static const char *const names[] = {"inside.tif", "beside.tif", "through.vrt", "float.tif", "signed.tif"};
    for (int i = 0; i < COUNT_OF(names); i++)
        EXPECT_VALUES(read_map(names[i]), 1, 2, NAN, 4, 5, 6);
    EXPECT_VALUES(read_with("inside.tif", (ReadOptions){.ignore_alpha = true}), 1, 2, -5, 4, 5, 6);
}

static void expect_aspect(const char *path, double aspect)
{
    MapFile file = read_map(path);
    assert_near(ground_cell_aspect(&file.map.ground), aspect, 0.001);
    map_file_free(&file);
}

TEST(cells_have_the_shape_that_they_have_on_the_ground)
{
    write_source(NUMBER_F32, counted);
    prepare(TRANSLATE "-a_ullr 10 61 13 59 north.tif && " TRANSLATE
                      "-a_srs EPSG:32618 -a_ullr 0 20 90 0 oblong.tif");
    write_fixture("S61W070.hgt", (Fixture){11, 11, .pattern = plane, .type = NUMBER_I16, .big_endian = true});
    expect_aspect("north.tif", ASPECT_AT_60);
    expect_aspect("oblong.tif", 1.0 / 3);
    expect_aspect("S61W070.hgt", 2.0275); /* 111,420.7 m over 54,955.6 m */
}

RUN_TESTS(T(scale_and_offset_apply_wherever_they_are_kept_and_survive_a_save),
          T(the_vertical_system_says_that_heights_are_feet),
          T(a_colour_table_only_tints_a_map_that_has_a_place), T(odd_depths_keep_their_numbers),
          T(a_map_stored_east_first_is_not_mirrored), T(masks_and_alpha_mark_missing_cells),
          T(cells_have_the_shape_that_they_have_on_the_ground))
