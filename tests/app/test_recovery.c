/* The recovery copy, and its offer at the next start. */
#include "app/services/recovery.h"
#include "game/actions/camera_actions.h"
#include "game/modes/sculpt/sculpt.h"
#include "support/edits.h"

#define COPIES "isoterra/*" JOURNAL_EXTENSION

static const Cell FIRST = {40, 40}, SECOND = {90, 70};

static long count_copies(void)
{
    const Outcome listed = run("ls " COPIES " | wc -l");
    return strtol(listed.out, NULL, 10);
}

static bool is_offering(const Harness *harness)
{
    return game_shows_screen(harness->game, SCREEN_RECOVERY_DIALOG);
}

/* Returns the map as it stood. */
static Heightmap raise_and_crash(Harness *harness, Cell cell)
{
    edits_raise(harness, cell);
    harness_wait(harness, 2);
    const Heightmap edited = land_copy(&harness->game->terrain->map);
    edits_crash(harness);
    return edited;
}

static Harness *restart_and_restore(void)
{
    Harness *harness = harness_open("noise:1 --map-size 40x40");
    assert_true(is_offering(harness));
    harness_press(harness, SDLK_RETURN, 0);
    assert_false(is_offering(harness));
    assert_true(undo_has_unsaved(harness->game->history));
    return harness;
}

static void assert_restored(Heightmap edited)
{
    Harness *harness = restart_and_restore();
    assert_same_land(&harness->game->terrain->map, &edited);
    heightmap_free(&edited);
    harness_close(harness);
}

TEST(edits_come_back_after_a_crash_and_are_saved_beside_their_map)
{
    Heightmap edited = raise_and_crash(edits_open_hills("hills.png", ""), FIRST);
    Harness *harness = restart_and_restore();
    assert_same_land(&harness->game->terrain->map, &edited);
    heightmap_free(&edited);
    harness_press(harness, 's', KMOD_LCTRL);
    harness_wait(harness, 1);
    assert_true(edits_file_has("hills-edited.png", FIRST));
    assert_int_equal(count_copies(), 0);
    harness_close(harness);
}

TEST(restored_edits_outlive_a_second_crash)
{
    Heightmap once = raise_and_crash(edits_open_hills("hills.png", ""), FIRST);
    heightmap_free(&once);
    edits_crash(restart_and_restore());
    const Heightmap twice = raise_and_crash(restart_and_restore(), SECOND);
    assert_true(heightmap_at(&twice, FIRST.x, FIRST.y) > shape_hills(FIRST.x, FIRST.y));
    assert_int_equal(count_copies(), 1);
    assert_restored(twice);
}

TEST(the_map_is_read_again_with_the_options_that_it_had)
{
    assert_restored(raise_and_crash(edits_open_hills("hills.png", "--invert"), FIRST));
    assert_restored(raise_and_crash(harness_open("noise:5 --map-size 100x70 --style canyons"), FIRST));
}

/* Smoothed or raised, 8-bit heights are saved as 16, which changes their scale. */
TEST(edits_after_a_save_lie_on_the_saved_copy_at_its_scale)
{
    assert_int_equal(run("rm -rf ./*").status, 0);
    Heightmap bytes = land_of(HILLS_SIDE, HILLS_SIDE, shape_hills);
    bytes.type = SAMPLES_U8;
    land_save("bytes.png", bytes);
    Harness *harness = harness_open("bytes.png");
    edits_raise(harness, FIRST);
    harness_press(harness, 's', KMOD_LCTRL);
    assert_int_equal(remove("bytes.png"), 0);
    Heightmap edited = raise_and_crash(harness, SECOND);

    harness = restart_and_restore();
    const Heightmap *restored = &harness->game->terrain->map;
    const float scale = restored->type == SAMPLES_U8 ? 1 : 257;
    for (size_t i = 0; i < heightmap_cells(&edited); i++)
        assert_near(restored->samples[i] / scale, edited.samples[i], 0.51 / scale);
    heightmap_free(&edited);
    harness_close(harness);
}

