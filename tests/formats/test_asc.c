#include "fixtures.h"

#define HEADER "ncols 3\nnrows 2\nxllcorner 100\nyllcorner 200\ncellsize 10\n"

static void expect_the_grid(void)
{
    const MapFile file = read_map("a.asc");
    assert_true(is_in_metres(&file.map) && file.map.type == SAMPLES_FLOAT);
    assert_true(file.place.origin[0] == 100 && file.place.origin[1] == 220 && file.place.across[0] == 10);
    EXPECT_VALUES(file, 1.5, -2, 3, 4, NAN, 600.25);
}

TEST(the_ways_people_save_a_grid_give_the_same_heights)
{
    static const char *const texts[] = {
        HEADER "NODATA_value -9999\n1.5 -2 3\n4 -9999 600.25\n",
        HEADER "1.5 -2 3\n4 -9999 600.25\n",
        HEADER "NODATA_value -9999.0\n1,5 -2 3\n4 -9999,0 600,25\n",
        HEADER "nodata_value 0\n1.5 -2\n3 4\n\n0 600.25",
        HEADER "NODATA_value nan\n\t+1.5\t-2.\t3e0\n 4 nan 6.0025E+02 \n\x1a",
        HEADER "NODATA_value -3.4028234663852885981e+38\n1.5;-2;3\n4;-3.4028235e38;600.25000000000000000\n",
        ("\xef\xbb\xbf" HEADER "1.5 -2 3\n4 -9999 600.25\n"),
        "NCOLS 3\r\nNROWS 2\r\nXLLCENTER 105\r\nYLLCENTER 205\r\nCELLSIZE 10\r\n1.5 -2 3\r\n4 -9999 "
        "600.25\r\n",
        "\nnrows 2\rncols 3.0\rxllcorner 100\ryllcorner 200\rdx 10\rdy 10\r1.5 -2 3\r4 -9999 600.25\r",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        write_text("a.asc", texts[i]);
        expect_the_grid();
    }
}

TEST(utf16_is_the_same_grid)
{
    static const char text[] = HEADER "1.5 -2 3\n4 -9999 600.25\n";
    uint8_t wide[2 * sizeof text] = {0xff, 0xfe};
    for (size_t i = 0; text[i]; i++)
        wide[2 + 2 * i] = (uint8_t)text[i];
    write_bytes("a.asc", wide, sizeof wide);
    expect_the_grid();
}

TEST(whole_numbers_make_an_integer_map_under_any_name)
{
    write_text("a.txt", HEADER "1 2 3 4 5 -9999\n");
    const MapFile file = read_map("a.txt");
    assert_true(file.map.type == SAMPLES_SIGNED_OR_WIDE && has_note(&file, "--no-data"));
    EXPECT_VALUES(file, 1, 2, 3, 4, 5, NAN);
    EXPECT_VALUES(read_with("a.txt", (ReadOptions){.has_no_data = true, .no_data = NAN}), 1, 2, 3, 4, 5,
                  -9999);
}

TEST(mistakes_are_named_with_their_line)
{
    static const char *const cases[][2] = {
        {HEADER "1 2 3\n4 five 6\n", "line 7: \"five\" is not a number"},
        {HEADER "1 2 3\r\n4 5 6\r\n7\r\n", "line 8: \"7\" follows the last of 3x2"},
        {HEADER "1 2 3\n4 5\n", "cut off"},
        {HEADER "1,2,3\n4,5,6\n", "put spaces between numbers"},
        {HEADER "1,200 2 3\n4.5 5 6\n", "line 7: at \"4.5\", numbers have had both points and commas"},
        {"ncols 2.5\nnrows 2\n1 2 3 4 5\n", "whole numbers"},
        {"ncols 0\nnrows 2\n", "has no cells"},
        {"-----BEGIN PGP SIGNATURE-----\n", "is not an ESRI ASCII grid"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_text("a.asc", cases[i][0]);
        expect_refusal("a.asc", cases[i][1]);
    }
}

RUN_TESTS(T(the_ways_people_save_a_grid_give_the_same_heights), T(utf16_is_the_same_grid),
          T(whole_numbers_make_an_integer_map_under_any_name), T(mistakes_are_named_with_their_line))
