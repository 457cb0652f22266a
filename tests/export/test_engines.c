/* Each test puts a file and its printed settings through the engine's own arithmetic, and wants the land
 * back. */
#include "base/maths.h"
#include "base/text.h"
#include "export/export.h"
#include "export/grids.h"
#include "terrain/survey.h"

#include <stdlib.h>

/* A tile in degrees at 60 north, whose cells are twice as long as they are wide. */
enum { WIDTH = 141, HEIGHT = 101 };
static const Placing TILE = {4326, 10, 60.0505, 0.001};
static const double CELL_WIDTH = 55.8, CELL_LENGTH = 111.4123;

/* In metres from the middle. It is round, so any stretch shows; and tilted, so any flip does. */
static double dome(double east, double south)
{
    return 900 - (east * east + south * south) / 1e5 + east / 50 + south / 100;
}

static float shape_dome(int x, int y)
{
    return (float)dome((x - (WIDTH - 1) / 2.0) * CELL_WIDTH, (y - (HEIGHT - 1) / 2.0) * CELL_LENGTH);
}

static float shape_damaged_dome(int x, int y)
{
    if (abs(x - 60) < 2 && abs(y - 40) < 2)
        return NAN;
    return x == 90 && y == 60 ? 9000 : shape_dome(x, y);
}

/* The sea is in the west. One row of the shore is a hair above it. */
static float shape_shore(int x, int y)
{
    return x == 20 ? 0.01F : (float)((x - 20) * 10) + (float)y / 64;
}

static void save_tile(void)
{
    save_placed("tile.tif", land_of(WIDTH, HEIGHT, shape_damaged_dome), TILE);
}

/* A height is sample * step + zero. Frees the map. */
static void assert_dome(Heightmap map, double cell, double step, double zero)
{
    Heightmap wanted = land_copy(&map);
    for (int y = 0; y < map.height; y++) {
        for (int x = 0; x < map.width; x++) {
            const size_t i = heightmap_index(&map, x, y);
            map.samples[i] = (float)(map.samples[i] * step + zero);
            wanted.samples[i] =
                (float)dome((x - (map.width - 1) / 2.0) * cell, (y - (map.height - 1) / 2.0) * cell);
        }
    }
    assert_close_lands(map, wanted, 0, 1);
}

TEST(unity_gets_true_ground_and_is_told_what_was_done)
{
    save_tile();
    const cJSON *summary = convert("tile.tif --for unity -o land.raw");
    assert_near(setting_in(summary, "Resolution"), 129, 0);
    assert_near(setting_in(summary, "Terrain Size Z"), setting_in(summary, "Terrain Size X"), 0);
    assert_true(has_note(summary, "mended: 1 spike"));
    assert_true(has_note(summary, "filled: 9 missing"));
    assert_true(has_note(summary, "cropped: to 0,15,141x71"));
    Heightmap map = gdal_read_raw("land.raw", 129, 129);
    assert_near(statistics_of(&map).min, 0, 0);
    assert_near(statistics_of(&map).max, 65535, 0);
    flip_rows(&map);
    assert_dome(map, setting_in(summary, "Terrain Size X") / 128,
                setting_in(summary, "Terrain Size Y") / 65536, setting_in(summary, "Position Y"));
}

TEST(unreal_gets_true_ground_at_the_size_asked)
{
    save_tile();
    assert_near(number_in(convert("tile.tif --for unreal -o land.png"), "width"), 127, 0);
    const cJSON *summary = convert("tile.tif --for unreal --resize 253x253 -o land.png");
    assert_near(number_in(summary, "height"), 253, 0);
    assert_near(setting_in(summary, "Scale Y"), setting_in(summary, "Scale X"), 0);
    const double step = setting_in(summary, "Scale Z") / 128 / 100;
    assert_dome(gdal_read("land.png", 1), setting_in(summary, "Scale X") / 100, step,
                setting_in(summary, "Location Z") / 100 - 32768 * step);
}

TEST(terrain3d_gets_all_the_ground_in_square_cells)
{
    save_tile();
    const cJSON *summary = convert("tile.tif --for terrain3d -o land.r16");
    assert_false(has_note(summary, "cropped"));
    const double low = setting_in(summary, "R16 Range X"), high = setting_in(summary, "R16 Range Y");
    assert_dome(gdal_read_raw("land.r16", (int)setting_in(summary, "R16 Size X"),
                              (int)setting_in(summary, "R16 Size Y")),
                setting_in(summary, "Vertex Spacing"), (high - low) / 65535, low);

    summary = convert("tile.tif --for terrain3d -o land.exr");
    assert_dome(land_read("land.exr"), setting_in(summary, "Vertex Spacing"),
                setting_in(summary, "Import Scale"), 0);
}

