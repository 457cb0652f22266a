/* Erosion and the drainage layers, from the command line and in the window. */
#include "app/service.h"
#include "base/maths.h"
#include "sculpt/sculpt.h"
#include "support/edits.h"

static float shape_missing(int x, int y)
{
    (void)x, (void)y;
    return NAN;
}

static Heightmap converted(const char *arguments)
{
    const Outcome outcome = run("isoterra convert %s -o out.tif", arguments);
    expect(outcome.status == 0, "%s: %s", arguments, outcome.err);
    return land_read("out.tif");
}

TEST(flat_tiny_missing_and_thin_maps_go_through_every_use)
{
    static const struct {
        Size size;
        Shape *shape;
    } maps[] = {{{30, 30}, shape_flat},  {{1, 1}, shape_hills},   {{20, 20}, shape_missing},
                {{1, 300}, shape_hills}, {{300, 2}, shape_hills}, {{3, 3000}, shape_hills}};
    static const char *const uses[] = {"odd.tif --erode 1", "odd.tif --layer filled", "odd.tif --layer flow"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Heightmap source = land_of(maps[i].size.width, maps[i].size.height, maps[i].shape);
        land_save("odd.tif", land_copy(&source));
        for (int use = 0; use < COUNT_OF(uses); use++) {
            Heightmap map = converted(uses[use]);
            assert_true(map.width == source.width && map.height == source.height);
            assert_int_equal(statistics_of(&map).missing, statistics_of(&source).missing);
            heightmap_free(&map);
        }
        Picture picture = render("odd.tif --rivers --size 64x48 %s", i % 2 ? "--fit" : "");
        assert_int_equal(picture.width, 64);
        picture_free(&picture);
        heightmap_free(&source);
    }
}

TEST(the_layers_lie_where_the_map_does)
{
    write_text("pit.asc",
               "ncols 3\nnrows 3\nxllcorner 500\nyllcorner 100\ncellsize 10\n9 9 9\n9 1 9\n9 9 5\n");
    static const struct {
        const char *arguments;
        float middle, corner;
    } layers[] = {{"pit.asc --layer filled", 5, 5}, {"pit.asc --layer flow", 1, 2}};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        Heightmap map = converted(layers[i].arguments);
        assert_true(heightmap_at(&map, 1, 1) == layers[i].middle &&
                    heightmap_at(&map, 2, 2) == layers[i].corner);
        assert_contains(run("gdalinfo out.tif").out, "Origin = (500.000000000000000,130.000000000000000)");
        heightmap_free(&map);
    }
}

static void write_survey(const char *unit, double offset)
{
    assert_int_equal(
        run("isoterra convert haven -o haven.tif && gdal_translate -q -a_ullr 0 128 128 0 -a_offset %g "
            "haven.tif survey.tif && echo '<PAMDataset><PAMRasterBand band=\"1\"><UnitType>%s"
            "</UnitType></PAMRasterBand></PAMDataset>' > survey.tif.aux.xml",
            offset, unit)
            .status,
        0);
}

TEST(erosion_spares_the_sea_in_any_unit_but_carves_land_that_is_all_below_0)
{
    write_survey("m", 0);
    Heightmap metres = converted("survey.tif --erode 0.5");
    write_survey("ft", 0);
    Heightmap feet = converted("survey.tif --erode 0.5");
    assert_same_land(&metres, &feet);

    write_survey("m", -5000);
    Heightmap before = converted("survey.tif"), after = converted("survey.tif --erode 0.5");
    assert_true(statistics_of(&after).mean < statistics_of(&before).mean - 1);
    heightmap_free(&metres);
    heightmap_free(&feet);
    heightmap_free(&before);
    heightmap_free(&after);
}

static void expect_undo_and_redo(Harness *harness, const Heightmap *before)
{
    const Heightmap *map = &harness->game->terrain->map;
    const uint64_t eroded = heightmap_hash(map);
    assert_true(eroded != heightmap_hash(before));
    harness_press(harness, 'z', KMOD_CTRL);
    assert_same_land(map, before);
    harness_press(harness, 'y', KMOD_CTRL);
    assert_true(heightmap_hash(map) == eroded);
}

TEST(the_erosion_brush_wears_only_the_ground_under_it_and_is_undone)
{
    Harness *harness = harness_open("sierra --no-hud --still --size 320x180");
    const Heightmap *map = &harness->game->terrain->map;
    Heightmap before = land_copy(map);
    harness_press(harness, 's', 0);
    for (int tool = 0; tool < SCULPT_TOOL_ERODE; tool++)
        harness_press(harness, 'x', 0);
    harness_button(harness, SDL_BUTTON_LEFT, 160, 100, true);
    harness_wait(harness, 12);
    harness_button(harness, SDL_BUTTON_LEFT, 160, 100, false);

    const Cell centre = sculptor_of(harness->game)->first;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (hypot(x - wrap(centre.x, map->width), y - wrap(centre.y, map->height)) > 10)
                assert_near(heightmap_at(map, x, y), heightmap_at(&before, x, y), 0);
    assert_true(statistics_of(map).mean < statistics_of(&before).mean);
    expect_undo_and_redo(harness, &before);
    heightmap_free(&before);
    harness_close(harness);
}

TEST(eroding_in_the_window_matches_the_option_and_is_one_step_to_undo)
{
    Heightmap wanted = edits_read("haven", "--erode=0.75\n");
    Harness *harness = harness_open("haven --no-hud --size 320x180");
    Heightmap before = land_copy(&harness->game->terrain->map);
    harness_press(harness, 's', 0);
    app_send(harness->app, (Command){.action = &sculpt_actions[SCULPT_START_RESHAPING], .amount = 0.75F});
    do {
        SDL_Delay(1);
        harness_wait(harness, 1);
    } while (reshaping_service.is_busy(harness->app));
    assert_same_land(&harness->game->terrain->map, &wanted);
    expect_undo_and_redo(harness, &before);
    heightmap_free(&before);
    heightmap_free(&wanted);
    harness_close(harness);
}

RUN_TESTS(T(flat_tiny_missing_and_thin_maps_go_through_every_use), T(the_layers_lie_where_the_map_does),
          T(erosion_spares_the_sea_in_any_unit_but_carves_land_that_is_all_below_0),
          T(the_erosion_brush_wears_only_the_ground_under_it_and_is_undone),
          T(eroding_in_the_window_matches_the_option_and_is_one_step_to_undo))
