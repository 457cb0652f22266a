/* `--tiles` for engines, and how a set of files is written whole or not at all. */
#include "export/file_set.h"
#include "export/grids.h"
#include "support/pictures.h"

#include <stdlib.h>

/* Rises 1 m a cell to the east and 2 m to the south. */
static void save_ramp(int width, int height)
{
    save_placed("ramp.tif", land_of(width, height, shape_ramp), UTM(10));
}

static const cJSON *tile_in(const cJSON *summary, int index)
{
    return cJSON_GetArrayItem(cJSON_GetObjectItem(summary, "tiles"), index);
}

static double position_of(const cJSON *tile, int axis)
{
    return cJSON_GetNumberValue(cJSON_GetArrayItem(cJSON_GetObjectItem(tile, "position"), axis));
}

/* North first, as they are stored. */
static Heightmap samples_of(const cJSON *tile, bool south_first)
{
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(tile, "file"));
    if (path_has_extension(name, ".png"))
        return gdal_read(name, 1);
    Heightmap map = gdal_read_raw(name, (int)number_in(tile, "width"), (int)number_in(tile, "height"));
    if (south_first)
        flip_rows(&map);
    return map;
}

static void assert_edges_meet(const cJSON *summary, Size count, bool south_first)
{
    Heightmap tiles[6];
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(summary, "tiles")), count.width * count.height);
    for (int i = 0; i < count.width * count.height; i++) {
        const Heightmap *tile = &tiles[i];
        tiles[i] = samples_of(tile_in(summary, i), south_first);
        for (int y = 0; i % count.width > 0 && y < tile->height; y++)
            assert_near(heightmap_at(tile, 0, y), heightmap_at(tile - 1, -1, y), 0);
        for (int x = 0; i >= count.width && x < tile->width; x++)
            assert_near(heightmap_at(tile, x, 0), heightmap_at(tile - count.width, x, -1), 0);
    }
    /* One range is spread over them all, and none of the ground is lost. */
    assert_near(tiles[0].samples[0], 0, 0);
    assert_near(heightmap_at(&tiles[count.width * count.height - 1], -1, -1), UINT16_MAX, 0);
    assert_true(heightmap_at(&tiles[0], -1, -1) < 0.7 * UINT16_MAX);
    for (int i = 0; i < count.width * count.height; i++)
        heightmap_free(&tiles[i]);
}

TEST(an_oblong_map_is_offered_tiles_that_keep_all_its_ground)
{
    save_ramp(101, 141);
    const Outcome square = must_run("isoterra convert ramp.tif --for unity -o land.raw");
    assert_contains(square.out, "2x3 would keep all of the map's ground; give --tiles 2x3");

    const cJSON *summary = convert("ramp.tif --for unity --tiles 2x3 -o land.raw");
    assert_false(has_note(summary, "cropped"));
    assert_near(setting_in(summary, "Resolution"), 65, 0);
    assert_near(setting_in(summary, "Terrain Size X"), 1000.0 / 2, 1e-6);
    assert_near(setting_in(summary, "Terrain Size Z"), 1400.0 / 3, 1e-6);
    assert_near(setting_in(summary, "Terrain Size Y"), 380, 0.5);
    assert_edges_meet(summary, (Size){2, 3}, true);
    /* Unity counts from the south. */
    assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(tile_in(summary, 1), "file")),
                        "land_1_2.raw");
    assert_near(position_of(tile_in(summary, 1), 0), 500, 1e-6);
    assert_near(position_of(tile_in(summary, 1), 1), 2 * 1400.0 / 3, 1e-6);
}

TEST(an_oversized_map_is_offered_tiles_and_a_fitting_one_is_not)
{
    assert_true(has_note(convert("blank --map-size 4800x4800 --for unity --resize 33x33 -o a.raw"),
                         "2x2 would keep all of the map's detail"));
    assert_false(has_note(convert("blank --map-size 100x100 --for unity -o a.raw"), "would keep"));
}

