/* Cropping, resizing, mending and joining, against GDAL where it can do the same. */
#include "export/grids.h"
#include "terrain/survey.h"

#include <math.h>
#include <stdlib.h>

static bool is_in_void(int x, int y)
{
    return (abs(x - 40) < 25 && abs(y - 30) < 12) || (x == 5 && y == 5);
}

static float shape_holed_ramp(int x, int y)
{
    return is_in_void(x, y) ? NAN : shape_ramp(x, y);
}

static float shape_spiked_hills(int x, int y)
{
    if (x == 30 && y == 20)
        return 5000;
    return x == 70 && y == 41 ? -4000 : shape_hills(x, y);
}

TEST(a_crop_is_the_one_that_gdal_makes)
{
    save_placed("land.tif", land_of(96, 64, shape_hills), UTM(30));
    convert("land.tif --crop 10,20,50x30 -o ours.tif");
    must_run("gdal_translate -q -srcwin 10 20 50 30 land.tif theirs.tif");
    assert_close_lands(gdal_read("ours.tif", 1), gdal_read("theirs.tif", 1), 0, 0);
    assert_bounds("ours.tif", 500300, 3999400, 501800, 3998500);
    assert_contains(must_run("gdalinfo ours.tif").out, "UTM zone 18N");

    const Outcome outcome = run("isoterra convert land.tif --crop 90,0,7x7 -o no.tif");
    assert_contains(outcome.err, "which is 96x64");
    assert_int_equal(outcome.status, 2);
}

TEST(shrinking_averages_as_gdal_does_and_covers_the_same_ground)
{
    static const Size sizes[] = {{24, 16}, {37, 51}};
    save_placed("land.tif", land_of(96, 64, shape_hills), UTM(30));
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        convert("land.tif --resize %dx%d -o ours.tif", sizes[i].width, sizes[i].height);
        must_run("gdal_translate -q -r average -outsize %d %d land.tif theirs.tif", sizes[i].width,
                 sizes[i].height);
        assert_close_lands(gdal_read("ours.tif", 1), gdal_read("theirs.tif", 1), 0, 1e-3);
        assert_bounds("ours.tif", 500000, 4000000, 502880, 3998080);
    }
}

static float shape_holed_hills(int x, int y)
{
    return is_in_void(x, y) ? NAN : shape_hills(x, y);
}

TEST(shrinking_leaves_missing_cells_out_of_the_mean)
{
    land_save("holed.tif", land_of(96, 64, shape_holed_hills));
    convert("holed.tif --resize 24x16 -o ours.tif");
    must_run("gdal_translate -q -a_nodata nan holed.tif marked.tif && gdal_translate -q -r average -outsize "
             "24 16 marked.tif theirs.tif");
    Heightmap ours = gdal_read("ours.tif", 1), theirs = gdal_read("theirs.tif", 1);
    assert_int_equal(statistics_of(&ours).missing, 12 * 5);
    for (size_t i = 0; i < heightmap_cells(&ours); i++)
        if (!isnan(theirs.samples[i]))
            assert_near(ours.samples[i], theirs.samples[i], 1e-3);
    heightmap_free(&ours);
    heightmap_free(&theirs);
}

static float shape_fine_ramp(int x, int y)
{
    return ((float)x - 1) / 3 + 2 * ((float)y - 0.5F) / 2;
}

TEST(growing_keeps_a_slope_even_and_in_its_place)
{
    save_placed("land.tif", land_of(20, 10, shape_ramp), UTM(30));
    convert("land.tif --resize 60x20 -o ours.tif");
    assert_close_lands(gdal_read("ours.tif", 1), land_of(60, 20, shape_fine_ramp), 1, 1e-4);
    assert_bounds("ours.tif", 500000, 4000000, 500600, 3999700);
}

TEST(level_ground_stays_exactly_level_at_any_size)
{
    land_save("level.tif", land_of(320, 320, shape_flat));
    convert("level.tif --resize 257x411 -o ours.tif");
    assert_shape(land_read("ours.tif"), shape_flat, 0);
}

