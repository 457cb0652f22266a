/* RAW and .hgt: files with no header. */
#include "fixtures.h"

#include "base/random.h"
#include "base/types.h"

#include <unistd.h>

TEST(byte_order_is_guessed_noted_and_overridden)
{
    for (int big = 0; big < 2; big++) {
        write_fixture("a.raw", (Fixture){33, 33, .pattern = plane, .type = NUMBER_U16, .big_endian = big});
        const MapFile guessed = read_map("a.raw");
        assert_true(has_note(&guessed, big ? "big-endian" : "little-endian"));
        expect_pattern(guessed, 33, 33, plane, 0);

        MapFile forced = read_with(
            "a.raw", (ReadOptions){.byte_order = big ? ORDER_LITTLE : ORDER_BIG, .raw_type = NUMBER_U16});
        assert_near(forced.map.samples[0], 0xe803, 0);
        assert_false(has_note(&forced, "--byte-order"));
        map_file_free(&forced);
    }
}

TEST(depth_and_shape_are_found_from_the_content)
{
    static const int sizes[][2] = {{128, 128}, {257, 257}, {300, 200}, {200, 300},
                                   {400, 100}, {100, 400}, {211, 127}};
    static const NumberType types[] = {NUMBER_U8, NUMBER_U16, NUMBER_F32};
    for (int i = 0; i < COUNT_OF(sizes) * COUNT_OF(types); i++) {
        const int width = sizes[i / 3][0], height = sizes[i / 3][1];
        Pattern *pattern = types[i % 3] == NUMBER_U8 ? low_hills : hills;
        write_fixture(
            "a.raw", (Fixture){width, height, .pattern = pattern, .type = types[i % 3], .big_endian = i % 2});
        const MapFile file = read_map("a.raw");
        assert_true(has_note(&file, "--raw-size") && has_note(&file, "--raw-type"));
        expect_pattern(file, width, height, pattern, 0);
    }
}

TEST(a_large_file_is_judged_by_excerpts)
{
    write_fixture("a.r32", (Fixture){1500, 900, .pattern = hills, .type = NUMBER_F32});
    expect_pattern(read_map("a.r32"), 1500, 900, hills, 0);
}

static double widened(int x, int y, int channel)
{
    return 257 * low_hills(x, y, channel);
}

static double ripples(int x, int y, int channel)
{
    (void)channel;
    return floor(30000 + 9000 * sin(x % 32 * M_PI / 16) + 9000 * sin(y % 32 * M_PI / 16));
}

static double white_letter(int x, int y, int channel)
{
    return letter_f(x, y, channel) > 100 ? 65535 : 0;
}

/* Its one step is a little smaller with the bytes swapped. */
static double stepped_letter(int x, int y, int channel)
{
    return letter_f(x, y, channel) > 100 ? 0x9040 : 0x2028;
}

static double coast(int x, int y, int channel)
{
    return floor(hills(x, y, channel) / 16) - 2000;
}

static double level(int x, int y, int channel)
{
    (void)x, (void)y, (void)channel;
    return 1234;
}

TEST(misleading_squares_stay_as_they_are)
{
    static Pattern *const patterns[] = {widened, ripples, white_letter, stepped_letter, coast, level};
    for (int i = 0; i < COUNT_OF(patterns); i++) {
        write_fixture("a.raw", (Fixture){128, 128, .pattern = patterns[i], .type = NUMBER_U16});
        expect_pattern(read_map("a.raw"), 128, 128, patterns[i], 0);
    }
}

static double static_noise(int x, int y, int channel)
{
    (void)channel;
    return (double)(hash_cell(x, y) % 65536);
}

TEST(an_unclear_shape_is_refused_until_an_option_or_the_name_gives_it)
{
    write_fixture("a.r16", (Fixture){30, 20, .pattern = static_noise, .type = NUMBER_U16});
    expect_refusal("a.r16", "25x24, 30x20, 40x15");
    expect_refusal("a.r16", "--raw-size");
    expect_pattern(read_with("a.r16", (ReadOptions){.raw_width = 30, .raw_height = 20}), 30, 20, static_noise,
                   0);
    assert_int_equal(rename("a.r16", "tile_2x3_30X20.r16"), 0);
    expect_pattern(read_map("tile_2x3_30X20.r16"), 30, 20, static_noise, 0);
}

