#include "base/maths.h"
#include "beacons/rules/route.h"
#include "support/lands.h"

static const Cell SPIKE = {20, 20}, PEAK = {90, 70};

static float shape_spiked(int x, int y)
{
    return x == SPIKE.x && y == SPIKE.y ? 32767 : shape_hills(x, y);
}

static float cone_at(int x, int y, float height, float radius)
{
    return height * max_float(1 - hypotf((float)(x - PEAK.x), (float)(y - PEAK.y)) / radius, 0);
}

static float shape_spire(int x, int y)
{
    return shape_hills(x, y) + cone_at(x, y, 3000, 4);
}

static float drawn_at(const World *world, int level, Cell cell)
{
    return terrain_surface_at(&world->terrain, -INFINITY, level, cell).height;
}

TEST(a_spike_is_drawn_as_the_ground_around_it_at_every_level)
{
    World *spiked = world_create(land_of(128, 128, shape_spiked));
    World *clean = world_create(land_of(128, 128, shape_hills));
    for (int level = 0; level < 8; level++)
        assert_near(drawn_at(spiked, level, SPIKE), drawn_at(clean, level, SPIKE), 5);
    assert_near(heightmap_at(&spiked->map, SPIKE.x, SPIKE.y), 32767, 0);
    world_destroy(spiked);
    world_destroy(clean);
}

TEST(a_spire_with_flanks_keeps_its_height)
{
    World *world = world_create(land_of(512, 512, shape_spire));
    assert_near(drawn_at(world, 0, PEAK), shape_spire(PEAK.x, PEAK.y), 0);
    world_destroy(world);
}

static float shape_cloud(int x, int y)
{
    static const float clump[3][3] = {{700, 7000, 5700}, {8900, 19000, 11300}, {1700, 9200, 3400}};
    const bool inside = abs(x - SPIKE.x) <= 1 && abs(y - SPIKE.y) <= 1;
    return inside ? clump[y - SPIKE.y + 1][x - SPIKE.x + 1] : shape_hills(x, y);
}

TEST(a_towering_clump_with_no_foot_is_hidden)
{
    World *world = world_create(land_of(64, 64, shape_cloud));
    for (int i = 0; i < 9; i++)
        assert_true(drawn_at(world, 0, (Cell){SPIKE.x + i % 3 - 1, SPIKE.y + i / 3 - 1}) < 500);
    world_destroy(world);
}

static void raise_a_hill(World *world)
{
    const CellRect area = {PEAK.x - 12, PEAK.y - 12, PEAK.x + 13, PEAK.y + 13};
    for (int y = area.y0; y < area.y1; y++)
        for (int x = area.x0; x < area.x1; x++)
            world->map.samples[heightmap_index(&world->map, x, y)] += cone_at(x, y, 800, 12);
    terrain_refresh(&world->terrain, area);
}

static int cost_of_last_step(const World *world)
{
    const WalkGround ground = walk_ground_of(&world->terrain);
    return route_step_cost(&ground, (Cell){PEAK.x - 1, PEAK.y}, PEAK);
}

TEST(the_picture_and_a_round_follow_edits_past_the_ceiling)
{
    World *world = world_create(land_of(128, 128, shape_spiked));
    raise_a_hill(world);
    const float stored = heightmap_at(&world->map, PEAK.x, PEAK.y);
    assert_true(stored > 2 * world->terrain.survey.play.ceiling);
    assert_near(drawn_at(world, 0, PEAK), stored, 0);
    assert_near(terrain_play_surface(&world->terrain, PEAK).height, stored, 0);
    assert_near(terrain_level_at(&world->terrain, PEAK), stored, 0);
    assert_true(cost_of_last_step(world) > 10);
    assert_true(drawn_at(world, 0, SPIKE) < 200);
    world_destroy(world);
}

TEST(a_recording_of_version_1_keeps_its_ceiling)
{
    World *world = world_create(land_of(128, 128, shape_spiked));
    world_do(world, "as-version-1");
    raise_a_hill(world);
    assert_int_equal(cost_of_last_step(world), 1);
    assert_near(terrain_level_at(&world->terrain, PEAK), world->terrain.survey.play.ceiling, 0);
    world_destroy(world);
}

RUN_TESTS(T(a_spike_is_drawn_as_the_ground_around_it_at_every_level), T(a_spire_with_flanks_keeps_its_height),
          T(a_towering_clump_with_no_foot_is_hidden),
          T(the_picture_and_a_round_follow_edits_past_the_ceiling),
          T(a_recording_of_version_1_keeps_its_ceiling))
