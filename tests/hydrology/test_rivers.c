/* The rivers and lakes that are drawn on a map. */
#include "base/maths.h"
#include "hydrology/waterways.h"
#include "support/edits.h"

static double share_changed(const char *view, const char *first, const char *second)
{
    return compare_and_free(render("%s --size 160x90 %s", view, first),
                            render("%s --size 160x90 %s", view, second), 8)
        .beyond;
}

TEST(they_are_drawn_where_land_drains_and_options_override_that)
{
    assert_true(share_changed("riverlands", "--fit", "--fit --no-rivers") > 0.002);
    assert_true(share_changed("riverlands --palette gray --fit", "", "--no-rivers") == 0);
    assert_true(share_changed("noise:1 --fit", "", "--no-rivers") == 0);
    assert_true(share_changed("noise:1 --fit", "", "--rivers") > 0.002);
}

TEST(they_change_no_saved_height)
{
    uint64_t hashes[2];
    for (int on = 0; on < 2; on++) {
        Harness *harness = edits_open_hills("hills.tif", on ? "--rivers" : "--no-rivers");
        Picture picture = harness_picture(harness);
        assert_int_equal(view_shows_rivers(&harness->game->view), on);
        edits_raise(harness, (Cell){50, 50});
        harness_press(harness, 's', KMOD_CTRL);
        harness_wait(harness, 2);
        harness_close(harness);
        Heightmap saved = land_read("hills-edited.tif");
        hashes[on] = heightmap_hash(&saved);
        heightmap_free(&saved);
        picture_free(&picture);
    }
    assert_true(hashes[0] == hashes[1]);
}

TEST(they_change_no_round)
{
    const Outcome dry = run("isoterra solve riverlands --round 2 > round.txt && "
                            "sed '1a option \"--no-rivers\"' round.txt > dry.txt && isoterra replay dry.txt");
    const Outcome wet = run("sed '1a option \"--rivers\"' round.txt > wet.txt && isoterra replay wet.txt");
    assert_contains(dry.out, "\"stars\":3");
    assert_string_equal(wet.out, dry.out);
}

static WaterRules dry_rules(const Terrain *terrain)
{
    return (WaterRules){-INFINITY, terrain->survey.play.facts.is_real, &terrain->survey.land, 1};
}

/* Along y = 32, and falling to the west. */
static float shape_valley(int x, int y)
{
    return (float)(x + 4 * abs(y - 32));
}

TEST(a_dam_makes_a_level_lake_at_its_spill_height)
{
    World *world = world_create(land_of(64, 64, shape_valley));
    Error error;
    Waterways waterways = {0};
    assert_ok(waterways_update(&waterways, &world->terrain, dry_rules(&world->terrain), &error));
    assert_true(waterways.lake_levels[waterways_node(&waterways, 25, 32)] == -INFINITY);
    assert_true(waterways.drainage.areas[waterways_node(&waterways, 1, 32)] > 3000);

    const CellRect dam = {20, 0, 21, 64};
    for (int y = dam.y0; y < dam.y1; y++)
        world->map.samples[heightmap_index(&world->map, dam.x0, y)] = max_float(shape_valley(dam.x0, y), 50);
    terrain_refresh(&world->terrain, dam);
    assert_ok(waterways_update(&waterways, &world->terrain, dry_rules(&world->terrain), &error));
    for (int x = 1; x < 63; x++) {
        const Surface ground = terrain_surface(&world->terrain, -INFINITY, 0, x, 32);
        const Surface surface = waterways_flood(&waterways, ground, x, 32);
        if (x > dam.x0 && x < 50)
            assert_true(surface.water && surface.height == 50);
        else if (x < dam.x0 || x > 50)
            assert_false(surface.water);
    }
    waterways_free(&waterways);
    world_destroy(world);
}

TEST(a_large_map_has_no_more_nodes_than_a_small_one)
{
    World *world = world_create(land_of(1500, 1100, shape_valley));
    Error error;
    Waterways waterways = {0};
    assert_ok(waterways_update(&waterways, &world->terrain, dry_rules(&world->terrain), &error));
    assert_in_range(flow_cell_count(&waterways.drainage.flow), WATERWAYS_MAX_NODES / 4, WATERWAYS_MAX_NODES);
    waterways_free(&waterways);
    world_destroy(world);
}

static float shape_valley_with_a_level_reach(int x, int y)
{
    return x >= 20 && x < 44 && abs(y - 32) <= 4 ? 20
                                                 : shape_valley(x, y) + (x < 20 && y != 32 ? 20.0F : 0.0F);
}

TEST(level_ground_between_banks_is_a_lake_only_in_a_survey_of_real_land)
{
    World *world = world_create(land_of(64, 64, shape_valley_with_a_level_reach));
    for (int surveyed = 0; surveyed < 2; surveyed++) {
        WaterRules rules = dry_rules(&world->terrain);
        rules.surveyed = surveyed;
        Waterways waterways = {0};
        Error error;
        assert_ok(waterways_update(&waterways, &world->terrain, rules, &error));
        assert_true(waterways.lake_levels[waterways_node(&waterways, 30, 32)] == (surveyed ? 20 : -INFINITY));
        waterways_free(&waterways);
    }
    world_destroy(world);
}

TEST(rivers_that_are_shown_outlast_more_pits_than_would_keep_them_from_showing)
{
    World *world = world_create(land_of(64, 64, shape_valley));
    WaterRules rules = dry_rules(&world->terrain);
    rules.surveyed = true;
    Waterways shown = {0}, fresh = {0};
    Error error;
    assert_ok(waterways_update(&shown, &world->terrain, rules, &error));
    assert_true(shown.natural);
    for (int y = 1; y < 63; y += 3)
        for (int x = 1; x < 63; x += 3)
            world->map.samples[heightmap_index(&world->map, x, y)] -= 20;
    terrain_refresh(&world->terrain, heightmap_bounds(&world->map));
    assert_ok(waterways_update(&shown, &world->terrain, rules, &error));
    assert_ok(waterways_update(&fresh, &world->terrain, rules, &error));
    assert_true(shown.natural && !fresh.natural);
    waterways_free(&shown);
    waterways_free(&fresh);
    world_destroy(world);
}

RUN_TESTS(T(rivers_that_are_shown_outlast_more_pits_than_would_keep_them_from_showing),
          T(level_ground_between_banks_is_a_lake_only_in_a_survey_of_real_land),
          T(they_are_drawn_where_land_drains_and_options_override_that), T(they_change_no_saved_height),
          T(they_change_no_round), T(a_dam_makes_a_level_lake_at_its_spill_height),
          T(a_large_map_has_no_more_nodes_than_a_small_one))
