#include "beacons/beacons.h"
#include "game/actions.h"
#include "screens/screens.h"
#include "sculpt/sculpt.h"
#include "support/edits.h"
#include "support/lands.h"

static void click_cell(Harness *harness, Cell cell)
{
    const Cell point = harness_point_of(harness, cell);
    harness_click(harness, point.x, point.y);
}

static void drag(Harness *harness, Cell from, Cell to)
{
    harness_button(harness, SDL_BUTTON_LEFT, from.x, from.y, true);
    harness_move(harness, to.x, to.y);
    harness_wait(harness, 10);
    harness_button(harness, SDL_BUTTON_LEFT, to.x, to.y, false);
}

static void close_screen(Harness *harness)
{
    harness_choose(harness, &window_actions[WINDOW_BACK]);
    assert_int_equal(harness->game->open_screen_count, 0);
    harness_wait(harness, 40);
}

/* A player turns the land when a hill hides the next cell. */
static void hop_to(Harness *harness, Cell cell)
{
    for (int turn = 0; turn < 4; turn++) {
        const Cell point = harness_point_of(harness, cell);
        harness_move(harness, point.x, point.y);
        if (harness->game->pointing && cell_equal(harness->game->pointer, cell))
            break;
        harness_choose(harness, &camera_actions[CAMERA_TURN_RIGHT]);
        harness_wait(harness, 60);
    }
    click_cell(harness, cell);
    harness_wait(harness, 2 * HOP_TICKS);
    assert_true(cell_equal(beacons_of(harness->game)->round.at, cell));
}

TEST(a_map_is_opened_restyled_sculpted_saved_and_played_with_the_mouse_alone)
{
    Harness *harness = harness_open("--size 800x480");
    Game *game = harness->game;
    harness_choose(harness, &menu_actions[MENU_GALLERY]);
    harness_choose_with(harness, &gallery_actions[GALLERY_OPEN], 3);
    harness_wait(harness, 60);
    assert_string_equal(harness_map_name(harness), "riverlands");

    harness_choose(harness, &menu_actions[MENU_SCENERY]);
    harness_choose_with(harness, &scenery_actions[SCENERY_SET_PALETTE], 2);
    harness_slide(harness, &scenery_actions[SCENERY_SET_HOUR], 0.75F);
    assert_int_equal(game->view.scenery.palette, 2);
    assert_near(game->view.scenery.hour, 17.2, 0.1);
    close_screen(harness);

    harness_choose(harness, &effect_actions[EFFECTS_PANEL]);
    harness_choose_with(harness, &panel_actions[PANEL_LOOK], 1);
    assert_true(game->effects.entries[effect_stack_find(&game->effects, "tilt-shift")].on);
    harness_choose_with(harness, &panel_actions[PANEL_LOOK], 0);
    close_screen(harness);

    const uint64_t heights = heightmap_hash(&game->terrain->map);
    harness_choose(harness, &menu_actions[MENU_WORKSHOP]);
    harness_choose(harness, &sculpt_actions[SCULPT_TOGGLE]);
    drag(harness, (Cell){400, 260}, (Cell){420, 260});
    assert_true(heightmap_hash(&game->terrain->map) != heights && undo_has_unsaved(game->history));
    harness_choose(harness, &saving_actions[SAVING_SAVE]);
    assert_false(undo_has_unsaved(game->history));
    Heightmap saved = land_read(document_path(harness->app->session->document));
    assert_true(heightmap_hash(&saved) != heights);
    heightmap_free(&saved);
    harness_choose(harness, &sculpt_actions[SCULPT_TOGGLE]);

    harness_choose(harness, &menu_actions[MENU_PLAY]);
    harness_choose(harness, &beacons_actions[BEACONS_PLAY]);
    harness_wait(harness, 90);
    const Round *round = &beacons_of(game)->round;
    while (round->leg == 0)
        hop_to(harness, cost_field_next(&round->field, &round->ground, round->at));
    assert_int_equal(round->spent, round->course.pars[0]);
    harness_close(harness);
}

