/* The quicker ways to read and write a large file, each against the plain one. */
#include "fixtures.h"

#include "base/random.h"
#include "document/document.h"
#include "export/prepared_reading.h"
#include "support/lands.h"

#include <png.h>
#include <tiffio.h>

static double rough(int x, int y, int channel)
{
    return 1000 + floor(hills(x, y, channel) / 4) + (double)(hash_cell(x, y) % 32);
}

static double holed(int x, int y, int channel)
{
    return hash_cell(x / 9, y / 9) % 7 == 0 ? -32768 : rough(x, y, channel);
}

static double padded_late(int x, int y, int channel)
{
    return y > 280 ? -9999 : rough(x, y, channel);
}

static double island(int x, int y, int channel)
{
    return x < 20 || y < 20 || x > 100 || y > 250 ? 0 : rough(x, y, channel);
}

static double noise(int x, int y, int channel)
{
    return (double)(hash_cell(x, y + channel) % 65536);
}

static void assert_same_bits(const Heightmap *a, const Heightmap *b)
{
    assert_true(a->width == b->width && a->height == b->height);
    assert_int_equal(heightmap_hash(a), heightmap_hash(b));
}

static void assert_same_file(const char *a, const char *b)
{
    assert_int_equal(run("cmp %s %s", a, b).status, 0);
}

/* What it writes says nearly all that is known of a map. */
static void convert_and_free(MapFile *file, const Preparation *preparation, const char *path)
{
    Error error;
    assert_ok(preparation_apply(preparation, file, NULL, &error));
    assert_ok(map_convert(file, path, &(ConvertOptions){0}, &(Conversion){0}, &error));
    map_file_free(file);
}

/* Returns whether it was shrunk as it was read. */
static bool check_resize(const char *path, Size size)
{
    const Preparation preparation = {.size = size};
    MapFile plain = read_map(path), quick;
    Error error;
    assert_ok(preparation_read(&quick, path, &preparation, &(ReadOptions){0}, NULL, NULL, NULL, &error));
    const bool was_shrunk = quick.map.width != plain.map.width;
    assert_int_equal(quick.note_count, plain.note_count);
    assert_memory_equal(quick.notes, plain.notes, sizeof plain.notes);
    convert_and_free(&plain, &preparation, "plain.tif");
    convert_and_free(&quick, &preparation, "quick.tif");
    assert_same_file("plain.tif", "quick.tif");
    return was_shrunk;
}

TEST(a_map_that_is_shrunk_as_it_is_read_is_the_same)
{
    Pattern *const patterns[] = {rough, holed, island, padded_late};
    Random random = {31};
    int shrunk = 0;
    for (int i = 0; i < 40; i++) {
        const Fixture fixture = {150 + random_below(&random, 150),
                                 300 + random_below(&random, 300),
                                 patterns[i % COUNT_OF(patterns)],
                                 .type = random_below(&random, 2) ? NUMBER_I16 : NUMBER_F32,
                                 .tile = 48 * random_below(&random, 3),
                                 .strip = 1 + random_below(&random, 200),
                                 .sparse = random_below(&random, 4) == 0,
                                 .no_data = random_below(&random, 2) ? "-32768" : NULL,
                                 .cell_size = 0.001 * random_below(&random, 2)};
        write_fixture("map.tif", fixture);
        shrunk += check_resize("map.tif", (Size){1 + random_below(&random, fixture.width + 20),
                                                 1 + random_below(&random, fixture.height + 20)});
    }
    assert_in_range(shrunk, 15, 35);
}

TEST(a_file_that_must_be_seen_whole_is_not_shrunk_as_it_is_read)
{
    const Size size = {50, 60};
    Fixture fixture = {200, 400, rough, .type = NUMBER_I16, .tile = 64, .cell_size = 0.001};
    write_fixture("map.tif", fixture);
    assert_true(check_resize("map.tif", size));
    prepare("gdal_translate -q -mask 1 --config GDAL_TIFF_INTERNAL_MASK NO map.tif beside.tif && "
            "gdal_translate -q -mask 1 --config GDAL_TIFF_INTERNAL_MASK YES map.tif inside.tif");
    assert_false(check_resize("beside.tif", size));
    assert_false(check_resize("inside.tif", size));
    fixture.pattern = padded_late;
    write_fixture("map.tif", fixture);
    assert_false(check_resize("map.tif", size));

    prepare("gdal_translate -q -co TILED=YES -mask none beside.tif cut.tif && truncate -s -9000 cut.tif");
    assert_contains(run("isoterra convert cut.tif --resize 50x60 -o small.tif").err, "cut off");
    assert_false(path_exists("small.tif"));
}

