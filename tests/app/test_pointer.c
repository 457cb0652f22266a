/* The finer points of the mouse, a finger and the stick. */
#include "beacons/beacons.h"
#include "support/script.h"

static Harness *open_flat(const char *options)
{
    char arguments[128];
    land_save("flat.tif", land_of(200, 100, shape_flat));
    snprintf(arguments, sizeof arguments, "flat.tif --origin 20,20 %s", options);
    return harness_open_afresh(arguments);
}

static void tell_window(Harness *harness, Uint8 change)
{
    app_handle_input(harness->app, &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = change}});
}

TEST(the_pointed_cell_follows_the_land_under_a_still_mouse_and_goes_with_the_mouse)
{
    Harness *harness = open_flat("");
    const Game *game = harness->game;
    script_input(harness, "point:47,47 Down Down wait:60");
    app_draw(harness->app);
    assert_true(game->pointing && cell_equal(game->pointer, (Cell){48, 48}));
    tell_window(harness, SDL_WINDOWEVENT_LEAVE);
    assert_false(game->pointing);
    script_input(harness, "point:47,47");
    harness_move(harness, 40, 40); /* over the title card */
    assert_false(game->pointing);
    harness_close(harness);
}

static Cell minimap_point(Harness *harness, float east, float south)
{
    app_draw(harness->app);
    const Minimap *minimap = &harness->app->hud.minimap;
    const vec2s point =
        glms_vec2_muladds(minimap->south, south, glms_vec2_muladds(minimap->east, east, minimap->corner));
    return (Cell){(int)point.x, (int)point.y};
}

TEST(the_minimap_turns_with_the_land_is_dragged_and_keeps_the_view_inside_a_map_with_edges)
{
    land_save("ramp.tif", land_of(200, 100, shape_ramp));
    Harness *harness = harness_open_afresh("ramp.tif --grid 20");
    const Area *view = &harness->game->view.camera.goal;
    for (int turn = 0; turn < 4; turn++) {
        /* East is down and to the right at first, and a turn is clockwise. */
        const Cell west = minimap_point(harness, 0, 0.5F), east = minimap_point(harness, 1, 0.5F);
        assert_int_equal(east.x > west.x, turn == 0 || turn == 3);
        assert_int_equal(east.y > west.y, turn < 2);
        script_input(harness, "E");
    }
    const Cell from = minimap_point(harness, 0.5F, 0.5F), to = minimap_point(harness, 0.02F, 0.98F);
    harness_button(harness, SDL_BUTTON_LEFT, from.x, from.y, true);
    assert_true(fabs(view->x - 90) < 4 && fabs(view->y - 40) < 4);
    harness_move(harness, to.x, to.y);
    assert_true(view->x == 0 && view->y == 80);
    harness_close(harness);
}

static Rgba minimap_middle(Harness *harness)
{
    app_draw(harness->app);
    return harness->app->hud.minimap.pixels[MINIMAP_SIDE * (MINIMAP_SIDE + 1) / 2];
}

TEST(the_minimap_follows_the_palette_the_sea_and_the_edits)
{
    static const char *const changes[] = {"Shift+P", "S press:32,32 wait:100 release:32,32", "P",
                                          "hold:W wait:400 lift:W"};
    land_save("hills.tif", land_of(64, 64, shape_hills));
    Harness *harness = harness_open_afresh("hills.tif --origin 5,5 --relief 0.1");
    for (int i = 0; i < COUNT_OF(changes); i++) {
        const Rgba before = minimap_middle(harness);
        script_input(harness, changes[i]);
        const Rgba after = minimap_middle(harness);
        expect(memcmp(&before, &after, sizeof after) != 0, "the minimap missed \"%s\"", changes[i]);
    }
    harness_close(harness);
}

/* A step to a palette of data also drains the sea, which alone would renew the minimap. */
TEST(the_minimap_follows_a_change_from_one_biome_to_another)
{
    land_save("hills.tif", land_of(64, 64, shape_hills));
    Harness *harness = harness_open_afresh("hills.tif --palette meadow");
    const Rgba before = minimap_middle(harness);
    PLAY(harness, {"P", "palette=desert; says=Palette: desert"});
    const Rgba after = minimap_middle(harness);
    assert_memory_not_equal(&before, &after, sizeof after);
    harness_close(harness);
}

