#include "screens/new_land/new_land.h"
#include "support/edits.h"
#include "support/reference.h"
#include "support/script.h"

static void settle(Harness *harness)
{
    do {
        SDL_Delay(1);
        harness_wait(harness, 1);
    } while (app_is_busy(harness->app));
}

static Harness *open_sheet(void)
{
    Harness *harness = harness_open_afresh("blank --map-size 32x32 --still --size 960x540");
    PLAY(harness, {"@workshop @new-land", "screens=new_land"});
    return harness;
}

static void assert_is_land(const Harness *harness, const char *spec, const char *options, double cell,
                           double unit)
{
    Heightmap wanted = edits_read(spec, options);
    const Heightmap *map = &harness->game->terrain->map;
    assert_same_land(map, &wanted);
    assert_near(map->ground.cell.width, cell, 1e-9);
    assert_near(map->ground.metres_per_unit, unit, 1e-9);
    heightmap_free(&wanted);
}

TEST(the_preview_follows_the_style_and_the_seed)
{
    Harness *harness = open_sheet();
    settle(harness);
    PLAY(harness, {"", "+\n16 km\n; +in cells of 31.3 m"});
    check_reference("new-land", harness_picture(harness));
    static const char *const changes[] = {"@new-land-more:0", "@another-land", "@new-land-style:1"};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        const float summit = new_land_of(harness->game)->summit;
        script_input(harness, changes[i]);
        settle(harness);
        assert_true(new_land_of(harness->game)->summit != summit);
    }
    PLAY(harness, {"@new-land-type:0 7 Enter @new-land-style:4", ""});
    settle(harness);
    harness_move(harness, 0, 0);
    check_reference("new-land-volcano", harness_picture(harness));
    PLAY(harness, {"Esc", "screens="});
    harness_close(harness);
    assert_references_matched();
}

TEST(it_makes_the_land_that_was_asked_for_and_a_crash_loses_none_of_that)
{
    Harness *harness = open_sheet();
    PLAY(harness, {"@new-land-style:2 @new-land-type:0 4 2 Enter", "+\n42\n"},
         {"@new-land-less:1 @new-land-less:1", "+\n129\n; -@new-land-less:1"},
         {"@new-land-less:2 @new-land-less:2", "+\n4 km\n"});
    script_input(harness, "@make-land");
    settle(harness);
    assert_string_equal(harness_map_name(harness), "land:42");
    assert_true(harness->game->open_screen_count == 0 && harness->game->view.camera.fitted);
    assert_true(harness_shows(harness, "Sculpt it"));
    assert_is_land(harness, "land:42", "--style=canyons\n--map-size=129x129", 31.25, 0.25);

    edits_raise(harness, (Cell){40, 40});
    settle(harness);
    Heightmap edited = land_copy(&harness->game->terrain->map);
    edits_crash(harness);
    harness = harness_open("--still");
    script_input(harness, "wait:2 Enter");
    settle(harness);
    assert_same_land(&harness->game->terrain->map, &edited);
    assert_near(harness->game->terrain->map.ground.cell.width, 31.25, 0);
    heightmap_free(&edited);
    harness_close(harness);
}

TEST(a_wider_land_keeps_its_heights_and_unsaved_edits_are_asked_about)
{
    Harness *harness = open_sheet();
    script_input(harness, "Esc");
    edits_raise(harness, (Cell){10, 10});
    script_input(harness, "F3 @new-land @new-land-type:1 3 3 Enter @new-land-more:2 Enter");
    settle(harness);
    assert_true(game_shows_screen(harness->game, SCREEN_SAVE_DIALOG));
    script_input(harness, "D");
    assert_is_land(harness, "land:1", "--style=islands\n--map-size=33x33", 1000, 1);
    harness_close(harness);
}

RUN_TESTS(T(the_preview_follows_the_style_and_the_seed),
          T(it_makes_the_land_that_was_asked_for_and_a_crash_loses_none_of_that),
          T(a_wider_land_keeps_its_heights_and_unsaved_edits_are_asked_about))
