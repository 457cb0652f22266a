#include "desktop.h"
#include "support/lands.h"

#include <signal.h>

#define SIZE "--size 640x400 --still"

static bool is_gray(const Picture *picture)
{
    return picture_gray_share(picture) == 1;
}

static void assert_quiet_exit(Desktop *desktop, int signal)
{
    const int status = desktop_stop(desktop, signal);
    const Outcome log = run("cat game.log");
    assert_string_equal(log.out, "");
    assert_int_equal(status, 0);
}

static void wait_to_match(const Desktop *desktop, Picture wanted)
{
    desktop_wait_to_match(desktop, &wanted);
    picture_free(&wanted);
}

TEST(an_arrow_scrolls_and_g_turns_the_picture_gray)
{
    Desktop desktop =
        desktop_start("islands --origin 40,40 --no-hud --separate-passes --record play.txt " SIZE);
    wait_to_match(&desktop, render("islands --origin 40,40 " SIZE));
    desktop_do("keydown Right sleep 0.7 keyup Right key g");
    Picture gray = desktop_wait_for(&desktop, is_gray, "a gray picture");
    picture_free(&gray);
    gray = desktop_wait_for_rest(&desktop);
    desktop_do("key Escape");
    assert_quiet_exit(&desktop, 0);

    /* The recording says how far it went: right is +1, -1. */
    const Outcome replayed = run("isoterra replay play.txt | sed 's/.*\\[//'");
    char *rest;
    const long x = strtol(replayed.out, &rest, 10), y = strtol(rest + 1, NULL, 10);
    assert_true(x > 40 && (x + y) % 320 == 80);
    assert_in_range(
        compare_and_free(gray, render("islands --origin %ld,%ld --effect grayscale " SIZE, x, y), 0).largest,
        0, 1);
}

TEST(a_resized_window_is_filled_with_and_without_an_effect)
{
    Desktop desktop = desktop_start("alps --no-hud --separate-passes " SIZE);
    desktop_do("windowsize $WINDOW 801 333 key g");
    wait_to_match(&desktop, render("alps --still --size 801x333 --effect grayscale"));
    desktop_do("key g");
    wait_to_match(&desktop, render("alps --still --size 801x333"));
    assert_quiet_exit(&desktop, SIGTERM);
}

TEST(a_dropped_map_opens_and_follows_its_file)
{
    land_save("my hills.png", land_of(64, 64, shape_hills));
    Desktop desktop = desktop_start("--fit --no-hud " SIZE);
    char uri[PATH_SIZE];
    snprintf(uri, sizeof uri, "file://%s/my%%20hills.png\r\n", getenv("XDG_DATA_HOME"));
    desktop_drop(&desktop, uri);
    desktop_wait_for_title(&desktop, "my hills.png");
    wait_to_match(&desktop, render("'my hills.png' --fit " SIZE));
    land_save("my hills.png", land_of(90, 40, shape_ramp));
    wait_to_match(&desktop, render("'my hills.png' --fit " SIZE));
    assert_quiet_exit(&desktop, SIGTERM);
}

TEST(five_maps_dropped_together_are_paged_through)
{
    Text uris = {0};
    char names[5][8];
    for (int i = 0; i < COUNT_OF(names); i++) {
        snprintf(names[i], sizeof names[i], "%d.tif", 9 - i);
        land_save(names[i], land_of(20 + i, 20, shape_hills));
        text_append(&uris, "file://%s/%s\r\n", getenv("XDG_DATA_HOME"), names[i]);
    }
    Desktop desktop = desktop_start(SIZE);
    desktop_drop(&desktop, uris.chars);
    text_free(&uris);
    for (int i = 0; i < COUNT_OF(names); i++) {
        desktop_wait_for_title(&desktop, names[i]);
        desktop_do("key Next");
    }
    assert_quiet_exit(&desktop, SIGTERM);
}

static void write_effect(const char *third_line)
{
    char source[256];
    snprintf(source, sizeof source,
             "/*{\"INPUTS\": [{\"NAME\": \"inputImage\", \"TYPE\": \"image\"}]}*/\nvoid main() {\n%s\n}\n",
             third_line);
    write_text("mine.fs", source);
}

static bool shows_an_error(const Picture *picture)
{
    for (int y = 0; y < picture->height / 3; y++) {
        const Rgba banner = picture_at(picture, picture->width / 2, y);
        if (banner.r > 120 && banner.g < 60)
            return true;
    }
    return false;
}

TEST(a_broken_effect_keeps_the_old_one_running_until_it_is_mended)
{
    write_effect("gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0);");
    Desktop desktop = desktop_start("alps --no-hud --effect mine.fs " SIZE);
    for (int attempt = 0; attempt < 2; attempt++) {
        write_effect("gl_FragColor = nonsense;");
        Picture picture = desktop_wait_for(&desktop, shows_an_error, "the error");
        assert_int_equal(picture_at(&picture, 320, 300).g, 255);
        picture_free(&picture);
        write_effect(attempt ? "gl_FragColor = IMG_THIS_PIXEL(inputImage).bgra;"
                             : "gl_FragColor = vec4(0.0, 1.0, 1.0, 1.0);");
        wait_to_match(&desktop, render("alps --effect mine.fs " SIZE));
    }
    assert_quiet_exit(&desktop, SIGTERM);
}

