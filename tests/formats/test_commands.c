/* `info` and `convert`, through the real binary. */
#include "fixtures.h"

#include <cJSON.h>

static cJSON *info(const char *arguments)
{
    const Outcome outcome = run("isoterra info --json %s", arguments);
    expect(outcome.status == 0 && !outcome.err[0], "info %s: %s", arguments, outcome.err);
    cJSON *json = cJSON_ParseWithOpts(outcome.out, NULL, true);
    expect(json, "not JSON: %s", outcome.out);
    return json;
}

static double number(const cJSON *json, const char *key)
{
    return cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(json, key));
}

static void expect_info(const char *arguments, const char *key, double wanted)
{
    cJSON *json = info(arguments);
    expect(number(json, key) == wanted, "info %s: %s is %g, not %g", arguments, key, number(json, key),
           wanted);
    cJSON_Delete(json);
}

static void write_coast(void)
{
    write_fixture("coast.asc", (Fixture){3, 2, .values = (double[]){-100, 0, 200, 50, -9999, 25}});
}

TEST(info_gives_the_figures_for_programs_and_for_people)
{
    write_coast();
    cJSON *json = info("coast.asc");
    assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(json, "format")), "asc");
    assert_true(number(json, "width") == 3 && number(json, "height") == 2 && number(json, "missing") == 1);
    assert_true(number(json, "min") == -100 && number(json, "max") == 200 && number(json, "mean") == 35);
    assert_true(number(json, "cell_width") == 30 && cJSON_IsArray(cJSON_GetObjectItem(json, "notes")));
    cJSON_Delete(json);
    assert_contains(run("isoterra info coast.asc").out,
                    "range    -100 to 200 m\nmean     35 m\nmissing  1\n");
}

TEST(json_is_ascii_whatever_the_name_and_the_tags_hold)
{
    write_fixture("\xff\"\n.tif",
                  (Fixture){2, 2, .pattern = letter_f,
                            .metadata = "<Item sample=\"0\" role=\"unittype\">ft\xff\"</Item>"});
    expect_info("?\\\"?.tif", "width", 2);
    const Outcome outcome = run("isoterra info --json ?\\\"?.tif");
    assert_contains(outcome.out, "\"ft\"");
    assert_null(strchr(outcome.out, 0xff));
}

static double spiked_hill(int x, int y, int channel)
{
    return x == 20 && y == 9 ? 32767 : floor(low_hills(x, y, channel) * 200 / 255);
}

static double terraces(int x, int y, int channel)
{
    (void)y, (void)channel;
    return 257 * x;
}

TEST(notes_give_guesses_and_defects)
{
    write_fixture("hill.r16", (Fixture){64, 64, .pattern = spiked_hill, .type = NUMBER_U16});
    expect_info("hill.r16", "max", 32767);
    Outcome outcome = run("isoterra info --json hill.r16");
    assert_contains(outcome.out, "the worst is 32767 at 20,9");
    assert_contains(outcome.out, "--byte-order");

    write_fixture("terraces.png", (Fixture){64, 64, .pattern = terraces, .type = NUMBER_U16});
    outcome = run("isoterra info terraces.png");
    assert_contains(outcome.out, "only 64 levels");
    assert_contains(outcome.out, "east and west edges do not tile");
    assert_null(strstr(outcome.out, "north and south"));
}

TEST(each_reading_option_reaches_the_reader)
{
    write_bytes("a.raw", "\1\0\2\0\3\0\4\0", 8);
    expect_info("a.raw --raw-size 4x1", "width", 4);
    expect_info("a.raw --raw-type u16 --byte-order big", "max", 1024);
    expect_info("a.raw --raw-type u16 --invert", "max", 65534);
    expect_info("a.raw --raw-type u8 --raw-size 4x2 --no-data 0", "missing", 4);
    write_coast();
    expect_info("coast.asc --no-data none", "min", -9999);

    write_fixture("a.png", (Fixture){2, 1, .values = (double[]){1, 134, 170, 255, 1, 134, 180, 0},
                                     .channels = 4, .orientation = 6});
    expect_info("a.png", "width", 1);
    expect_info("a.png --as-stored", "width", 2);
    expect_info("a.png --encoding terrain-rgb", "max", 1);
    expect_info("a.png --encoding value --ignore-alpha", "max", 180);
}

TEST(convert_says_what_became_of_the_heights)
{
    write_coast();
    Outcome outcome = run("isoterra convert coast.asc -o out.png");
    assert_contains(outcome.out, "-100 to 200 became 0 to 65535");
    assert_contains(outcome.out, "still missing");
    EXPECT_VALUES(read_map("out.png"), 0, 21845, 65535, 32768, NAN, 27306);

    outcome = run("isoterra convert coast.asc -o out_3x2.raw --depth 8 --range -55,200 --flip-y");
    assert_contains(outcome.out, "clamped  1");
    assert_contains(outcome.out, "filled   1 missing cell from the banks");
    EXPECT_VALUES(read_map("out_3x2.raw"), 105, 80, 80, 0, 55, 255);
}

