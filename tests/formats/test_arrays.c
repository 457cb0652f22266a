/* PGM and NumPy files. */
#include "fixtures.h"

#define WRITE_LITERAL(path, literal) write_bytes(path, literal, sizeof(literal) - 1)

TEST(pgm_keeps_its_numbers_whatever_its_greatest_value)
{
    WRITE_LITERAL("bytes.pgm", "P5\n# made by GIMP\n2 2\n255\n\n \0\xff");
    EXPECT_VALUES(read_map("bytes.pgm"), 10, 32, 0, 255);
    WRITE_LITERAL("words.pgm", "P5 2 1 4095\n\x01\x02\x0f\xff");
    EXPECT_VALUES(read_map("words.pgm"), 258, 4095);
    write_text("text.pgm", "P2\r\n3 1 # the size\r\n1000\r\n0 999\r\n1000");
    EXPECT_VALUES(read_map("text.pgm"), 0, 999, 1000);
    WRITE_LITERAL("colour.ppm", "P6 2 1 255\n\x10\x80\x20\x05\x05\x05");
    EXPECT_VALUES(read_map("colour.ppm"), 128, 5);
}

TEST(a_bad_pgm_is_refused)
{
    static const char *const mistakes[][2] = {
        {"P5 2 2 255\nabc", "cut off"},
        {"P2 2 2 255\n1 2 3", "cut off"},
        {"P5 2 x 255\nabcd", "damaged PGM"},
        {"P5 2 2 70000\nabcdefgh", "damaged PGM"},
        {"P2 1 1 255\n256\n", "outside the range"},
        {"P5 70000 1 255\na", "70000x1"},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        write_text("bad.pgm", mistakes[i][0]);
        expect_refusal("bad.pgm", mistakes[i][1]);
    }
}

/* Of the numbers 1 to 6. */
static void write_npy(const char *description, const char *order, const char *shape, NumberType type)
{
    enum { START = 128, COUNT = 6 };
    uint8_t bytes[START + COUNT * sizeof(double)] = "\x93NUMPY\1\0\x76";
    char header[START];
    snprintf(header, sizeof header, "{'descr': '%s', 'fortran_order': %s, 'shape': (%s), }", description,
             order, shape);
    snprintf((char *)bytes + 10, START, "%-117s\n", header);
    for (size_t i = 0; i < COUNT; i++)
        fixture_put(&(Fixture){.type = type}, bytes + START + i * number_size(type), (double)i + 1,
                    description[0] == '>');
    write_bytes("a.npy", bytes, START + COUNT * number_size(type));
}

TEST(npy_of_every_type_order_and_plain_shape)
{
    static const struct {
        const char *description;
        NumberType type;
    } types[] = {{"|u1", NUMBER_U8},  {"<i2", NUMBER_I16}, {">u2", NUMBER_U16},
                 {"<i8", NUMBER_I64}, {"<f4", NUMBER_F32}, {">f8", NUMBER_F64}};
    static const char *const shapes[] = {"2, 3", "2, 3, 1", "1, 1, 2, 3"};
    for (int i = 0; i < COUNT_OF(types); i++) {
        write_npy(types[i].description, "False", shapes[i % COUNT_OF(shapes)], types[i].type);
        const MapFile file = read_map("a.npy");
        assert_int_equal(file.map.width, 3);
        EXPECT_VALUES(file, 1, 2, 3, 4, 5, 6);
    }
    write_npy("<f4", "True", "2, 3", NUMBER_F32);
    EXPECT_VALUES(read_map("a.npy"), 1, 3, 5, 2, 4, 6);
    EXPECT_VALUES(read_with("a.npy", (ReadOptions){.ignore_orientation = true}), 1, 2, 3, 4, 5, 6);
}

TEST(an_npy_that_is_no_grid_of_numbers_is_refused)
{
    write_npy("<c8", "False", "2, 3", NUMBER_F64);
    expect_refusal("a.npy", "not of plain integers or floats");
    write_npy("<f4", "False", "6,", NUMBER_F32);
    expect_refusal("a.npy", "not one grid");
    write_npy("<f4", "False", "3, 3", NUMBER_F32);
    expect_refusal("a.npy", "cut off");
}

TEST(its_greatest_value_is_white_in_other_pictures)
{
    write_text("ten-bits.pgm", "P2 3 1 1023\n0 341 1023\n");
    write_text("four-bits.pgm", "P2 3 1 15\n0 5 10\n");
    static const struct {
        const char *command, *output;
        double levels[3];
    } cases[] = {
        {"ten-bits.pgm --depth 8", "a.png", {0, 85, 255}},
        {"ten-bits.pgm", "b.png", {0, 21845, 65535}},
        {"ten-bits.pgm --invert", "c.png", {65535, 43690, 0}},
        {"ten-bits.pgm", "d.tif", {0, 341, 1023}},
        {"ten-bits.pgm --range 0,65535", "e.png", {0, 341, 1023}},
        {"four-bits.pgm", "f.png", {0, 85, 170}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(run("isoterra convert %s -o %s", cases[i].command, cases[i].output).status, 0);
        expect_values(read_map(cases[i].output), cases[i].levels, COUNT_OF(cases[i].levels));
    }
    write_text("colour.ppm", "P3 2 1 15\n15 5 0 3 3 3\n");
    const MapFile file = read_map("colour.ppm");
    assert_memory_equal(file.map.colours, ((Rgb[]){{255, 85, 0}, {51, 51, 51}}), 2 * sizeof(Rgb));
    EXPECT_VALUES(file, 15, 3);
}

RUN_TESTS(T(pgm_keeps_its_numbers_whatever_its_greatest_value), T(a_bad_pgm_is_refused),
          T(npy_of_every_type_order_and_plain_shape), T(an_npy_that_is_no_grid_of_numbers_is_refused),
          T(its_greatest_value_is_white_in_other_pictures))
