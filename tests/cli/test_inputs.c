/* No command writes over a file that it read, and none leaves an earlier map's sidecars beside its own. */
#include "support/test.h"

#include "document/journal.h"

static Outcome succeed(const char *command)
{
    const Outcome outcome = run("%s", command);
    expect(outcome.status == 0, "%s: %s", command, outcome.err);
    return outcome;
}

static void write_journal(const char *path, const char *map)
{
    JournalHeader header = {.size = {16, 16}, .scale = 1};
    path_absolute(header.map, map);
    JournalEntries entries = {0};
    Error error;
    assert_ok(journal_create(path, &header, &entries, &error));
    journal_entries_free(&entries);
}

#define WORLD_FILE "printf '10\\n0\\n0\\n-10\\n5\\n995\\n' > "
#define LIST_OF_INPUTS "find in -type f | sort | xargs cksum"

static void write_inputs(void)
{
    succeed(
        "mkdir -p in/tiles && cd in && isoterra convert noise:1 --map-size 16x16 -o map.png && "
        "for name in drape mask stacked imported source; do cp map.png $name.png; done && " WORLD_FILE
        "map.pgw && "
        "cp \"$SOURCE\"/tests/headwaters/pairs/01-notch.png notch.png && cp "
        "\"$SOURCE\"/tests/headwaters/pairs/01-notch.txt "
        "notch.txt && "
        "cp \"$SOURCE\"/assets/palettes/gray.txt palette.txt && "
        "gdal_translate -q map.png tiles/tile.tif && gdal_translate -q -of ENVI map.png tiles/grid.envi && "
        "gdalbuildvrt -q -allow_projection_difference tiles/inner.vrt tiles/tile.tif tiles/grid.envi && "
        "gdalbuildvrt -q outer.vrt "
        "tiles/inner.vrt");
    write_text("in/own.fs",
               "/*{\"IMPORTED\": {\"paper\": {\"PATH\": \"imported.png\"}}}*/\n#include \"part.glsl\"\n"
               "void main() { gl_FragColor = IMG_THIS_PIXEL(paper) * SHARE; }\n");
    write_text("in/part.glsl", "const float SHARE = 0.5;\n");
    write_text("in/stack.json", "{\"version\": 1, \"effects\": [{\"effect\": \"mask\", \"inputs\": "
                                "{\"picture\": \"stacked.png\"}}]}");
    write_journal("in/edits" JOURNAL_EXTENSION, "in/source.png");
    succeed("isoterra solve --level in/notch.txt -o in/win.txt");
}

TEST(no_command_writes_over_a_file_that_it_read)
{
    static const struct {
        const char *command, *output, *input;
    } cases[] = {
        {"render --level in/notch.txt", "out.png", "notch.png"},
        {"render --level in/notch.txt", "out.png", "notch.txt"},
        {"solve --level in/notch.txt", "out.txt", "notch.png"},
        {"replay in/win.txt", "out.png", "notch.png"},
        {"replay in/win.txt", "out.webp", "notch.txt"},
        {"replay in/win.txt", "out.webp", "win.txt"},
        {"convert in/edits" JOURNAL_EXTENSION, "out.png", "source.png"},
        {"convert in/map.png", "out.stl", "map.pgw"},
        {"convert in/outer.vrt", "out.tif", "tiles/tile.tif"},
        {"convert in/outer.vrt", "out.r16", "tiles/grid.hdr"},
        {"convert in/tiles/grid.envi", "out.png", "tiles/grid.hdr"},
        {"convert in/map.png in/tiles/tile.tif", "out.tif", "tiles/tile.tif"},
        {"convert in/map.png --palette in/palette.txt", "out.vox", "palette.txt"},
        {"convert in/map.png --drape in/drape.png --layer colour", "out.png", "drape.png"},
        {"render in/map.png --effect mask:picture=in/mask.png", "out.png", "mask.png"},
        {"render in/map.png --effect in/own.fs", "out.png", "imported.png"},
        {"render in/map.png --effect in/own.fs", "out.png", "part.glsl"},
        {"render in/map.png --effects in/stack.json", "out.png", "stack.json"},
        {"render in/map.png --effects in/stack.json", "out.png", "stacked.png"},
    };
    write_inputs();
    succeed(LIST_OF_INPUTS " > before");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = run("ln -f%s in/%s %s && isoterra %s -o %s", i % 2 ? "s" : "", cases[i].input,
                                    cases[i].output, cases[i].command, cases[i].output);
        expect(outcome.status == 1 && strstr(outcome.err, "is a file that this command reads"),
               "%s over %s: %s", cases[i].command, cases[i].input, outcome.err);
    }
    assert_int_equal(run("isoterra render --level in/notch.txt -o in/tiles/../notch.png").status, 1);
    succeed(LIST_OF_INPUTS " | cmp - before && rm out.*");
}

