/* Saves that fail, files that change, and the way from a map to its edited copy. */
#include "game/actions.h"
#include "support/edits.h"
#include "support/reference.h"

#include <signal.h>
#include <sys/resource.h>

enum { RELOAD_TICKS = 30 };

static const Cell FIRST = {40, 40}, SECOND = {90, 70};

static bool is_asking(const Harness *harness)
{
    return game_shows_screen(harness->game, SCREEN_SAVE_DIALOG);
}

static void save_on_full_disk(Harness *harness)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, limit.rlim_max});
    harness_press(harness, 's', KMOD_LCTRL);
    setrlimit(RLIMIT_FSIZE, &limit);
}

static Harness *open_and_edit(const char *options)
{
    Harness *harness = edits_open_hills("hills.png", options);
    edits_raise(harness, FIRST);
    harness_wait(harness, 2);
    return harness;
}

static void close_window(Harness *harness)
{
    app_handle_input(harness->app,
                     &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}});
    harness_wait(harness, 2);
}

/* With only the programs that are in the working folder, so zenity is the test's own, or missing. */
static void save_elsewhere(Harness *harness)
{
    const Outcome path = run("printf %%s \"$PATH\""), here = run("printf %%s \"$PWD\"");
    setenv("PATH", here.out, 1);
    harness_choose(harness, &saving_actions[SAVING_SAVE_AS]);
    setenv("PATH", path.out, 1);
    for (const Uint64 start = SDL_GetTicks64(); is_asking(harness); SDL_Delay(1)) {
        expect(SDL_GetTicks64() - start < 60000, "the map was never saved");
        harness_wait(harness, 1);
    }
}

TEST(a_full_disk_on_the_way_out_is_explained_and_another_place_is_offered)
{
    for (int has_dialog = 0; has_dialog < 2; has_dialog++) {
        Harness *harness = open_and_edit("");
        if (has_dialog)
            assert_int_equal(
                run("printf '#!/bin/sh\\necho roomy/mine.png' >zenity; chmod +x zenity; mkdir roomy").status,
                0);
        close_window(harness);
        assert_null(harness_control(harness, command_for(&saving_actions[SAVING_SAVE_AS])));
        save_on_full_disk(harness);
        harness_wait(harness, 60 * TICKS_PER_SECOND);
        assert_true(harness_shows(harness, "hills-edited.png: cannot write: File too large"));
        assert_false(harness->app->finished);

        save_elsewhere(harness);
        harness_wait(harness, 2 * TICKS_PER_SECOND);
        assert_true(harness->app->finished);
        harness_close(harness);
        assert_true(edits_file_has(has_dialog ? "roomy/mine.png" : "isoterra/hills-edited.png", FIRST));
    }
}

TEST(any_failed_save_asks_and_no_answer_loses_the_edits)
{
    Harness *harness = open_and_edit("");
    for (int i = 0; i < 2; i++) {
        save_on_full_disk(harness);
        assert_true(harness_shows(harness, "The map could not be saved"));
        assert_null(harness_control(harness, command_for(&saving_actions[SAVING_DISCARD])));
        harness_press(harness, i ? 'd' : SDLK_ESCAPE, 0);
        harness_wait(harness, 2);
        assert_true(!is_asking(harness) && undo_has_unsaved(harness->game->history));
    }
    close_window(harness);
    assert_true(harness_shows(harness, "Save your edits first?"));
    harness_choose(harness, &window_actions[WINDOW_BACK]);

    save_on_full_disk(harness);
    harness_choose(harness, &saving_actions[SAVING_AGREE]);
    harness_wait(harness, 2);
    assert_true(!is_asking(harness) && edits_file_has("hills-edited.png", FIRST));
    harness_close(harness);
}

static void change_on_disk(Harness *harness, const char *path)
{
    land_save(path, land_of(HILLS_SIDE, HILLS_SIDE, shape_ramp));
    harness_wait(harness, RELOAD_TICKS);
}

TEST(a_file_that_another_program_changed_is_given_as_the_reason)
{
    Harness *harness = open_and_edit("");
    change_on_disk(harness, "hills.png");
    assert_true(harness_shows(harness, "Another program has changed hills.png"));
    assert_true(harness_shows(harness, "Load the new one") && harness_shows(harness, "Save elsewhere"));
    harness_press(harness, SDLK_RETURN, 0);

    edits_raise(harness, SECOND);
    change_on_disk(harness, "hills-edited.png");
    harness_press(harness, SDLK_RETURN, 0);
    assert_contains(harness->game->notice.text, "hills-edited-2.png, since another program has changed");
    harness_close(harness);
}

