/* "Erode it all": stopping it, and on a map too large to undo. */
#include "sculpt/sculpt.h"
#include "support/edits.h"
#include "support/script.h"

static const Cell RAISED = {40, 40};

static void finish_work(Harness *harness)
{
    do {
        SDL_Delay(1);
        harness_wait(harness, 1);
    } while (app_is_busy(harness->app));
}

/* Undo is given room for half of the map. */
static Harness *open_too_large(const char *options)
{
    Harness *harness = edits_open_hills("hills.tif", options);
    harness->game->history->budget = sizeof(float) * HILLS_SIDE * HILLS_SIDE / 2;
    edits_raise(harness, RAISED);
    harness_resize(harness, 800, 480, 1);
    if (harness->game->mode != MODE_SCULPT)
        script_input(harness, "S");
    script_input(harness, "@sculpting-tool:4");
    return harness;
}

TEST(it_asks_first_and_then_nothing_can_be_undone_but_all_is_saved)
{
    Harness *harness = open_too_large("");
    land_save("before.tif", land_copy(&harness->game->terrain->map));
    PLAY(harness,
         {"@start-reshaping",
          "screens=reshape_dialog; +This cannot be undone; +Erode it all; -Fill; +Leave it as it is"},
         {"Enter wait:5", "screens="});
    assert_false(reshaping_is_under_way(harness->app));

    script_input(harness, "Ctrl+S @erosion~0.75 @start-reshaping @confirm-reshaping");
    finish_work(harness);
    Heightmap eroded = edits_read("before.tif", "--erode=0.75");
    assert_same_land(&harness->game->terrain->map, &eroded);
    assert_true(undo_has_unsaved(harness->game->history));
    PLAY(harness, {"Ctrl+Z", "says=Nothing to undo"}, {"Ctrl+S", "unsaved=no; says"});
    Heightmap saved = land_read("hills-edited.tif");
    assert_same_land(&saved, &eroded);

    edits_raise(harness, RAISED);
    script_input(harness, "Ctrl+Z");
    assert_same_land(&harness->game->terrain->map, &eroded);
    assert_false(undo_has_unsaved(harness->game->history));
    heightmap_free(&saved);
    heightmap_free(&eroded);
    harness_close(harness);
}

TEST(all_of_it_comes_back_after_a_crash)
{
    Harness *harness = open_too_large("");
    script_input(harness, "@start-reshaping @confirm-reshaping");
    finish_work(harness);
    Heightmap eroded = land_copy(&harness->game->terrain->map);
    edits_crash(harness);
    harness = harness_open("hills.tif");
    script_input(harness, "wait:2 Enter");
    finish_work(harness);
    assert_same_land(&harness->game->terrain->map, &eroded);
    heightmap_free(&eroded);
    harness_close(harness);
}

/* The map is large enough to outlast a few frames, and Stop spares the rest of the work. */
TEST(stop_leaves_the_land_as_it_was)
{
    Harness *harness = harness_open_afresh("noise:3 --map-size 1024x1024 --still --size 800x480");
    script_input(harness, "S @sculpting-tool:4 @erosion~0.99");
    const Cell start = harness_place_of(harness, command_for(&sculpt_actions[SCULPT_START_RESHAPING]));
    harness_click(harness, start.x, start.y);
    assert_true(harness_shows(harness, "Eroding the map"));
    harness_choose(harness, &sculpt_actions[SCULPT_STOP_RESHAPING]);
    finish_work(harness);
    assert_contains(harness->game->notice.text, "Stopped");
    assert_int_equal(harness->game->terrain->edits, 0);
    harness_close(harness);
}

RUN_TESTS(T(it_asks_first_and_then_nothing_can_be_undone_but_all_is_saved),
          T(all_of_it_comes_back_after_a_crash), T(stop_leaves_the_land_as_it_was))