TEST(a_void_is_filled_from_its_banks_and_nothing_else_changes)
{
    land_save("holed.tif", land_of(96, 64, shape_holed_ramp));
    convert("holed.tif --fill-voids -o filled.tif");
    Heightmap filled = gdal_read("filled.tif", 1);
    for (int y = 0; y < filled.height; y++)
        for (int x = 0; x < filled.width; x++)
            assert_near(heightmap_at(&filled, x, y), shape_ramp(x, y), is_in_void(x, y) ? 0.01 : 0);
    heightmap_free(&filled);
}

TEST(a_format_that_cannot_mark_a_void_gets_ground_there)
{
    land_save("holed.tif", land_of(96, 64, shape_holed_ramp));
    assert_true(has_note(convert("holed.tif --range 0,65535 -o land.r16"), "filled: 1128 "));
    assert_shape(gdal_read_raw("land.r16", 96, 64), shape_ramp, 0);

    convert("holed.tif -o kept.tif");
    Heightmap kept = gdal_read("kept.tif", 1);
    assert_int_equal(statistics_of(&kept).missing, 1128);
    heightmap_free(&kept);
}

TEST(despiking_changes_only_the_spike_and_the_pit)
{
    land_save("spiked.tif", land_of(96, 64, shape_spiked_hills));
    convert("spiked.tif --despike -o mended.tif");
    Heightmap mended = gdal_read("mended.tif", 1);
    for (int y = 0; y < mended.height; y++)
        for (int x = 0; x < mended.width; x++)
            assert_near(heightmap_at(&mended, x, y), shape_hills(x, y),
                        shape_spiked_hills(x, y) == shape_hills(x, y) ? 0 : 10);
    heightmap_free(&mended);
}

TEST(tiles_join_in_any_order_into_the_map_that_gdal_cut)
{
    save_placed("whole.tif", land_of(96, 64, shape_hills), UTM(30));
    must_run("cut() { gdal_translate -q -srcwin $2 $3 $4 $5 whole.tif $1.tif; };"
             "cut nw 0 0 50 30 && cut ne 50 0 46 35 && cut sw 0 30 60 34 && cut se 55 35 41 29");
    convert("se.tif nw.tif sw.tif ne.tif -o joined.tif");
    assert_close_lands(gdal_read("joined.tif", 1), land_of(96, 64, shape_hills), 0, 0);
    assert_bounds("joined.tif", 500000, 4000000, 502880, 3998080);

    convert("se.tif nw.tif -o gaps.tif");
    Heightmap gaps = gdal_read("gaps.tif", 1);
    assert_int_equal(statistics_of(&gaps).missing, 96 * 64 - 50 * 30 - 41 * 29);
    heightmap_free(&gaps);

    convert("ne.tif nw.tif --crop 40,0,20x10 -o seam.tif");
    assert_bounds("seam.tif", 501200, 4000000, 501800, 3999700);
}

TEST(srtm_tiles_share_their_edge)
{
    must_run("head -c %d /dev/zero | tee N44W072.hgt >N44W071.hgt", 2 * 1201 * 1201);
    const cJSON *summary = convert("N44W071.hgt N44W072.hgt -o both.tif");
    assert_near(number_in(summary, "width"), 2401, 0);
    const double half = 0.5 / 1200;
    assert_bounds("both.tif", -72 - half, 45 + half, -70 + half, 44 - half);
}

TEST(tiles_that_do_not_fit_are_refused_with_the_reason)
{
    static const struct {
        Placing placing;
        const char *reason;
    } cases[] = {
        {{32619, 500600, 4000000, 30}, "another coordinate system"},
        {{4326, 10, 60, 0.001}, "another coordinate system"},
        {{32618, 500600, 4000000, 10}, "cell size"},
        {{32618, 500610, 4000000, 30}, "off by 0.33"},
        {{32618, 560000, 4060000, 30}, "too far apart"},
    };
    save_placed("first.tif", land_of(20, 20, shape_hills), UTM(30));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        save_placed("second.tif", land_of(20, 20, shape_hills), cases[i].placing);
        const Outcome outcome = run("isoterra convert first.tif second.tif -o no.tif");
        assert_contains(outcome.err, cases[i].reason);
        assert_int_equal(outcome.status, 1);
    }
    assert_contains(run("isoterra convert first.tif unplaced.tif -o no.tif").err,
                    "unplaced.tif: is not georeferenced");
    assert_int_not_equal(run("ls no.tif").status, 0);
}

