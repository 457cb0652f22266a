/* A join that is cropped reads only the parts of its tiles that it keeps. */
#include "export/grids.h"

#include "base/random.h"

static float shape_rough(int x, int y)
{
    return 300 + floorf(shape_hills(x, y)) + (float)(hash_cell(x, y) % 9);
}

/* The plain way crops the file of the whole join. */
static void assert_part_is_as_in_whole(const char *tiles, const char *part)
{
    must_run("isoterra convert %s %s -o part.tif && isoterra convert whole.tif %s -o plain.tif", tiles, part,
             part);
    must_run("cmp part.tif plain.tif");
}

#define TILED "gdal_translate -q -co TILED=YES -co BLOCKXSIZE=32 -co BLOCKYSIZE=32 -co COMPRESS=DEFLATE "

static void cut_into_tiles(void)
{
    save_placed("land.tif", land_of(300, 260, shape_rough), UTM(30));
    must_run(TILED "-srcwin 140 0 160 130 land.tif a.tif && " TILED
                   "-srcwin 0 0 150 140 land.tif b.tif && " TILED
                   "-srcwin 0 130 300 130 land.tif c.tif && isoterra convert a.tif b.tif c.tif -o whole.tif");
}

TEST(any_part_is_as_in_the_whole_join)
{
    cut_into_tiles();
    Random random = {31};
    for (int i = 0; i < 12; i++) {
        const int x = random_below(&random, 300), y = random_below(&random, 260);
        const int width = 1 + random_below(&random, 300 - x), height = 1 + random_below(&random, 260 - y);
        char part[96];
        if (i % 2)
            snprintf(part, sizeof part, "--crop %d,%d,%dx%d", x, y, width, height);
        else
            snprintf(part, sizeof part, "--area %d,%d,%d,%d", 500000 + 30 * x, 4000000 - 30 * (y + height),
                     500000 + 30 * (x + width + 9), 4000000 - 30 * y);
        assert_part_is_as_in_whole("a.tif b.tif c.tif", part);
    }
    assert_contains(run("isoterra convert a.tif b.tif c.tif --crop 290,0,20x20 -o no.tif").err,
                    "reaches past");
    assert_contains(run("isoterra convert a.tif b.tif c.tif --area 1,2,3,4 -o no.tif").err, "holds none");
}

TEST(the_rest_is_not_read)
{
    cut_into_tiles();
    must_run("truncate -s -20 a.tif c.tif");
    assert_part_is_as_in_whole("a.tif b.tif c.tif", "--crop 100,20,80x60");
    assert_contains(run("isoterra convert a.tif b.tif c.tif --crop 280,240,20x20 -o no.tif").err, "cut off");
}

static void write_srtm(const char *path, int seed)
{
    enum { SIDE = 61 };
    uint8_t bytes[2 * SIDE * SIDE];
    for (int i = 0; i < COUNT_OF(bytes); i++)
        bytes[i] = (uint8_t)(hash_cell(i, seed) % (i % 2 ? 256 : 4));
    write_bytes(path, bytes, sizeof bytes);
}

TEST(srtm_tiles_give_their_rows_even_across_180_degrees)
{
    write_srtm("S17W180.hgt", 1);
    write_srtm("S17E179.hgt", 2);
    write_srtm("S18E179.hgt", 3);
    static const char tiles[] = "S17W180.hgt S17E179.hgt S18E179.hgt";
    must_run("isoterra convert %s -o whole.tif", tiles);
    static const char *const parts[] = {"--area 179.6,-17.3,-179.5,-16.6", "--area -179.9,-16.5,-179.2,-16.1",
                                        "--crop 10,70,30x30"};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        must_run("isoterra convert %s %s -o part.tif && isoterra convert whole.tif %s -o plain.tif", tiles,
                 parts[i], parts[i]);
        assert_close_lands(gdal_read("part.tif", 1), gdal_read("plain.tif", 1), 0, 0);
    }
}

TEST(tiles_with_wider_cells_or_with_no_system_named_are_cropped_alike)
{
    save_placed("land.tif", land_of(120, 80, shape_rough), (Placing){4326, 178.8, 60, 0.01});
    must_run(TILED
             "-srcwin 0 0 120 40 -outsize 60 40 land.tif wide.tif && " TILED
             "-srcwin 0 40 120 40 land.tif fine.tif && isoterra convert wide.tif fine.tif -o whole.tif");
    assert_part_is_as_in_whole("wide.tif fine.tif", "--area 179.1,59.5,179.7,59.8");

    /* Only their heights show that these are in degrees, and so that the area is 360 of them away. */
    must_run("gdal_translate -q -of AAIGrid -srcwin 0 0 60 80 land.tif west.asc && "
             "gdal_translate -q -of AAIGrid -srcwin 60 0 60 80 land.tif east.asc && rm *.prj *.aux.xml; "
             "isoterra convert west.asc east.asc --area -180.9,59.5,-180.3,59.8 -o part.tif && "
             "isoterra convert land.tif --crop 30,20,60x30 -o plain.tif");
    assert_close_lands(gdal_read("part.tif", 1), gdal_read("plain.tif", 1), 0, 0);
}

RUN_TESTS(T(any_part_is_as_in_the_whole_join), T(the_rest_is_not_read),
          T(srtm_tiles_give_their_rows_even_across_180_degrees),
          T(tiles_with_wider_cells_or_with_no_system_named_are_cropped_alike))