TEST(edits_outlive_their_map)
{
    Heightmap edited = raise_and_crash(edits_open_hills("hills.png", ""), FIRST);
    const float top = heightmap_at(&edited, FIRST.x, FIRST.y);
    heightmap_free(&edited);

    land_save("hills.png", land_of(HILLS_SIDE, HILLS_SIDE, shape_flat));
    Harness *harness = restart_and_restore();
    assert_contains(harness->game->notice.text, "hills.png has changed since");
    assert_true(heightmap_at(&harness->game->terrain->map, FIRST.x, FIRST.y) == top);
    edits_crash(harness);

    assert_int_equal(remove("hills.png"), 0);
    harness = restart_and_restore();
    assert_contains(harness->game->notice.text, "the edited ground alone");
    assert_true(heightmap_at(&harness->game->terrain->map, FIRST.x, FIRST.y) == top);
    assert_true(isnan(heightmap_at(&harness->game->terrain->map, SECOND.x, SECOND.y)));
    app_draw(harness->app);
    harness_close(harness);
}

TEST(only_an_answer_of_delete_removes_the_copy)
{
    Heightmap edited = raise_and_crash(edits_open_hills("hills.png", ""), FIRST);
    heightmap_free(&edited);
    Harness *harness = harness_open("hills.png");
    harness_press(harness, SDLK_ESCAPE, 0);
    assert_false(is_offering(harness) || harness->app->finished);
    harness_close(harness);
    assert_int_equal(count_copies(), 1);

    harness = harness_open("hills.png");
    harness_press(harness, SDLK_DELETE, 0);
    assert_false(is_offering(harness));
    harness_close(harness);
    const Outcome left = run("ls -A isoterra | grep hills");
    assert_string_equal(left.out, "");
}

TEST(the_copy_goes_when_the_edits_are_undone_or_discarded)
{
    Harness *harness = edits_open_hills("hills.png", "--map-size 40x40");
    edits_raise(harness, FIRST);
    harness_wait(harness, 2);
    assert_int_equal(count_copies(), 1);
    harness_press(harness, 'z', KMOD_LCTRL);
    assert_int_equal(count_copies(), 0);
    harness_press(harness, 'y', KMOD_LCTRL);
    assert_int_equal(count_copies(), 1);
    harness_drop(harness, "hills.png");
    harness_wait(harness, 2);
    harness_press(harness, 'd', 0);
    assert_int_equal(count_copies(), 0);
    harness_close(harness);
}

TEST(a_stroke_that_never_ends_is_kept_too)
{
    Harness *harness = edits_open_hills("hills.png", "");
    harness_press(harness, 's', 0);
    app_send(harness->app, (Command){.action = &camera_actions[CAMERA_POINT], .x = FIRST.x, .y = FIRST.y});
    app_send(harness->app, (Command){.action = &sculpt_actions[SCULPT_PAINT]});
    harness_wait(harness, RECOVERY_INTERVAL_TICKS + 1);
    edits_crash(harness);
    assert_int_equal(run("isoterra convert " COPIES " -o rescued.tif").status, 0);
    assert_true(edits_file_has("rescued.tif", FIRST));
}

TEST(the_copy_is_as_large_as_the_edits_and_not_the_map)
{
    assert_int_equal(run("rm -rf ./*").status, 0);
    Harness *harness = harness_open("blank --map-size 2048x2048");
    edits_raise(harness, (Cell){1008, 1008});
    harness_wait(harness, 2);
    const Outcome size = run("cat " COPIES " | wc -c");
    assert_in_range(strtol(size.out, NULL, 10), 4096, 16384);
    harness_close(harness);
}

TEST(a_running_game_keeps_its_copy_to_itself)
{
    Harness *harness = edits_open_hills("hills.png", "");
    edits_raise(harness, FIRST);
    harness_wait(harness, 2);
    RecoveryFile file = {0};
    JournalHeader header;
    assert_false(recovery_file_find(&file, &header));
    edits_crash(harness);
    assert_true(recovery_file_find(&file, &header));
    recovery_file_remove(&file);
}

RUN_TESTS(T(edits_come_back_after_a_crash_and_are_saved_beside_their_map),
          T(restored_edits_outlive_a_second_crash), T(the_map_is_read_again_with_the_options_that_it_had),
          T(edits_after_a_save_lie_on_the_saved_copy_at_its_scale), T(edits_outlive_their_map),
          T(only_an_answer_of_delete_removes_the_copy),
          T(the_copy_goes_when_the_edits_are_undone_or_discarded), T(a_stroke_that_never_ends_is_kept_too),
          T(the_copy_is_as_large_as_the_edits_and_not_the_map), T(a_running_game_keeps_its_copy_to_itself))
