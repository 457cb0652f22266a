#include "game/recording.h"
#include "headwaters/headwaters.h"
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
            run("isoterra replay \"$SOURCE/tests/game/recordings/%s.txt\"", noise_style_name(style));
        assert_contains(outcome.out, "\"stars\":3,\"score\":1000");
    }
}

#define VERSION_1 "\"$SOURCE\"/tests/game/version-1"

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
    assert_refused("isoterra-recording 4\n", "needs a newer isoterra");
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

static void write_level(const char *folder)
{
    assert_int_equal(run("mkdir -p %s && cp \"$SOURCE\"/tests/headwaters/pairs/01-notch.txt %s/mine.txt && "
                         "cp \"$SOURCE\"/tests/headwaters/pairs/01-notch.png %s/mine.png",
                         folder, folder, folder)
                         .status,
                     0);
}

TEST(a_recording_of_a_level_file_moves_with_it)
{
    write_level("pack/levels");
    const Outcome solved =
        run("mkdir pack/runs && isoterra solve --level pack/levels/mine.txt > pack/runs/win.txt && "
            "isoterra replay pack/runs/win.txt");
    assert_contains(solved.out, "\"won\":true");

    /* A copy is played on its own level, even if the first has been changed since. */
    assert_string_equal(run("cp -r pack copy && sed -i 's/garden 8 8/garden 8 7/' pack/levels/mine.txt && "
                            "isoterra replay copy/runs/win.txt")
                            .out,
                        solved.out);
    assert_string_equal(run("rm -r pack && isoterra replay copy/runs/win.txt").out, solved.out);
    assert_string_equal(run("mkdir flat && mv copy/*/* flat && cd flat && isoterra replay win.txt").out,
                        solved.out);
    assert_string_equal(run("sed -i '/--level/s|=.*\"|=C:\\\\\\\\levels\\\\\\\\mine.txt\"|' flat/win.txt && "
                            "grep -q 'C:' flat/win.txt && "
                            "isoterra replay flat/win.txt")
                            .out,
                        solved.out);
    assert_string_equal(
        run("sed -i -e '1s/3/2/' -e /level-hash/d flat/win.txt && isoterra replay flat/win.txt").out,
        solved.out);
    assert_contains(run("rm flat/mine.txt && isoterra replay flat/win.txt").err, "mine.txt: cannot open");
}

TEST(a_recording_made_in_the_window_refuses_a_changed_level_but_not_new_words)
{
    write_level("own");
    Harness *harness = harness_open("--level own/mine.txt --record own/play.txt --size 320x180");
    harness_press(harness, 'd', 0);
    harness_close(harness);
    assert_int_equal(
        run("sed -i 's/^title .*/title Renamed/' own/mine.txt && isoterra replay own/play.txt").status, 0);

    static const char *const changes[] = {"sed -i 's/spring 2 2/spring 2 3/' own/mine.txt",
                                          "echo 'dig 4 7' >> own/mine.txt",
                                          "cp \"$SOURCE\"/tests/headwaters/pairs/03-fork.png own/mine.png"};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        write_level("own");
        const Outcome outcome = run("%s && isoterra replay own/play.txt", changes[i]);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, "mine.txt has changed since this was recorded");
    }
}

TEST(a_recording_refuses_a_built_in_level_that_has_changed_or_moved)
{
    Harness *harness = harness_open("--record levels.txt --size 320x180");
    const BuiltInLevel *levels = headwaters_of(harness->game)->levels;
    char name[LEVEL_NAME_SIZE];
    snprintf(name, sizeof name, "%s", levels[LAST_LEVEL].name);
    app_send(harness->app, command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], LAST_LEVEL + 1));
    app_send(harness->app, command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], FIRST_LEVEL + 1));
    harness_close(harness);
    assert_int_equal(run("isoterra solve --level %s > solved.txt && isoterra replay solved.txt && isoterra "
                         "replay levels.txt",
                         name)
                         .status,
                     0);

    /* What another release would have written: another hash, an earlier place, and one past the end. */
    static const char *const changes[] = {"s/[0-9a-f]*$/1/", "s/ [0-9]* / 25 /", "s/ [0-9]* / 999 /"};
    for (int i = 0; i < 2 * COUNT_OF(changes); i++) {
        const Outcome outcome = run("sed '/^level .* %s /%s' %s > other.txt && isoterra replay other.txt",
                                    name, changes[i / 2], i % 2 ? "solved.txt" : "levels.txt");
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, name);
        assert_contains(outcome.err, "has changed or moved since this was recorded");
    }
}

TEST(a_new_recording_has_the_erosion_of_its_own_release)
{
    const Outcome outcome =
        run("isoterra solve noise:3 --map-size 64x64 --erode 0.5 | tee new.txt && isoterra replay new.txt");
    assert_contains(outcome.out, "isoterra-recording 3\n");
    assert_contains(outcome.out, "\"won\":true");
    assert_contains(run("sed '1s/3/2/' new.txt > old.txt && isoterra replay old.txt").err, "has changed");
    assert_contains(
        run("isoterra solve noise:3 --map-size 64x64 --erode 0.5 --method 1 | sed -e '1s/3/2/' -e /method/d "
            "> old.txt && isoterra replay old.txt")
            .out,
        "\"won\":true");
}

static float shape_hills_with_a_hole(int x, int y)
{
    return abs(x - 30) + abs(y - 20) < 9 ? NAN : shape_hills(x, y);
}

/* Returns a hash of all that the commands left. */
static uint64_t played_on(World *world)
{
    char text[] =
        "isoterra-recording 3\nmap \"any\"\n0 sculpt\n0 sculpting-tool 4 0\n0 point 20 20\n0 paint\n"
        "5 paint release\n5 reshape 0 0 0.5\n6 home\n7 raise-sea\n9 raise-sea release\n9 free-play\n30 end\n";
    Recording recording;
    Error error;
    assert_ok(recording_parse(&recording, text, &error));
    recording_play(&recording, &world->game);
    const Headwaters *state = headwaters_of(&world->game);
    assert_int_equal(world->game.mode, MODE_HEADWATERS);
    const uint64_t hash = heightmap_hash(&world->map) + level_hash(&state->play.level);
    recording_free(&recording);
    world_destroy(world);
    return hash;
}

TEST(no_rule_goes_by_the_figures_of_the_picture)
{
    World *redrawn = world_create(land_of(100, 90, shape_hills_with_a_hole));
    Survey *survey = &redrawn->terrain.survey;
    survey->sea = 120;
    for (int lag = 0; lag < SURVEY_LAGS; lag++)
        survey->land.rises[lag] = survey->bare.rises[lag] = 500;
    assert_true(played_on(redrawn) == played_on(world_create(land_of(100, 90, shape_hills_with_a_hole))));
}

RUN_TESTS(T(a_recording_refuses_a_built_in_level_that_has_changed_or_moved),
          T(a_recording_of_a_level_file_moves_with_it),
          T(a_recording_made_in_the_window_refuses_a_changed_level_but_not_new_words),
          T(a_new_recording_has_the_erosion_of_its_own_release),
          T(no_rule_goes_by_the_figures_of_the_picture), T(solve_then_replay_wins_from_any_folder),
          T(a_changed_map_is_refused), T(recordings_of_version_1_still_win),
          T(play_in_the_window_replays_to_the_same_picture), T(a_recording_ends_at_a_map_swap),
          T(sculpting_in_a_recording_of_version_1_gives_the_ground_and_the_round_that_it_gave),
          T(a_bad_recording_names_its_line_and_writes_nothing),
          T(recordings_of_version_1_in_degrees_and_below_0_end_as_they_did))
