#include "sculpt/sculpt.h"
#include "support/edits.h"
#include "support/lands.h"

#define TO_GDAL "gdal_translate -q --config GDAL_PAM_ENABLED NO "

/* Makes `source` from hills.png, raises its far corner, and saves. `facts` is a command that prints what must
 * be the same for the file $f as for its copy. */
static void expect_kept(const char *make, const char *source, const char *facts)
{
    assert_int_equal(run("rm -rf ./*").status, 0);
    land_save("hills.png", land_of(HILLS_SIDE, HILLS_SIDE, shape_hills));
    const Outcome made = run("%s", make);
    expect(made.status == 0, "%s: %s", make, made.err);
    Harness *harness = harness_open(source);
    edits_raise(harness, (Cell){100, 100});
    harness_press(harness, 's', KMOD_LCTRL);
    expect(!undo_has_unsaved(harness->game->history), "%s: %s", source, harness->game->notice.text);
    const Outcome before = run("f=%s; %s", source, facts);
    const Outcome after = run("f='%s'; %s", document_path(harness->app->session->document), facts);
    expect(*before.out && strcmp(before.out, after.out) == 0, "%s had\n%sbut its copy has\n%s%s", source,
           before.out, after.out, harness->game->notice.text);
    harness_close(harness);
}

#define VALUES                                                                                               \
    "for x in 3 17 30; do gdallocationinfo -valonly $f $x 9; done; gdalinfo $f | grep -o "                   \
    "'Type=[A-Za-z0-9]*'"

TEST(wide_numbers_and_further_channels_survive_a_save)
{
    expect_kept(TO_GDAL "-ot Float64 -scale 0 200 0.123456789012 3000.987654321098 hills.png a.tif", "a.tif",
                VALUES);
    expect_kept(TO_GDAL "-ot UInt32 -scale 0 200 3000000001 4000000003 hills.png a.tif", "a.tif", VALUES);
    expect_kept(TO_GDAL "-ot Int16 -b 1 -b 1 -scale_1 0 200 0 900 -scale_2 0 200 70 -70 hills.png a.tif",
                "a.tif", VALUES);
    expect_kept(TO_GDAL "-ot UInt16 -b 1 -b 1 -b 1 -b 1 -scale_1 0 200 0 60001 -scale_2 0 200 50003 7 "
                        "-scale_3 0 200 11 30011 -scale_4 0 200 40001 65535 hills.png a.png",
                "a.png", VALUES);
    expect_kept(TO_GDAL "-b 1 -b 1 -scale_1 0 200 0 200 -scale_2 0 200 140 255 hills.png a.png", "a.png",
                "for x in 3 17 30; do gdallocationinfo -valonly -b 2 $f $x 9; done");
}

#define PLACE "gdalinfo $f | grep -E '^(Origin|Pixel Size)|->'; gdalsrsinfo -o proj4 $f"

TEST(the_place_on_the_earth_survives_a_save)
{
    expect_kept(TO_GDAL "-a_srs EPSG:32632 -gcp 0 0 500000 5200000 -gcp 128 0 503800 5200100 -gcp 0 128 "
                        "500050 5196000 hills.png a.tif",
                "a.tif", PLACE);
    expect_kept(TO_GDAL "-of AAIGrid -a_srs EPSG:32632 -a_ullr 500000 5200000 503840 5196160 hills.png a.asc",
                "a.asc", PLACE);
    expect_kept(TO_GDAL "-co WORLDFILE=YES -a_ullr 500000 5200000 503840 5196160 hills.png a.png", "a.png",
                "gdalinfo $f | grep -E '^(Origin|Pixel Size)'");
}

TEST(smoothing_an_8_bit_map_is_not_rounded_away)
{
    assert_int_equal(run("rm -rf ./*").status, 0);
    land_save("hills.png", land_of(HILLS_SIDE, HILLS_SIDE, shape_hills));
    assert_int_equal(run(TO_GDAL "-ot Byte -scale 0 200 0 12 hills.png steps.png").status, 0);
    Harness *harness = harness_open("steps.png");
    sculptor_of(harness->game)->tool = BRUSH_SMOOTH;
    edits_raise(harness, (Cell){40, 40});
    harness_press(harness, 's', KMOD_LCTRL);
    const Heightmap *shown = &harness->game->terrain->map;
    const SavedCopy *copy = &harness->app->session->document->saved;
    Heightmap saved = land_read(copy->path);
    int fractions = 0;
    for (size_t i = 0; i < heightmap_cells(shown); i++) {
        fractions += fabsf(shown->samples[i] - roundf(shown->samples[i])) > 0.1F;
        assert_near((saved.samples[i] - copy->offset) / copy->scale, shown->samples[i], 0.01);
    }
    assert_true(fractions > 10);
    heightmap_free(&saved);
    harness_close(harness);
}

RUN_TESTS(T(wide_numbers_and_further_channels_survive_a_save), T(the_place_on_the_earth_survives_a_save),
          T(smoothing_an_8_bit_map_is_not_rounded_away))
