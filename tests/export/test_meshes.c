#include "base/maths.h"
#include "base/random.h"
#include "export/models.h"
#include "terrain/survey.h"

#include <stdio.h>
#include <stdlib.h>

static float shape_noise(int x, int y)
{
    return (float)(hash_cell(x, y) % 1000);
}

static float shape_cliffs(int x, int y)
{
    return 8000 + 50 * floorf(shape_hills(x, y) / 50) + (x == 40 && y == 33 ? 300.0F : 0.0F);
}

static float shape_holed_ramp(int x, int y)
{
    return abs(x - 20) < 6 && abs(y - 15) < 5 ? NAN : shape_ramp(x, y);
}

/* Dry in the west, and under the sea in the east. */
static float shape_coast(int x, int y)
{
    return (float)(3 * (40 - x)) + shape_hills(x, y) / 100;
}

typedef struct {
    Shape *shape;
    int width, height;
    double max_error;
} Case;

/* The first is cut into many patches, which must meet. */
static const Case CASES[] = {
    {shape_noise, 211, 150, 120}, {shape_hills, 300, 170, 2}, {shape_hills, 90, 130, 0},
    {shape_cliffs, 128, 97, 10},  {shape_flat, 40, 30, 1},    {shape_noise, 2, 2, 5},
    {shape_hills, 400, 2, 1},
};

enum { CELL = 10, BASE = 2 };
static const double FLOAT_ROUNDING = 0.005;

TEST(a_solid_is_closed_and_misses_no_cell_by_more_than_asked)
{
    for (const Case *each = CASES; each < CASES + COUNT_OF(CASES); each++) {
        Heightmap land = land_of(each->width, each->height, each->shape);
        land_save("land.tif", land_copy(&land));
        /* A millimetre to a cell, and so a tenth of one to a metre. */
        const cJSON *summary = convert(
            "land.tif -o land.stl --max-error %g --cell-size %d --exaggeration 1 --model-size %d --base %d",
            each->max_error, CELL, max_int(each->width, each->height) - 1, BASE);
        const Triangles solid = stl_read("land.stl");
        assert_int_equal(solid.count, 3 * (size_t)number_in(summary, "triangles"));
        assert_near(solid.low.z, 0, 0);
        assert_near(solid.high.x - solid.low.x, each->width - 1, 1e-4);
        assert_near(solid.high.y - solid.low.y, each->height - 1, 1e-4);
        assert_true(admesh_check("land.stl") >= 0.999 * BASE * (each->width - 1) * (each->height - 1));

        Heightmap top = seen_from_above(solid, each->width, each->height);
        const float lowest = statistics_of(&land).min;
        for (size_t i = 0; i < heightmap_cells(&top); i++)
            top.samples[i] = (top.samples[i] - BASE) * CELL + lowest;
        assert_close_lands(top, land, 0, each->max_error + FLOAT_ROUNDING);
    }
}

TEST(a_glb_is_valid_and_misses_no_cell_by_more_than_asked)
{
    for (const Case *each = CASES; each < CASES + COUNT_OF(CASES); each++) {
        land_save("land.tif", land_of(each->width, each->height, each->shape));
        convert("land.tif -o land.glb --max-error %g --cell-size %d --exaggeration 1", each->max_error, CELL);
        gltf_validate("land.glb");
        const Triangles land = glb_read("land.glb", 0);
        assert_near(land.high.x - land.low.x, CELL * (each->width - 1), 1e-3);
        assert_shape(seen_from_above(land, each->width, each->height), each->shape,
                     each->max_error + FLOAT_ROUNDING);
    }
}

TEST(a_glb_of_absurd_heights_is_still_valid)
{
    write_text("wall.asc", "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n1e29 -1e29 0 5\n");
    convert("wall.asc -o wall.glb");
    gltf_validate("wall.glb");
}

TEST(the_validator_notices_a_broken_file)
{
    convert("blank -o good.glb");
    assert_int_equal(
        run("sed 's/\"count\":4}/\"count\":9}/' good.glb >bad.glb &&"
            "node \"$SOURCE/tests/export/validate_gltf.js\" bad.glb | grep -q 'numErrors.:[1-9]'")
            .status,
        0);
}

