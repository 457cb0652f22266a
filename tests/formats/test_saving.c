#include "fixtures.h"

#include "formats/map_file.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void save_copy(const MapFile *file, char path[PATH_SIZE])
{
    Error error;
    path_unused(path, "copy", map_file_save_extension(file));
    assert_ok(map_file_save(file, path, FILE_KEEP_EXISTING, &error));
    assert_false(map_file_save(file, path, FILE_KEEP_EXISTING, &error));
}

/* Edits one cell, saves, and reopens with the same options. */
static void expect_survival(const char *source, ReadOptions options, const char *extension)
{
    MapFile file = read_with(source, options);
    file.map.samples[1] = 77;
    char path[PATH_SIZE];
    save_copy(&file, path);
    MapFile copy = read_with(path, options);
    expect(strcmp(map_file_save_extension(&file), extension) == 0, "%s is saved as %s", source, path);
    expect(heightmap_hash(&copy.map) == heightmap_hash(&file.map), "%s changed in %s", source, path);
    assert_int_equal(is_in_metres(&copy.map), is_in_metres(&file.map));
    map_file_free(&copy);
    map_file_free(&file);
    remove(path);
}

TEST(every_format_survives_a_save_inverted_or_not)
{
    for (const char *const *name = write_every_format(40, low_hills); *name; name++) {
        const char *own = path_extension(*name);
        const char *extension = strstr(".jpg.webp.bmp.tga", own) ? ".png"
                                : strstr(".hgt.asc", own)        ? ".tif"
                                                                 : own;
        expect_survival(*name, (ReadOptions){0}, extension);
        expect_survival(*name, (ReadOptions){.invert = true}, extension);
    }
}

static double every_value(int x, int y, int channel)
{
    return channel == 1 ? y < 256 : y % 256 * 256 + x;
}

TEST(missing_cells_survive_even_with_no_level_to_spare)
{
    static const char *const paths[] = {"a.png", "a.tif"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        write_fixture(paths[i],
                      (Fixture){256, 258, .pattern = every_value, .type = NUMBER_U16, .channels = 2});
        MapFile file = read_map(paths[i]);
        char path[PATH_SIZE];
        save_copy(&file, path);
        MapFile copy = read_map(path);
        assert_true(isnan(heightmap_at(&copy.map, 0, 256)) &&
                    heightmap_hash(&copy.map) == heightmap_hash(&file.map));
        map_file_free(&copy);
        map_file_free(&file);
        expect_survival(paths[i], (ReadOptions){.invert = true}, path_extension(paths[i]));
    }
}

TEST(raw_keeps_its_shape_order_and_holes)
{
    write_fixture("a.raw", (Fixture){90, 60, .pattern = hills, .type = NUMBER_U16, .big_endian = true});
    expect_survival("a.raw", (ReadOptions){0}, ".90x60.raw");
    expect_survival("a.raw", (ReadOptions){.raw_width = 60, .raw_height = 90, .byte_order = ORDER_BIG},
                    ".raw");
    expect_survival("a.raw", (ReadOptions){.has_no_data = true, .no_data = (float)hills(5, 5, 0)},
                    ".90x60.raw");
    expect_survival("a.raw", (ReadOptions){.raw_type = NUMBER_I16}, ".tif");
}

static MapFile saved_after_edits(const char *source, const float *heights)
{
    MapFile file = read_map(source);
    memcpy(file.map.samples, heights, heightmap_cells(&file.map) * sizeof *heights);
    char path[PATH_SIZE];
    save_copy(&file, path);
    map_file_free(&file);
    return read_map(path);
}