TEST(a_stated_size_never_crops_or_pads)
{
    write_fixture("a_30x21.r16", (Fixture){30, 20, .pattern = plane, .type = NUMBER_U16});
    expect_refusal("a_30x21.r16", "cut off");
    expect_refusal_with("a_30x21.r16", (ReadOptions){.raw_width = 30, .raw_height = 19}, "is not 30x19");
}

TEST(a_square_that_is_still_being_written_is_refused)
{
    for (int side = 256; side <= 257; side++) {
        write_fixture("a.r16", (Fixture){side, side, .pattern = hills, .type = NUMBER_U16});
        for (off_t size = (off_t)31 * 4096; size > 4096; size -= 4096) {
            assert_int_equal(truncate("a.r16", size), 0);
            expect_refusal("a.r16", "cut off");
        }
    }
}

TEST(an_option_opens_samples_under_any_name)
{
    write_fixture("a.bin", (Fixture){2, 2, .values = (double[]){-1, 2, 3, 4}, .type = NUMBER_I32});
    expect_refusal("a.bin", "--raw-type");
    EXPECT_VALUES(read_with("a.bin", (ReadOptions){.raw_type = NUMBER_I32, .byte_order = ORDER_LITTLE}), -1,
                  2, 3, 4);
}

TEST(hgt_is_signed_big_endian_metres_placed_by_its_name)
{
    write_bytes("S05W072.HGT", "\xfe\x70\x80\x00\x00\x01\x01\x00", 8);
    const MapFile file = read_map("S05W072.HGT");
    assert_true(is_in_metres(&file.map) && file.place.origin[0] == -72 && file.place.origin[1] == -4);
    EXPECT_VALUES(file, -400, NAN, 1, 256);
    assert_int_equal(rename("S05W072.HGT", "n44e072.hgt"), 0);
    MapFile small_letters = read_map("n44e072.hgt");
    assert_true(small_letters.place.origin[0] == 72 && small_letters.place.origin[1] == 45);
    EXPECT_VALUES(small_letters, -400, NAN, 1, 256);
}

static double widened_and_retouched(int x, int y, int channel)
{
    return low_hills(x, y, channel) * 257 + (x / 10 == 5 && y / 10 == 5 ? x : 0);
}

TEST(an_engine_square_of_16_bits_beats_an_odd_shape_of_8)
{
    write_fixture("unity.raw", (Fixture){129, 129, .pattern = widened_and_retouched, .type = NUMBER_U16});
    expect_pattern(read_map("unity.raw"), 129, 129, widened_and_retouched, 0);
}

TEST(three_channels_and_padding_are_seen_through)
{
    write_fixture("interleaved.raw", (Fixture){129, 129, .pattern = low_hills, .channels = 3});
    write_fixture("plane.raw", (Fixture){129, 129, .pattern = low_hills});
    prepare("cat plane.raw plane.raw plane.raw > planes.raw && (cat plane.raw; head -c 16641 /dev/zero) > "
            "padded.raw");
    static const char *const files[][2] = {{"interleaved.raw", "interleaved"},
                                           {"planes.raw", "one after another"},
                                           {"padded.raw", "taken for padding"}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const MapFile file = read_map(files[i][0]);
        assert_true(has_note(&file, files[i][1]));
        expect_pattern(file, 129, 129, low_hills, 0);
    }
}

TEST(any_shape_that_convert_writes_reopens)
{
    static const Size sizes[] = {{513, 257}, {128, 32}, {64, 256}, {7, 3}, {1, 50}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        write_fixture("source.png",
                      (Fixture){sizes[i].width, sizes[i].height, .pattern = hills, .type = NUMBER_U16});
        prepare("isoterra convert source.png -o written.r16");
        expect_pattern(read_map("written.r16"), sizes[i].width, sizes[i].height, hills, 0);
    }
}