TEST(the_default_error_is_stated_kept_and_saves_triangles)
{
    save_placed("land.tif", land_of(200, 200, shape_hills), UTM(30));
    const cJSON *summary = convert("land.tif -o land.glb");
    const double exaggeration = number_in(summary, "exaggeration"),
                 max_error = number_in(summary, "max_error");
    char words[64];
    snprintf(words, sizeof words, "within %g m of", max_error);
    assert_true(has_note(summary, words));
    assert_true(has_note(summary, "an exaggeration of"));
    assert_true(number_in(summary, "triangles") < 199 * 199); /* half of the full grid */
    Heightmap top = seen_from_above(glb_read("land.glb", 0), 200, 200);
    for (size_t i = 0; i < heightmap_cells(&top); i++)
        top.samples[i] /= (float)exaggeration;
    assert_shape(top, shape_hills, max_error + FLOAT_ROUNDING);
}

TEST(by_default_large_rough_ground_makes_a_model_of_a_usable_size)
{
    save_placed("rough.tif", land_of(1700, 1700, shape_noise), UTM(1));
    const cJSON *summary = convert("rough.tif -o rough.stl");
    remove("rough.stl");
    assert_in_range((int)number_in(summary, "triangles"), 1000000, 4500000); /* of 5.8 million */
}

TEST(a_model_has_the_size_of_the_ground_in_any_projection)
{
    static const struct {
        Placing placing;
        double east, north; /* metres across 100 cells */
    } cases[] = {
        {{32618, 500000, 4000000, 30}, 3000, 3000},
        {{4326, 10, 60.0505, 0.001}, 5580, 11141.2}, /* degrees of longitude are halves at 60 north */
        {{2263, 1000000, 200000, 100}, 3048, 3048},  /* New York, in feet */
        {{3857, 0, 8399738 + 1515, 30}, 1500, 1500}, /* Web Mercator, at 60 north */
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        save_placed("land.tif", land_of(101, 101, shape_ramp), cases[i].placing);
        convert("land.tif -o land.glb --exaggeration 1");
        const Triangles land = glb_read("land.glb", 0);
        assert_near(land.high.x - land.low.x, cases[i].east, 0.1);
        assert_near(land.high.y - land.low.y, cases[i].north, 0.1);
        free(land.points);
    }
}

TEST(the_sea_lies_over_its_bed_and_not_under_the_dry_land)
{
    save_placed("coast.tif", land_of(81, 60, shape_coast), UTM(30));
    convert("coast.tif -o coast.glb --exaggeration 1");
    gltf_validate("coast.glb");
    const Triangles sea = glb_read("coast.glb", 1);
    assert_near(sea.low.x, 0, 30);
    assert_near(sea.high.x, 40 * 30, 0);
    Heightmap sheet = seen_from_above(sea, 41, 60);
    assert_near(statistics_of(&sheet).max, 0, 0);
    assert_near(statistics_of(&sheet).min, 0, 0);
    assert_int_equal(statistics_of(&sheet).missing, 0);
    heightmap_free(&sheet);

    convert("coast.tif --crop 0,0,30x60 -o dry.glb");
    assert_null(glb_read("dry.glb", 1).points);
}

TEST(a_void_is_no_shaft_in_a_model)
{
    land_save("holed.tif", land_of(40, 30, shape_holed_ramp));
    assert_true(has_note(convert("holed.tif -o land.glb --cell-size 1 --exaggeration 1 --max-error 0.01"),
                         "filled: 99 "));
    assert_shape(seen_from_above(glb_read("land.glb", 0), 40, 30), shape_ramp, 0.02);
}

TEST(voxels_keep_to_the_format_however_large_or_tall_the_map)
{
    land_save("land.tif", land_of(600, 300, shape_ramp));
    assert_true(has_note(convert("land.tif -o land.vox --cell-size 1 --exaggeration 1"), "lowered"));
    Heightmap heights, reds;
    vox_read("land.vox", &heights, &reds);
    assert_int_equal(heights.width, 256);
    assert_int_equal(heights.height, 128);
    assert_int_equal(statistics_of(&heights).missing, 0);
    assert_near(heightmap_at(&heights, 255, 127), 256, 0);
    heightmap_free(&heights);
    heightmap_free(&reds);
}