TEST(edits_are_rounded_and_clamped_and_never_make_holes)
{
    write_fixture("a.png", (Fixture){4, 1, .pattern = letter_f});
    EXPECT_VALUES(saved_after_edits("a.png", (float[]){0, 10, 11, 255}), 0, 10, 11, 255);
    /* Heights between the levels take 16 bits. */
    EXPECT_VALUES(saved_after_edits("a.png", (float[]){-3, 10.4F, 10.6F, 300}), 0, 2673, 2724, 65535);
    write_fixture("a.tif", (Fixture){3, 1, .pattern = plane, .type = NUMBER_U16, .no_data = "0"});
    EXPECT_VALUES(saved_after_edits("a.tif", (float[]){-3, NAN, 1e9F}), 1, NAN, 65535);
    write_fixture("a.asc", (Fixture){2, 1, .pattern = plane});
    EXPECT_VALUES(saved_after_edits("a.asc", (float[]){-3.6F, NAN}), -3.6, NAN);
}

TEST(an_edit_that_shows_is_never_rounded_away)
{
    write_fixture("a.png", (Fixture){2, 1, .values = (double[]){1000, 1000}, .type = NUMBER_U16});
    MapFile file = read_map("a.png");
    file.visible_step = 0.1F;
    assert_string_equal(map_file_save_extension(&file), ".png");
    file.map.samples[1] += 0.25F;
    char path[PATH_SIZE];
    save_copy(&file, path);
    map_file_free(&file);
    EXPECT_VALUES(read_map(path), 1000, 1000.25);
}

TEST(a_colour_picture_keeps_its_colours)
{
    const double values[] = {200, 100, 50, 255, 200, 100, 50, 255, 9, 9, 9, 0};
    write_fixture("a.png", (Fixture){3, 1, .values = values, .channels = 4});
    const MapFile copy = saved_after_edits("a.png", (float[]){200, 100, NAN});
    assert_memory_equal(copy.map.colours, ((Rgb[]){{200, 100, 50}, {100, 50, 25}}), 2 * sizeof(Rgb));
    EXPECT_VALUES(copy, 200, 100, NAN);
}

static Conversion convert(const char *source, const char *path, ConvertOptions options)
{
    Error error;
    Conversion conversion;
    MapFile file = read_map(source);
    assert_ok(map_convert(&file, path, &options, &conversion, &error));
    map_file_free(&file);
    return conversion;
}

TEST(every_sixteen_bit_value_survives_each_format)
{
    static const char *const chain[] = {"a.png", "b.png", "b.r16", "b.tif", "c.png", "c.raw", "c.r32"};
    write_fixture(chain[0], (Fixture){256, 256, .pattern = every_value, .type = NUMBER_U16});
    for (int i = 1; i < COUNT_OF(chain); i++) {
        convert(chain[i - 1], chain[i], (ConvertOptions){0});
        expect_pattern(read_map(chain[i]), 256, 256, every_value, 0);
    }
    size_t size;
    uint8_t *bytes = bytes_of("b.r16", &size);
    assert_memory_equal(bytes, "\0\0\x01\0\x02\0", 6);
    free(bytes);
}

TEST(integer_maps_keep_their_scale)
{
    write_fixture("a.bmp", (Fixture){2, 2, .values = (double[]){0, 1, 100, 255}});
    convert("a.bmp", "b.png", (ConvertOptions){0});
    EXPECT_VALUES(read_map("b.png"), 0, 1, 100, 255);
    convert("a.bmp", "b.r16", (ConvertOptions){0});
    EXPECT_VALUES(read_map("b.r16"), 0, 257, 25700, 65535);
    convert("b.r16", "b.png", (ConvertOptions){.bits = 8, .flip_y = true});
    EXPECT_VALUES(read_map("b.png"), 100, 255, 0, 1);

    write_fixture("a.asc", (Fixture){3, 1, .values = (double[]){236, -9999, 1076}});
    assert_false(convert("a.asc", "b.png", (ConvertOptions){0}).stretched);
    EXPECT_VALUES(read_map("b.png"), 236, NAN, 1076);
}

