#include "base/maths.h"
#include "land/view.h"
#include "support/lands.h"

static Survey survey_and_free(Heightmap map, float *relief)
{
    const Survey survey = survey_of(&map);
    *relief = survey_relief(&survey, &map, DEFAULT_GRID);
    heightmap_free(&map);
    return survey;
}

TEST(relief_follows_any_scale_and_offset)
{
    float plain, scaled;
    survey_and_free(land_of(128, 128, shape_hills), &plain);
    expect(plain * 200 > 5 && plain * 200 < 30, "the hills are %g boxes tall", plain * 200);
    static const float factors[] = {0.00075F, 1.3F, 300};
    for (int i = 0; i < COUNT_OF(factors); i++) {
        Heightmap map = land_of(128, 128, shape_hills);
        for (size_t cell = 0; cell < heightmap_cells(&map); cell++)
            map.samples[cell] = (map.samples[cell] - 46) * factors[i];
        survey_and_free(map, &scaled);
        assert_near(scaled * factors[i] / plain, 1, 1e-3);
    }
}

TEST(spikes_change_neither_the_range_nor_the_relief)
{
    float plain, spiked;
    const Survey clean = survey_and_free(land_of(64, 64, shape_hills), &plain);
    for (int spikes = 1; spikes <= 49; spikes *= 7) {
        Heightmap map = land_of(64, 64, shape_hills);
        for (ptrdiff_t i = 0; i < spikes; i++)
            map.samples[100 + 67 * i] = i % 4 == 3 ? -9000 : 32767.0F / (float)(i + 1);
        const Survey survey = survey_and_free(map, &spiked);
        assert_near(survey.statistics.max, 32767, 0);
        assert_near(survey.high, clean.high, 1);
        assert_near(survey.low, clean.low, 1);
        assert_near(spiked / plain, 1, 0.15);
        assert_true(survey.play.ceiling < 500);
    }
    assert_true(isinf(clean.play.ceiling));
}

static float shape_island(int x, int y)
{
    return max_float(shape_hills(x, y), 90);
}

TEST(the_sea_is_at_zero_metres_or_the_flat_floor_or_a_low_percentile)
{
    float relief;
    Heightmap metres = land_of(64, 64, shape_hills);
    heightmap_set_metres(&metres);
    assert_near(survey_and_free(metres, &relief).sea, 0, 0);
    assert_near(survey_and_free(land_of(64, 64, shape_island), &relief).sea, 90, 0);
    const Survey hills = survey_and_free(land_of(64, 64, shape_hills), &relief);
    assert_near(survey_rank(&hills, hills.sea), 0.06, 0.02);
    assert_true(survey_and_free(land_of(1, 1, shape_flat), &relief).sea < 100);
    assert_true(relief > 0 && isfinite(relief));
}

TEST(only_edges_that_do_not_meet_are_seams)
{
    float relief;
    const Survey tiling = survey_and_free(land_of(64, 64, shape_hills), &relief);
    const Survey ramp = survey_and_free(land_of(64, 64, shape_ramp), &relief);
    const Survey cut = survey_and_free(land_of(64, 40, shape_hills), &relief);
    assert_false(tiling.seam_x || tiling.seam_y);
    assert_true(ramp.seam_x && ramp.seam_y);
    assert_true(!cut.seam_x && cut.seam_y);
}

static float shape_far_hill(int x, int y)
{
    return max_float(100 - 6 * hypotf((float)x - 300, (float)y - 200), 0) + (float)x / 50;
}

TEST(the_view_opens_on_what_there_is_to_see)
{
    World *world = world_create(land_of(400, 400, shape_far_hill));
    const Cell corner = terrain_best_view(&world->terrain, NULL, DEFAULT_GRID);
    assert_in_range(300 - corner.x, 0, DEFAULT_GRID);
    assert_in_range(200 - corner.y, 0, DEFAULT_GRID);
    const float boxes_tall = 100 * survey_relief(&world->terrain.survey, &world->map, DEFAULT_GRID);
    assert_true(boxes_tall > 10 && boxes_tall < 35);
    world_destroy(world);
}

static float shape_seamount(int x, int y)
{
    return shape_far_hill(x, y) - 4000;
}

TEST(a_sea_bed_opens_on_its_relief)
{
    Heightmap map = land_of(400, 400, shape_seamount);
    heightmap_set_metres(&map);
    World *world = world_create(map);
    const Cell corner = terrain_best_view(&world->terrain, NULL, DEFAULT_GRID);
    assert_in_range(300 - corner.x, 0, DEFAULT_GRID);
    assert_in_range(200 - corner.y, 0, DEFAULT_GRID);
    assert_true(survey_is_sea_bed(&world->terrain.survey, &world->map));
    world_destroy(world);
}

RUN_TESTS(T(relief_follows_any_scale_and_offset), T(spikes_change_neither_the_range_nor_the_relief),
          T(the_sea_is_at_zero_metres_or_the_flat_floor_or_a_low_percentile),
          T(only_edges_that_do_not_meet_are_seams), T(the_view_opens_on_what_there_is_to_see),
          T(a_sea_bed_opens_on_its_relief))
