/* The layers for texturing, and a render with no sky. */
#include "export/grids.h"
#include "support/pictures.h"

#include <math.h>
#include <stdlib.h>

TEST(slope_and_hillshade_are_those_of_gdaldem)
{
    save_placed("land.tif", land_of(96, 64, shape_hills), UTM(30));
    must_run("gdaldem slope -q land.tif slope.tif && gdaldem hillshade -q land.tif shade.tif");
    convert("land.tif --layer slope -o ours.tif");
    assert_close_lands(gdal_read("ours.tif", 1), gdal_read("slope.tif", 1), 1, 1e-3);
    assert_bounds("ours.tif", 500000, 4000000, 502880, 3998080);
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

RUN_TESTS(T(slope_and_hillshade_are_those_of_gdaldem), T(a_slope_in_degrees_of_the_globe_is_true),
          T(normals_are_unit_vectors_east_north_and_up), T(the_colours_have_their_rivers_and_sea),
          T(a_render_with_no_sky_is_clear_around_the_same_land))