TEST(floats_and_negatives_are_spread_over_the_integers)
{
    write_fixture("a.asc", (Fixture){2, 2, .values = (double[]){-100, 0, -9999, 200}});
    Conversion conversion = convert("a.asc", "b.png", (ConvertOptions){0});
    assert_true(conversion.stretched && conversion.missing == 1 && conversion.missing_marked);
    EXPECT_VALUES(read_map("b.png"), 0, 21845, NAN, 65535);

    conversion = convert("a.asc", "b.r16", (ConvertOptions){.has_range = true, .low = -50, .high = 65485});
    assert_true(conversion.clamped == 1 && !conversion.missing_marked);
    EXPECT_VALUES(read_map("b.r16"), 0, 50, 0, 250);
}

TEST(tiff_keeps_floats_no_data_and_place)
{
    const double values[] = {0.1, -1e-20, -9999, 8848.86};
    write_fixture(
        "a.tif", (Fixture){2, 2, .values = values, .type = NUMBER_F32, .no_data = "-9999", .cell_size = 0.5});
    for (int flip = 0; flip < 2; flip++) {
        convert("a.tif", "b.tif", (ConvertOptions){.flip_y = flip});
        /* Flipped rows still say where they lie, so they come back north up. */
        const MapFile copy = read_map("b.tif");
        assert_true(copy.no_data == -9999 && copy.place.origin[1] == 50 && copy.place.down[1] == -0.5);
        assert_true(copy.place.key_count == 12 && copy.place.keys[11] == 4326);
        EXPECT_VALUES(copy, 0.1, -1e-20, NAN, 8848.86);
    }
}

static const char *const targets[] = {"kept/old.png", "kept/old.tif", "kept/old.r16"};

/* `hinder` is called with true before each save and with false after it. */
static void expect_failed_saves(void (*hinder)(bool), const char *cause)
{
    write_fixture("a.png", (Fixture){200, 200, .pattern = hills, .type = NUMBER_U16});
    MapFile file = read_map("a.png");
    mkdir("kept", 0755);
    for (int i = 0; i < COUNT_OF(targets); i++) {
        Error error;
        write_text(targets[i], "old");
        hinder(true);
        const bool saved = map_file_save(&file, targets[i], FILE_REPLACE, &error);
        hinder(false);
        assert_false(saved);
        assert_contains(error.message, targets[i]);
        assert_contains(error.message, cause);
    }
    assert_string_equal(run("ls -A kept && cat kept/*").out, "old.png\nold.r16\nold.tif\noldoldold");
    map_file_free(&file);
}

/* To a writer, a limit on file size is a disk that fills part of the way through. */
static void fill_disk(bool on)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = on ? 10000 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

/* Permissions do not bind root, so root acts as someone else meanwhile. */
static void lock_folder(bool on)
{
    enum { NOBODY = 65534 };
    if (on)
        assert_true(chmod(".", 0755) == 0 && chmod("kept", 0555) == 0);
    if (getuid() == 0)
        assert_int_equal(seteuid(on ? NOBODY : 0), 0);
    if (!on)
        assert_int_equal(chmod("kept", 0755), 0);
}

TEST(a_full_disk_leaves_the_old_file)
{
    expect_failed_saves(fill_disk, "File too large");
}

TEST(a_read_only_folder_leaves_the_old_file)
{
    expect_failed_saves(lock_folder, "Permission denied");
}

RUN_TESTS(T(every_format_survives_a_save_inverted_or_not),
          T(missing_cells_survive_even_with_no_level_to_spare), T(raw_keeps_its_shape_order_and_holes),
          T(edits_are_rounded_and_clamped_and_never_make_holes), T(an_edit_that_shows_is_never_rounded_away),
          T(a_colour_picture_keeps_its_colours), T(every_sixteen_bit_value_survives_each_format),
          T(integer_maps_keep_their_scale), T(floats_and_negatives_are_spread_over_the_integers),
          T(tiff_keeps_floats_no_data_and_place), T(a_full_disk_leaves_the_old_file),
          T(a_read_only_folder_leaves_the_old_file))
