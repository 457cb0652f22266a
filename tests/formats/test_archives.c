/* Maps inside .zip and .gz files. */
#include "fixtures.h"

#include "formats/map_file.h"

#define ZIP "python3 -m zipfile -c "

static void write_tile(const char *path, Pattern *pattern)
{
    write_fixture(path, (Fixture){40, 40, .pattern = pattern, .type = NUMBER_I16, .big_endian = true});
}

TEST(every_format_is_the_same_when_it_is_packed)
{
    const char *const *names = write_every_format(32, letter_f);
    prepare("python3 -c 'import sys, zipfile\n"
            "for name in sys.argv[1:]:\n"
            "    with zipfile.ZipFile(name + \".zip\", \"w\", 8) as z: z.write(name)' * && gzip -k $(ls | "
            "grep -v zip$)");
    for (; *names; names++) {
        MapFile plain = read_map(*names);
        for (int zip = 0; zip < 2; zip++) {
            char path[64];
            snprintf(path, sizeof path, "%s.%s", *names, zip ? "zip" : "gz");
            MapFile packed = read_map(path);
            expect(heightmap_hash(&packed.map) == heightmap_hash(&plain.map), "%s differs", path);
            assert_true(map_file_is_candidate(path));
            map_file_free(&packed);
        }
        map_file_free(&plain);
    }
}

TEST(a_download_gives_its_heights_and_not_its_preview_or_its_terms)
{
    prepare("mkdir tile && echo Terms of use > tile/readme.txt && echo twin > tile/._N45E006.hgt");
    write_tile("tile/N45E006.hgt", plane);
    write_fixture("tile/preview.png", (Fixture){64, 64, .pattern = low_hills});
    prepare(ZIP "download.zip tile");
    const MapFile file = read_map("download.zip");
    assert_true(is_in_metres(&file.map) && file.place.origin[0] == 6 && file.place.origin[1] == 46);
    expect_pattern(file, 40, 40, plane, 0);
}

TEST(of_several_maps_the_most_detailed_is_read_with_its_sidecars)
{
    write_fixture("a_mask.tif", (Fixture){64, 64, .pattern = letter_f});
    write_fixture("b_dem.tif", (Fixture){64, 64, .pattern = low_hills});
    write_text("b_dem.tfw", "10\n0\n0\n-20\n5\n990\n");
    prepare(ZIP "two.zip a_mask.tif b_dem.tif b_dem.tfw");
    const MapFile file = read_map("two.zip");
    assert_true(has_note(&file, "of the archive's 2 maps, b_dem.tif is read"));
    assert_near(ground_cell_aspect(&file.map.ground), 2, 1e-6);
    expect_pattern(file, 64, 64, low_hills, 0);
}

TEST(gzip_parts_may_be_joined)
{
    write_tile("whole.hgt", plane);
    prepare("(head -c 1000 whole.hgt | gzip; tail -c +1001 whole.hgt | gzip) > joined.hgt.gz");
    expect_pattern(read_map("joined.hgt.gz"), 40, 40, plane, 0);
}

TEST(a_damaged_archive_is_never_a_partial_map)
{
    write_tile("a.hgt", plane);
    prepare("gzip -k a.hgt && " ZIP "a.zip a.hgt && echo words > notes.md && " ZIP "none.zip notes.md && "
            "head -c -9 a.hgt.gz > cut.hgt.gz && head -c -30 a.zip > cut.zip && "
            "(head -c -8 a.hgt.gz; printf 12345678) > sum.hgt.gz");
    expect_refusal("cut.hgt.gz", "cut off or damaged");
    expect_refusal("sum.hgt.gz", "cut off or damaged");
    expect_refusal("cut.zip", "cut off or damaged");
    expect_refusal("none.zip", "no heightmap in it");
}

TEST(the_limits_hold_for_what_is_unpacked)
{
    prepare("printf 'P5 60000 60000 255\\n' | gzip > vast.pgm.gz && "
            "(printf 'P5 2 2 255\\n'; head -c 70000000 /dev/zero) | gzip -1 > padded.pgm.gz");
    expect_refusal("vast.pgm.gz", "60000x60000");
    expect_refusal("padded.pgm.gz", "more than its map can need");
}

/* gzip parts may be joined, so this makes two gigabytes of zeros out of one part's work. */
#define BOMB_AFTER(start, name)                                                                              \
    "(printf '" start "' | gzip; for i in $(seq 100); do cat zeros.gz; done) > " name