TEST(what_cannot_be_a_model_is_refused)
{
    static const struct {
        const char *arguments, *reason;
        int status;
    } cases[] = {
        {"--crop 0,0,1x9 -o no.stl", "at least 2x2", 1},   {"--exaggeration 1 -o no.stl", "--cell-size", 2},
        {"--layer slope -o no.glb", "made of heights", 2}, {"--max-error 1 -o no.vox", "does not apply", 2},
        {"--base 2 -o no.glb", "does not apply", 2},       {"--max-error -1 -o no.stl", "--max-error", 2},
    };
    land_save("plain.png", land_of(16, 16, shape_ramp));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = run("isoterra convert plain.png %s", cases[i].arguments);
        assert_contains(outcome.err, cases[i].reason);
        assert_int_equal(outcome.status, cases[i].status);
    }
    assert_int_not_equal(run("ls no.*").status, 0);
}

static double height_of_print(const char *options)
{
    convert("ramp.tif --model-size 100 %s -o ramp.stl", options);
    const Triangles solid = stl_read("ramp.stl");
    free(solid.points);
    return solid.high.z;
}

/* The ramp is 1000 m by 500 m, and rises by 200 m. */
TEST(a_print_is_as_tall_as_asked_and_the_summary_gives_its_size_and_detail)
{
    save_placed("ramp.tif", land_of(101, 51, shape_ramp), UTM(10));
    const cJSON *summary = convert("ramp.tif --model-size 100 --exaggeration 2 -o ramp.stl");
    assert_true(has_note(summary, "size: 100 x 50.0 x 43.0 mm"));
    assert_near(number_in(summary, "max_error"), 1000.0 / 3000 / 2, 0.005);
    assert_true(has_note(summary, "within 0.17 m of the map's heights everywhere, which is 0.034 mm"));
    assert_near(number_in(convert("ramp.tif --exaggeration 0.1 -o ramp.stl"), "max_error"), 200.0 / 200, 0);

    assert_near(height_of_print("--exaggeration 2"), 43, 1e-3);
    assert_near(height_of_print("--exaggeration 2 --sea 50"), 33, 1e-3);
    assert_near(height_of_print("--relief 3") - 3, 3 * (height_of_print("") - 3), 1e-3);
    assert_true(number_in(convert("ramp.tif --cell-size 0.1 -o ramp.stl"), "exaggeration") == 1);
}

static float shape_tower(int x, int y)
{
    return x >= 4 && x < 9 && y >= 3 && y < 7 ? 12 : 0;
}

TEST(a_cliff_of_voxels_has_the_lands_colour_on_every_side_and_the_outer_walls_are_earth)
{
    enum { LAND_RED = 250 };
    land_save("tower.tif", land_of(14, 10, shape_tower));
    write_text("red.txt", "0 250 0 0\n");
    convert("tower.tif -o tower.vox --cell-size 1 --exaggeration 1 --palette red.txt --no-rivers");
    Heightmap base = vox_read_slice("tower.vox", 0), cliffs = vox_read_slice("tower.vox", 8);
    for (int y = 0; y < base.height; y++) {
        for (int x = 0; x < base.width; x++) {
            const bool is_inside = x > 4 && x < 8 && y > 3 && y < 6;
            assert_true(heightmap_at(&base, x, y) < LAND_RED);
            if (shape_tower(x, y) > 0 && !is_inside)
                assert_near(heightmap_at(&cliffs, x, y), LAND_RED, 0);
        }
    }
    heightmap_free(&base);
    heightmap_free(&cliffs);
}

RUN_TESTS(T(by_default_large_rough_ground_makes_a_model_of_a_usable_size),
          T(a_solid_is_closed_and_misses_no_cell_by_more_than_asked),
          T(a_glb_is_valid_and_misses_no_cell_by_more_than_asked), T(a_glb_of_absurd_heights_is_still_valid),
          T(the_validator_notices_a_broken_file), T(the_default_error_is_stated_kept_and_saves_triangles),
          T(a_model_has_the_size_of_the_ground_in_any_projection),
          T(the_sea_lies_over_its_bed_and_not_under_the_dry_land), T(a_void_is_no_shaft_in_a_model),
          T(voxels_keep_to_the_format_however_large_or_tall_the_map), T(what_cannot_be_a_model_is_refused),
          T(a_print_is_as_tall_as_asked_and_the_summary_gives_its_size_and_detail),
          T(a_cliff_of_voxels_has_the_lands_colour_on_every_side_and_the_outer_walls_are_earth))
