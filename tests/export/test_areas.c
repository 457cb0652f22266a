/* `--area`: a crop by the map's own coordinates. */
#include "export/grids.h"
#include "support/pictures.h"

TEST(an_area_is_the_window_that_gdal_cuts)
{
    save_placed("land.tif", land_of(100, 80, shape_hills), UTM(30));
    convert("land.tif --area 500300,3998500,501500,3999400 -o ours.tif");
    must_run("gdal_translate -q -projwin 500300 3999400 501500 3998500 land.tif theirs.tif");
    assert_bounds("ours.tif", 500300, 3999400, 501500, 3998500);
    assert_close_lands(gdal_read("ours.tif", 1), gdal_read("theirs.tif", 1), 0, 0);

    /* A cell is kept if its centre is inside. */
    convert("land.tif --area 500314,3998516,501486,3999384 -o ours.tif");
    assert_bounds("ours.tif", 500300, 3999370, 501500, 3998530);
}

TEST(every_command_takes_it)
{
    save_placed("land.tif", land_of(100, 80, shape_hills), (Placing){4326, -72, 45, 0.01});
    assert_contains(must_run("isoterra info land.tif --area -71.9,44.5,-71.5,44.8").out, "40x30");
    const Difference difference =
        compare_and_free(render("land.tif --area -71.9,44.5,-71.5,44.8 --still --size 80x60"),
                         render("land.tif --crop 10,20,40x30 --still --size 80x60"), 0);
    assert_int_equal(difference.largest, 0);
}

TEST(it_may_cross_180_degrees_or_the_edge_of_the_map)
{
    save_placed("land.tif", land_of(100, 80, shape_hills), (Placing){4326, 175, -10, 0.1});
    convert("land.tif --area 179,-12,-178,-11 -o ours.tif");
    assert_bounds("ours.tif", 179, -11, 182, -12);
    const Outcome outcome = must_run("isoterra convert land.tif --area -177,-30,-170,-17 -o ours.tif");
    assert_contains(outcome.err, "only the part on it is kept");
    assert_bounds("ours.tif", 183, -17, 185, -18);
}

TEST(a_wrong_area_says_what_would_be_right)
{
    save_placed("land.tif", land_of(100, 80, shape_hills), UTM(30));
    static const char *const cases[][2] = {
        {"land.tif --area -72,44,-71,45", "covers 500000,3997600,503000,4000000"},
        {"land.tif --area 501500,3998500,500300,3999400", "WEST must be less"},
        {"land.tif --area 1,5,2,4", "expected west, south"},
        {"land.tif --area 1,2,3", "expected west, south"},
        {"land.tif --area 1,2,3,4,5", "expected west, south"},
        {"land.tif --area 1,2,nan,4", "expected west, south"},
        {"blank --area 1,2,3,4", "no coordinates; --crop"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = run("isoterra convert %s -o no.tif", cases[i][0]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, cases[i][1]);
    }
}

static float shape_padded(int x, int y)
{
    return x < 100 ? -9999 : shape_hills(x, y);
}

TEST(a_part_that_holds_padding_knows_it_from_the_rest_of_the_map)
{
    save_placed("land.tif", land_of(300, 260, shape_padded), UTM(30));
    must_run("gdal_translate -q -a_nodata none -co TILED=YES -co BLOCKXSIZE=64 -co BLOCKYSIZE=64 land.tif "
             "tiled.tif");
    assert_contains(must_run("isoterra convert tiled.tif --crop 90,10,20x20 -o part.tif").out, "200, stored");
    assert_contains(must_run("isoterra convert tiled.tif --crop 10,10,20x20 -o part.tif").out, "400, stored");
}

TEST(a_part_of_a_tiled_file_is_read_alone_and_is_as_in_the_whole)
{
    static const char *const parts[] = {"--crop 130,70,90x130", "--crop 0,0,64x64", "--crop 299,259,1x1",
                                        "--area 502000,3994000,507000,3998000"};
    save_placed("land.tif", land_of(300, 260, shape_ramp), UTM(30));
    must_run("gdal_translate -q -co TILED=YES -co BLOCKXSIZE=64 -co BLOCKYSIZE=64 -co COMPRESS=DEFLATE "
             "land.tif tiled.tif && gdal_translate -q -of ENVI land.tif whole.bil");
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        must_run("isoterra convert tiled.tif %s -o part.tif && isoterra convert whole.bil %s -o whole.tif",
                 parts[i], parts[i]);
        assert_close_lands(gdal_read("part.tif", 1), gdal_read("whole.tif", 1), 0, 0);
    }
    /* The last tile ends the file. */
    must_run("truncate -s -20 tiled.tif && isoterra convert tiled.tif --crop 70,70,50x50 -o part.tif");
    assert_contains(run("isoterra convert tiled.tif -o whole.tif").err, "cut off");
}

RUN_TESTS(T(a_part_that_holds_padding_knows_it_from_the_rest_of_the_map),
          T(a_part_of_a_tiled_file_is_read_alone_and_is_as_in_the_whole),
          T(an_area_is_the_window_that_gdal_cuts), T(every_command_takes_it),
          T(it_may_cross_180_degrees_or_the_edge_of_the_map), T(a_wrong_area_says_what_would_be_right))
