/* A drape lies where it belongs. Each photograph here tells its own pixels' places: red is x, and green is y.
 */
#include "export/grids.h"
#include "support/pictures.h"

enum { SIDE = 64 };

static const Rgba *photo_row(void *row, int y, Error *error)
{
    (void)error;
    for (int x = 0; x < 2 * SIDE; x++)
        ((Rgba *)row)[x] = (Rgba){(uint8_t)x, (uint8_t)y, UINT8_MAX, UINT8_MAX};
    return row;
}

static void write_photo(void)
{
    Error error;
    Rgba row[2 * SIDE];
    assert_ok(picture_write_png("photo.png", FILE_REPLACE, 2 * SIDE, 2 * SIDE, photo_row, row, &error));
}

/* Where on the photograph the colour of that cell comes from; -1, -1 if it is the land's own. */
static void expect_drawn_from(const char *arguments, Cell cell, Cell pixel)
{
    convert("%s --layer colour --sea -1 -o colour.png", arguments);
    Picture picture = picture_of("colour.png");
    const Rgba colour = picture_at(&picture, cell.x, cell.y);
    const Cell found = colour.b == UINT8_MAX ? (Cell){colour.r, colour.g} : (Cell){-1, -1};
    expect(cell_equal(found, pixel), "%s: cell %d,%d shows pixel %d,%d", arguments, cell.x, cell.y, found.x,
           found.y);
    picture_free(&picture);
}

TEST(a_placed_drape_follows_its_place_whatever_the_crop)
{
    write_photo();
    save_placed("map.tif", land_of(SIDE, SIDE, shape_hills), UTM(30));
    /* It starts 20 cells east of the map's corner and 10 north. */
    must_run(
        "gdal_translate -q -a_srs EPSG:32618 -a_ullr 500600 4000300 504440 3996460 photo.png photo.tif && "
        "gdal_translate -q -co WORLDFILE=YES photo.tif world.png");
    expect_drawn_from("map.tif --drape photo.tif", (Cell){25, 7}, (Cell){5, 17});
    expect_drawn_from("map.tif --drape world.png", (Cell){25, 7}, (Cell){5, 17});
    expect_drawn_from("map.tif --drape photo.tif", (Cell){19, 7}, (Cell){-1, -1});
    expect_drawn_from("map.tif --crop 30,8,20x20 --drape photo.tif", (Cell){1, 2}, (Cell){11, 20});
    expect_drawn_from("map.tif --resize 128x128 --drape photo.tif", (Cell){51, 15}, (Cell){5, 17});

    must_run("gdal_translate -q -srcwin 10 18 20 20 photo.tif part.tif");
    const char *view = "map.tif --crop 30,8,20x20 --fit --still --size 240x150 --drape";
    assert_int_equal(compare_and_free(render("%s photo.tif", view), render("%s part.tif", view), 0).largest,
                     0);
}

TEST(longitudes_past_180_are_the_same_places)
{
    write_photo();
    save_placed("map.tif", land_of(SIDE, SIDE, shape_hills), (Placing){4326, -170, 10, 0.01});
    must_run("gdal_translate -q -a_srs EPSG:4326 -a_ullr 190 10 191.28 8.72 photo.png photo.tif");
    expect_drawn_from("map.tif --drape photo.tif", (Cell){25, 7}, (Cell){25, 7});
}

TEST(a_drape_of_another_place_or_system_is_refused)
{
    write_photo();
    save_placed("map.tif", land_of(SIDE, SIDE, shape_hills), UTM(30));
    must_run("gdal_translate -q -a_srs EPSG:32618 -a_ullr 600000 4000000 601000 3999000 photo.png far.tif && "
             "gdal_translate -q -a_srs EPSG:32619 -a_ullr 500000 4000000 501000 3999000 photo.png zone.tif");
    assert_contains(run("isoterra render map.tif --drape far.tif -o a.png").err,
                    "far.tif: is of another place");
    assert_contains(run("isoterra convert map.tif --drape zone.tif -o a.glb").err,
                    "zone.tif: has another coordinate system");
    assert_false(path_exists("a.png") || path_exists("a.glb"));
}

TEST(a_drape_with_no_place_covers_the_map_that_has_its_shape)
{
    write_photo();
    land_save("map.png", land_of(2 * SIDE, 2 * SIDE, shape_hills));
    expect_drawn_from("map.png --crop 30,8,20x20 --drape photo.png", (Cell){1, 2}, (Cell){31, 10});
    land_save("wide.png", land_of(4 * SIDE, 2 * SIDE, shape_hills));
    expect_drawn_from("wide.png --crop 30,0,128x128 --drape photo.png", (Cell){1, 2}, (Cell){1, 2});
}

RUN_TESTS(T(a_placed_drape_follows_its_place_whatever_the_crop), T(longitudes_past_180_are_the_same_places),
          T(a_drape_of_another_place_or_system_is_refused),
          T(a_drape_with_no_place_covers_the_map_that_has_its_shape))
