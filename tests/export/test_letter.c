/* A raised F looks different under every flip and turn. Each output must show it the right way round. */
#include "base/maths.h"
#include "export/models.h"

#include <stdio.h>
#include <string.h>

enum { BLOCKS = 7, BLOCK = 10, SIDE = BLOCKS * BLOCK };

// clang-format off
static const char LETTER[] = ".......\n"
                             ".####..\n"
                             ".#.....\n"
                             ".###...\n"
                             ".#.....\n"
                             ".#.....\n"
                             ".......\n";
// clang-format on

static bool is_raised(int column, int row)
{
    return LETTER[row * (BLOCKS + 1) + column] == '#';
}

static float shape_letter(int x, int y)
{
    return is_raised(x / BLOCK, y / BLOCK) ? 400 : 100;
}

static void save_letter(void)
{
    save_placed("f.tif", land_of(SIDE, SIDE, shape_letter), UTM(30));
}

/* `x` and `y` are in blocks. */
static float value_at(const Heightmap *map, double x, double y)
{
    return heightmap_at(map, (int)(x * map->width / BLOCKS), (int)(y * map->height / BLOCKS));
}

/* Frees the map. */
static void assert_letter(Heightmap map, const char *what)
{
    float low = INFINITY, high = -INFINITY, values[BLOCKS][BLOCKS];
    for (int row = 0; row < BLOCKS; row++) {
        for (int column = 0; column < BLOCKS; column++) {
            values[row][column] = value_at(&map, column + 0.5, row + 0.5);
            low = min_float(low, values[row][column]);
            high = max_float(high, values[row][column]);
        }
    }
    heightmap_free(&map);
    char seen[sizeof LETTER];
    memcpy(seen, LETTER, sizeof seen);
    for (int row = 0; row < BLOCKS; row++)
        for (int column = 0; column < BLOCKS; column++)
            seen[row * (BLOCKS + 1) + column] = values[row][column] > (low + high) / 2 ? '#' : '.';
    expect(strcmp(seen, LETTER) == 0, "%s shows\n%s", what, seen);
}

TEST(grids_of_heights_show_the_letter)
{
    static const char *const options[][2] = {{"f.png", ""},
                                             {"f8.png", "--depth 8"},
                                             {"same.tif", ""},
                                             {"filled.tif", "--layer filled"},
                                             {"small.tif", "--resize 35x21"},
                                             {"large.tif", "--resize 140x210"}};
    save_letter();
    for (int i = 0; i < COUNT_OF(options); i++) {
        convert("f.tif -o %s %s", options[i][0], options[i][1]);
        assert_letter(gdal_read(options[i][0], 1), options[i][0]);
    }
    convert("f.tif -o f.r16");
    assert_letter(gdal_read_raw("f.r16", SIDE, SIDE), "f.r16");
    /* GDAL is built without OpenEXR, so this one is read by that library through the game. */
    convert("f.tif -o f.exr");
    assert_letter(land_read("f.exr"), "f.exr");
}

TEST(every_engine_gets_the_letter)
{
    static const char *const pictures[] = {"unreal", "openttd", "cities", "cities2"};
    save_letter();
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        convert("f.tif --for %s -o f.png", pictures[i]);
        assert_letter(gdal_read("f.png", 1), pictures[i]);
    }
    convert("f.tif --for terrain3d -o f.r16");
    assert_letter(gdal_read_raw("f.r16", SIDE, SIDE), "terrain3d");

    convert("f.tif --for unity -o f.raw");
    Heightmap south_first = gdal_read_raw("f.raw", 65, 65);
    flip_rows(&south_first);
    assert_letter(south_first, "unity");
}

TEST(models_show_the_letter_in_shape_and_colour)
{
    save_letter();
    convert("f.tif -o f.stl");
    assert_letter(seen_from_above(stl_read("f.stl"), SIDE, SIDE), "f.stl");

    convert("f.tif -o f.glb --palette viridis --no-rivers");
    assert_letter(seen_from_above(glb_read("f.glb", 0), SIDE, SIDE), "f.glb");
    assert_letter(seen_from_above(glb_read_red("f.glb"), SIDE, SIDE), "the texture of f.glb");

    convert("f.tif -o f.vox --palette viridis --no-rivers");
    Heightmap heights, reds;
    vox_read("f.vox", &heights, &reds);
    assert_letter(heights, "f.vox");
    assert_letter(reds, "the colours of f.vox");
}

TEST(the_colour_picture_shows_the_letter)
{
    save_letter();
    convert("f.tif --layer colour --palette viridis --no-rivers -o f.png");
    assert_letter(gdal_read("f.png", 1), "colour");
    convert("f.tif --for unity --layer colour --palette viridis --no-rivers -o f.png");
    assert_letter(gdal_read("f.png", 1), "colour for unity");
}

/* At each border between blocks, one `step` apart: `up` and `down` are the signs that a rise and a fall must
 * have against level ground. Frees the map. */
static void assert_edges(Heightmap map, Cell step, int up, int down)
{
    const float level = value_at(&map, 0.5, 0.5);
    for (int row = 1; row < BLOCKS; row++) {
        for (int column = 1; column < BLOCKS; column++) {
            const int rise = is_raised(column, row) - is_raised(column - step.x, row - step.y);
            const float value = value_at(&map, column + 0.5 - 0.499 * step.x, row + 0.5 - 0.499 * step.y);
            const int sign = (value > level) - (value < level);
            expect(sign == (rise > 0) * up + (rise < 0) * down, "block %d,%d has %g beside %g", column, row,
                   value, level);
        }
    }
    heightmap_free(&map);
}

TEST(slopes_light_and_normals_outline_the_letter)
{
    const Cell east = {1, 0}, south = {0, 1};
    save_letter();
    convert("f.tif --layer slope -o slope.tif");
    assert_edges(gdal_read("slope.tif", 1), east, 1, 1);
    convert("f.tif --layer hillshade --exaggeration 0.05 -o shade.png");
    assert_edges(gdal_read("shade.png", 1), east, 1, -1);
    assert_edges(gdal_read("shade.png", 1), south, 1, -1);
    convert("f.tif --layer normal -o normal.png");
    assert_edges(gdal_read("normal.png", 1), east, -1, 1);
    assert_edges(gdal_read("normal.png", 2), south, 1, -1);
}

RUN_TESTS(T(grids_of_heights_show_the_letter), T(every_engine_gets_the_letter),
          T(models_show_the_letter_in_shape_and_colour), T(the_colour_picture_shows_the_letter),
          T(slopes_light_and_normals_outline_the_letter))