TEST(the_dialogs_look_as_approved_on_a_phone)
{
    Harness *harness = open_and_edit("--size 390x844 --still");
    change_on_disk(harness, "hills.png");
    check_reference("file-changed", harness_picture(harness));
    edits_crash(harness);
    /* With no date, which would change the picture. */
    assert_int_equal(run("sed -i '/{\"version/s/{\"version.*//' isoterra/*" JOURNAL_EXTENSION).status, 0);
    harness = harness_open("blank --size 390x844 --still");
    check_reference("recovery-dialog", harness_picture(harness));
    harness_close(harness);
    assert_references_matched();
}

/* Returns the name of the copy that the map led to, or "" if none was offered. */
static const char *follow_offer(const char *arguments, char name[PATH_SIZE])
{
    Harness *harness = harness_open(arguments);
    *name = '\0';
    if (harness_control(harness, command_for(&map_actions[MAP_OPEN_COPY]))) {
        const Notice notice = harness->game->notice;
        harness_choose(harness, &map_actions[MAP_OPEN_COPY]);
        harness_wait(harness, 2);
        snprintf(name, PATH_SIZE, "%s", harness_map_name(harness));
        assert_contains(notice.text, name);
    }
    harness_close(harness);
    return name;
}

static void edit_and_save(const char *arguments)
{
    Harness *harness = harness_open(arguments);
    edits_raise(harness, FIRST);
    harness_press(harness, 's', KMOD_LCTRL);
    harness_close(harness);
}

TEST(a_map_leads_to_its_latest_edited_copy)
{
    char name[PATH_SIZE];
    harness_close(edits_open_hills("hills.png", ""));
    assert_string_equal(follow_offer("hills.png", name), "");
    edit_and_save("hills.png");
    assert_string_equal(follow_offer("hills.png", name), "hills-edited.png");
    assert_string_equal(follow_offer("hills-edited.png", name), "");
    edit_and_save("hills-edited.png");
    assert_string_equal(follow_offer("hills.png", name), "hills-edited-2.png");
    assert_int_equal(remove("hills-edited-2.png"), 0);
    assert_string_equal(follow_offer("hills.png", name), "hills-edited.png");

    land_save("hills.tif", land_of(HILLS_SIDE, HILLS_SIDE, shape_hills));
    assert_string_equal(follow_offer("hills.tif", name), "");
    edit_and_save("valley");
    assert_string_equal(follow_offer("valley", name), "valley-edited.png");
}

TEST(a_copy_under_any_name_is_found_and_is_not_cropped_again)
{
    Harness *harness = open_and_edit("--crop 8,8,100x100 --invert");
    assert_int_equal(
        run("printf '#!/bin/sh\\necho roomy/mine.png' >zenity; chmod +x zenity; mkdir roomy").status, 0);
    save_on_full_disk(harness);
    save_elsewhere(harness);
    const float height = heightmap_at(&harness->game->terrain->map, FIRST.x, FIRST.y);
    harness_close(harness);

    harness = harness_open("hills.png --crop 8,8,100x100 --invert");
    harness_choose(harness, &map_actions[MAP_OPEN_COPY]);
    harness_wait(harness, 2);
    assert_string_equal(harness_map_name(harness), "mine.png");
    assert_near(heightmap_at(&harness->game->terrain->map, FIRST.x, FIRST.y), height, 0.5);
    harness_close(harness);
}

TEST(copies_from_before_there_were_links_are_found_by_name)
{
    char name[PATH_SIZE];
    harness_close(edits_open_hills("hills.png", ""));
    assert_int_equal(run("for n in edited edited-9 edited-10 edited-10-unreal far-edited-11; do "
                         "cp hills.png hills-$n.png; done")
                         .status,
                     0);
    assert_string_equal(follow_offer("hills.png", name), "hills-edited-10.png");
}

RUN_TESTS(T(a_full_disk_on_the_way_out_is_explained_and_another_place_is_offered),
          T(any_failed_save_asks_and_no_answer_loses_the_edits),
          T(a_file_that_another_program_changed_is_given_as_the_reason),
          T(the_dialogs_look_as_approved_on_a_phone), T(a_map_leads_to_its_latest_edited_copy),
          T(a_copy_under_any_name_is_found_and_is_not_cropped_again),
          T(copies_from_before_there_were_links_are_found_by_name))
