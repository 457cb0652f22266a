/* The sculpting tools for level design, used with the mouse. */
#include "base/maths.h"
#include "export/controls.h"
#include "export/grids.h"
#include "sculpt/sculpt.h"
#include "support/pictures.h"
#include "terrain/survey.h"

#include <stdlib.h>

#define VIEW " --size 800x600 --origin 0,0 --grid 54 --still"

/* Low enough to hide no cell behind another. */
static float shape_bumpy_slope(int x, int y)
{
    return 100 + 2 * (float)x + shape_hills(2 * x, 2 * y) / 20;
}

static float shape_holed_ramp(int x, int y)
{
    return abs(x - 20) < 4 && abs(y - 15) < 4 ? NAN : shape_ramp(x, y);
}

static Harness *start_sculpting(const char *arguments, int tool)
{
    Harness *harness = harness_open(arguments);
    harness_press(harness, SDLK_s, 0);
    click_button(harness, command_with(&sculpt_actions[SCULPT_CHOOSE_TOOL], tool));
    return harness;
}

static Harness *sculpt_land(Shape *shape, int tool)
{
    save_placed("land.tif", land_of(64, 64, shape), UTM(30));
    return start_sculpting("land.tif --relief 0.3" VIEW, tool);
}

static float height_at(const Harness *harness, int x, int y)
{
    return heightmap_at(&harness->game->terrain->map, x, y);
}

static void drag(Harness *harness, Cell from, Cell to)
{
    button_at(harness, from, true);
    button_at(harness, to, false);
}

TEST(a_ramp_is_an_even_road_and_one_step_to_undo)
{
    Harness *harness = sculpt_land(shape_bumpy_slope, SCULPT_TOOL_RAMP);
    drag(harness, (Cell){10, 30}, (Cell){40, 30});
    for (int x = 10; x <= 40; x++) {
        const float even = lerp(shape_bumpy_slope(10, 30), shape_bumpy_slope(40, 30), (float)(x - 10) / 30);
        for (int aside = -1; aside <= 1; aside++)
            assert_near(height_at(harness, x, 30 + aside), even, 1e-3);
        assert_near(height_at(harness, x, 27), shape_bumpy_slope(x, 27), 0);
        assert_near(height_at(harness, x, 33), shape_bumpy_slope(x, 33), 0);
    }
    harness_press(harness, SDLK_z, KMOD_LCTRL);
    assert_shape(land_copy(&harness->game->terrain->map), shape_bumpy_slope, 0);
    harness_close(harness);
}

TEST(one_click_flattens_to_exactly_the_typed_height)
{
    Harness *harness = sculpt_land(shape_bumpy_slope, BRUSH_FLATTEN);
    click_button(harness, command_for(&sculpt_actions[SCULPT_TYPE_HEIGHT]));
    for (const char *key = "1499\b.5\r"; *key; key++)
        harness_press(harness, *key, 0);
    assert_true(shows_text(harness, "To 149.5 m"));
    drag(harness, (Cell){25, 30}, (Cell){25, 30});
    for (int x = 23; x <= 27; x++)
        assert_near(height_at(harness, x, 31), 149.5, 0);
    assert_near(height_at(harness, 31, 30), shape_bumpy_slope(31, 30), 0);
    harness_close(harness);
}

TEST(voids_are_filled_by_a_button_that_shows_while_there_are_any)
{
    const Command fill = command_for(&sculpt_actions[SCULPT_START_RESHAPING]);
    Harness *harness = sculpt_land(shape_holed_ramp, BRUSH_RAISE);
    click_button(harness, fill);
    wait_for_work(harness);
    assert_shape(land_copy(&harness->game->terrain->map), shape_ramp, 0.01);
    assert_null(find_button(harness, fill));

    harness_press(harness, SDLK_z, KMOD_LCTRL);
    assert_int_equal(statistics_of(&harness->game->terrain->map).missing, 49);
    assert_non_null(find_button(harness, fill));
    harness_close(harness);
}

