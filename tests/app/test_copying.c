/* A view that is copied as a command or a link, or recorded, keeps every option that made it. */
#include "app/view_command.h"
#include "beacons/beacons.h"
#include "support/script.h"

/* In the order and the spelling in which they are copied. */
static const char *const VIEWS[][2] = {
    {"--origin 3,4", "&origin=3,4"},
    {"--look classic --zoom 2 --origin 3,4", "&look=classic&zoom=2&origin=3,4"},
    {"--grid 20 --zoom 0.5 --origin 3,4 --turn 3", "&grid=20&zoom=0.5&origin=3,4&turn=3"},
    {"--fit --palette slope --contours --no-rivers", "&fit&palette=slope&contours&no-rivers"},
    {"--fit --rivers --hour 6.25 --sea 1234.5 --relief 0.5", "&fit&rivers&hour=6.25&sea=1234.5&relief=0.5"},
    {"--fit --effect sepia --effect blur:radius=2", "&fit&effect=sepia&effect=blur:radius%3D2"},
};

static void assert_copied(Harness *harness, const char *address, const char *wanted)
{
    Text copied = {0};
    Error error;
    assert_ok(view_command_append(&copied, harness->app->session, (Size){300, 200}, address, &error));
    assert_contains(copied.chars, wanted);
    text_free(&copied);
}

TEST(a_command_and_a_link_give_back_the_options_of_the_view)
{
    for (int i = 0; i < COUNT_OF(VIEWS); i++) {
        char arguments[128], wanted[160];
        snprintf(arguments, sizeof arguments, "valley %s", VIEWS[i][0]);
        Harness *harness = harness_open_afresh(arguments);
        snprintf(wanted, sizeof wanted, "isoterra render valley --size 300x200 %s -o view.png", VIEWS[i][0]);
        assert_copied(harness, NULL, wanted);
        snprintf(wanted, sizeof wanted, "https://host/?map=valley%s", VIEWS[i][1]);
        assert_copied(harness, "https://host/", wanted);
        harness_close(harness);
    }
}

TEST(a_command_has_the_moment_the_drape_and_only_the_options_that_its_map_takes)
{
    land_save("over.png", land_of(8, 8, shape_hills));
    Harness *harness = harness_open_afresh("noise:1 --style alps --map-size 64x64 --drape over.png --still");
    assert_copied(harness, NULL, "noise:1 --style alps --map-size 64x64 --size");
    assert_copied(harness, NULL, "/over.png --still -o");
    script_input(harness, "drop:valley");
    assert_copied(harness, NULL, "render valley --size");
    harness_close(harness);

    harness = harness_open_afresh("valley --fit --time 2.5 --effect cloth");
    assert_copied(harness, NULL, "--effect cloth --time 2.5 -o");
    harness_close(harness);
}

TEST(what_cannot_be_copied_says_so)
{
    land_save("mine.png", land_of(64, 64, shape_hills));
    Harness *harness = harness_open_page("mine.png", (PageVisit){.address = "https://host/"});
    PLAY(harness, {"Ctrl+C", "says=A link cannot carry your own files*"},
         {"Ctrl+J Ctrl+C", "mode=headwaters; says=Only a level or a puzzle can be copied"},
         {"Esc J E Ctrl+C",
          "board=?*; pieces=*; spade=0; hint; board-turn=1; says=Copied: *&level=?*&turn=1"});
    harness_close(harness);
}

TEST(a_replay_ends_where_the_window_did_and_reports_an_unfinished_round_as_lost)
{
    Harness *harness = harness_open_afresh("valley --round 4 --turn 1 --origin 9,20 --record play.txt");
    script_input(harness, "Down Enter Up Esc Enter wait:30");
    const Cell origin = camera_origin(&harness->game->view.camera, &harness->game->terrain->map);
    const Game *game = harness->game;
    const RoundResult result = beacons_result(game);
    char wanted[160];
    snprintf(
        wanted, sizeof wanted,
        "{\"ticks\":33,\"origin\":[%d,%d],\"won\":false,\"spent\":%d,\"par\":%d,\"stars\":0,\"score\":0}\n",
        origin.x, origin.y, result.spent, result.par);
    assert_true(result.spent > 0 && result.par > result.spent);
    harness_close(harness);
    assert_string_equal(run("isoterra replay play.txt").out, wanted);
}

TEST(a_command_names_a_palette_file_in_full)
{
    write_text("reds.txt", "0 red\n");
    Harness *harness = harness_open_afresh("valley --fit --palette reds.txt");
    assert_copied(harness, NULL, "--palette /");
    assert_copied(harness, NULL, "/reds.txt -o");
    harness_close(harness);
}

RUN_TESTS(T(a_command_and_a_link_give_back_the_options_of_the_view),
          T(a_command_has_the_moment_the_drape_and_only_the_options_that_its_map_takes),
          T(what_cannot_be_copied_says_so),
          T(a_replay_ends_where_the_window_did_and_reports_an_unfinished_round_as_lost),
          T(a_command_names_a_palette_file_in_full))