TEST(unreal_counts_from_the_north_and_resize_is_of_each_tile)
{
    save_ramp(101, 141);
    const cJSON *summary = convert("ramp.tif --for unreal --tiles 2x2 --resize 253x253 -o land.png");
    assert_near(number_in(summary, "width"), 253, 0);
    assert_near(setting_in(summary, "Scale X"), 100 * 500.0 / 252, 1e-6);
    assert_near(setting_in(summary, "Scale Y"), 100 * 700.0 / 252, 1e-6);
    assert_edges_meet(summary, (Size){2, 2}, false);
    assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(tile_in(summary, 2), "file")),
                        "land_x0_y1.png");
    assert_near(position_of(tile_in(summary, 2), 1), 70000, 1e-6);
}

TEST(terrain3d_has_each_tile_on_the_corner_of_a_region)
{
    static const Size maps[] = {{120, 120}, {301, 171}};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        save_ramp(maps[i].width, maps[i].height);
        const cJSON *summary = convert("ramp.tif --for godot --tiles 2x2 -o land.r16");
        assert_false(has_note(summary, "cropped"));
        assert_int_equal(has_note(summary, "but the last is"), i == 1);
        assert_edges_meet(summary, (Size){2, 2}, false);
        const double region = setting_in(summary, "Region Size") * setting_in(summary, "Vertex Spacing");
        for (int axis = 0; axis < 2; axis++)
            assert_near(remainder(position_of(tile_in(summary, 3), axis), region), 0, 1e-6);
    }
    assert_true(
        has_note(convert("blank --map-size 40x40 --for godot --tiles 2x2 -o land.r16"), "suit plain meshes"));
}

TEST(the_textures_of_a_tiled_bundle_meet_too)
{
    convert("land:3 --map-size 129x129 --for godot --tiles 2x2 -o tiles.zip");
    convert("land:3 --map-size 129x129 --for godot -o whole.zip");
    unzip_to("tiles.zip", "tiles");
    unzip_to("whole.zip", "whole");
    assert_string_equal(must_run("ls tiles | wc -l").out, "30\n");
    assert_contains(must_run("cat tiles/settings.txt").out, "height_x1_y1.r16 is 65x65, at ");
    static const char *const layers[] = {"colour", "normal", "splat", "water", "flow", "occlusion"};
    for (int i = 0; i < 4 * COUNT_OF(layers); i++) {
        char path[64];
        snprintf(path, sizeof path, "whole/%s.png", layers[i / 4]);
        Picture whole = picture_of(path);
        snprintf(path, sizeof path, "tiles/%s_x%d_y%d.png", layers[i / 4], i % 2, i / 2 % 2);
        Picture tile = picture_of(path);
        assert_int_equal(tile.width * tile.height, 65 * 65);
        for (int y = 0; y < 65; y++)
            assert_memory_equal(&tile.pixels[(ptrdiff_t)y * 65],
                                &whole.pixels[(y + i / 2 % 2 * 64) * 129 + i % 2 * 64], 65 * sizeof(Rgba));
        picture_free(&whole);
        picture_free(&tile);
    }
}

TEST(a_zip_gathers_the_same_files)
{
    static const char *const ways[] = {"-o loose/é.stl", "--for unity -o loose/é.raw",
                                       "--for unity --layer splat -o loose/é.png"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        must_run("rm -rf loose && mkdir loose");
        convert("land:3 --map-size 64x64 --tiles 7x5 %s", ways[i]);
        convert("land:3 --map-size 64x64 --tiles 7x5 %s.zip", ways[i]);
        must_run("mv loose/*.zip all.zip");
        unzip_to("all.zip", "packed");
        must_run("diff -r loose packed && test $(ls loose | wc -l) = 35");
    }
}

TEST(tiles_left_from_a_larger_set_are_pointed_out)
{
    for (int i = 0; i < 2; i++)
        assert_false(has_note(convert("blank --map-size 64x64 --tiles 3x1 -o again.stl"), "earlier"));
    assert_true(
        has_note(convert("blank --map-size 64x64 --tiles 2x1 -o again.stl"), "such as again_x2_y0.stl"));
}