TEST(a_click_that_strays_a_little_is_still_a_click)
{
    Harness *harness = open_flat("");
    script_input(harness, "Enter wait:60");
    const Round *round = &beacons_of(harness->game)->round;
    const Cell next = cost_field_next(&round->field, &round->ground, round->at);
    const Cell point = harness_point_of(harness, next);
    harness_move(harness, point.x, point.y);
    harness_button(harness, SDL_BUTTON_LEFT, point.x, point.y, true);
    harness_move(harness, point.x + 3, point.y);
    harness_button(harness, SDL_BUTTON_LEFT, point.x + 3, point.y, false);
    harness_wait(harness, 2);
    assert_true(cell_equal(round->at, next));
    harness_close(harness);
}

static void move_finger(Harness *harness, Uint32 type, SDL_FingerID finger, float x)
{
    app_handle_input(harness->app,
                     &(SDL_Event){.tfinger = {.type = type, .fingerId = finger, .x = x, .y = 0.5F}});
}

TEST(one_finger_paints_after_a_moment_and_two_move_the_view_instead)
{
    Harness *harness = open_flat("");
    const Game *game = harness->game;
    const Cell point = {384, 180};
    script_input(harness, "S");
    harness_finger(harness, point, true);
    move_finger(harness, SDL_FINGERDOWN, 1, 0.6F);
    harness_wait(harness, 3);
    move_finger(harness, SDL_FINGERDOWN, 2, 0.7F);
    move_finger(harness, SDL_FINGERMOTION, 2, 0.8F);
    move_finger(harness, SDL_FINGERMOTION, 1, 0.7F);
    harness_wait(harness, 30);
    move_finger(harness, SDL_FINGERUP, 2, 0.8F);
    move_finger(harness, SDL_FINGERUP, 1, 0.7F);
    harness_finger(harness, point, false);
    assert_false(undo_has_unsaved(game->history));
    assert_true(game->view.camera.goal.x < 17 && game->view.camera.goal.y > 23);

    harness_finger(harness, point, true);
    harness_wait(harness, 10);
    assert_true(undo_has_unsaved(game->history));
    harness_close(harness);
}

TEST(a_mouse_beside_an_open_panel_pans_and_does_not_paint)
{
    Harness *harness = open_flat("");
    PLAY(harness, {"S F4 wait:40 press:50,50 release:46,50", "mode=sculpt; screens=scenery_panel; at=24,20"});
    harness_close(harness);
}

static void push_stick(Harness *harness, Sint16 value)
{
    const SDL_ControllerAxisEvent push = {
        .type = SDL_CONTROLLERAXISMOTION, .axis = SDL_CONTROLLER_AXIS_LEFTX, .value = value};
    app_handle_input(harness->app, &(SDL_Event){.caxis = push});
}

TEST(the_stick_has_a_dead_zone_and_scrolls_both_ways)
{
    Harness *harness = open_flat("");
    push_stick(harness, 9000);
    PLAY(harness, {"", "at=20,20"});
    push_stick(harness, -30000);
    push_stick(harness, 0);
    PLAY(harness, {"", "at=19,21"});
    push_stick(harness, 30000);
    push_stick(harness, 0);
    PLAY(harness, {"", "at=20,20"});
    harness_close(harness);
}

RUN_TESTS(T(the_pointed_cell_follows_the_land_under_a_still_mouse_and_goes_with_the_mouse),
          T(the_minimap_turns_with_the_land_is_dragged_and_keeps_the_view_inside_a_map_with_edges),
          T(the_minimap_follows_the_palette_the_sea_and_the_edits),
          T(the_minimap_follows_a_change_from_one_biome_to_another),
          T(a_click_that_strays_a_little_is_still_a_click),
          T(one_finger_paints_after_a_moment_and_two_move_the_view_instead),
          T(a_mouse_beside_an_open_panel_pans_and_does_not_paint),
          T(the_stick_has_a_dead_zone_and_scrolls_both_ways))
