/* OpenEXR. The inputs are uncompressed scan lines, put together here without the library. */
#include "fixtures.h"

#include <openexr.h>

enum { WIDTH = 3, HEIGHT = 2, CELLS = WIDTH * HEIGHT, FIRST_X = -1, FIRST_Y = 5 };
enum { WHOLE, HALF, SINGLE };
enum { UNCOMPRESSED, B44 = 6 };

typedef struct {
    const char *name;
    int type;
    double values[CELLS]; /* for HALF, the bits */
} Channel;

static void put(FILE *stream, NumberType type, double value)
{
    uint8_t bytes[8];
    fixture_put(&(Fixture){.type = type}, bytes, value, false);
    fwrite(bytes, number_size(type), 1, stream);
}

static void put_attribute(FILE *stream, const char *name, const char *kind, NumberType type, int count,
                          const double *values)
{
    fprintf(stream, "%s%c%s%c", name, 0, kind, 0);
    put(stream, NUMBER_I32, count * (double)number_size(type));
    for (int i = 0; values && i < count; i++)
        put(stream, type, values[i]);
}

static void put_header(FILE *stream, const Channel *channels, int count, double compression)
{
    fwrite("\x76\x2f\x31\x01\2\0\0\0", 8, 1, stream);
    int list_size = 1;
    for (int i = 0; i < count; i++)
        list_size += (int)strlen(channels[i].name) + 17;
    put_attribute(stream, "channels", "chlist", NUMBER_U8, list_size, NULL);
    for (int i = 0; i < count; i++) {
        fprintf(stream, "%s%c", channels[i].name, 0);
        const int fields[] = {channels[i].type, 0, 1, 1};
        for (int field = 0; field < COUNT_OF(fields); field++)
            put(stream, NUMBER_I32, fields[field]);
    }
    fputc(0, stream);
    const double window[] = {FIRST_X, FIRST_Y, FIRST_X + WIDTH - 1, FIRST_Y + HEIGHT - 1}, zeros[2] = {0},
                 one = 1;
    put_attribute(stream, "compression", "compression", NUMBER_U8, 1, &compression);
    put_attribute(stream, "dataWindow", "box2i", NUMBER_I32, 4, window);
    put_attribute(stream, "displayWindow", "box2i", NUMBER_I32, 4, window);
    put_attribute(stream, "lineOrder", "lineOrder", NUMBER_U8, 1, zeros);
    put_attribute(stream, "pixelAspectRatio", "float", NUMBER_F32, 1, &one);
    put_attribute(stream, "screenWindowCenter", "v2f", NUMBER_F32, 2, zeros);
    put_attribute(stream, "screenWindowWidth", "float", NUMBER_F32, 1, &one);
    fputc(0, stream);
}

/* The channels must be in the order of their names. The rows are stored as they are, whatever the
 * compression. */
static void write_channels(const Channel *channels, int count, int compression)
{
    static const NumberType types[] = {[WHOLE] = NUMBER_U32, [HALF] = NUMBER_U16, [SINGLE] = NUMBER_F32};
    FILE *stream = fopen("a.exr", "wb");
    expect(stream, "cannot create a.exr");
    put_header(stream, channels, count, compression);
    double row_size = 0;
    for (int i = 0; i < count; i++)
        row_size += WIDTH * (double)number_size(types[channels[i].type]);
    const int rows = compression == B44 ? HEIGHT : 1, chunks = HEIGHT / rows;
    const double first_chunk = (double)ftell(stream) + 8 * chunks;
    for (int chunk = 0; chunk < chunks; chunk++)
        put(stream, NUMBER_U64, first_chunk + chunk * (8 + rows * row_size));
    for (int y = 0; y < HEIGHT; y++) {
        if (y % rows == 0) {
            put(stream, NUMBER_I32, FIRST_Y + y);
            put(stream, NUMBER_I32, rows * row_size);
        }
        for (int i = 0; i < count * WIDTH; i++)
            put(stream, types[channels[i / WIDTH].type], channels[i / WIDTH].values[y * WIDTH + i % WIDTH]);
    }
    assert_int_equal(fclose(stream), 0);
}

