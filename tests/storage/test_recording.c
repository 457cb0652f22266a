#include "storage/recording_file.h"
#include "support/harness.h"

static void assert_refused(const char *text, const char *cause)
{
    write_text("bad.txt", text);
    const Outcome outcome = run("isoterra replay bad.txt");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "bad.txt: ");
    assert_contains(outcome.err, cause);
}

TEST(solve_then_replay_wins_from_any_folder)
{
    land_save("a \"map\".png", land_of(128, 128, shape_hills));
    const Outcome outcome = run("isoterra solve 'a \"map\".png' --round 7 --invert --turn 3 > round.txt && "
                                "mkdir away && cd away && isoterra replay ../round.txt -o end.png");
    assert_contains(outcome.out, "\"won\":true");
    assert_contains(outcome.out, "\"stars\":3,\"score\":1000");
    assert_true(path_exists("away/end.png"));
    const Outcome moved = run("mv a*.png round.txt away && isoterra replay away/round.txt");
    assert_string_equal(moved.out, outcome.out);
}

TEST(a_changed_map_is_refused)
{
    land_save("map.png", land_of(64, 64, shape_hills));
    assert_int_equal(run("isoterra solve map.png -o round.txt").status, 0);
    Heightmap changed = land_of(64, 64, shape_hills);
    changed.samples[9]++;
    land_save("map.png", changed);
    const Outcome outcome = run("isoterra replay round.txt");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "map.png has changed");
}

/* Players' recordings and scores rest on the rules and the built-in maps staying as they are. */
TEST(recordings_of_version_1_still_win)
{
    for (NoiseStyle style = 0; style < STYLE_COUNT; style++) {
        const Outcome outcome =
            run("isoterra replay \"$SOURCE/tests/storage/recordings/%s.txt\"", noise_style_name(style));
        assert_contains(outcome.out, "\"stars\":3,\"score\":1000");
    }
}

#define VERSION_1 "\"$SOURCE\"/tests/storage/version-1"

/* Its brushes wrap over the corner of a map that does not tile, and raise ground past a spike's ceiling. */
TEST(sculpting_in_a_recording_of_version_1_gives_the_ground_and_the_round_that_it_gave)
{
    const Outcome outcome = run("cp " VERSION_1 "/* . && isoterra replay sculpted.txt");
    assert_contains(outcome.out, "{\"ticks\":915,\"origin\":[29,38],\"won\":false,\"spent\":59,\"par\":160,");

    Recording recording;
    Error error;
    assert_ok(recording_read(&recording, "sculpted.txt", NOT_AN_INPUT, &error));
    World *world = world_create(land_read("slope.png"));
    recording_play(&recording, &world->game);
    Heightmap saved = land_read("slope-edited.png");
    for (size_t i = 0; i < heightmap_cells(&saved); i++)
        assert_near(world->map.samples[i], saved.samples[i], 0.5);
    heightmap_free(&saved);
    world_destroy(world);
    recording_free(&recording);
}

TEST(play_in_the_window_replays_to_the_same_picture)
{
    write_text("swap.fs", "/*{}*/ void main() { gl_FragColor = IMG_THIS_PIXEL(inputImage).bgra; }");
    Harness *harness =
        harness_open("canyons --record play.txt --effect swap.fs --effect sepia --hour 15 --no-hud");
    harness_button(harness, SDL_BUTTON_RIGHT, 300, 200, true);
    harness_move(harness, 340, 170);
    harness_button(harness, SDL_BUTTON_RIGHT, 340, 170, false);
    for (const char *key = "e-gps"; *key; key++) {
        harness_press(harness, *key, 0);
        harness_wait(harness, 7);
    }
    harness_button(harness, SDL_BUTTON_LEFT, 320, 200, true);
    harness_wait(harness, 25);
    harness_button(harness, SDL_BUTTON_LEFT, 320, 200, false);
    harness_press(harness, 's', 0);
    harness_wait(harness, 400);
    assert_true(harness->game->terrain->edits > 0);
    const Picture played = harness_picture(harness);
    harness_close(harness);

    const Outcome outcome =
        run("mkdir elsewhere && cd elsewhere && isoterra replay ../play.txt -o ../replayed.png");
    assert_contains(outcome.out, "{\"ticks\":460,");
    assert_in_range(compare_and_free(played, picture_of("replayed.png"), 0).largest, 0, 1);
}

TEST(a_recording_ends_at_a_map_swap)
{
    Harness *harness = harness_open("--record play.txt");
    harness_wait(harness, 20);
    harness_press(harness, SDLK_PAGEDOWN, 0);
    harness_wait(harness, 100);
    harness_press(harness, SDLK_RETURN, 0);
    harness_close(harness);
    const Outcome outcome = run("isoterra replay play.txt");
    expect(strstr(outcome.out, "{\"ticks\":2") && !strstr(outcome.out, "won"), "%s%s", outcome.out,
           outcome.err);
}

TEST(a_bad_recording_names_its_line_and_writes_nothing)
{
    assert_refused("", "is empty");
    assert_refused("hello\n", "not an isoterra recording");
    assert_refused("isoterra-recording 3\n", "needs a newer isoterra");
    assert_refused("isoterra-recording 1\nmap \"alps\"\n5 play\n", "cut off");
    assert_refused("isoterra-recording 1\nmap \"alps\"\n5 fly\n6 end\n",
                   "line 3: there is no action \"fly\"");
    assert_refused("isoterra-recording 1\nmap \"alps\"\n5 play\n4 end\n", "line 4: \"4\" is not a tick");
    assert_refused("isoterra-recording 1\nmap \"alps\"\n99999999999 end\n", "is not a tick");
    assert_refused("isoterra-recording 1\nmap \"alps\"\n1 walk 3\n2 end\n", "expected two whole numbers");
    assert_refused("isoterra-recording 1\nmap \"alps\"\noption \"--output=written\"\n1 end\n",
                   "no place in a recording");
    assert_refused("isoterra-recording 1\nmap \"alps\"\noption \"--zoom=x\"\n1 end\n", "--zoom");
    assert_false(path_exists("written"));
}

/* Both maps are now drawn in another way. The results are those that 1.0.0 printed. */
TEST(recordings_of_version_1_in_degrees_and_below_0_end_as_they_did)
{
    static const char *const endings[][2] = {
        {"degrees-round", "{\"ticks\":1029,\"origin\":[86,18],\"won\":true,\"spent\":220,\"par\":220,"},
        {"degrees-home", "{\"ticks\":90,\"origin\":[2,4]}"},
        {"below-zero-round", "{\"ticks\":957,\"origin\":[4,52],\"won\":true,\"spent\":412,\"par\":412,"},
        {"below-zero-home", "{\"ticks\":90,\"origin\":[0,0]}"},
    };
    for (int i = 0; i < COUNT_OF(endings); i++)
        assert_contains(run("isoterra replay " VERSION_1 "/%s.txt", endings[i][0]).out, endings[i][1]);
}

RUN_TESTS(T(solve_then_replay_wins_from_any_folder), T(a_changed_map_is_refused),
          T(recordings_of_version_1_still_win), T(play_in_the_window_replays_to_the_same_picture),
          T(a_recording_ends_at_a_map_swap),
          T(sculpting_in_a_recording_of_version_1_gives_the_ground_and_the_round_that_it_gave),
          T(a_bad_recording_names_its_line_and_writes_nothing),
          T(recordings_of_version_1_in_degrees_and_below_0_end_as_they_did))