TEST(a_file_too_long_for_its_stated_size_is_not_called_cut_off)
{
    write_fixture("long.r16", (Fixture){65, 65, .pattern = hills, .type = NUMBER_U16});
    const Outcome outcome = run("isoterra info long.r16 --raw-size 64x64");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "too long");
}

/* Red is the greatest, and the others lie a little below it. */
static double nearly_gray(int x, int y, int channel)
{
    return fmax(low_hills(x, y, 0) - (channel > 0 ? (x * 7 + y * 3 + channel) % 2 : 0), 0);
}

static double enlarged(int x, int y, int channel)
{
    return low_hills(x / 2, y / 2, channel);
}

static double tinted(int x, int y, int channel)
{
    return floor(low_hills(x, y, 0) * (1 - 0.15 * channel));
}

static void write_planes(const char *path, int side, Pattern *pattern)
{
    const int cells = side * side;
    uint8_t *bytes = allocate((size_t)cells, 3);
    for (int i = 0; i < 3 * cells; i++)
        bytes[i] = (uint8_t)pattern(i % side, i % cells / side, i / cells);
    write_bytes(path, bytes, (size_t)cells * 3);
    free(bytes);
}

TEST(channels_need_not_be_equal_or_of_an_odd_size)
{
    static Pattern *const patterns[] = {enlarged, nearly_gray, tinted};
    static const int sides[] = {256, 513, 1024};
    for (int i = 0; i < COUNT_OF(patterns) * COUNT_OF(sides); i++) {
        Pattern *pattern = patterns[i / COUNT_OF(sides)];
        const int side = sides[i % COUNT_OF(sides)];
        write_fixture("interleaved.raw", (Fixture){side, side, .pattern = pattern, .channels = 3});
        write_planes("planes.raw", side, pattern);
        expect_pattern(read_map("interleaved.raw"), side, side, pattern, 0);
        expect_pattern(read_map("planes.raw"), side, side, pattern, 0);
        expect_pattern(read_with("planes.raw", (ReadOptions){.raw_width = side, .raw_height = side}), side,
                       side, pattern, 0);
    }
    write_fixture("screen.raw", (Fixture){400, 300, .pattern = low_hills, .channels = 3});
    expect_pattern(read_map("screen.raw"), 400, 300, low_hills, 0);
}

TEST(a_map_of_three_squares_is_one_channel)
{
    static const Size sizes[] = {{200, 600}, {600, 200}, {257, 771}, {771, 257}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const Size size = sizes[i];
        write_fixture("low.raw", (Fixture){size.width, size.height, .pattern = low_hills});
        expect_pattern(read_map("low.raw"), size.width, size.height, low_hills, 0);
        write_fixture("deep.raw", (Fixture){size.width, size.height, .pattern = hills, .type = NUMBER_U16});
        expect_pattern(read_map("deep.raw"), size.width, size.height, hills, 0);
    }
}

RUN_TESTS(T(byte_order_is_guessed_noted_and_overridden), T(depth_and_shape_are_found_from_the_content),
          T(a_large_file_is_judged_by_excerpts), T(misleading_squares_stay_as_they_are),
          T(an_unclear_shape_is_refused_until_an_option_or_the_name_gives_it),
          T(a_stated_size_never_crops_or_pads), T(a_square_that_is_still_being_written_is_refused),
          T(an_option_opens_samples_under_any_name), T(hgt_is_signed_big_endian_metres_placed_by_its_name),
          T(an_engine_square_of_16_bits_beats_an_odd_shape_of_8),
          T(three_channels_and_padding_are_seen_through), T(any_shape_that_convert_writes_reopens),
          T(a_file_too_long_for_its_stated_size_is_not_called_cut_off),
          T(channels_need_not_be_equal_or_of_an_odd_size), T(a_map_of_three_squares_is_one_channel))
