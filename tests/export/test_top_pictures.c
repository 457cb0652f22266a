/* The layers for texturing, and a render with no sky. */
#include "export/grids.h"
#include "support/pictures.h"

#include <math.h>
#include <stdlib.h>

TEST(slope_and_hillshade_are_those_of_gdaldem)
{
    save_placed("land.tif", land_of(96, 200, shape_hills), UTM(30)); /* several bands of rows */
    must_run("gdaldem slope -q land.tif slope.tif && gdaldem hillshade -q land.tif shade.tif");
    convert("land.tif --layer slope -o ours.tif");
    assert_close_lands(gdal_read("ours.tif", 1), gdal_read("slope.tif", 1), 1, 1e-3);
    assert_bounds("ours.tif", 500000, 4000000, 502880, 3994000);
    convert("land.tif --layer hillshade -o ours.png");
    assert_close_lands(gdal_read("ours.png", 1), gdal_read("shade.tif", 1), 1, 1);
}

TEST(a_slope_in_degrees_of_the_globe_is_true)
{
    /* At 60 north these cells are 55.8 m wide and 111.4 m long. */
    save_placed("land.tif", land_of(21, 21, shape_ramp), (Placing){4326, 10, 60.0105, 0.001});
    convert("land.tif --layer slope -o slope.tif");
    Heightmap slope = gdal_read("slope.tif", 1);
    assert_near(heightmap_at(&slope, 10, 10), atan(hypot(1 / 55.8, 2 / 111.4123)) * 180 / M_PI, 1e-3);
    heightmap_free(&slope);
}

TEST(normals_are_unit_vectors_east_north_and_up)
{
    land_save("ramp.tif", land_of(16, 16, shape_ramp));
    convert("ramp.tif --layer normal --cell-size 2 -o normal.png");
    const double wanted[] = {-1.0 / 3, 2.0 / 3, 2.0 / 3};
    for (int band = 1; band <= 3; band++) {
        Heightmap channel = gdal_read("normal.png", band);
        for (size_t i = 0; i < heightmap_cells(&channel); i++)
            assert_near(channel.samples[i] / 127.5 - 1, wanted[band - 1], 0.005);
        heightmap_free(&channel);
    }
}

static double blue_share(const char *options)
{
    convert("%s --layer colour -o colour.png", options);
    Picture picture = picture_of("colour.png");
    double blue = 0;
    for (int i = 0; i < picture.width * picture.height; i++)
        blue += picture.pixels[i].b > picture.pixels[i].r + 50;
    blue /= picture.width * picture.height;
    picture_free(&picture);
    return blue;
}

TEST(the_colours_have_their_rivers_and_sea)
{
    const double dry = blue_share("riverlands --no-rivers");
    assert_true(blue_share("riverlands") > dry + 0.01);
    assert_true(blue_share("riverlands --no-rivers --sea 200") > dry + 0.05);
}

TEST(a_render_with_no_sky_is_clear_around_the_same_land)
{
    Picture plain = render("haven --still --size 200x150");
    Picture clear = render("haven --still --size 200x150 --no-sky");
    must_run("isoterra render haven --still --size 200x150 --no-sky -o clear.png");
    Heightmap alpha = gdal_read("clear.png", 4);
    int transparent = 0, opaque = 0, same = 0;
    for (size_t i = 0; i < heightmap_cells(&alpha); i++) {
        transparent += alpha.samples[i] == 0;
        opaque += alpha.samples[i] == 255;
        same += alpha.samples[i] == 255 && abs(plain.pixels[i].g - clear.pixels[i].g) <= 2;
    }
    assert_near(heightmap_at(&alpha, 0, 0), 0, 0);
    assert_near(heightmap_at(&alpha, 100, 80), 255, 0);
    assert_true(transparent + opaque > 0.95 * 200 * 150);
    assert_true(same > 0.98 * opaque);
    heightmap_free(&alpha);
    picture_free(&plain);
    picture_free(&clear);
}

static void assert_painted(const char *arguments, Cell cell, Rgb wanted)
{
    convert("%s --layer colour -o painted.png", arguments);
    Picture picture = picture_of("painted.png");
    const Rgba found = picture_at(&picture, cell.x, cell.y);
    picture_free(&picture);
    expect(abs(found.r - wanted.r) + abs(found.g - wanted.g) + abs(found.b - wanted.b) <= 3,
           "%s: %d,%d is %d %d %d", arguments, cell.x, cell.y, found.r, found.g, found.b);
}