static void expect_tiling(const char *arguments, bool tiles)
{
    convert("%s -o tile.tif", arguments);
    Heightmap map = land_read("tile.tif");
    const Tiling tiling = tiling_of(&map);
    expect(tiling.x == tiles && tiling.y == tiles, "%s: %d %d", arguments, tiling.x, tiling.y);
    heightmap_free(&map);
}

TEST(a_map_that_tiles_still_does_at_any_size)
{
    static const char *const sizes[] = {"512x512", "97x700", "41x30", "300x50"};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        char arguments[96];
        snprintf(arguments, sizeof arguments, "noise:%d --map-size 96x96 --resize %s --erode %g", i, sizes[i],
                 i % 2 * 0.5);
        expect_tiling(arguments, true);
    }
    expect_tiling("noise:3 --map-size 96x96 --resize 512x512 --method 1", false);
}

static float shape_shifted_hills(int x, int y)
{
    return shape_hills((x + 20) % 64, (y + 10) % 64);
}

TEST(the_edges_of_a_tile_are_resized_as_its_middle_is)
{
    land_save("tile.tif", land_of(64, 64, shape_hills));
    land_save("shifted.tif", land_of(64, 64, shape_shifted_hills));
    convert("tile.tif --resize 256x192 -o a.tif");
    convert("shifted.tif --resize 256x192 -o b.tif");
    Heightmap plain = land_read("a.tif"), shifted = land_read("b.tif");
    for (int y = 0; y < 192; y++)
        for (int x = 0; x < 256; x++)
            assert_near(heightmap_at(&shifted, x, y), heightmap_at(&plain, x + 80, y + 30), 1e-3);
    heightmap_free(&plain);
    heightmap_free(&shifted);
}

TEST(a_tile_for_an_engine_ends_as_it_begins)
{
    static const int sides[] = {100, 128, 400};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        convert("noise:3 --map-size %dx%d --for unity --resize 129x129 --erode 0.5 -o tile.raw", sides[i],
                sides[i]);
        Heightmap map = land_read("tile.raw");
        assert_true(tiling_by_shared_edges(&map).x && tiling_by_shared_edges(&map).y);
        heightmap_free(&map);
    }
}

TEST(the_summary_says_unchanged_only_of_heights_that_are)
{
    land_save("hills.tif", land_of(96, 64, shape_spiked_hills));
    land_save("holed.tif", land_of(96, 64, shape_holed_ramp));
    static const char *const cases[][2] = {
        {"hills.tif --erode 0.01", "changed  eroded\n"},
        {"hills.tif --despike --resize 50x50 --erode 1", "changed  spikes levelled, resampled, eroded\n"},
        {"holed.tif --fill-voids", "changed  missing cells filled\n"},
        {"hills.tif --layer filled", "heights  in the map's own units\n"},
        {"hills.tif --invert", "heights  in the map's own units\n"},
        {"hills.tif --crop 1,1,9x9 --erode 0 --fill-voids", "heights  unchanged\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = run("isoterra convert %s -o out.tif", cases[i][0]);
        assert_contains(outcome.out, cases[i][1]);
        assert_int_equal(!strstr(outcome.out, "unchanged"), !strstr(cases[i][1], "unchanged"));
    }
}

RUN_TESTS(T(a_map_that_tiles_still_does_at_any_size), T(the_edges_of_a_tile_are_resized_as_its_middle_is),
          T(a_tile_for_an_engine_ends_as_it_begins), T(the_summary_says_unchanged_only_of_heights_that_are),
          T(a_crop_is_the_one_that_gdal_makes), T(shrinking_averages_as_gdal_does_and_covers_the_same_ground),
          T(shrinking_leaves_missing_cells_out_of_the_mean), T(growing_keeps_a_slope_even_and_in_its_place),
          T(level_ground_stays_exactly_level_at_any_size),
          T(a_void_is_filled_from_its_banks_and_nothing_else_changes),
          T(a_format_that_cannot_mark_a_void_gets_ground_there),
          T(despiking_changes_only_the_spike_and_the_pit),
          T(tiles_join_in_any_order_into_the_map_that_gdal_cut), T(srtm_tiles_share_their_edge),
          T(tiles_that_do_not_fit_are_refused_with_the_reason))
