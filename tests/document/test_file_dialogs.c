/* Open and Save as, with a script in the place of zenity. */
#include "platform/file_dialog.h"
#include "support/edits.h"
#include "support/script.h"

/* It notes its arguments in `asked`, and answers with the text of `answer`, or cancels if there is none. */
static Harness *open_with_zenity(void)
{
    Harness *harness = edits_open_hills("hills.png", "--still");
    assert_int_equal(run("mkdir bin").status, 0);
    write_text("bin/zenity", "#!/bin/sh\necho \"$@\" > asked\ntest -f answer && cat answer\n");
    assert_int_equal(run("chmod +x bin/zenity").status, 0);
    Text path = {0};
    text_append(&path, "%s/bin:%s", getenv("XDG_DATA_HOME"), getenv("PATH"));
    setenv("PATH", path.chars, true);
    text_free(&path);
    return harness;
}

static void answer_dialog(Harness *harness, const char *keys, const char *path)
{
    assert_int_equal(run("rm -f answer asked; test -z '%s' || echo \"$PWD/%s\" > answer", path, path).status,
                     0);
    script_input(harness, keys);
    const FileDialog *dialog = harness->app->service_states[SERVICE_FILE_DIALOGS];
    while (file_dialog_is_open(dialog)) {
        SDL_Delay(1);
        harness_wait(harness, 1);
    }
    harness_wait(harness, 3);
}

TEST(save_as_suggests_a_free_name_and_the_one_chosen_takes_the_next_save_too)
{
    const Cell first = {50, 50}, second = {70, 40};
    Harness *harness = open_with_zenity();
    edits_raise(harness, first);
    write_text("hills-edited.png", "taken");
    answer_dialog(harness, "Ctrl+Shift+S", "");
    assert_contains(run("cat asked").out, "/hills-edited-2.png --save --confirm-overwrite");
    PLAY(harness, {"", "map=hills.png; unsaved=yes"});

    write_text("chosen.tif", "the dialog has asked about this one");
    answer_dialog(harness, "@save-as", "chosen.tif");
    PLAY(harness, {"", "map=chosen.tif; unsaved=no"});
    assert_string_equal(SDL_GetWindowTitle(harness->app->context.window), "chosen.tif - isoterra");
    edits_raise(harness, second);
    PLAY(harness, {"Ctrl+S", "unsaved=no; says=Saved as */chosen.tif"});
    assert_true(edits_file_has("chosen.tif", first) && edits_file_has("chosen.tif", second));
    harness_close(harness);
}

TEST(a_name_with_no_extension_gains_one_and_replaces_nothing)
{
    Harness *harness = open_with_zenity();
    edits_raise(harness, (Cell){50, 50});
    write_text("mine.png", "the dialog never saw this name");
    answer_dialog(harness, "Ctrl+Shift+S", "mine");
    PLAY(harness, {"", "map=mine-2.png"});
    assert_contains(run("cat mine.png").out, "never saw");
    harness_close(harness);
}

TEST(open_starts_in_the_folder_of_the_last_file_and_opens_what_is_chosen)
{
    Harness *harness = open_with_zenity();
    assert_int_equal(run("mkdir far && cp hills.png far/away.png").status, 0);
    answer_dialog(harness, "Ctrl+O", "far/away.png");
    assert_string_equal(harness_map_name(harness), "away.png");
    script_input(harness, "drop:valley");
    answer_dialog(harness, "F3 @open", "");
    assert_contains(run("cat asked").out, "/far/\n");
    PLAY(harness, {"", "map=valley; screens="});
    harness_close(harness);
}

RUN_TESTS(T(save_as_suggests_a_free_name_and_the_one_chosen_takes_the_next_save_too),
          T(a_name_with_no_extension_gains_one_and_replaces_nothing),
          T(open_starts_in_the_folder_of_the_last_file_and_opens_what_is_chosen))
