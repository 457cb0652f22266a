/* Every figure that the commands print, for a script and for a person. */
#include "support/lands.h"
#include "support/pictures.h"

/* The command's JSON with no white space, and single quotes for double. */
static Outcome json_of(const char *arguments)
{
    return run("isoterra %s --json | tr -d ' \t\n' | tr '\"' \"'\"", arguments);
}

static void write_coast(void)
{
    write_text("coast.asc", "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ndx 30\ndy 20\nNODATA_value -9999\n"
                            "-100 0 200\n50 -9999 25\n");
}

TEST(info_gives_every_field)
{
    static const char *const reports[][2] = {
        {"info coast.asc", "'format':'asc','width':3,'height':2,'min':-100,'max':200,'mean':35,'missing':1,"},
        {"info coast.asc",
         "'colour':false,'unit':'m','cell_width':30,'cell_height':20,'cell_in_degrees':false,"},
        {"info coast.asc", "'ground':{'cell_width':30,'cell_length':20,'metres_per_unit':1,'sea':0,"},
        {"info ramp.png", "'type':'16-bit','colour':false,'ground':{'sea':"},
        {"info ramp.png", "'guessed':['sea']"},
        {"info ramp.png", "'theeastandwestedgesdonottile','thenorthandsouthedgesdonottile'"},
        {"info ramp.tif", "'type':'float'"},
        {"info ramp.tif --cell-size 4x7 --height-unit ft",
         "'unit':'ft','cell_width':4,'cell_height':7,'cell_in_degrees':false,"
         "'ground':{'cell_width':4,'cell_length':7,'metres_per_unit':0.3048,'sea':0,'guessed':[]}"},
        {"info paint.png", "'type':'8-bit','colour':true"},
        {"info N10E020.hgt", "'type':'integer'"},
        {"info N10E020.hgt", "'cell_width':0.5,'cell_height':0.5,'cell_in_degrees':true"},
        {"info blank", "'width':320,'height':320,'min':16384,'max':16384"},
        {"info blank", "'themapisflat'"},
        {"info flat.tif --no-data 100", "'everycellismissing'"},
    };
    write_coast();
    land_save("ramp.png", land_of(40, 30, shape_ramp));
    land_save("ramp.tif", land_of(40, 30, shape_ramp));
    land_save("flat.tif", land_of(4, 4, shape_flat));
    write_bytes("N10E020.hgt", "\0\1\0\2\0\3\0\4\0\5\0\6\0\7\0\1\0\2", 18);
    assert_int_equal(run("isoterra convert ramp.png --layer colour -o paint.png").status, 0);
    for (int i = 0; i < COUNT_OF(reports); i++)
        assert_contains(json_of(reports[i][0]).out, reports[i][1]);

    assert_contains(run("isoterra info coast.asc").out,
                    "size     3x2\ncell     30 x 20 map units\n"
                    "ground   cells of 30 x 20 m, and 1 m to a unit of height\nsea      at 0");
    assert_contains(run("isoterra info paint.png").out,
                    "format   png, 8-bit, colour\nsize     40x30\nground   of no known size");
    assert_contains(run("isoterra info ramp.png").out, ", a guess; --sea moves it\nrange    0 to 97\n");
    assert_contains(run("isoterra info N10E020.hgt").out, "cell     0.5 x 0.5 degrees\n");
}

TEST(convert_gives_the_size_the_mapping_and_what_it_changed)
{
    static const char *const summaries[][2] = {
        {"coast.asc -o a.tif", "wrote    3x2, f32\nheights  unchanged\nmissing  1, "},
        {"ramp.tif --range -55,200 --depth 8 -o a.png",
         "-55 to 200 became 0 to 255: height = stored * 1 + -55"},
        {"ramp.tif --range 0,510 --depth 8 -o a.png", "height = stored * 2 + 0"},
        {"ramp.tif --resize 20x15 --erode 0.2 -o a.tif", "changed  resampled, eroded\n"},
        {"coast.asc --fill-voids -o a.tif", "changed  missing cells filled\n"},
        {"ramp.tif --cell-size 10 --height-unit m --exaggeration 2.5 -o a.stl",
         "an exaggeration of 2.5 times"},
        {"ramp.tif --cell-size 10 --height-unit m --exaggeration 1 -o a.glb", "true scale"},
    };
    write_coast();
    land_save("ramp.tif", land_of(40, 30, shape_ramp));
    for (int i = 0; i < COUNT_OF(summaries); i++)
        assert_contains(run("isoterra convert %s", summaries[i][0]).out, summaries[i][1]);
    assert_contains(json_of("convert ramp.tif -o a.tif").out,
                    "{'width':40,'height':30,'notes':['wrote:40x30,f32','heights:unchanged']}");
    assert_contains(
        json_of("convert ramp.tif --cell-size 10 --height-unit m --exaggeration 2.5 --max-error 1 -o a.glb")
            .out,
        "'exaggeration':2.5");
}

TEST(convert_passes_on_the_readers_guesses)
{
    write_text("unmarked.asc", "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 30\n1 2 3 -9999\n");
    assert_contains(run("isoterra convert unmarked.asc -o a.tif").err, "-9999");
}

