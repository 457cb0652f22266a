#include "support/lands.h"

TEST(each_level_is_the_mean_of_the_cells_that_are_there)
{
    Heightmap map = land_of(5, 3, shape_ramp);
    map.samples[0] = map.samples[4] = map.samples[9] = NAN;
    World *world = world_create(map);
    const Pyramid *pyramid = &world->terrain.pyramid;
    assert_true(pyramid->count == 4);
    assert_near(pyramid_height(pyramid, 1, 0, 0), (1 + 2 + 3) / 3.0, 1e-6);
    assert_near(pyramid_height(pyramid, 1, 2, 0), (2 + 3 + 4 + 5) / 4.0, 1e-6);
    assert_near(pyramid_height(pyramid, 1, 4, 2), 8, 0);
    assert_true(isnan(pyramid_height(pyramid, 1, 4, 0)));
    assert_near(pyramid_height(pyramid, 12, 4, 0), 6, 2);
    world_destroy(world);
}

static float shape_odd_flat(int x, int y)
{
    return (x + y) % 3 ? 0.1F : NAN;
}

TEST(a_flat_sea_bed_stays_exactly_at_the_sea)
{
    World *world = world_create(land_of(37, 21, shape_odd_flat));
    for (int level = 1; level < world->terrain.pyramid.count; level++)
        assert_near(pyramid_height(&world->terrain.pyramid, level, 20, 10), 0.1F, 0);
    world_destroy(world);
}

TEST(a_hole_lies_level_with_its_banks)
{
    Heightmap map = land_of(64, 64, shape_ramp);
    for (int i = 0; i < 25; i++)
        map.samples[heightmap_index(&map, 40 + i % 5, 40 + i / 5)] = NAN;
    World *world = world_create(map);
    for (int i = 0; i < 25; i++) {
        const Surface surface = terrain_surface(&world->terrain, 0, 0, 40 + i % 5, 40 + i / 5);
        assert_true(surface.missing && surface.water);
        assert_near(surface.height, shape_ramp(40 + i % 5, 40 + i / 5), 8);
    }
    world_destroy(world);
}

RUN_TESTS(T(each_level_is_the_mean_of_the_cells_that_are_there), T(a_flat_sea_bed_stays_exactly_at_the_sea),
          T(a_hole_lies_level_with_its_banks))