TEST(differences_that_libtiff_wrote_are_summed_again)
{
    static const NumberType types[] = {NUMBER_U16, NUMBER_I32, NUMBER_F32};
    for (int i = 0; i < 24; i++) {
        write_fixture("map.tif",
                      (Fixture){77, 140, noise, .type = types[i % 3], .big_endian = i & 4,
                                .tile = i < 12 ? 32 : 0, .predictor = PREDICTOR_HORIZONTAL,
                                .compression = i & 1 ? COMPRESSION_LZW : COMPRESSION_ADOBE_DEFLATE});
        expect_pattern(read_map("map.tif"), 77, 140, noise, 0);
    }
}

static double rough_then_striped(int x, int y, int channel)
{
    return y < 900 ? rough(x, y, channel) : noise(x % 50, y, channel);
}

TEST(a_large_png_is_small_and_the_same_on_any_number_of_cores)
{
    write_fixture("map.tif", (Fixture){1200, 1800, rough_then_striped, .type = NUMBER_U16});
    prepare("ISOTERRA_THREADS=1 isoterra convert map.tif -o one.png && "
            "ISOTERRA_THREADS=3 isoterra convert map.tif -o three.png && gdal_translate -q one.png back.tif");
    assert_same_file("one.png", "three.png");
    expect_pattern(read_map("back.tif"), 1200, 1800, rough_then_striped, 0);
    /* Without its repeats, the striped half alone would be this large. */
    size_t size;
    free(bytes_of("one.png", &size));
    assert_in_range(size, 1, 1200 * 900 * 2);
}

TEST(the_pyramid_of_an_open_map_is_the_plain_one)
{
    Random random = {5};
    for (int i = 0; i < 8; i++) {
        write_fixture("map.tif", (Fixture){1 + random_below(&random, 300), 1 + random_below(&random, 700),
                                           holed, .type = NUMBER_I16});
        Error error;
        Document *document = document_open("map.tif", &MAP_SETTINGS_DEFAULT, NULL, &error);
        assert_ok(document);
        Terrain plain;
        assert_ok(terrain_init(&plain, &document->file.map, &error));
        for (int level = 0; level < plain.pyramid.count; level++)
            assert_same_bits(&plain.pyramid.levels[level], &document->terrain.pyramid.levels[level]);
        terrain_free(&plain);
        document_free(document);
    }
}

static double ramp(int x, int y, int channel)
{
    return 1 + (x / 7 + y / 3 + channel) % 250;
}

TEST(a_glimpse_ends_as_every_so_many_cells_of_the_upright_map)
{
    const struct {
        const char *path;
        Fixture fixture;
    } cases[] = {{"tiled.tif", {.tile = 256, .orientation = 6}},
                 {"plain.png", {.filter = PNG_FILTER_UP}},
                 {"interlaced.png", {.progressive = true, .filter = PNG_FILTER_NONE}}};
    Glimpse *glimpse = allocate(1, sizeof *glimpse);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Fixture fixture = cases[i].fixture;
        fixture.width = 2500;
        fixture.height = 1700;
        fixture.pattern = ramp;
        write_fixture(cases[i].path, fixture);
        glimpse_clear(glimpse);
        MapFile file;
        Heightmap small;
        Error error;
        assert_ok(map_file_read_as_asked(&file, cases[i].path, (MapRequest){.glimpse = glimpse},
                                         &(ReadOptions){0}, NULL, NULL, &error));
        assert_ok(glimpse_copy(&small, glimpse, &error));
        assert_int_equal(small.width * small.height, 157 * 107);
        for (int y = 0; y < small.height; y++)
            for (int x = 0; x < small.width; x++)
                assert_true(heightmap_at(&small, x, y) == heightmap_at(&file.map, 16L * x, 16L * y));
        heightmap_free(&small);
        map_file_free(&file);
    }
    free(glimpse);
}

RUN_TESTS(T(a_map_that_is_shrunk_as_it_is_read_is_the_same),
          T(a_file_that_must_be_seen_whole_is_not_shrunk_as_it_is_read),
          T(differences_that_libtiff_wrote_are_summed_again),
          T(a_large_png_is_small_and_the_same_on_any_number_of_cores),
          T(the_pyramid_of_an_open_map_is_the_plain_one),
          T(a_glimpse_ends_as_every_so_many_cells_of_the_upright_map))