TEST(a_walk_stops_before_the_hop_that_would_lose_and_a_drag_does_not_walk)
{
    Harness *harness = harness_open("valley --round 3 --size 800x480");
    const Round *round = &beacons_of(harness->game)->round;
    const Area before = harness->game->view.camera.goal;
    harness_press(harness, SDLK_RETURN, 0);
    harness_wait(harness, 90);
    drag(harness, (Cell){400, 260}, (Cell){420, 260});
    harness_wait(harness, 60);
    assert_int_equal(round->spent, 0);

    const Cell away = {round->at.x + (round->field.goal.x > round->at.x ? -40 : 40), round->at.y};
    app_send(harness->app, (Command){.action = &beacons_actions[BEACONS_WALK], .x = away.x, .y = away.y});
    harness_wait(harness, 40 * HOP_TICKS);
    assert_true(round->spent > 0 && round->losses == 0 && !cell_equal(round->at, away));

    harness_choose(harness, &window_actions[WINDOW_BACK]);
    assert_int_equal(harness->game->mode, MODE_BEACONS);
    harness_choose(harness, &leave_actions[LEAVE_ABANDON]);
    assert_int_equal(harness->game->mode, MODE_EXPLORE);
    assert_memory_equal(&harness->game->view.camera.goal, &before, sizeof before);
    harness_close(harness);
}

TEST(a_key_that_is_held_through_a_loss_spends_nothing)
{
    Harness *harness = harness_open("valley --round 3");
    const Round *round = &beacons_of(harness->game)->round;
    harness_press(harness, SDLK_RETURN, 0);
    const SDL_Keycode away = round->field.goal.x > round->at.x ? SDLK_LEFT : SDLK_RIGHT;
    harness_key_event(harness, SDL_GetScancodeFromKey(away), away, 0, true);
    harness_wait(harness, 600);
    assert_int_equal(round->losses, 1);
    assert_int_equal(round->energy, course_energy(&round->course, 0));
    harness_close(harness);
}

TEST(the_pointer_stops_at_the_edge_of_a_map_that_does_not_tile_and_the_arrows_go_round)
{
    land_save("ramp.png", land_of(100, 100, shape_ramp));
    Harness *harness = harness_open("ramp.png --origin 3,3");
    const Area *goal = &harness->game->view.camera.goal;
    drag(harness, (Cell){320, 120}, (Cell){320, 280});
    assert_true(goal->x == 0 && goal->y == 0);
    harness_press(harness, '-', 0);
    assert_true(goal->x == 0 && goal->y == 0 && goal->width > DEFAULT_GRID);
    harness_press(harness, SDLK_UP, 0);
    assert_true(goal->x < 0 && goal->y < 0);
    harness_close(harness);
}

static float height_added(const Harness *harness, Cell cell)
{
    return heightmap_at(&harness->game->terrain->map, cell.x, cell.y) - shape_flat(cell.x, cell.y);
}

TEST(a_moving_stroke_raises_the_ground_that_it_was_aimed_at)
{
    land_save("level.png", land_of(256, 256, shape_flat));
    Harness *harness = harness_open("level.png --fit");
    harness_press(harness, 's', 0);
    const Cell aim = harness_point_of(harness, (Cell){138, 138});
    harness_button(harness, SDL_BUTTON_LEFT, aim.x, aim.y, true);
    for (int i = 0; i < 30; i++) {
        harness_move(harness, aim.x + i % 2, aim.y);
        harness_wait(harness, 4);
    }
    harness_button(harness, SDL_BUTTON_LEFT, aim.x, aim.y, false);
    assert_true(height_added(harness, (Cell){138, 138}) > 2 * height_added(harness, (Cell){158, 158}));
    assert_near(height_added(harness, (Cell){174, 174}), 0, 0);
    harness_close(harness);
}

