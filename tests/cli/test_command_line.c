#include "support/lands.h"

#include <cJSON.h>

static void assert_fails(int status, const char *command, const char *cause)
{
    const Outcome outcome = run("%s", command);
    expect(outcome.status == status, "%s: exit %d, %s", command, outcome.status, outcome.err);
    assert_contains(outcome.err, cause);
    expect(strchr(outcome.err, '\n') == outcome.err + strlen(outcome.err) - 1, "not one line: %s",
           outcome.err);
    assert_string_equal(outcome.out, "");
}

TEST(help_and_version_go_to_stdout)
{
    const Outcome version = run("isoterra --version"), help = run("isoterra render -h");
    assert_string_equal(version.out, "isoterra " ISOTERRA_VERSION "\n");
    assert_contains(help.out, "isoterra render MAP -o OUT.png");
    assert_true(version.status == 0 && help.status == 0 && !*help.err);
}

TEST(bad_usage_exits_with_2)
{
    static const char *const mistakes[][2] = {
        {"--nonsense", "--nonsense is not an option"},
        {"render alps", "usage: isoterra render MAP -o"},
        {"render -o a.png", "usage:"},
        {"render alps -o", "-o needs a value"},
        {"render alps -o a.jpg", "as PNG"},
        {"render alps -o a.png --size 0x5", "--size 0x5: expected WIDTHxHEIGHT"},
        {"render alps -o a.png --zoom nan", "--zoom"},
        {"render alps -o a.png --zoom 1,5", "--zoom"},
        {"render alps -o a.png --turn 4", "from 0 to 3"},
        {"render alps -o a.png --origin 1", "--origin"},
        {"render alps -o a.png --look flat", "diorama, classic or photo"},
        {"render alps -o a.png --palette mauve", "--palette"},
        {"render alps -o a.png --effect nonsense", "nonsense"},
        {"render noise:x -o a.png", "noise:42"},
        {"info alps --zoom 2", "not an option of info"},
        {"info noise:1 --map-size 60000x60000", "the limit is"},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        char command[128];
        snprintf(command, sizeof command, "isoterra %s", mistakes[i][0]);
        assert_fails(2, command, mistakes[i][1]);
    }
    assert_false(path_exists("a.png"));
}

TEST(a_bad_file_or_a_failed_write_is_one_line_and_exits_with_1)
{
    write_text("notes.png", "not a picture\n");
    assert_fails(1, "isoterra render absent.png -o a.png", "absent.png: cannot open");
    assert_fails(1, "isoterra absent.png", "absent.png: cannot open");
    assert_fails(1, "isoterra render notes.png -o a.png", "notes.png: ");
    assert_fails(1, "isoterra render 'two\nlines.png' -o a.png", "two lines.png");
    assert_fails(1, "mkdir empty && isoterra empty", "empty: there are no heightmaps");
    assert_fails(1, "isoterra render alps --size 64x64 -o nowhere/a.png", "nowhere/a.png: cannot write");
    assert_fails(1, "isoterra solve alps > /dev/full", "cannot write the result");
    assert_fails(1, "isoterra alps --record nowhere/play.txt", "nowhere/play.txt");
}

TEST(no_display_or_no_opengl_is_one_line)
{
    assert_fails(1, "env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR isoterra", "no display");
    assert_fails(1, "env -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR SDL_VIDEODRIVER=offscreen isoterra",
                 "no display");
    assert_fails(1,
                 "MESA_GL_VERSION_OVERRIDE=2.1 MESA_GLSL_VERSION_OVERRIDE=120 isoterra render alps -o a.png",
                 "OpenGL 3.3 is needed");
    assert_fails(1, "MESA_GL_VERSION_OVERRIDE=1.1 isoterra render alps -o a.png", "has only 1.1. Install");
}

TEST(no_command_writes_over_a_file_that_it_reads)
{
    land_save("map.png", land_of(20, 20, shape_hills));
    write_text("colours.png", "0 red\n");
    assert_int_equal(run("ln map.png hard.png && ln -s map.png soft.png && isoterra solve map.png > "
                         "round.png && cksum *.png > sums")
                         .status,
                     0);
    static const char *const commands[] = {
        "isoterra render map.png -o ./map.png",
        "isoterra render map.png -o hard.png",
        "isoterra render soft.png -o map.png",
        "isoterra render alps --drape map.png -o soft.png",
        "isoterra render alps --palette colours.png -o colours.png",
        "isoterra solve map.png -o map.png",
        "isoterra replay round.png -o map.png",
        "isoterra replay round.png -o round.png",
        "isoterra map.png --record soft.png",
        "isoterra . --record hard.png",
    };
    for (int i = 0; i < COUNT_OF(commands); i++)
        assert_fails(1, commands[i], "give another name");
    assert_int_equal(run("cksum *.png | cmp - sums").status, 0);
}

TEST(bench_reports_its_figures_as_json)
{
    const Outcome outcome =
        run("isoterra --frames 3 bench --json alps --grid 20 --size 200x100 --effect grayscale");
    cJSON *json = cJSON_Parse(outcome.out);
    const double median = cJSON_GetNumberValue(cJSON_GetObjectItem(json, "frame_ms"));
    assert_true(median > 0 && cJSON_GetNumberValue(cJSON_GetObjectItem(json, "p99_ms")) >= median);
    assert_near(cJSON_GetNumberValue(cJSON_GetObjectItem(json, "boxes")), 400, 0);
    assert_true(cJSON_IsString(cJSON_GetObjectItem(json, "renderer")));
    cJSON_Delete(json);
}

TEST(an_empty_data_home_counts_as_none)
{
    assert_int_equal(run("mkdir -p home/.local/share/isoterra").status, 0);
    write_text("home/.local/share/isoterra/headwaters.json",
               "{\"version\": 1, \"levels\": {\"notch\": {\"spent\": 1, \"stars\": 3}}}");
    assert_contains(run("HOME=$PWD/home XDG_DATA_HOME= isoterra levels | tr -s ' '").out, "notch par 1 ***");
}

RUN_TESTS(T(an_empty_data_home_counts_as_none), T(help_and_version_go_to_stdout), T(bad_usage_exits_with_2),
          T(a_bad_file_or_a_failed_write_is_one_line_and_exits_with_1),
          T(no_display_or_no_opengl_is_one_line), T(no_command_writes_over_a_file_that_it_reads),
          T(bench_reports_its_figures_as_json))
