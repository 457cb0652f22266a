#include "hydrology/grounds.h"

#include "base/random.h"
#include "hydrology/erosion.h"
#include "terrain/statistics.h"

static float rough_hills(int x, int y)
{
    return shape_hills(x, y) + (float)(hash_cell(x, y) % 1000) / 50;
}

static Heightmap eroded(const Heightmap *source, Erosion erosion)
{
    Error error;
    Heightmap map = land_copy(source);
    assert_ok(erosion_apply(&map, &erosion, NULL, &error));
    return map;
}

TEST(missing_cells_the_sea_and_the_range_are_kept)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        const float sea = seed % 2 ? -INFINITY : 0;
        Heightmap source = random_ground(seed), map = eroded(&source, (Erosion){1, sea, NULL});
        const Statistics range = statistics_of(&source);
        for (size_t i = 0; i < heightmap_cells(&map); i++) {
            const float before = source.samples[i], after = map.samples[i];
            if (isnan(before))
                expect(isnan(after), "seed %d: a missing cell was filled", (int)seed);
            else if (before <= sea)
                expect(after == before, "seed %d: the sea bed moved", (int)seed);
            else
                expect(after > sea && after >= range.min && after <= range.max, "seed %d: %g became %g",
                       (int)seed, before, after);
        }
        heightmap_free(&source);
        heightmap_free(&map);
    }
}

TEST(more_erosion_takes_more_ground_and_none_takes_none)
{
    Heightmap source = land_of(128, 100, rough_hills);
    double previous = INFINITY;
    for (int quarters = 0; quarters <= 4; quarters++) {
        Heightmap map = eroded(&source, (Erosion){(float)quarters / 4, 30, NULL});
        if (quarters == 0)
            assert_same_land(&map, &source);
        const double mean = statistics_of(&map).mean;
        expect(mean < previous, "at %d quarters the mean is %g, after %g", quarters, mean, previous);
        previous = mean;
        heightmap_free(&map);
    }
    heightmap_free(&source);
}

TEST(eroded_land_drains)
{
    Heightmap source = land_of(200, 200, rough_hills),
              map = eroded(&source, (Erosion){0.5F, -INFINITY, NULL});
    assert_true(hollow_share(&source, -INFINITY) > 0.1);
    assert_near(hollow_share(&map, -INFINITY), 0, 0.01);
    heightmap_free(&source);
    heightmap_free(&map);
}

TEST(threads_change_nothing)
{
    Heightmap source = land_of(90, 300, rough_hills);
    Heightmap alone = eroded(&source, (Erosion){0.5F, 30, NULL});
    Heightmap shared = eroded(&source, (Erosion){0.5F, 30, backwards_for});
    assert_same_land(&alone, &shared);
    heightmap_free(&source);
    heightmap_free(&alone);
    heightmap_free(&shared);
}

TEST(a_cancel_leaves_the_map_as_it_was)
{
    Error error;
    Heightmap source = land_of(100, 100, rough_hills), map = land_copy(&source);
    Progress progress = {.cancelled = true};
    assert_false(erosion_apply(&map, &(Erosion){0.5F, 0, NULL}, &progress, &error));
    assert_same_land(&map, &source);
    heightmap_free(&source);
    heightmap_free(&map);
}

RUN_TESTS(T(missing_cells_the_sea_and_the_range_are_kept),
          T(more_erosion_takes_more_ground_and_none_takes_none), T(eroded_land_drains),
          T(threads_change_nothing), T(a_cancel_leaves_the_map_as_it_was))
