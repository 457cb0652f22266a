/* Runs the commands of docs/export.md on two made-up SRTM tiles, and checks what they write. */
#include "base/memory.h"
#include "export/models.h"

#include <math.h>
#include <stdlib.h>

enum { TILE_SIDE = 1201 };

/* Big-endian, with a void and a spike as radar leaves them. */
static void write_tile(const char *path)
{
    uint8_t(*cells)[TILE_SIDE][2] = allocate(TILE_SIDE, sizeof *cells);
    for (int y = 0; y < TILE_SIDE; y++) {
        for (int x = 0; x < TILE_SIDE; x++) {
            const float u = (float)x * (float)M_PI / 200, v = (float)y * (float)M_PI / 150;
            int height = (int)(900 + 700 * sinf(u) * cosf(v));
            if (abs(x - 700) < 5 && abs(y - 800) < 5)
                height = 0x8000;
            if (x == 750 && y == 850)
                height = 9000;
            cells[y][x][0] = (uint8_t)(height >> 8);
            cells[y][x][1] = (uint8_t)height;
        }
    }
    write_bytes(path, cells, TILE_SIDE * sizeof *cells);
    free(cells);
}

TEST(the_page_takes_a_tile_to_unity_to_blender_and_to_a_printer)
{
    write_tile("N44W072.hgt");
    write_tile("N44W071.hgt");
    const Outcome outcome =
        must_run("sed -n 's/^    isoterra /isoterra /p' \"$SOURCE/docs/export.md\" | sh -e");

    /* The page quotes these, which do not depend on the heights. */
    static const char *const quoted[] = {"cropped  to 0,171,1201x860", "Resolution = 1025",
                                         "Terrain Size X = 79529.56", "2x3 would keep all of the map"};
    for (int i = 0; i < COUNT_OF(quoted); i++) {
        assert_contains(outcome.out, quoted[i]);
        must_run("grep -qF '%s' \"$SOURCE/docs/export.md\"", quoted[i]);
    }
    Heightmap heights = gdal_read_raw("terrain.raw", 1025, 1025), colours = gdal_read("terrain.png", 1);
    assert_int_equal(colours.width, heights.width);
    heightmap_free(&heights);
    heightmap_free(&colours);

    gltf_validate("peaks.glb");
    assert_true(admesh_check("peaks.stl") > 0);
    const Triangles print = stl_read("peaks.stl");
    assert_near(print.high.y, 180, 1e-3);
    assert_true(print.high.z < 30); /* the spike has gone */
    free(print.points);
    must_run("test -s island.zip -a -s tile_1_2.raw -a -s range_x1_y1.stl");
    assert_contains(must_run("gdalinfo both.tif").out, "Size is 2401, 1201");
}

RUN_TESTS(T(the_page_takes_a_tile_to_unity_to_blender_and_to_a_printer))