TEST(the_ruler_reads_distance_and_rise_and_changes_nothing)
{
    Harness *harness = sculpt_land(shape_ramp, SCULPT_TOOL_RULER);
    drag(harness, (Cell){10, 15}, (Cell){34, 47});
    assert_true(shows_text(harness, "1200 m"));
    assert_true(shows_text(harness, "88.0 m, 4.2°"));
    assert_false(undo_has_unsaved(harness->game->history));
    harness_close(harness);
}

TEST(the_pointer_shows_where_on_earth_it_is)
{
    Harness *harness = sculpt_land(shape_ramp, SCULPT_TOOL_RULER);
    point_at(harness, (Cell){20, 30});
    assert_true(shows_text(harness, "500615 E, 3999085 N"));
    harness_close(harness);

    save_placed("globe.tif", land_of(64, 64, shape_ramp), (Placing){4326, -72, -33, 0.001});
    harness = harness_open("globe.tif" VIEW);
    point_at(harness, (Cell){20, 30});
    assert_true(shows_text(harness, "33.0305°S 71.9795°W"));
    harness_close(harness);
}

TEST(the_blank_map_is_level_and_can_be_raised_and_lowered)
{
    Harness *harness = start_sculpting("blank --map-size 64x80" VIEW, BRUSH_RAISE);
    const Statistics level = statistics_of(&harness->game->terrain->map);
    assert_near(level.max, level.min, 0);
    assert_int_equal(harness->game->terrain->map.height, 80);
    drag(harness, (Cell){15, 30}, (Cell){15, 30});
    click_button(harness, command_with(&sculpt_actions[SCULPT_CHOOSE_TOOL], BRUSH_LOWER));
    drag(harness, (Cell){40, 30}, (Cell){40, 30});
    assert_true(height_at(harness, 15, 30) > level.max && height_at(harness, 40, 30) < level.min);
    harness_close(harness);
}

TEST(a_few_seconds_of_raising_make_a_hill_and_not_a_spire)
{
    World *world = world_create(land_of(64, 64, shape_hills));
    Game *game = &world->game;
    world_do(world, "sculpt");
    game_apply(game, &(Command){.action = action_named("point"), .x = 30, .y = 30});
    world_do(world, "paint");
    world_wait(world, 5 * TICKS_PER_SECOND / 2);
    const float radius = sculptor_radius(sculptor_of(game), camera_span(&game->view.camera));
    const float cells_high =
        (heightmap_at(&world->map, 30, 30) - shape_hills(30, 30)) * view_brush_relief(&game->view);
    expect(cells_high > radius / 3 && cells_high < radius, "it is %g cells high and %g in radius", cells_high,
           radius);
    world_destroy(world);
}

TEST(the_brush_shows_its_numbers_and_a_bright_ring_at_night)
{
    Harness *harness = start_sculpting("blank --hour 0" VIEW, BRUSH_RAISE);
    assert_true(shows_text(harness, "10 cells wide"));
    assert_true(shows_text(harness, "50%"));
    point_at(harness, (Cell){27, 27});
    Picture picture = harness_picture(harness);
    int bright = 0;
    for (int y = 200; y < 420; y++)
        for (int x = 300; x < 500; x++)
            bright += picture_at(&picture, x, y).g > 200;
    assert_true(bright > 150);
    picture_free(&picture);
    harness_close(harness);
}

RUN_TESTS(T(a_ramp_is_an_even_road_and_one_step_to_undo), T(one_click_flattens_to_exactly_the_typed_height),
          T(voids_are_filled_by_a_button_that_shows_while_there_are_any),
          T(the_ruler_reads_distance_and_rise_and_changes_nothing), T(the_pointer_shows_where_on_earth_it_is),
          T(the_blank_map_is_level_and_can_be_raised_and_lowered),
          T(a_few_seconds_of_raising_make_a_hill_and_not_a_spire),
          T(the_brush_shows_its_numbers_and_a_bright_ring_at_night))