TEST(a_bomb_is_refused_from_its_start)
{
    prepare("head -c 20000000 /dev/zero | gzip > zeros.gz");
    static const char *const bombs[][3] = {
        {BOMB_AFTER("", "a.asc.gz"), "a.asc.gz", "not an ESRI ASCII grid"},
        {BOMB_AFTER("ncols 20000 nrows 20000 ", "b.asc.gz"), "b.asc.gz", "not a text file"},
        {BOMB_AFTER("II*\\0\\0\\0\\0\\167", "c.tif.gz"), "c.tif.gz", "nearly all of it blank"},
        {BOMB_AFTER("MM\\0+\\0\\10\\0\\0\\0\\0\\0\\0\\167\\0\\0\\0", "d.tif.gz"), "d.tif.gz",
         "nearly all of it blank"},
        {BOMB_AFTER("P5 ", "e.pgm.gz"), "e.pgm.gz", "damaged PGM"},
        {BOMB_AFTER("", "f.xyz.gz"), "f.xyz.gz", "nearly all of it blank"},
    };
    for (int i = 0; i < COUNT_OF(bombs); i++) {
        prepare(bombs[i][0]);
        /* No file of more than a megabyte can be written. */
        assert_contains(run("ulimit -f 2000; isoterra info %s", bombs[i][1]).err, bombs[i][2]);
    }
}

TEST(a_tiff_whose_directory_comes_last_is_read)
{
    write_fixture("late.tif", (Fixture){600, 600, .pattern = plane, .type = NUMBER_U16});
    prepare("gzip late.tif");
    expect_pattern(read_map("late.tif.gz"), 600, 600, plane, 0);
}

TEST(temporary_files_go_to_tmpdir)
{
    write_tile("N01E001.hgt", plane);
    prepare("isoterra convert N01E001.hgt -o tile.tif && gdal_translate -q tile.tif tile.bil && "
            "gzip N01E001.hgt && mkdir scratch");
    static const char *const commands[] = {"info N01E001.hgt.gz", "info tile.bil", "solve alps -o /dev/null"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_int_equal(run("TMPDIR=$PWD/scratch isoterra %s", commands[i]).status, 0);
        assert_contains(run("TMPDIR=$PWD/absent isoterra %s", commands[i]).err, "temporary folder");
    }
    assert_string_equal(run("ls -A scratch").out, "");
}

static void expect_header_of_map(const char *path)
{
    Error error;
    MapHeader header;
    assert_ok(map_header_read(&header, path, &(ReadOptions){0}, NOT_AN_INPUT, NULL, &error));
    MapFile file = read_map(path);
    double wanted[6], found[6];
    georeference_get_transform(&file.place, wanted);
    georeference_get_transform(&header.place, found);
    expect(header.size.width == file.map.width && header.size.height == file.map.height &&
               header.place.placed,
           "%s has another size, or no place", path);
    for (int i = 0; i < COUNT_OF(wanted); i++)
        assert_near(found[i], wanted[i], 1e-9);
    map_file_free(&file);
}

TEST(a_header_alone_gives_the_size_and_the_place)
{
    write_tile("N45E006.hgt", plane);
    write_fixture("south.tif", (Fixture){500, 400, .pattern = plane, .type = NUMBER_U16, .cell_size = -0.01});
    write_fixture("placed.png", (Fixture){30, 20, .pattern = low_hills});
    write_text("placed.pgw", "10\n0\n0\n-20\n5\n990\n");
    prepare("gzip -k N45E006.hgt south.tif && " ZIP "hgt.zip N45E006.hgt && " ZIP
            "png.zip placed.png placed.pgw && "
            "gdal_translate -q -of ENVI placed.png grid.envi");
    static const char *const names[] = {"N45E006.hgt",  "N45E006.hgt.gz", "hgt.zip", "south.tif",
                                        "south.tif.gz", "placed.png",     "png.zip", "grid.envi"};
    for (int i = 0; i < COUNT_OF(names); i++)
        expect_header_of_map(names[i]);
}

RUN_TESTS(T(every_format_is_the_same_when_it_is_packed),
          T(a_download_gives_its_heights_and_not_its_preview_or_its_terms),
          T(of_several_maps_the_most_detailed_is_read_with_its_sidecars), T(gzip_parts_may_be_joined),
          T(a_damaged_archive_is_never_a_partial_map), T(the_limits_hold_for_what_is_unpacked),
          T(a_bomb_is_refused_from_its_start), T(a_tiff_whose_directory_comes_last_is_read),
          T(temporary_files_go_to_tmpdir), T(a_header_alone_gives_the_size_and_the_place))
