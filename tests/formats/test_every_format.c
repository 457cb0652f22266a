/* Tests that run on every format, with whole and damaged files. */
#include "fixtures.h"

#include "base/random.h"

#include <sys/stat.h>
#include <tiffio.h>

enum { SIDE = 33 };

TEST(the_letter_is_never_mirrored)
{
    for (const char *const *name = write_every_format(SIDE, letter_f); *name; name++) {
        const MapFile file = read_map(*name);
        assert_true(map_file_is_candidate(*name) && !file.map.colours);
        const bool lossy = strstr(*name, ".jpg") || strstr(*name, "lossy");
        expect_pattern(file, SIDE, SIDE, letter_f, lossy ? 3 : 0);
    }
}

TEST(a_single_cell_is_a_map)
{
    for (const char *const *name = write_every_format(1, letter_f); *name; name++)
        expect_pattern(read_map(*name), 1, 1, letter_f, 1);
}

TEST(a_map_may_be_wider_than_any_texture)
{
    write_fixture("wide.png", (Fixture){16385, 2, .pattern = low_hills});
    expect_pattern(read_map("wide.png"), 16385, 2, low_hills, 0);
}

TEST(content_decides_the_format_and_any_name_will_do)
{
    write_fixture("a.png", (Fixture){SIDE, SIDE, .pattern = letter_f});
    assert_int_equal(rename("a.png", "карта высот 1.jpg"), 0);
    const MapFile file = read_map("карта высот 1.jpg");
    assert_string_equal(map_file_format_name(&file), "png");
    expect_pattern(file, SIDE, SIDE, letter_f, 0);
}

TEST(inverting_swaps_black_and_white_or_negates)
{
    const ReadOptions invert = {.invert = true};
    write_fixture("a.png", (Fixture){2, 1, .values = (double[]){5, 7}, .chunk = "tRNS"});
    EXPECT_VALUES(read_with("a.png", invert), 250, NAN);
    write_fixture("a.tif", (Fixture){2, 1, .values = (double[]){5, -0.5}, .type = NUMBER_F32});
    EXPECT_VALUES(read_with("a.tif", invert), -5, 0.5);
}

TEST(what_is_not_a_map_is_refused_by_name)
{
    static const char *const names[] = {"b.png", "b.jpg", "b.webp", "b.bmp", "b.tga",
                                        "b.tif", "b.r16", "b.hgt",  "b.asc", "b.txt"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        expect_refusal(names[i], "No such file");
        write_text(names[i], "");
        expect_refusal(names[i], "is empty");
        write_text(names[i], "These are notes about a map, and not a map.");
        expect_refusal(names[i], strstr(names[i], ".r16") ? "shape is unclear" : "is not a");
    }
    assert_int_equal(mkdir("folder.png", 0700), 0);
    expect_refusal("folder.png", "is a folder");
    assert_false(map_file_is_candidate("b.txt"));
}

static void expect_too_large(const char *name, const void *bytes, size_t size)
{
    write_bytes(name, bytes, size);
    expect_refusal(name, "60000x60000 is too large: the limit is 65536 cells a side and 400 million");
}

#define EXPECT_TOO_LARGE(name, bytes) expect_too_large(name, bytes, sizeof(bytes) - 1)

TEST(a_tiny_file_that_claims_a_vast_map_is_refused)
{
    EXPECT_TOO_LARGE(
        "c.png",
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\xea\x60\0\0\xea\x60\x08\0\0\0\0\xa5\xb9\x2a\x9e\0\0\0\0IDAT");
    EXPECT_TOO_LARGE(
        "c.jpg", "\xff\xd8\xff\xc0\0\x0b\x08\xea\x60\xea\x60\x01\x01\x11\0\xff\xda\0\x08\x01\x01\0\0\x3f\0");
    EXPECT_TOO_LARGE("c.webp", "RIFF\x16\0\0\0WEBPVP8X\n\0\0\0\0\0\0\0\x5f\xea\0\x5f\xea\0");
    EXPECT_TOO_LARGE("c.bmp", "BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x60\xea\0\0\x60\xea\0\0\x01\0\x18\0");
    EXPECT_TOO_LARGE("c.tga", "\0\0\x03\0\0\0\0\0\0\0\0\0\x60\xea\x60\xea\x08\0");
    EXPECT_TOO_LARGE("c.asc", "ncols 60000\nnrows 60000\n1 2 3\n");
    EXPECT_TOO_LARGE("c_60000x60000.r16", "1234");

    TIFF *tiff = TIFFOpen("c.tif", "w");
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, 60000);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, 60000);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_LZW);
    TIFFWriteRawStrip(tiff, 0, (char[]){1, 2, 3, 4}, 4);
    TIFFClose(tiff);
    expect_refusal("c.tif", "60000x60000 is too large");
}