TEST(the_window_draws_a_plain_effect_as_render_does)
{
    write_effect("gl_FragColor = vec4(IMG_THIS_PIXEL(inputImage).rgb * isf_FragNormCoord.x, 1.0);");
    Desktop desktop = desktop_start("alps --no-hud --effect mine.fs " SIZE);
    wait_to_match(&desktop, render("alps --effect mine.fs " SIZE));
    assert_quiet_exit(&desktop, SIGTERM);
}

TEST(a_round_is_won_with_real_keys_and_its_score_is_kept)
{
    Desktop desktop = desktop_start("valley --round 3 --record play.txt " SIZE);
    desktop_do("key Return $(isoterra solve valley --round 3 | sed -n 's/.* hop-//p' | sed 's/^l/L/; "
               "s/^r/R/; s/^u/U/; s/^d/D/')");
    assert_int_equal(run("timeout 30 sh -c 'until test -f isoterra/scores.json; do sleep 0.1; done'").status,
                     0);
    assert_quiet_exit(&desktop, SIGTERM);
    const Outcome outcome = run("isoterra replay play.txt; tr -d ' \t' < isoterra/scores.json");
    assert_contains(outcome.out, "\"won\":true");
    assert_contains(outcome.out, "\"score\":1000,\n\"stars\":3");
}

static void expect_edits_saved_on(int signal)
{
    remove("plain-recovered.png");
    land_save("plain.png", land_of(64, 64, shape_flat));
    Desktop desktop = desktop_start("plain.png " SIZE);
    desktop_do("key s mousemove --window $WINDOW 320 200 sleep 0.3 mousedown 1 sleep 0.3 mouseup 1");
    Picture rest = desktop_wait_for_rest(&desktop);
    picture_free(&rest);
    assert_int_equal(desktop_stop(&desktop, signal), 0);
    const Outcome log = run("cat game.log");
    assert_contains(log.out, "plain-recovered.png");
    Heightmap recovered = land_read("plain-recovered.png");
    const Statistics statistics = statistics_of(&recovered);
    assert_true(statistics.min == 100 && statistics.max > 100);
    heightmap_free(&recovered);
}

TEST(sigterm_and_sighup_save_edits_to_a_recovery_file)
{
    expect_edits_saved_on(SIGTERM);
    expect_edits_saved_on(SIGHUP);
}

/* sdl2-compat asks for X11 alone when it sees GLEW, just as SDL_VIDEODRIVER does here. Weston runs on an X
 * server that the game is not told of, since SDL 2.26 crashes under a compositor that has no keyboard. */
TEST(a_window_opens_on_wayland_with_no_x_server)
{
    land_save("wayland.png", land_of(64, 64, shape_hills));
    /* SDL 2.26 never frees its Wayland display modes or its window frame. Elsewhere its leaks would be ours.
     */
    write_text("leaks.txt",
               "leak:libdbus-1.so\nleak:libSDL2-2.0.so\nleak:libdecor-0.so\nleak:libwayland-client.so\n");
    write_text("session.sh",
               "export LSAN_OPTIONS=$LSAN_OPTIONS:suppressions=$PWD/leaks.txt\n"
               "mkdir -m 700 runtime; export XDG_RUNTIME_DIR=$PWD/runtime\n"
               "timeout 120 weston --backend=x11-backend.so --use-pixman --socket=socket >weston.log 2>&1 &\n"
               "weston=$!; unset DISPLAY\n"
               "while [ ! -S runtime/socket ] && kill -0 $weston; do sleep 0.1; done\n"
               "WAYLAND_DISPLAY=socket SDL_VIDEODRIVER=x11 timeout 120 isoterra wayland.png " SIZE
               " & game=$!\n"
               "while ! grep -qs wayland.png isoterra/recent.json && kill -0 $game; do sleep 0.1; done\n"
               "kill $game; wait $game; status=$?; kill $weston; wait; exit $status\n");
    const Outcome outcome = run("\"$SOURCE/scripts/on-display\" sh session.sh");
    expect(outcome.status == 0, "status %d: %s", outcome.status, outcome.err);
}

TEST(of_several_maps_the_first_that_opens_is_shown_and_the_others_are_reported)
{
    write_text("bad.png", "not a picture\n");
    land_save("good.png", land_of(64, 64, shape_hills));
    Desktop desktop = desktop_start("bad.png good.png " SIZE);
    desktop_wait_for_title(&desktop, "good.png");
    assert_int_equal(desktop_stop(&desktop, SIGTERM), 0);
    assert_contains(run("cat game.log").out, "bad.png: ");
}

RUN_TESTS(T(a_window_opens_on_wayland_with_no_x_server),
          DESKTOP_T(five_maps_dropped_together_are_paged_through),
          DESKTOP_T(an_arrow_scrolls_and_g_turns_the_picture_gray),
          DESKTOP_T(a_resized_window_is_filled_with_and_without_an_effect),
          DESKTOP_T(a_dropped_map_opens_and_follows_its_file),
          DESKTOP_T(a_broken_effect_keeps_the_old_one_running_until_it_is_mended),
          DESKTOP_T(the_window_draws_a_plain_effect_as_render_does),
          DESKTOP_T(a_round_is_won_with_real_keys_and_its_score_is_kept),
          DESKTOP_T(sigterm_and_sighup_save_edits_to_a_recovery_file),
          DESKTOP_T(of_several_maps_the_first_that_opens_is_shown_and_the_others_are_reported))
