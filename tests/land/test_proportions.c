/* Odd but real maps, shown with no options. */
#include "base/maths.h"
#include "land/boxes/fill.h"
#include "support/lands.h"

#include <cglm/struct/vec2.h>

static const Size SIZE = {1280, 720};

static Grid fitted_grid(World *world)
{
    View *view = &world->game.view;
    camera_set_fitted(&view->camera, &world->map, true);
    game_settle(&world->game);
    Grid grid = {0};
    grid_fill(&grid, view, SIZE, SIZE, (float)projection_level(&view->camera, SIZE));
    return grid;
}

typedef struct {
    float relief, height; /* from the lowest top to the highest, and of the highest; over the slab's side */
    float water;          /* the share of its boxes */
    float topmost;        /* in pixels */
} Outline;

static Outline outline_and_free(World *world)
{
    Grid grid = fitted_grid(world);
    float lowest = INFINITY, highest = 0, topmost = INFINITY, wet = 0;
    for (const Box *box = grid.boxes.items; box < grid.boxes.items + grid.boxes.count; box++) {
        if (box->flags & BOX_PROP)
            continue;
        lowest = min_float(lowest, box->top);
        highest = max_float(highest, box->top);
        const vec2s corner = {{box->column, box->row}};
        topmost = min_float(topmost, projection_point(&grid.projection, corner, box->top).y);
        wet += box->flags & BOX_WATER ? 1 : 0;
    }
    const float side = (float)grid.lattice.columns;
    grid_free(&grid);
    world_destroy(world);
    return (Outline){(highest - lowest) / side, highest / side, wet / (side * side), topmost};
}

static World *hills_in_metres(float offset)
{
    Heightmap map = land_of(128, 128, shape_hills);
    for (size_t i = 0; i < heightmap_cells(&map); i++)
        map.samples[i] += offset;
    heightmap_set_metres(&map);
    return world_create(map);
}

TEST(oblong_cells_are_drawn_and_picked_at_their_true_proportions)
{
    for (int turn = 0; turn < 4; turn++) {
        Heightmap map = land_of(64, 64, shape_flat);
        map.ground = (Ground){.cell = {1, 2}, .cell_source = FACT_STATED};
        World *world = world_create(map);
        const View *view = &world->game.view;
        world->game.view.camera.turn = turn;
        Grid grid = fitted_grid(world);
        const vec2s corner = grid_cell_point(&grid, view, (Cell){3, 5});
        const float east = glms_vec2_distance(corner, grid_cell_point(&grid, view, (Cell){53, 5}));
        const float south = glms_vec2_distance(corner, grid_cell_point(&grid, view, (Cell){3, 55}));
        assert_near(south / east, 2, 0.001);
        Cell picked;
        assert_true(grid_pick(&grid, corner, &picked) && picked.x == 3 && picked.y == 5);
        grid_free(&grid);
        world_destroy(world);
    }
}

TEST(a_map_below_the_sea_shows_the_relief_that_it_would_above)
{
    const Outline above = outline_and_free(hills_in_metres(1000));
    const Outline below = outline_and_free(hills_in_metres(-4000));
    assert_near(below.relief, above.relief, 0.002);
    assert_near(below.water, 0, 0);
}

TEST(a_scrap_of_land_over_a_bare_sea_bed_is_no_tower)
{
    for (int offset = -195; offset < -130; offset += 20) {
        World *world = hills_in_metres((float)offset);
        world->game.view.scenery.palette = palette_find(&world->palettes, "viridis");
        const float relief = outline_and_free(world).relief;
        expect(relief > 0.08F && relief < 0.3F, "at %d the relief is %g of the side", offset, relief);
    }
}

TEST(ground_in_feet_has_the_lakes_that_it_has_in_metres)
{
    Heightmap map = land_of(128, 128, shape_hills);
    for (size_t i = 0; i < heightmap_cells(&map); i++)
        map.samples[i] = (map.samples[i] + 500) / 0.3048F;
    ground_set_elevations(&map.ground, 0.3048, FACT_STATED);
    assert_near(outline_and_free(world_create(map)).water, 0, 0);
}

static float shape_needle(int x, int y)
{
    return shape_hills(x, y) + 9000 * max_float(1 - hypotf((float)x - 30, (float)y - 30) / 5, 0);
}

TEST(a_spire_stays_in_the_picture_and_a_tiny_map_is_no_block)
{
    assert_true(outline_and_free(world_create(land_of(400, 400, shape_needle))).topmost > 0);
    assert_true(outline_and_free(world_create(land_of(7, 7, shape_hills))).height < 0.33F);
}

static float shape_east_coast(int x, int y)
{
    return x < 100 ? 0 : shape_ramp(x, y);
}

TEST(shallows_stop_at_the_edge_of_a_map_that_does_not_tile)
{
    World *world = world_create(land_of(128, 128, shape_east_coast));
    Grid grid = fitted_grid(world);
    const LitGround *lit = &grid.ground;
    assert_near(lit->offshore[lit_ground_index(lit, 0, 64)], lit->offshore[lit_ground_index(lit, 50, 64)], 0);
    grid_free(&grid);
    world_destroy(world);
}

RUN_TESTS(T(oblong_cells_are_drawn_and_picked_at_their_true_proportions),
          T(a_map_below_the_sea_shows_the_relief_that_it_would_above),
          T(a_scrap_of_land_over_a_bare_sea_bed_is_no_tower),
          T(ground_in_feet_has_the_lakes_that_it_has_in_metres),
          T(a_spire_stays_in_the_picture_and_a_tiny_map_is_no_block),
          T(shallows_stop_at_the_edge_of_a_map_that_does_not_tile))
