#include "support/edits.h"

#include "document/service.h"
#include "sculpt/sculpt.h"

#include <signal.h>
#include <sys/resource.h>

static void stroke(Harness *harness)
{
    if (harness->game->mode != MODE_SCULPT)
        harness_press(harness, 's', 0);
    harness_button(harness, SDL_BUTTON_LEFT, 320, 170, true);
    harness_wait(harness, 10);
    harness_button(harness, SDL_BUTTON_LEFT, 320, 170, false);
    assert_true(undo_has_unsaved(harness->game->history));
}

static int cells_changed_in(const char *path)
{
    Heightmap saved = land_read(path);
    int changed = 0;
    for (int i = 0; i < 128 * 128; i++)
        changed += saved.samples[i] != shape_hills(i % 128, i / 128);
    heightmap_free(&saved);
    return changed;
}

TEST(only_the_stroke_differs_in_the_saved_file)
{
    static const char *const names[][2] = {{"hills.png", "hills-edited.png"},
                                           {"hills.tif", "hills-edited.tif"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Harness *harness = edits_open_hills(names[i][0], "--effect invert --relief 3 --sea 50");
        stroke(harness);
        const Cell centre = sculptor_of(harness->game)->last;
        harness_press(harness, 's', KMOD_LCTRL);
        assert_contains(harness->game->notice.text, names[i][1]);
        assert_false(undo_has_unsaved(harness->game->history));
        harness_close(harness);

        Heightmap saved = land_read(names[i][1]);
        for (int y = 0; y < 128; y++)
            for (int x = 0; x < 128; x++)
                assert_true(hypot(x - centre.x, y - centre.y) < 5 ||
                            heightmap_at(&saved, x, y) == shape_hills(x, y));
        assert_true(heightmap_at(&saved, centre.x, centre.y) > shape_hills(centre.x, centre.y));
        heightmap_free(&saved);
        assert_int_equal(cells_changed_in(names[i][0]), 0);
    }
}

TEST(saving_replaces_only_what_this_run_wrote)
{
    Harness *harness = edits_open_hills("hills.png", "--effect blur --relief 5");
    write_text("hills-edited.png", "someone else's");
    harness_press(harness, 's', KMOD_LCTRL);
    assert_int_equal(cells_changed_in("hills-edited-2.png"), 0);
    stroke(harness);
    harness_press(harness, 's', KMOD_LCTRL);
    assert_true(cells_changed_in("hills-edited-2.png") > 0);

    write_text("hills-edited-2.png", "retouched");
    harness_press(harness, 's', KMOD_LCTRL);
    assert_true(cells_changed_in("hills-edited-3.png") > 0);
    const Outcome kept = run("cat hills-edited.png hills-edited-2.png");
    assert_string_equal(kept.out, "someone else'sretouched");
    harness_close(harness);
}

TEST(a_built_in_map_is_saved_in_the_users_folder_and_screenshots_never_collide)
{
    Harness *harness = harness_open("alps");
    harness_press(harness, 's', KMOD_LCTRL);
    harness_press(harness, SDLK_F12, 0);
    harness_press(harness, SDLK_F12, 0);
    harness_close(harness); /* while the second is still being written */
    assert_true(path_exists("isoterra/alps-edited.png"));
    assert_int_equal(
        compare_and_free(picture_of("alps-screenshot.png"), picture_of("alps-screenshot-2.png"), 0).largest,
        0);
}

TEST(a_full_disk_keeps_the_old_file_the_edits_and_the_window)
{
    Harness *harness = edits_open_hills("hills.png", "");
    harness_press(harness, 's', KMOD_LCTRL);
    stroke(harness);
    harness_press(harness, SDLK_ESCAPE, 0);
    harness_press(harness, SDLK_ESCAPE, 0);
    app_draw(harness->app);

    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, limit.rlim_max});
    harness_press(harness, 's', KMOD_LCTRL);
    setrlimit(RLIMIT_FSIZE, &limit);

    assert_contains(harness->game->notice.text, "hills-edited.png: cannot write");
    assert_true(!harness->app->finished && undo_has_unsaved(harness->game->history));
    assert_int_equal(cells_changed_in("hills-edited.png"), 0);
    harness_press(harness, 's', KMOD_LCTRL);
    harness_wait(harness, 2 * TICKS_PER_SECOND);
    assert_true(harness->app->finished && cells_changed_in("hills-edited.png") > 0);
    harness_close(harness);
}