TEST(a_palette_goes_by_height_share_or_slope_and_a_drape_by_its_own_numbers)
{
    static const Rgb VIRIDIS_FOOT = {68, 1, 84}, VIRIDIS_TOP = {253, 231, 37};
    land_save("ramp.tif", land_of(41, 31, shape_ramp));
    land_save("flat.tif", land_of(41, 31, shape_flat));
    write_text("heights.txt", "0 0 0 0\n200 200 0 100\nnv 1 222 3\n");
    write_text("shares.txt", "0% 0 0 0\n100% 0 200 0\n");
    write_text("slopes.txt", "# axis: slope\n0 10 20 30\n1 red\n");
    assert_painted("ramp.tif --palette heights.txt", (Cell){20, 10}, (Rgb){40, 0, 20});
    assert_painted("ramp.tif --palette heights.txt --no-data 40", (Cell){20, 10}, (Rgb){1, 222, 3});
    assert_painted("ramp.tif --palette shares.txt", (Cell){20, 10}, (Rgb){0, 80, 0});
    assert_painted("flat.tif --palette slopes.txt", (Cell){20, 10}, (Rgb){10, 20, 30});
    assert_painted("ramp.tif --palette slopes.txt", (Cell){20, 10}, (Rgb){255, 0, 0});
    assert_painted("flat.tif --drape ramp.tif --palette shares.txt", (Cell){20, 10}, (Rgb){0, 80, 0});
    assert_painted("flat.tif --drape ramp.tif", (Cell){0, 0}, VIRIDIS_FOOT);
    assert_painted("flat.tif --drape ramp.tif", (Cell){40, 30}, VIRIDIS_TOP);

    convert("ramp.tif --palette heights.txt --layer colour -o own.png");
    assert_painted("own.png", (Cell){20, 10}, (Rgb){40, 0, 20});
    assert_painted("own.png --resize 123x93", (Cell){61, 31}, (Rgb){40, 0, 20});
    assert_painted("flat.tif --drape own.png", (Cell){20, 10}, (Rgb){40, 0, 20});
}

static float shape_counting(int x, int y)
{
    return (float)(x + y);
}

TEST(named_colours_are_those_of_gdaldem)
{
    write_text("names.txt", "0 white\n1 black\n2 red\n3 green\n4 blue\n5 yellow\n6 magenta\n7 cyan\n8 aqua\n"
                            "9 grey\n10 gray\n11 orange\n12 brown\n13 purple\n14 violet\n15 indigo\n");
    land_save("count.tif", land_of(16, 1, shape_counting));
    must_run("gdaldem color-relief -q -of PNG count.tif names.txt theirs.png");
    convert("count.tif --palette names.txt --layer colour -o ours.png");
    assert_in_range(compare_and_free(picture_of("ours.png"), picture_of("theirs.png"), 0).largest, 0, 1);
}

TEST(a_png_of_many_bands_is_the_same_on_any_number_of_threads)
{
    save_placed("land.tif", land_of(1500, 1700, shape_hills), UTM(30));
    must_run("for n in 1 3; do ISOTERRA_THREADS=$n isoterra convert land.tif --layer hillshade -o $n.png; "
             "ISOTERRA_THREADS=$n isoterra convert land.tif --layer normal -o normal-$n.png; done && "
             "cmp 1.png 3.png && cmp normal-1.png normal-3.png");
    convert("land.tif --layer hillshade -o shade.tif");
    assert_close_lands(gdal_read("3.png", 1), gdal_read("shade.tif", 1), 0, 0);
}

RUN_TESTS(T(a_png_of_many_bands_is_the_same_on_any_number_of_threads),
          T(slope_and_hillshade_are_those_of_gdaldem), T(a_slope_in_degrees_of_the_globe_is_true),
          T(normals_are_unit_vectors_east_north_and_up), T(the_colours_have_their_rivers_and_sea),
          T(a_render_with_no_sky_is_clear_around_the_same_land),
          T(a_palette_goes_by_height_share_or_slope_and_a_drape_by_its_own_numbers),
          T(named_colours_are_those_of_gdaldem))
