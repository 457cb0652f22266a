#include "base/maths.h"
#include "base/random.h"
#include "sculpt/rules/brush.h"
#include "sculpt/rules/sculptor.h"
#include "support/lands.h"

static void dab(World *world, Dab settings)
{
    Error error;
    assert_ok(brush_dab(&world->terrain, &world->history, &settings, &error));
}

static void random_stroke(World *world, Random *random)
{
    Dab settings = {.kind = (BrushKind)random_below(random, BRUSH_COUNT), .lift = 30, .level = 77};
    settings.radius = 1 + 30 * random_unit(random);
    settings.strength = random_unit(random);
    for (int dabs = 1 + random_below(random, 4); dabs > 0; dabs--) {
        settings.centre.x = random_below(random, 600) - 300;
        settings.centre.y = random_below(random, 600) - 300;
        dab(world, settings);
    }
    undo_end_stroke(&world->history);
}

static void assert_pyramid_is_fresh(const World *world)
{
    Pyramid fresh;
    Error error;
    assert_ok(pyramid_init(&fresh, &world->map, &error));
    for (int level = 1; level < fresh.count; level++)
        assert_same_land(&fresh.levels[level], &world->terrain.pyramid.levels[level]);
    pyramid_free(&fresh);
}

TEST(any_strokes_and_as_many_undos_restore_the_map_and_redos_the_edits)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        const int width = 1 + random_below(&random, 150), strokes = 1 + random_below(&random, 8);
        Heightmap map = land_of(width, 1 + random_below(&random, 150), shape_hills);
        map.samples[random_below(&random, width)] = NAN;
        map.type = seed % 2 ? SAMPLES_U8 : SAMPLES_FLOAT;
        Heightmap before = land_copy(&map);
        World *world = world_create(map);
        UndoHistory *history = &world->history;
        for (int i = 0; i < strokes; i++)
            random_stroke(world, &random);
        assert_pyramid_is_fresh(world);
        Heightmap after = land_copy(&map);

        for (int i = 0; i < strokes; i++)
            assert_true(undo_has_unsaved(history) && undo_stroke(history, &world->terrain));
        assert_false(undo_stroke(history, &world->terrain) || undo_has_unsaved(history));
        assert_same_land(&map, &before);
        assert_pyramid_is_fresh(world);
        while (redo_stroke(history, &world->terrain))
            continue;
        assert_same_land(&map, &after);
        heightmap_free(&before);
        heightmap_free(&after);
        world_destroy(world);
    }
}

TEST(a_brush_wraps_and_touches_nothing_beyond_its_radius)
{
    World *world = world_create(land_of(40, 30, shape_flat));
    dab(world, (Dab){.kind = BRUSH_RAISE, .centre = {-40, 29}, .radius = 3, .strength = 0.5F, .lift = 10});
    assert_near(heightmap_at(&world->map, 0, 29), 105, 0);
    for (int y = 20; y < 50; y++)
        for (int x = -20; x < 20; x++)
            assert_int_equal(heightmap_at(&world->map, x, y) > 100, x * x + (y - 29) * (y - 29) < 9);
    world_destroy(world);
}

TEST(each_brush_does_what_its_name_says)
{
    World *world = world_create(land_of(32, 32, shape_flat));
    float *middle = &world->map.samples[heightmap_index(&world->map, 16, 16)];
    Dab settings = {
        .kind = BRUSH_LOWER, .centre = {16, 16}, .radius = 1, .strength = 1, .lift = 50, .level = 130};
    dab(world, settings);
    assert_near(*middle, 50, 0);
    settings.kind = BRUSH_SMOOTH;
    dab(world, settings);
    assert_near(*middle, 90, 1e-4);
    settings.kind = BRUSH_FLATTEN;
    for (int i = 0; i < 60; i++)
        dab(world, settings);
    assert_near(*middle, 130, 0.01);
    world_destroy(world);
}

static float shape_rough(int x, int y)
{
    return (float)(hash_cell(x, y) % 1000) / 7;
}

