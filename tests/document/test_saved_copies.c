/* After a save, the saved copy is the map that is being worked on. */
#include "document/saver.h"
#include "document/service.h"
#include "game/actions.h"
#include "support/edits.h"

#include <unistd.h>

enum { RELOAD_TICKS = 30 };

static const Cell FIRST = {40, 40}, SECOND = {90, 70};

static void raise_and_save(Harness *harness, Cell cell)
{
    edits_raise(harness, cell);
    harness_press(harness, 's', KMOD_LCTRL);
}

static void touch(Harness *harness, const char *path)
{
    assert_int_equal(run("touch -d yesterday %s", path).status, 0);
    harness_wait(harness, RELOAD_TICKS);
}

static void assert_files(const char *wanted)
{
    const Outcome listed = run("LC_ALL=C ls -d *.* | xargs echo -n");
    assert_string_equal(listed.out, wanted);
}

TEST(a_change_to_the_source_after_a_save_loses_nothing)
{
    Harness *harness = edits_open_hills("hills.png", "");
    raise_and_save(harness, FIRST);
    touch(harness, "hills.png");
    assert_string_equal(harness_map_name(harness), "hills-edited.png");
    raise_and_save(harness, SECOND);
    harness_close(harness);
    assert_true(edits_file_has("hills-edited.png", FIRST) && edits_file_has("hills-edited.png", SECOND));
    assert_files("hills-edited.png hills.png");
}

TEST(a_copy_saved_at_the_question_about_a_reload_is_kept)
{
    Harness *harness = edits_open_hills("hills.png", "");
    edits_raise(harness, FIRST);
    touch(harness, "hills.png");
    assert_true(game_shows_screen(harness->game, SCREEN_SAVE_DIALOG));
    harness_press(harness, 's', KMOD_LCTRL);
    harness_wait(harness, RELOAD_TICKS);
    raise_and_save(harness, SECOND);
    harness_close(harness);
    assert_true(edits_file_has("hills-edited.png", FIRST) && edits_file_has("hills-edited.png", SECOND));
}

TEST(going_back_to_the_source_starts_another_copy)
{
    Harness *harness = edits_open_hills("hills.png", "");
    raise_and_save(harness, FIRST);
    harness_press(harness, SDLK_PAGEUP, 0);
    harness_wait(harness, 2);
    assert_string_equal(harness_map_name(harness), "hills.png");
    raise_and_save(harness, SECOND);
    harness_close(harness);
    assert_true(edits_file_has("hills-edited.png", FIRST) && edits_file_has("hills-edited-2.png", SECOND));
}

TEST(the_saved_copy_is_followed_on_disk_and_never_becomes_edited_edited)
{
    Harness *harness = edits_open_hills("hills.png", "");
    raise_and_save(harness, FIRST);
    land_save("hills-edited.png", land_of(70, 50, shape_hills));
    harness_wait(harness, RELOAD_TICKS);
    assert_int_equal(harness->game->terrain->map.width, 70);
    raise_and_save(harness, FIRST);
    harness_close(harness);
    assert_files("hills-edited-2.png hills-edited.png hills.png");
}

TEST(the_next_start_has_the_copy_among_its_maps_and_first_of_the_recent_ones)
{
    assert_int_equal(run("rm -rf ./*").status, 0);
    Harness *harness = harness_open("valley");
    raise_and_save(harness, FIRST);
    harness_close(harness);

    harness = harness_open("");
    const RecentMaps *recent = &map_switcher_of(harness->app)->recent;
    assert_int_equal(recent->count, 1);
    assert_true(path_same_file(recent->paths[0], "isoterra/valley-edited.png"));
    harness_press(harness, SDLK_PAGEUP, 0);
    harness_wait(harness, 2);
    assert_string_equal(harness_map_name(harness), "valley-edited.png");
    harness_close(harness);
}

