/* How the land comes into place, when it is new or the ground in view has changed. */
#include "game/dispatch.h"
#include "support/lands.h"
#include "support/script.h"

static float shape_slope(int x, int y)
{
    return (float)(x + y);
}

/* How far the cell is from where it comes to rest, in pixels down the window. */
static int still_to_go(Harness *harness, const char *input, Cell cell)
{
    script_input(harness, input);
    const int early = harness_point_of(harness, cell).y;
    harness_wait(harness, 2 * TICKS_PER_SECOND);
    return early - harness_point_of(harness, cell).y;
}

TEST(a_new_map_slides_up_unless_the_view_is_still_or_the_map_is_only_read_again)
{
    const Cell cell = {8, 8};
    land_save("slope.tif", land_of(16, 16, shape_slope));
    Harness *harness = harness_open_afresh("blank --map-size 16x16 --fit");
    assert_true(still_to_go(harness, "drop:slope.tif settle", cell) > 20);

    land_save("slope.tif", land_of(16, 16, shape_ramp));
    while (heightmap_at(&harness->game->terrain->map, 0, 1) != shape_ramp(0, 1)) {
        expect(harness->game->ticks < 600, "the file was not read again");
        harness_wait(harness, 1);
    }
    assert_near(still_to_go(harness, "", cell), 0, 10);
    harness_close(harness);

    harness = harness_open_afresh("blank --map-size 16x16 --fit --still");
    assert_near(still_to_go(harness, "drop:slope.tif settle", cell), 0, 1);
    harness_close(harness);
}

static float shape_step(int x, int y)
{
    return shape_hills(x, y) / 10 + (x < 100 ? 0.0F : 300.0F);
}

TEST(the_slab_eases_back_into_the_picture_after_a_climb_to_higher_ground)
{
    land_save("step.tif", land_of(200, 64, shape_step));
    Harness *harness = harness_open_afresh("step.tif --still --grid 20 --origin 60,20");
    const int low = harness_point_of(harness, (Cell){70, 30}).y;
    app_send(harness->app, (Command){.action = action_named("go-to"), .x = 70 + 64, .y = 30});
    harness_wait(harness, 10 * TICKS_PER_SECOND);
    assert_near(harness_point_of(harness, (Cell){70 + 64, 30}).y, low, 3);
    harness_close(harness);
}

RUN_TESTS(T(a_new_map_slides_up_unless_the_view_is_still_or_the_map_is_only_read_again),
          T(the_slab_eases_back_into_the_picture_after_a_climb_to_higher_ground))