TEST(reading_reports_progress_and_can_be_cancelled)
{
    for (const char *const *name = write_every_format(SIDE, low_hills); *name; name++) {
        Error error;
        MapFile file;
        Progress progress = {0};
        assert_ok(map_file_read(&file, *name, &(ReadOptions){0}, NOT_AN_INPUT, &progress, &error));
        assert_int_equal(progress.thousandths, 1000);
        map_file_free(&file);

        progress.cancelled = true;
        assert_false(map_file_read(&file, *name, &(ReadOptions){0}, NOT_AN_INPUT, &progress, &error));
        assert_contains(error.message, "cancelled");
        /* A small WebP file is decoded in one step. */
        expect(progress.thousandths < 500 || strstr(*name, ".webp"), "%s was read to its end", *name);
    }
}

/* Gives the map's hash, or 0 for a refusal. Anything else fails the test. */
static uint64_t read_damaged(const char *name, const uint8_t *bytes, size_t size)
{
    Error error = {0};
    MapFile file;
    if (!map_file_read_memory(&file, name, bytes, size, &(ReadOptions){0}, &error)) {
        expect(strstr(error.message, name) && strlen(error.message) > strlen(name) + 4, "%s", error.message);
        return 0;
    }
    for (size_t i = 0; i < heightmap_cells(&file.map); i++)
        expect(!isinf(file.map.samples[i]), "%s gave an infinite height", name);
    const uint64_t hash = heightmap_hash(&file.map);
    map_file_free(&file);
    return hash;
}

/* A file with no header may be cut to a smaller square, and a text file within its last number. */
static bool cut_can_show(const char *name, size_t kept, size_t size)
{
    if (strstr(name, ".hgt"))
        return fmod(sqrt((double)kept / 2), 1) != 0;
    return !strstr(name, ".r") && (!strstr(name, ".asc") || kept + 4 < size);
}

TEST(a_cut_off_file_is_never_a_partial_map)
{
    Random random = {1};
    for (const char *const *name = write_every_format(SIDE, low_hills); *name; name++) {
        size_t size;
        uint8_t *bytes = bytes_of(*name, &size);
        const uint64_t whole = read_damaged(*name, bytes, size);
        assert_int_not_equal(whole, 0);
        for (size_t i = 1; i < 200; i++) {
            const size_t kept = i < 60    ? i
                                : i < 120 ? size - (i - 59)
                                          : (size_t)random_below(&random, (int)size);
            const uint64_t hash = read_damaged(*name, bytes, kept);
            expect(hash == 0 || hash == whole || !cut_can_show(*name, kept, size),
                   "%s was read from %zu of %zu bytes", *name, kept, size);
        }
        free(bytes);
    }
}

TEST(flipped_bits_give_a_map_or_a_message)
{
    enum { ROUNDS = 200, END_SIZE = 200 };
    Random random = {2};
    for (const char *const *name = write_every_format(SIDE, low_hills); *name; name++) {
        for (int round = 0; round < ROUNDS; round++) {
            size_t size;
            uint8_t *bytes = bytes_of(*name, &size);
            /* Headers are at one end or the other. */
            for (int flips = 1 + round % 3; flips > 0; flips--) {
                const int place =
                    random_below(&random, round % 4 < 2 && size > END_SIZE ? END_SIZE : (int)size);
                bytes[round % 2 ? (size_t)place : size - 1 - (size_t)place] ^=
                    (uint8_t)(1 << random_below(&random, 8));
            }
            read_damaged(*name, bytes, size);
            free(bytes);
        }
    }
}

RUN_TESTS(T(the_letter_is_never_mirrored), T(a_single_cell_is_a_map), T(a_map_may_be_wider_than_any_texture),
          T(content_decides_the_format_and_any_name_will_do), T(inverting_swaps_black_and_white_or_negates),
          T(what_is_not_a_map_is_refused_by_name), T(a_tiny_file_that_claims_a_vast_map_is_refused),
          T(reading_reports_progress_and_can_be_cancelled), T(a_cut_off_file_is_never_a_partial_map),
          T(flipped_bits_give_a_map_or_a_message))