static void try_to_leave(Harness *harness, int way)
{
    if (way == 0)
        app_handle_input(harness->app,
                         &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}});
    if (way == 1)
        harness_press(harness, 'n', 0);
    if (way == 2)
        harness_drop(harness, "hills.png");
    if (way == 3)
        land_save("hills.png", land_of(20, 20, shape_ramp));
    harness_wait(harness, 30);
    assert_true(game_shows_screen(harness->game, SCREEN_SAVE_DIALOG) && !harness->app->finished &&
                harness->game->terrain->edits > 0);
}

TEST(nothing_loses_unsaved_edits_unasked)
{
    for (int way = 0; way < 4; way++) {
        for (int saving = 0; saving < 2; saving++) {
            Harness *harness = edits_open_hills("hills.png", "--map-size 40x40");
            stroke(harness);
            try_to_leave(harness, way);
            harness_press(harness, SDLK_ESCAPE, 0);
            harness_wait(harness, 60);
            assert_true(harness->game->open_screen_count == 0 && !harness->app->finished &&
                        harness->game->terrain->edits > 0);

            try_to_leave(harness, way);
            harness_press(harness, saving ? 's' : 'd', saving ? KMOD_LCTRL : 0);
            if (saving)
                assert_contains(harness->game->notice.text, "/hills-edited.png");
            harness_wait(harness, saving ? 2 * TICKS_PER_SECOND : 0);
            assert_true(way == 0 ? harness->app->finished : !undo_has_unsaved(harness->game->history));
            assert_false(game_shows_screen(harness->game, SCREEN_SAVE_DIALOG));
            assert_true(saving ? cells_changed_in("hills-edited.png") > 0 : !path_exists("hills-edited.png"));
            harness_close(harness);
        }
    }
}

TEST(a_map_in_a_read_only_folder_is_saved_in_the_users_folder)
{
    assert_int_equal(run("mkdir locked").status, 0);
    land_save("locked/kept.png", land_of(128, 128, shape_hills));
    assert_int_equal(run("chmod a-w locked").status, 0);
    Harness *harness = harness_open("locked/kept.png");
    harness_press(harness, 's', KMOD_LCTRL);
    harness_close(harness);
    const Outcome listed = run("chmod u+w locked && ls -A locked");
    assert_string_equal(listed.out, "kept.png\n");
    assert_int_equal(cells_changed_in("isoterra/kept-edited.png"), 0);
}

/* The app learns that a save has ended only after it has handled the waiting commands, so every request here
 * finds the first save under way. */
TEST(a_save_that_has_to_wait_goes_to_the_last_name_given_even_if_a_plain_save_follows)
{
    const Cell cell = {50, 50};
    Harness *harness = edits_open_hills("hills.png", "--still");
    App *app = harness->app;
    edits_raise(harness, cell);
    saving_save_as(app, "first.tif");
    saving_save_as(app, "dropped.tif");
    saving_save_as(app, "wanted.tif");
    app_send(app, command_for(&saving_actions[SAVING_SAVE]));
    harness_wait(harness, 1);
    saving_wait(app);
    assert_string_equal(harness_map_name(harness), "wanted.tif");
    assert_true(edits_file_has("first.tif", cell) && edits_file_has("wanted.tif", cell));
    assert_false(path_exists("dropped.tif"));
    harness_close(harness);
}

RUN_TESTS(T(a_map_in_a_read_only_folder_is_saved_in_the_users_folder),
          T(only_the_stroke_differs_in_the_saved_file), T(saving_replaces_only_what_this_run_wrote),
          T(a_built_in_map_is_saved_in_the_users_folder_and_screenshots_never_collide),
          T(a_full_disk_keeps_the_old_file_the_edits_and_the_window), T(nothing_loses_unsaved_edits_unasked),
          T(a_save_that_has_to_wait_goes_to_the_last_name_given_even_if_a_plain_save_follows))