TEST(tiles_that_cannot_be_are_refused)
{
    static const char *const cases[][2] = {
        {"--tiles 2x2 -o no.glb", "for .stl and --for ENGINE"},
        {"--tiles 2x2 -o no.png", "for .stl and --for ENGINE"},
        {"--tiles 2x2 --for openttd -o no.png", "OpenTTD has one map"},
        {"--tiles 2x2 --for unity --layer slope -o no.tif", "are for heights"},
        {"--tiles 17x1 -o no.stl", "from 1 to 16"},
        {"--tiles 0x2 -o no.stl", "from 1 to 16"},
        {"--tiles 16x16 --for unreal --resize 8129x8129 -o no.png", "130049"},
        {"--crop 0,0,4x4 --tiles 4x1 -o no.stl", "too few for 4x1 tiles"},
        {"--crop 0,0,4x4 --tiles 1x4 --for godot -o no.r16", "too few for 1x4 tiles"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = run("isoterra convert blank %s", cases[i][0]);
        assert_int_not_equal(outcome.status, 0);
        assert_contains(outcome.err, cases[i][1]);
    }
    must_run("! ls no*");
}

TEST(no_tile_is_written_if_one_is_the_input_or_cannot_be_written)
{
    must_run("mkdir set && isoterra convert blank --map-size 64x64 -o set/a_x1_y0.png && cp set/a_x1_y0.png "
             "before.png");
    Outcome outcome = run("isoterra convert set/a_x1_y0.png --for unreal --tiles 2x1 -o set/a.png");
    assert_int_not_equal(outcome.status, 0);
    assert_contains(outcome.err, "a_x1_y0.png");
    must_run("cmp before.png set/a_x1_y0.png && mkdir set/b_x1_y0.stl");
    assert_int_not_equal(run("isoterra convert blank --tiles 2x1 -o set/b.stl").status, 0);
    /* As on a full disk. */
    assert_int_not_equal(
        run("ulimit -f 8; isoterra convert blank --for unity --tiles 2x1 -o set/c.raw").status, 0);
    assert_int_not_equal(
        run("ulimit -f 300; isoterra convert haven --for unity --tiles 4x4 -o set/c.zip").status, 0);
    assert_string_equal(must_run("ls -A set | xargs").out, "a_x1_y0.png b_x1_y0.stl\n");
}

typedef struct {
    int breaks_at;
    Progress *cancels; /* if NULL, that file fails instead */
} Mishap;

static void name_by_number(char name[PATH_SIZE], const void *content, int index)
{
    (void)content;
    snprintf(name, PATH_SIZE, "%d.txt", index);
}

static bool write_until_mishap(FILE *stream, const void *content, int index, Error *error)
{
    const Mishap *mishap = content;
    fputs("new", stream);
    if (index == mishap->breaks_at && mishap->cancels)
        mishap->cancels->cancelled = true;
    return index != mishap->breaks_at || mishap->cancels || fail(error, "it broke");
}

TEST(a_set_that_fails_or_is_cancelled_leaves_the_earlier_one)
{
    must_run("mkdir old && cd old && echo old > 0.txt && echo old > all.zip");
    for (int i = 0; i < 8; i++) {
        Progress progress = {0};
        const Mishap mishap = {i & 1 ? 39 : 3, i & 2 ? &progress : NULL};
        const FileSet set = {40, name_by_number, write_until_mishap, &mishap};
        Error error;
        assert_false(file_set_write(&set, i & 4 ? "old/all.zip" : "old/all.txt", NULL, &progress, &error));
        assert_contains(error.message, i & 2 ? "cancelled" : "it broke");
        assert_string_equal(must_run("cd old && ls -A && cat *").out, "0.txt\nall.zip\nold\nold\n");
    }
}

RUN_TESTS(T(an_oblong_map_is_offered_tiles_that_keep_all_its_ground),
          T(an_oversized_map_is_offered_tiles_and_a_fitting_one_is_not),
          T(unreal_counts_from_the_north_and_resize_is_of_each_tile),
          T(terrain3d_has_each_tile_on_the_corner_of_a_region), T(the_textures_of_a_tiled_bundle_meet_too),
          T(a_zip_gathers_the_same_files), T(tiles_left_from_a_larger_set_are_pointed_out),
          T(tiles_that_cannot_be_are_refused), T(no_tile_is_written_if_one_is_the_input_or_cannot_be_written),
          T(a_set_that_fails_or_is_cancelled_leaves_the_earlier_one))
