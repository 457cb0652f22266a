#include "app/pace.h"
#include "support/lands.h"

static void hold(World *world, const char *action, int ticks)
{
    world_do(world, action);
    world_wait(world, ticks);
    world_release(world, action);
}

TEST(classic_arrows_move_a_cell_a_tick_on_the_diagonals)
{
    static const struct {
        const char *action;
        int x, y;
    } arrows[] = {
        {"scroll-left", -1, 1}, {"scroll-right", 1, -1}, {"scroll-up", -1, -1}, {"scroll-down", 1, 1}};
    for (int i = 0; i < COUNT_OF(arrows); i++) {
        World *world = world_create(land_of(64, 64, shape_hills));
        camera_init(&world->game.view.camera, LOOK_CLASSIC, DEFAULT_GRID, 1);
        hold(world, arrows[i].action, 60);
        world_wait(world, 30);
        assert_near(world->game.view.camera.shown.x, 60 * arrows[i].x, 0);
        assert_near(world->game.view.camera.shown.y, 60 * arrows[i].y, 0);
        world_destroy(world);
    }
}

TEST(an_arrow_covers_the_same_distance_at_any_frame_rate)
{
    static const int rates[] = {30, 60, 144, 240};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        World *world = world_create(land_of(64, 64, shape_hills));
        Pace pace = {0};
        world_do(world, "scroll-down");
        for (int frame = 0; frame < 2 * rates[i]; frame++)
            world_wait(world, pace_ticks(&pace, 1.0 / rates[i]));
        assert_near(world->game.view.camera.goal.x, DEFAULT_GRID, DEFAULT_GRID * 0.01);
        world_destroy(world);
    }
}

TEST(a_jittery_60_hz_display_gets_one_tick_a_frame)
{
    Pace pace = {0};
    for (int frame = 0; frame < 600; frame++)
        assert_int_equal(pace_ticks(&pace, (frame % 2 ? 1.1 : 0.9) / 60), 1);
}

TEST(scrolling_is_smooth_over_the_wrap_and_rests_on_whole_cells)
{
    World *world = world_create(land_of(64, 64, shape_hills));
    const Area *shown = &world->game.view.camera.shown;
    world->game.life.still = true;
    world_do(world, "scroll-right");
    for (int tick = 0; tick < 401; tick++) {
        const double before = shown->x;
        world_wait(world, 1);
        assert_true(shown->x > before && shown->x - before <= 0.451);
    }
    world_release(world, "scroll-right");
    world_wait(world, 120);
    assert_near(shown->x, 181, 0);
    assert_false(game_tick(&world->game));

    hold(world, "scroll-left", 0);
    world_wait(world, 120);
    assert_near(shown->x, 180, 0);
    world_destroy(world);
}

TEST(arrows_go_by_the_screen_at_every_turn)
{
    World *world = world_create(land_of(64, 64, shape_hills));
    for (int turn = 0; turn < 4; turn++) {
        const Lattice before = lattice_of(&world->game.view.camera, 0);
        const Cell far_corner = lattice_cell(&before, 0, 0);
        hold(world, "scroll-right", 20);
        world_wait(world, 60);
        const Lattice after = lattice_of(&world->game.view.camera, 0);
        const vec2s moved = lattice_from_map(&after, far_corner.x + 0.5, far_corner.y + 0.5);
        assert_near(moved.x, 0.5 - 9, 0);
        assert_near(moved.y, 0.5 + 9, 0);
        world_do(world, "turn-right");
        world_wait(world, 60);
    }
    world_destroy(world);
}

TEST(zooming_out_ends_on_the_whole_map_and_fit_goes_back)
{
    World *world = world_create(land_of(700, 300, shape_ramp));
    const Camera *camera = &world->game.view.camera;
    world_do(world, "fit");
    world_wait(world, 90);
    assert_true(camera->shown.width == 700 && camera->shown.height == 300 && camera->shown.x == 0);
    world_do(world, "fit");
    world_wait(world, 90);
    assert_near(camera->shown.width, DEFAULT_GRID, 0);
    hold(world, "zoom-out", 200);
    assert_true(camera->fitted);
    hold(world, "zoom-in", 300);
    world_wait(world, 90);
    assert_near(camera->shown.height, MIN_SPAN, 0);
    world_destroy(world);
}

TEST(a_wide_view_drops_detail_only_while_it_moves)
{
    World *world = world_create(land_of(1024, 1024, shape_hills));
    const Size size = {1280, 720};
    Detail detail = {0};
    world_do(world, "fit");
    game_settle(&world->game);
    detail_update(&detail, &world->game.view, size, 0, 1);
    assert_near(detail.level, 2, 0);

    world_do(world, "scroll-down");
    for (int tick = 0; tick < 200; tick++) {
        const float before = detail.level;
        if (tick == 60) {
            assert_near(detail.level, 4, 0);
            world_release(world, "scroll-down");
        }
        world_wait(world, 1);
        detail_update(&detail, &world->game.view, size, 0, 1);
        assert_near(detail.level, before, 1);
    }
    assert_near(detail.level, 2, 0);
    world_destroy(world);
}

TEST(after_a_stall_the_game_does_not_leap_ahead)
{
    Pace pace = {0};
    assert_in_range(pace_ticks(&pace, 10), 1, TICKS_PER_SECOND / 2);
    assert_int_equal(pace_ticks(&pace, 1.0 / TICKS_PER_SECOND), 1);
}

TEST(a_turn_swings_the_short_way_round)
{
    World *world = world_create(land_of(64, 64, shape_hills));
    const Camera *camera = &world->game.view.camera;
    world_do(world, "turn-left");
    for (int tick = 0; tick < 60; tick++) {
        world_wait(world, 1);
        assert_true(camera->shown_turn >= 3 && camera->shown_turn < 4);
    }
    assert_near(camera->shown_turn, 3, 0);
    world_destroy(world);
}

RUN_TESTS(T(classic_arrows_move_a_cell_a_tick_on_the_diagonals),
          T(an_arrow_covers_the_same_distance_at_any_frame_rate),
          T(a_jittery_60_hz_display_gets_one_tick_a_frame),
          T(scrolling_is_smooth_over_the_wrap_and_rests_on_whole_cells),
          T(arrows_go_by_the_screen_at_every_turn), T(zooming_out_ends_on_the_whole_map_and_fit_goes_back),
          T(a_wide_view_drops_detail_only_while_it_moves), T(after_a_stall_the_game_does_not_leap_ahead),
          T(a_turn_swings_the_short_way_round))