static float shape_rough_transposed(int x, int y)
{
    return shape_rough(y, x);
}

TEST(smoothing_a_transposed_map_gives_the_transposed_result)
{
    World *tall = world_create(land_of(5, 300, shape_rough)),
          *wide = world_create(land_of(300, 5, shape_rough_transposed));
    for (int along = 0; along < 300; along += 20) {
        dab(tall, (Dab){.kind = BRUSH_SMOOTH, .centre = {1, along}, .radius = 15, .strength = 1});
        dab(wide, (Dab){.kind = BRUSH_SMOOTH, .centre = {along, 1}, .radius = 15, .strength = 1});
    }
    assert_true(heightmap_at(&tall->map, 1, 100) != shape_rough(1, 100));
    for (int i = 0; i < 1500; i++)
        assert_near(heightmap_at(&tall->map, i % 5, i / 5), heightmap_at(&wide->map, i / 5, i % 5), 0);
    world_destroy(tall);
    world_destroy(wide);
}

TEST(undo_keeps_to_its_budget_and_still_knows_of_forgotten_edits)
{
    World *world = world_create(land_of(512, 512, shape_flat));
    UndoHistory *history = &world->history;
    history->budget = 50000;
    Dab settings = {.kind = BRUSH_RAISE, .centre = {16, 16}, .radius = 5, .strength = 1, .lift = 1};
    for (int i = 0; i < 40; i++) {
        dab(world, settings);
        undo_end_stroke(history);
        assert_true(history->bytes <= history->budget);
    }
    int undone = 0;
    while (undo_stroke(history, &world->terrain))
        undone++;
    assert_in_range(undone, 10, 12);
    assert_near(heightmap_at(&world->map, 16, 16), 140 - undone, 0);
    assert_true(undo_has_unsaved(history));

    /* What could not be undone is not done. */
    Error error;
    settings.radius = 200;
    assert_false(brush_dab(&world->terrain, history, &settings, &error));
    assert_near(heightmap_at(&world->map, 40, 40), 100, 0);
    world_destroy(world);
}

/* The sum of what one tick of painting moves. */
static double ground_moved(int tool, int size, int strength)
{
    World *world = world_create(land_of(64, 64, shape_hills));
    Sculptor sculptor;
    sculptor_init(&sculptor);
    sculptor.tool = tool;
    sculptor.size = size;
    sculptor.strength = strength;
    const SculptTarget target = {&world->terrain, &world->history, .span = 54, .relief = 0.1F,
                                 .method = world->game.method};
    Error error;
    assert_ok(sculptor_paint(&sculptor, &target, (Cell){21, 27}, &error));
    double moved = 0;
    for (int y = 0; y < 64; y++)
        for (int x = 0; x < 64; x++)
            moved += fabsf(heightmap_at(&world->map, x, y) - shape_hills(x, y));
    world_destroy(world);
    return moved;
}

TEST(every_painting_tool_moves_more_ground_when_it_is_stronger_or_wider)
{
    for (int tool = 0; tool <= SCULPT_TOOL_ERODE; tool++) {
        const double gentle = ground_moved(tool, 6, 3), strong = ground_moved(tool, 6, 9),
                     wide = ground_moved(tool, 10, 3);
        expect(gentle > 0 && strong > 2 * gentle && wide > 2 * gentle,
               "%s moves %g, %g if strong and %g if wide", sculptor_tool_name(tool), gentle, strong, wide);
    }
}

RUN_TESTS(T(any_strokes_and_as_many_undos_restore_the_map_and_redos_the_edits),
          T(a_brush_wraps_and_touches_nothing_beyond_its_radius), T(each_brush_does_what_its_name_says),
          T(smoothing_a_transposed_map_gives_the_transposed_result),
          T(undo_keeps_to_its_budget_and_still_knows_of_forgotten_edits),
          T(every_painting_tool_moves_more_ground_when_it_is_stronger_or_wider))