TEST(convert_writes_generated_maps)
{
    assert_int_equal(
        run("isoterra convert noise:7 --map-size 96x64 -o a.png && isoterra convert a.png -o a.r16 && "
            "isoterra convert noise:7 --map-size 96x64 -o b.r16 && cmp a.r16 b.r16")
            .status,
        0);
    expect_info("a.png", "width", 96);
}

TEST(convert_never_writes_over_its_input)
{
    static const char *const names[] = {"in.png", "./in.png", "soft.png", "hard.tif"};
    write_fixture("in.png", (Fixture){32, 32, .pattern = letter_f});
    assert_int_equal(run("ln -s in.png soft.png && ln in.png hard.tif").status, 0);
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Outcome outcome = run("isoterra convert in.png --invert -o %s", names[i]);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, "is a file that this command reads");
        expect_pattern(read_map(names[i]), 32, 32, letter_f, 0);
    }
}

TEST(bad_files_exit_with_1_and_bad_usage_with_2)
{
    static const struct {
        const char *arguments;
        int status;
        const char *message;
    } cases[] = {
        {"info absent.png --json", 1, "absent.png: cannot open"},
        {"convert coast.asc -o absent/out.png", 1, "absent/out.png: cannot write"},
        {"convert coast.asc -o out.jpg", 2, "must end in .png"},
        {"convert coast.asc -o out.tif --range 0,1", 2, "--range is for integer files"},
        {"convert coast.asc -o out.r16 --depth 8", 2, "--depth is for"},
        {"convert coast.asc -o out.png --range 5,5", 2, "the lower first"},
        {"info coast.asc --raw-type u12", 2, "expected u8, i8, u16"},
        {"info coast.asc --no-data low", 2, "a number, or none"},
    };
    write_coast();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = run("isoterra %s", cases[i].arguments);
        assert_contains(outcome.err, cases[i].message);
        assert_int_equal(outcome.status, cases[i].status);
        assert_string_equal(outcome.out, "");
    }
}

TEST(an_option_that_the_map_has_no_use_for_is_refused)
{
    static const char *const cases[][2] = {
        {"convert gray.png --map-size 65x65 -o out.r16", "--map-size"},
        {"info gray.png --style alps", "--style"},
        {"info N10E010.hgt --byte-order big", "--byte-order does not apply to this hgt file"},
        {"info N10E010.hgt --ignore-alpha", "--ignore-alpha"},
        {"info gray.png --raw-size 8x8", "--raw-size"},
        {"info gray.png --encoding terrarium", "--encoding"},
        {"info noise:1 --no-data 0", "--no-data is for maps in files"},
    };
    write_fixture("gray.png", (Fixture){8, 8, .pattern = low_hills});
    write_fixture("N10E010.hgt", (Fixture){8, 8, .pattern = plane, .type = NUMBER_I16, .big_endian = true});
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = run("isoterra %s", cases[i][0]);
        assert_contains(outcome.err, cases[i][1]);
        assert_int_equal(outcome.status, 2);
    }
}

TEST(convert_writes_the_heights_of_a_colour_picture)
{
    write_fixture("rgb.png", (Fixture){2, 1, .values = (double[]){200, 10, 20, 30, 40, 90}, .channels = 3});
    write_fixture("rgba.png",
                  (Fixture){2, 1, .values = (double[]){200, 10, 20, 128, 30, 40, 90, 255}, .channels = 4});
    write_fixture("deep.tif", (Fixture){2, 1, .values = (double[]){200, 10, 20, 30, 40, 90}, .channels = 3,
                                        .type = NUMBER_U16});
    static const char *const sources[] = {"rgb.png", "rgba.png --layer heights", "deep.tif"};
    static const char *const outputs[] = {"heights.png", "heights.tif", "heights.exr"};
    for (int i = 0; i < COUNT_OF(sources) * COUNT_OF(outputs); i++) {
        const char *output = outputs[i % COUNT_OF(outputs)];
        assert_contains(run("isoterra convert %s -o %s", sources[i / COUNT_OF(outputs)], output).out,
                        "not kept: the colours");
        const MapFile file = read_map(output);
        expect(!file.map.colours && !file.extras, "%s has more than heights", output);
        assert_true(path_has_extension(output, ".png") || file.stored_as == NUMBER_F32);
        EXPECT_VALUES(file, 200, 90);
    }
}

RUN_TESTS(T(info_gives_the_figures_for_programs_and_for_people),
          T(json_is_ascii_whatever_the_name_and_the_tags_hold), T(notes_give_guesses_and_defects),
          T(each_reading_option_reaches_the_reader), T(convert_says_what_became_of_the_heights),
          T(convert_writes_generated_maps), T(convert_never_writes_over_its_input),
          T(bad_files_exit_with_1_and_bad_usage_with_2), T(an_option_that_the_map_has_no_use_for_is_refused),
          T(convert_writes_the_heights_of_a_colour_picture))