TEST(with_no_home_the_working_folder_takes_saves_and_recovery_copies)
{
    char data[PATH_SIZE];
    assert_true(run("rm -rf ./*").status == 0 && getcwd(data, sizeof data));
    assert_true(unsetenv("XDG_DATA_HOME") == 0 && unsetenv("HOME") == 0);
    Harness *harness = harness_open("valley");
    edits_raise(harness, FIRST);
    harness_wait(harness, 2);
    const int listed = run("ls valley-*" JOURNAL_EXTENSION).status;
    harness_press(harness, 's', KMOD_LCTRL);
    harness_close(harness);
    assert_true(setenv("XDG_DATA_HOME", data, 1) == 0 && setenv("HOME", data, 1) == 0);
    assert_int_equal(listed, 0);
    assert_files("valley-edited.png");
}

TEST(ctrl_s_returns_at_once_and_strokes_during_the_save_stay_unsaved)
{
    Harness *harness = edits_open_hills("hills.png", "");
    edits_raise(harness, FIRST);
    Document *document = harness->app->session->document;
    Saver saver;
    saver_start(&saver, document, SAVE_COPY, NULL);
    assert_true(document->being_saved);
    edits_raise(harness, SECOND);
    assert_true(saver_wait(&saver) && saver.ok);
    assert_true(edits_file_has("hills-edited.png", FIRST) && !edits_file_has("hills-edited.png", SECOND));
    assert_true(undo_has_unsaved(&document->history));
    harness_press(harness, 'z', KMOD_LCTRL);
    assert_false(undo_has_unsaved(&document->history));
    harness_close(harness);
}

/* A large map is copied a slice a frame, and this stroke lands on the slice that is copied already. */
TEST(a_save_is_of_one_moment_however_long_its_copying_takes)
{
    Harness *harness = harness_open("blank --map-size 2048x1100");
    Document *document = harness->app->session->document;
    Saver saver;
    saver_start(&saver, document, SAVE_AS, "large.r32");
    assert_in_range(saver.cells_copied, 1, heightmap_cells(&document->file.map) - 1);
    edits_raise(harness, FIRST);
    assert_true(saver_wait(&saver) && saver.ok && !undo_has_unsaved(&document->history));
    Heightmap saved = edits_read("large.r32", "--raw-size=2048x1100");
    assert_true(heightmap_at(&saved, FIRST.x, FIRST.y) > heightmap_at(&saved, 0, 0));
    heightmap_free(&saved);
    harness_close(harness);
}

static void press_button(Harness *harness, Uint8 button)
{
    app_draw(harness->app);
    app_handle_input(harness->app,
                     &(SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = button}});
    app_handle_input(harness->app,
                     &(SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONUP, .button = button}});
    harness_wait(harness, 3);
}

TEST(a_gamepad_can_save_discard_or_stay)
{
    static const Uint8 buttons[] = {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_X,
                                    SDL_CONTROLLER_BUTTON_B};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        Harness *harness = edits_open_hills("hills.png", "");
        edits_raise(harness, FIRST);
        harness_drop(harness, "hills.png");
        harness_wait(harness, 2);
        assert_true(game_shows_screen(harness->game, SCREEN_SAVE_DIALOG));
        press_button(harness, buttons[i]);
        assert_int_equal(harness->game->open_screen_count, 0);
        assert_int_equal(path_exists("hills-edited.png"), buttons[i] == SDL_CONTROLLER_BUTTON_A);
        assert_int_equal(undo_has_unsaved(harness->game->history), buttons[i] == SDL_CONTROLLER_BUTTON_B);
        harness_close(harness);
    }
}

RUN_TESTS(T(a_change_to_the_source_after_a_save_loses_nothing),
          T(a_copy_saved_at_the_question_about_a_reload_is_kept),
          T(going_back_to_the_source_starts_another_copy),
          T(the_saved_copy_is_followed_on_disk_and_never_becomes_edited_edited),
          T(the_next_start_has_the_copy_among_its_maps_and_first_of_the_recent_ones),
          T(ctrl_s_returns_at_once_and_strokes_during_the_save_stay_unsaved),
          T(a_save_is_of_one_moment_however_long_its_copying_takes), T(a_gamepad_can_save_discard_or_stay),
          T(with_no_home_the_working_folder_takes_saves_and_recovery_copies))