TEST(one_channel_of_any_name_and_type_is_the_height)
{
    write_channels(&(Channel){"R", SINGLE, {-5.25, 0, 1e6, 0.125, NAN, INFINITY}}, 1, UNCOMPRESSED);
    EXPECT_VALUES(read_map("a.exr"), -5.25, 0, 1e6, 0.125, NAN, NAN);
    write_channels(&(Channel){"Y", HALF, {0x3c00, 0xc000, 0x3800, 0, 0x7bff, 0x4200}}, 1, UNCOMPRESSED);
    EXPECT_VALUES(read_map("a.exr"), 1, -2, 0.5, 0, 65504, 3);
    write_channels(&(Channel){"ground", WHOLE, {1, 2, 3, 4, 5, 100000}}, 1, UNCOMPRESSED);
    EXPECT_VALUES(read_map("a.exr"), 1, 2, 3, 4, 5, 100000);
}

TEST(in_a_render_red_is_the_height_and_no_alpha_is_missing)
{
    const Channel channels[] = {{"View.A", HALF, {0x3c00, 0, 0x3c00, 0x3c00, 0x3c00, 0x3c00}},
                                {"View.B", SINGLE, {9, 9, 9, 9, 9, 9}},
                                {"View.G", SINGLE, {8, 8, 8, 8, 8, 8}},
                                {"View.R", SINGLE, {1, 2, 3, 4, 5, 6}},
                                {"View.Z", SINGLE, {7, 7, 7, 7, 7, 7}}};
    write_channels(channels, COUNT_OF(channels), UNCOMPRESSED);
    const MapFile file = read_map("a.exr");
    assert_true(has_note(&file, "of 5 channels, \"View.R\" is read"));
    EXPECT_VALUES(file, 1, NAN, 3, 4, 5, 6);
    EXPECT_VALUES(read_with("a.exr", (ReadOptions){.ignore_alpha = true}), 1, 2, 3, 4, 5, 6);
}

static double holed_sevenths(int x, int y, int channel)
{
    return x == 3 && y == 40 ? NAN : hills(x, y, channel) / 7 - 5000;
}

TEST(what_convert_writes_comes_back_exactly_and_is_saved_as_exr)
{
    write_fixture("source.tif", (Fixture){70, 50, .pattern = holed_sevenths, .type = NUMBER_F32});
    prepare("isoterra convert source.tif -o written.exr");
    const MapFile file = read_map("written.exr");
    assert_string_equal(map_file_save_extension(&file), ".exr");
    expect_pattern(file, 70, 50, holed_sevenths, 0);
}

TEST(a_cut_off_exr_is_never_a_partial_map)
{
    write_channels(&(Channel){"R", SINGLE, {1, 2, 3, 4, 5, 6}}, 1, UNCOMPRESSED);
    size_t size;
    uint8_t *bytes = bytes_of("a.exr", &size);
    for (size_t kept = 1; kept < size; kept++) {
        Error error;
        MapFile file;
        expect(!map_file_read_memory(&file, "a.exr", bytes, kept, &(ReadOptions){0}, &error),
               "%zu bytes were read", kept);
    }
    free(bytes);
}

TEST(floats_under_b44_are_not_scrambled)
{
    const Channel channels[] = {{"A", SINGLE, {1, 1, 1, 1, 1, 1}}, {"R", SINGLE, {1, 2, 3, 4, 5, 6}}};
    write_channels(channels, COUNT_OF(channels), B44);
    EXPECT_VALUES(read_map("a.exr"), 1, 2, 3, 4, 5, 6);
}

/* `convert` wrote the plane, and OpenEXR 3.4's `exrmetrics --convert -z htj2k256` packed it. */
TEST(htj2k_is_read_or_named_and_never_called_damaged)
{
    prepare("cp \"$SOURCE/tests/formats/plane-htj2k.exr\" .");
    int major, minor;
    exr_get_library_version(&major, &minor, NULL, NULL);
    if (major > 3 || minor >= 4)
        expect_pattern(read_map("plane-htj2k.exr"), 32, 24, plane, 0);
    else
        expect_refusal("plane-htj2k.exr", "HTJ2K");
}

RUN_TESTS(T(one_channel_of_any_name_and_type_is_the_height),
          T(in_a_render_red_is_the_height_and_no_alpha_is_missing),
          T(what_convert_writes_comes_back_exactly_and_is_saved_as_exr),
          T(a_cut_off_exr_is_never_a_partial_map), T(floats_under_b44_are_not_scrambled),
          T(htj2k_is_read_or_named_and_never_called_damaged))