TEST(nor_do_the_sidecars_of_its_output)
{
    succeed("mkdir side && cd side && isoterra convert noise:1 --map-size 16x16 -o a.png && " WORLD_FILE
            "a.pgw && cp a.pgw before && ln -s a.pgw b.pgw");
    const Outcome outcome = run("cd side && isoterra convert a.png --crop 2,2,8x8 -o b.png");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "b.pgw");
    succeed("cd side && cmp a.pgw before && test ! -e b.png");
}

TEST(info_lists_the_other_files_that_it_read)
{
    succeed("mkdir listed && cd listed && isoterra convert noise:1 --map-size 16x16 -o a.png && " WORLD_FILE
            "a.pgw && gdal_translate -q -of ENVI a.png b.envi && gdalbuildvrt -q c.vrt b.envi");
    assert_contains(succeed("isoterra info listed/a.png").out, "read     listed/a.pgw\n");
    const Outcome mosaic = succeed("isoterra info listed/c.vrt --json");
    assert_contains(mosaic.out, "/listed/b.envi\"");
    assert_contains(mosaic.out, "/listed/b.hdr\"");
    assert_null(strstr(mosaic.out, "c.vrt"));
    succeed("cd listed && name=$(printf 'caf\\351 h\\303\\270y.png') && cp a.png \"$name\" && gdal_translate "
            "-q \"$name\" d.vrt");
    assert_contains(succeed("isoterra info listed/d.vrt --json").out, "/listed/caf? h\303\270y.png\"");
    assert_contains(succeed("isoterra info noise:1 --json").out, "\"other_files\":\t[]");
}

TEST(an_earlier_maps_sidecars_go_with_it)
{
    static const char *const cases[][2] = {
        {"convert ../plain.png -o a.png", "a.wld a.pgw a.PGW a.pngw a.png.ovr a.png.msk"},
        {"convert ../plain.png -o a.tif", "a.wld a.tfw a.tif.msk"},
        {"convert ../plain.png --layer normal -o a.png", "a.wld a.pgw"},
        {"render ../plain.png --size 32x32 -o a.png", "a.pgw"},
    };
    succeed("isoterra convert noise:1 --map-size 17x17 -o plain.png");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = run("mkdir stale%d && cd stale%d && for name in %s; do " WORLD_FILE
                                    "$name; done && isoterra %s > /dev/null && ! ls %s 2> /dev/null",
                                    i, i, cases[i][1], cases[i][0], cases[i][1]);
        expect(outcome.status == 0 && !*outcome.out, "%s left %s%s", cases[i][0], outcome.out, outcome.err);
    }
    succeed("gdal_translate -q -of ENVI -ot Byte -outsize 5 5 plain.png old.raw && "
            "isoterra convert plain.png -o old.raw && test ! -e old.hdr");
    assert_contains(succeed("isoterra info old.raw").out, "17x17");
}

TEST(another_maps_sidecars_stay_and_do_not_mislead)
{
    succeed("mkdir shared && cd shared && isoterra convert noise:1 --map-size 17x17 -o plain.png && "
            "gdal_translate -q -of ENVI plain.png a.envi && cp a.hdr before && "
            "isoterra convert a.envi --crop 0,0,9x9 -o a.raw && cmp a.hdr before");
    assert_contains(succeed("isoterra info shared/a.raw").out, "9x9");

    succeed("cd shared && gdal_translate -q -of JPEG -ot Byte -scale plain.png b.jpg && " WORLD_FILE "b.wld");
    const Outcome refused = run("isoterra convert shared/plain.png -o shared/b.png");
    assert_int_equal(refused.status, 1);
    assert_contains(refused.err, "b.wld belongs to b.jpg");
    succeed("cd shared && isoterra convert b.jpg -o b.png && test -s b.wld");

    succeed("cd shared && gdal_translate -q -of ENVI plain.png c.any && isoterra convert plain.png -o c.r16 "
            "&& test -s c.hdr");

    /* A Radiance picture is no header. */
    succeed("cd shared && echo '#?RADIANCE' > sky.hdr && isoterra convert plain.png -o sky.raw && test -s "
            "sky.hdr");
}

RUN_TESTS(T(no_command_writes_over_a_file_that_it_read), T(nor_do_the_sidecars_of_its_output),
          T(info_lists_the_other_files_that_it_read), T(an_earlier_maps_sidecars_go_with_it),
          T(another_maps_sidecars_stay_and_do_not_mislead))