TEST(minimising_the_window_ends_a_stroke)
{
    Harness *harness = edits_open_hills("hills.png", "");
    harness_press(harness, 's', 0);
    harness_button(harness, SDL_BUTTON_LEFT, 320, 180, true);
    harness_wait(harness, 5);
    app_handle_input(harness->app,
                     &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}});
    const uint64_t heights = heightmap_hash(&harness->game->terrain->map);
    harness_wait(harness, 30);
    assert_true(undo_has_unsaved(harness->game->history) &&
                heightmap_hash(&harness->game->terrain->map) == heights);
    harness_close(harness);
}

TEST(a_stroke_in_the_corner_of_a_map_that_does_not_tile_leaves_the_other_corners)
{
    land_save("ramp.tif", land_of(100, 100, shape_ramp));
    Harness *harness = harness_open("ramp.tif");
    edits_raise(harness, (Cell){0, 0});
    for (int corner = 0; corner < 4; corner++) {
        const Cell cell = {corner % 2 * 99, corner / 2 * 99};
        assert_int_equal(heightmap_at(&harness->game->terrain->map, cell.x, cell.y) >
                             shape_ramp(cell.x, cell.y),
                         corner == 0);
    }
    harness_close(harness);
}

static void finger(Harness *harness, Uint32 type, SDL_FingerID id, float x)
{
    app_handle_input(harness->app,
                     &(SDL_Event){.tfinger = {.type = type, .fingerId = id, .x = x, .y = 0.5F}});
}

TEST(two_fingers_that_spread_zoom_in)
{
    Harness *harness = harness_open("alps");
    app_draw(harness->app);
    finger(harness, SDL_FINGERDOWN, 1, 0.4F);
    finger(harness, SDL_FINGERDOWN, 2, 0.6F);
    finger(harness, SDL_FINGERMOTION, 2, 0.8F);
    assert_near(harness->game->view.camera.goal.width, DEFAULT_GRID / 2.0, 0.1);
    harness_close(harness);
}

TEST(every_control_of_every_screen_is_inside_the_window_at_any_size)
{
    static const Size sizes[] = {{640, 480}, {1280, 720}, {375, 667}, {667, 375}};
    Harness *harness = harness_open("--still");
    const Hotspots *hotspots = &harness->app->hud.hotspots;
    for (int i = 0; i < COUNT_OF(sizes) * SCREEN_COUNT; i++) {
        const Size size = sizes[i / SCREEN_COUNT];
        harness_resize(harness, size.width, size.height, 1);
        game_toggle_screen(harness->game, (ScreenId)(i % SCREEN_COUNT));
        app_draw(harness->app);
        assert_in_range(hotspots->count, 1, COUNT_OF(hotspots->items) - 1);
        for (const Hotspot *spot = hotspots->items; spot < hotspots->items + hotspots->count; spot++)
            expect(spot->rect.x > -1 && spot->rect.y > -1 &&
                       spot->rect.x + spot->rect.width < (float)size.width + 1 &&
                       spot->rect.y + spot->rect.height < (float)size.height + 1,
                   "screen %d leaves a %dx%d window", i % SCREEN_COUNT, size.width, size.height);
    }
    harness_close(harness);
}

RUN_TESTS(T(a_map_is_opened_restyled_sculpted_saved_and_played_with_the_mouse_alone),
          T(a_walk_stops_before_the_hop_that_would_lose_and_a_drag_does_not_walk),
          T(a_key_that_is_held_through_a_loss_spends_nothing),
          T(the_pointer_stops_at_the_edge_of_a_map_that_does_not_tile_and_the_arrows_go_round),
          T(a_moving_stroke_raises_the_ground_that_it_was_aimed_at), T(minimising_the_window_ends_a_stroke),
          T(a_stroke_in_the_corner_of_a_map_that_does_not_tile_leaves_the_other_corners),
          T(two_fingers_that_spread_zoom_in),
          T(every_control_of_every_screen_is_inside_the_window_at_any_size))
