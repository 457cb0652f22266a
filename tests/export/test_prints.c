/* Prints to measure: in tiles, and cut out along an outline. */
#include "base/random.h"
#include "export/models.h"
#include "terrain/survey.h"

#include <stdlib.h>

static float from_middle(int x, int y)
{
    return hypotf((float)(x - 70), (float)(y - 50));
}

static float shape_country(int x, int y)
{
    return from_middle(x, y) < 40.5F ? 2000 + 10 * (40 - from_middle(x, y)) : NAN;
}

/* The points of a solid that lie on a cut, in order. */
typedef struct {
    Point points[1024];
    size_t count;
} Profile;

static int compare_points(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Point)); // NOLINT: any order will do
}

static void read_profile(Profile *profile, const char *path, bool is_column, bool far_side)
{
    const Triangles solid = stl_read(path);
    const Point side = far_side ? solid.high : solid.low;
    qsort(solid.points, solid.count, sizeof(Point), compare_points);
    profile->count = 0;
    for (size_t i = 0; i < solid.count && profile->count < COUNT_OF(profile->points); i++)
        if ((is_column ? solid.points[i].x == side.x : solid.points[i].y == side.y) &&
            (i == 0 || compare_points(&solid.points[i - 1], &solid.points[i]) != 0))
            profile->points[profile->count++] = solid.points[i];
    free(solid.points);
}

/* `first` lies to the west or the south. */
static void assert_same_edge(const char *first, const char *second, bool is_column)
{
    Profile *profiles = allocate(2, sizeof *profiles);
    read_profile(&profiles[0], first, is_column, true);
    read_profile(&profiles[1], second, is_column, false);
    assert_true(profiles[0].count >= 4);
    assert_int_equal(profiles[0].count, profiles[1].count);
    assert_memory_equal(profiles[0].points, profiles[1].points, profiles[0].count * sizeof(Point));
    free(profiles);
}

static void assert_four_meet(void)
{
    assert_same_edge("a_x0_y0.stl", "a_x1_y0.stl", true);
    assert_same_edge("a_x0_y1.stl", "a_x1_y1.stl", true);
    assert_same_edge("a_x0_y1.stl", "a_x0_y0.stl", false);
    assert_same_edge("a_x1_y1.stl", "a_x1_y0.stl", false);
}

static double volume_of_four(void)
{
    return admesh_check("a_x0_y0.stl") + admesh_check("a_x1_y0.stl") + admesh_check("a_x0_y1.stl") +
           admesh_check("a_x1_y1.stl");
}

/* Rough in the west only, so that the tiles need different numbers of triangles. */
static float shape_mountain(int x, int y)
{
    return shape_ramp(x, y) + shape_hills(x, y) + (x < 120 ? 5 * sinf((float)(x * y)) : 0);
}

TEST(four_tiles_have_one_scale_one_floor_and_the_same_edges)
{
    save_placed("land.tif", land_of(201, 151, shape_mountain), UTM(30));
    const cJSON *summary =
        convert("land.tif --model-size 300 --base 5 --exaggeration 2 --tiles 2x2 -o a.stl");
    assert_true(has_note(summary, "size: 300 x 225 x "));
    assert_true(has_note(summary, "each: up to 150 x 11"));
    assert_four_meet();
    convert("land.tif --model-size 300 --base 5 --exaggeration 2 -o whole.stl");
    assert_near(volume_of_four() / admesh_check("whole.stl"), 1, 1e-3);

    /* A millimetre is 20 m of ground, or 10 m of height. */
    Heightmap map = land_of(201, 151, shape_mountain),
              corner = seen_from_above(stl_read("a_x1_y1.stl"), 101, 76);
    const float floor = statistics_of(&map).min;
    for (int i = 0; i < 101 * 76; i++)
        assert_near(corner.samples[i], 5 + (shape_mountain(100 + i % 101, 75 + i / 101) - floor) / 10, 0.11);
    heightmap_free(&map);
    heightmap_free(&corner);
}

TEST(a_country_keeps_its_outline_and_is_measured_by_it)
{
    save_placed("land.tif", land_of(150, 100, shape_country), UTM(30));
    assert_true(has_note(convert("land.tif --model-size 80 --exaggeration 1 -o a.stl"),
                         "size: 80.0 x 80.0 x 16.5 mm"));
    const double volume = admesh_check("a.stl");
    Heightmap print = seen_from_above(stl_read("a.stl"), 81, 81);
    for (int i = 0; i < 81 * 81; i++) {
        const float height = shape_country(30 + i % 81, 10 + i / 81);
        assert_int_equal(isnan(print.samples[i]) != 0, isnan(height) != 0);
        if (!isnan(height))
            assert_near(print.samples[i], 3 + (height - 1995.05) / 30, 0.04);
    }
    heightmap_free(&print);

    convert("land.tif --model-size 80 --exaggeration 1 --tiles 2x2 -o a.stl");
    assert_four_meet();
    assert_near(volume_of_four() / volume, 1, 1e-3);
    assert_true(has_note(convert("land.tif --tiles 8x8 -o b.stl"), "skipped: 4 tiles with no land"));
    must_run("test ! -e b_x0_y0.stl -a -e b_x3_y0.stl");

    assert_true(has_note(convert("land.tif --fill-voids -o a.stl"), "size: 150 x 99.7"));
    assert_true(has_note(convert("land.tif --sea 2100 -o a.stl"), "size: 150 x 99.7"));
}

/* Ragged coasts have every way for cells to touch: by corners, in threads, and across the cuts. */
TEST(any_outline_is_watertight_in_any_tiles)
{
    Random random = {0};
    for (long round = 0; round < test_setting("OUTLINES", 12); round++) {
        Heightmap map = land_of(20 + random_below(&random, 120), 20 + random_below(&random, 60), shape_hills);
        const int gaps = 35 + random_below(&random, 30);
        for (size_t i = 0; i < heightmap_cells(&map); i++)
            if (i < 4 * (size_t)map.width || random_below(&random, 100) < gaps)
                map.samples[i] = NAN;
        land_save("ragged.tif", map);
        const cJSON *summary = convert("ragged.tif --max-error %ld --tiles %dx%d -o r.stl", round % 2 * 30,
                                       1 + random_below(&random, 3), 1 + random_below(&random, 3));
        assert_true(has_note(summary, "outline"));
        const cJSON *file;
        cJSON_ArrayForEach(file, cJSON_GetObjectItem(summary, "files"))
            assert_true(assert_watertight(cJSON_GetStringValue(file)) > 0);
    }
}

static float shape_thread(int x, int y)
{
    return x == y ? 5 : NAN;
}

TEST(land_too_thin_to_print_is_refused)
{
    land_save("thread.tif", land_of(40, 40, shape_thread));
    const Outcome outcome = run("isoterra convert thread.tif -o no.stl");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "wide enough to print");
    must_run("test ! -e no.stl");
}

RUN_TESTS(T(four_tiles_have_one_scale_one_floor_and_the_same_edges),
          T(a_country_keeps_its_outline_and_is_measured_by_it), T(any_outline_is_watertight_in_any_tiles),
          T(land_too_thin_to_print_is_refused))