TEST(openttd_gets_0_for_the_sea_and_for_nothing_else)
{
    save_placed("shore.tif", land_of(128, 64, shape_shore), UTM(50));
    convert("shore.tif --for openttd -o land.png");
    assert_contains(must_run("gdalinfo land.png").out, "Type=Byte");
    Heightmap map = gdal_read("land.png", 1);
    assert_int_equal(map.width, 128);
    assert_int_equal(map.height, 64);
    for (size_t i = 0; i < heightmap_cells(&map); i++)
        assert_int_equal(map.samples[i] == 0, i % 128 < 20);
    heightmap_free(&map);

    save_tile();
    assert_true(has_note(convert("tile.tif --for openttd -o land.png"), "sea: none"));
    map = gdal_read("land.png", 1);
    assert_near(statistics_of(&map).min, 1, 0);
    heightmap_free(&map);
}

TEST(the_cities_get_their_grid_with_the_shore_at_their_sea_level)
{
    static const struct {
        const char *name;
        int side;
        double metres, step;
    } games[] = {{"cities", 1081, 17280, 1.0 / 64}, {"cities2", 4096, 14336, 4096.0 / 65535}};
    for (int i = 0; i < COUNT_OF(games); i++) {
        /* Twice the game's size, so it is a model at half scale. */
        save_placed("shore.tif", land_of(61, 61, shape_shore), UTM(2 * games[i].metres / 60));
        const double sea = setting_in(convert("shore.tif --for %s -o land.png", games[i].name), "Sea level");
        Heightmap map = gdal_read("land.png", 1);
        assert_int_equal(map.width, games[i].side);
        assert_int_equal(map.height, games[i].side);
        assert_near(heightmap_at(&map, (games[i].side - 1) / 3, 0) * games[i].step, sea, 0.1);
        assert_near(heightmap_at(&map, -1, 0) * games[i].step, sea + 400 / 2.0, 0.1);
        heightmap_free(&map);
    }
}

TEST(level_ground_stays_level_for_every_engine)
{
    static const char *const outputs[] = {"unity -o land.raw", "unreal -o land.png", "openttd -o land.png",
                                          "cities -o land.png"};
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        const cJSON *summary = convert("blank --for %s", outputs[i]);
        assert_false(has_note(summary, "lowered"));
        Heightmap map = i == 0 ? gdal_read_raw("land.raw", 257, 257) : gdal_read("land.png", 1);
        assert_near(statistics_of(&map).max, statistics_of(&map).min, 0);
        heightmap_free(&map);
    }
}

TEST(what_an_engine_would_not_take_is_refused)
{
    static const char *const cases[][2] = {
        {"--for unity -o no.png", ".raw or .r16"},
        {"--for unity --resize 500x500 -o no.raw", "513"},
        {"--for unreal --resize 505x253 -o no.png", "a square"},
        {"--for unity --flip-y -o no.raw", "does not apply"},
        {"--for source -o no.png", "terrain3d"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = run("isoterra convert blank %s", cases[i][0]);
        assert_contains(outcome.err, cases[i][1]);
        assert_int_equal(outcome.status, 2);
    }
}

TEST(the_help_names_every_engine_and_the_panel_offers_it)
{
    Text names = {0};
    for (int i = 0; i < ENGINE_COUNT; i++) {
        text_append(&names, "%s%s", list_separator(i, i + 1 == ENGINE_COUNT, " or "), engines[i].name);
        int presets = 0;
        for (int preset = 0; preset < PRESET_COUNT; preset++)
            presets += export_preset(preset)->engine == &engines[i];
        expect(presets == 1, "%s has %d presets", engines[i].name, presets);
    }
    assert_string_equal(names.chars, ENGINE_NAMES);
    text_free(&names);
}

TEST(the_summary_gives_a_script_the_heights_of_black_and_of_white)
{
    save_tile();
    const cJSON *summary = convert("tile.tif --for unreal --range -100,2000 -o range.png");
    assert_near(number_in(summary, "low"), -100, 0);
    assert_near(number_in(summary, "high"), 2000, 0);
}

RUN_TESTS(T(the_help_names_every_engine_and_the_panel_offers_it),
          T(unity_gets_true_ground_and_is_told_what_was_done), T(unreal_gets_true_ground_at_the_size_asked),
          T(terrain3d_gets_all_the_ground_in_square_cells),
          T(openttd_gets_0_for_the_sea_and_for_nothing_else),
          T(the_cities_get_their_grid_with_the_shore_at_their_sea_level),
          T(level_ground_stays_level_for_every_engine), T(what_an_engine_would_not_take_is_refused),
          T(the_summary_gives_a_script_the_heights_of_black_and_of_white))