TEST(levels_lists_each_chapter_par_and_star)
{
    assert_int_equal(run("mkdir -p isoterra").status, 0);
    write_text("isoterra/headwaters.json",
               "{\"version\": 1, \"levels\": {\"notch\": {\"spent\": 1, \"stars\": "
               "3}, \"fork\": {\"spent\": 9, \"stars\": 1}}}");
    static const char *const rows[] = {
        "{'name':'notch','title':'Notch','chapter':'Classiclevels','par':1,'stars':3,'code':'HW1",
        "{'name':'plug','title':'Plug','chapter':'Classiclevels','par':1,'stars':0,'code':'HW1",
        "{'name':'fork','title':'Fork','chapter':'Classiclevels','par':2,'stars':1,'code':'HW1"};
    const Outcome listed = json_of("levels");
    const char *rest = listed.out;
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        assert_contains(rest, rows[i]);
        rest = strstr(rest, rows[i]);
    }
    assert_contains(run("isoterra levels | tr -s ' '").out,
                    "Classic levels\n 1 notch par 1 ***\n 2 plug par 1 ...\n 3 fork par 2 *..\n");
}

TEST(effects_gives_each_kind_of_input_in_full)
{
    const Outcome list = json_of("effects");
    assert_contains(list.out, "{'name':'day-night','key':'1','description':'Thelightofapassingday");
    assert_contains(list.out, "'type':'float','default':17.5,'min':0,'max':24}");
    assert_contains(list.out, "{'name':'mask','key':null,");
    assert_contains(list.out, "'choices':['clouds','stripes','checks','spots']");
    assert_contains(list.out, "'type':'point2D','default':[0.5,0.5],'min':[0,0],'max':[1,1]}");
    assert_contains(list.out, "{'name':'grayscale','key':'G',");
}

TEST(replay_gives_a_boards_cost_par_and_stars)
{
    const Outcome worse = run("isoterra solve --level fork | sed '/ build /p' > worse.txt && "
                              "isoterra replay worse.txt");
    assert_contains(worse.out, "\"won\":true,\"spent\":3,\"par\":2,\"stars\":2,");
    const Outcome lost = run("grep -v ' build ' worse.txt > lost.txt && isoterra replay lost.txt");
    assert_contains(lost.out, "\"won\":false,\"spent\":1,\"par\":2,\"stars\":0,");
}

TEST(a_picture_has_the_size_asked_for_or_recorded_or_else_that_of_its_look)
{
    static const struct {
        const char *command;
        Size size;
    } cases[] = {
        {"render blank --grid 4", {1280, 720}},
        {"render blank --grid 4 --look classic", {800, 600}},
        {"replay play.txt", {90, 50}},
        {"replay play.txt --size 40x70", {40, 70}},
    };
    assert_int_equal(run("isoterra solve valley | sed '/^hash/a option \"--size=90x50\"' > play.txt").status,
                     0);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(run("isoterra %s -o sized.png", cases[i].command).status, 0);
        Picture picture = picture_of("sized.png");
        assert_true(picture.width == cases[i].size.width && picture.height == cases[i].size.height);
        picture_free(&picture);
    }
}

TEST(the_seed_chooses_the_style_unless_one_is_named_and_a_file_wins_over_a_built_in_name)
{
#define NOISE "isoterra convert noise:6 --map-size 32x32"
    assert_int_equal(run(NOISE " -o own.r16 && " NOISE " --style alps -o alps.r16 && " NOISE
                               " --style valley -o valley.r16 && cmp own.r16 alps.r16 && "
                               "! cmp own.r16 valley.r16")
                         .status,
                     0);
    assert_int_equal(run(NOISE " -o a.png && mv a.png alps").status, 0);
    assert_contains(json_of("info alps").out, "'width':32,");
    assert_null(strstr(json_of("info built-in:alps").out, "'width':32,"));
    assert_int_equal(remove("alps"), 0);
}

TEST(an_option_that_the_output_has_no_use_for_is_refused)
{
    static const char *const cases[][2] = {
        {"--flip-y -o a.stl", "--flip-y"},
        {"--for unity --depth 8 -o a.raw", "--depth"},
        {"--for openttd --range 0,9 -o a.png", "--range"},
        {"--max-error 1 -o a.vox", "--max-error"},
        {"--model-size 90 -o a.png", "--model-size"},
        {"--base 2 -o a.glb", "--base"},
        {"--exaggeration 2 -o a.tif", "--exaggeration"},
        {"--relief 2 --exaggeration 2 -o a.stl", "--relief"},
        {"--palette gray -o a.stl", "--palette"},
        {"--no-rivers -o a.tif", "--no-rivers"},
        {"--sea 3 -o a.tif", "--sea"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = run("isoterra convert blank --map-size 8x8 %s", cases[i][0]);
        expect(outcome.status == 2 && strstr(outcome.err, cases[i][1]), "%s: exit %d, %s", cases[i][0],
               outcome.status, outcome.err);
    }
}

RUN_TESTS(T(info_gives_every_field), T(convert_gives_the_size_the_mapping_and_what_it_changed),
          T(convert_passes_on_the_readers_guesses), T(levels_lists_each_chapter_par_and_star),
          T(effects_gives_each_kind_of_input_in_full), T(replay_gives_a_boards_cost_par_and_stars),
          T(a_picture_has_the_size_asked_for_or_recorded_or_else_that_of_its_look),
          T(the_seed_chooses_the_style_unless_one_is_named_and_a_file_wins_over_a_built_in_name),
          T(an_option_that_the_output_has_no_use_for_is_refused))
