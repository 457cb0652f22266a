#include "land/palette.h"
#include "support/test.h"

static void assert_colour(const Ramp *ramp, float value, int red, int green, int blue)
{
    const vec4s colour = ramp_colour(ramp, value);
    expect(fabsf(colour.x - (float)red) + fabsf(colour.y - (float)green) + fabsf(colour.z - (float)blue) <
               0.6F,
           "%g gives %g %g %g", value, colour.x, colour.y, colour.z);
}

TEST(every_spelling_that_gdal_takes_gives_the_same_colours)
{
    static const char from_qgis[] =
        "# QGIS Generated Color Map Export File\nINTERPOLATION:INTERPOLATED\n100,0,0,0,255,low ground\n"
        "200,255,255,255,255,200\n300,255,0,0,255,> 300\nnv 0 0 255\n";
    static const char from_a_spreadsheet[] = "\"Height (m)\";\"Colour\"\r\n100;\"#000000\"\r\n200;#FFFFFF # "
                                             "snow\r\n300;#ff0000ff;peaks\r\nnv;#0000ff";
    static const char *const spellings[] = {
        "100 0 0 0\n200 255 255 255\n300 255 0 0\nnv 0 0 255\n",
        "\xef\xbb\xbf# heights\r\n300,255,0,0\r\n\r\n200,255,255,255\r\n100,0,0,0\r\nNV,0,0,255,255",
        "0%\tblack\n50%\tWhite\n100%\tRED\nnv\tblue\n",
        "1e2:0:0:0\n  200.0 : 255 : 255 : 255 # snow\n+300 255:0:0\nnv blue\n",
        from_qgis,
        "value,red,green,blue\n100,0,0,0\n200,255,255,255\n300,255,0,0\nnv,0,0,255\n",
        from_a_spreadsheet,
        "height_m,colour,class 2\n100,black\n200,white\n300,red\nnv,blue\n",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        Palette palette;
        Ramp ramp;
        Error error;
        write_text("colours.txt", spellings[i]);
        assert_ok(palette_read(&palette, "colours.txt", NOT_AN_INPUT, &error));
        ramp_init(&ramp, &palette, 100, 300);
        assert_colour(&ramp, -5, 0, 0, 0);
        assert_colour(&ramp, 140, 102, 102, 102);
        assert_colour(&ramp, 280, 255, 51, 51);
        assert_colour(&ramp, 999, 255, 0, 0);
        assert_true(palette.missing.b == 255 && palette.missing.a == 255 && palette.axis == AXIS_HEIGHT);
        ramp_free(&ramp);
        palette_free(&palette);
    }
}

TEST(two_stops_at_one_value_make_a_sharp_edge)
{
    char text[] = "-10 blue\n0 blue\n0 green\n10 green\n";
    Palette palette;
    Ramp ramp;
    Error error;
    assert_ok(palette_parse(&palette, "edge", text, &error));
    ramp_init(&ramp, &palette, 0, 1);
    assert_colour(&ramp, 0, 0, 0, 255);
    assert_colour(&ramp, 0.001F, 0, 255, 0);
    ramp_free(&ramp);
    palette_free(&palette);
}

TEST(a_mistake_names_its_file_line_and_cause)
{
    static const char *const mistakes[][2] = {
        {"0 0 0 0\n1 mauve\n", "colours.txt: line 2: \"mauve\" is not the name"},
        {"0 0 0 256\n", "line 1: \"256\" is not a number from 0 to 255"},
        {"\n\nlow 1 2 3\n", "line 3: \"low\" is not a value"},
        {"0 1 2\n", "line 1: expected a value, then red"},
        {"2,5 10 20 30\n", "write decimals with a point"},
        {"value,colour\n0,#12345\n", "line 2: expected a value, then"},
        {"0 red\nvalue colour\n", "line 2: \"value\" is not a value"},
        {"# only words\n", "has no colours"},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        Palette palette;
        Error error;
        write_text("colours.txt", mistakes[i][0]);
        assert_false(palette_read(&palette, "colours.txt", NOT_AN_INPUT, &error));
        assert_contains(error.message, mistakes[i][1]);
    }
}

TEST(help_names_every_built_in_palette)
{
    PaletteSet set;
    Error error;
    assert_ok(palette_set_init(&set, &error));
    const Outcome help = run("isoterra --help");
    for (int i = 0; i < set.count; i++)
        assert_contains(help.out, set.items[i].name);
    assert_true(set.items[0].axis == AXIS_SHORE && set.items[0].earth.a > 0 && set.items[0].tree.a > 0);
    palette_set_free(&set);
}

TEST(each_extra_reaches_its_own_field)
{
    char text[] = "# axis: slope\n# cliff: 1 2 3 4\n# earth: 5 6 7\n# tree: 8 9 10 11\n# rock: 12 13 14\n"
                  "# sky: 15 16 17 18\n# props: cacti boats\n0 red\n";
    static const Rgba wanted[] = {
        {1, 2, 3, 4}, {5, 6, 7, 255}, {8, 9, 10, 11}, {12, 13, 14, 255}, {15, 16, 17, 18}};
    Palette palette;
    Error error;
    assert_ok(palette_parse(&palette, "extras", text, &error));
    const Rgba found[] = {palette.cliff, palette.earth, palette.tree, palette.rock, palette.sky};
    assert_memory_equal(found, wanted, sizeof wanted);
    assert_true(palette.axis == AXIS_SLOPE && palette.props == (PROP_CACTI | PROP_BOATS));
    palette_free(&palette);
}

RUN_TESTS(T(every_spelling_that_gdal_takes_gives_the_same_colours),
          T(two_stops_at_one_value_make_a_sharp_edge), T(a_mistake_names_its_file_line_and_cause),
          T(help_names_every_built_in_palette), T(each_extra_reaches_its_own_field))
