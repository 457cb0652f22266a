/* What the window does about its host's events, and what it shows while it waits for work. */
#include "game/actions.h"
#include "support/reference.h"
#include "support/script.h"
#include "support/transcript.h"

#define SMALL_MAP "blank --map-size 8x8 --still"

static void tell_window(Harness *harness, Uint8 change)
{
    app_handle_input(harness->app, &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = change}});
}

TEST(a_window_that_is_uncovered_or_resized_is_drawn_again_and_its_close_button_quits)
{
    static const Uint8 changes[] = {SDL_WINDOWEVENT_EXPOSED, SDL_WINDOWEVENT_SIZE_CHANGED};
    Harness *harness = harness_open_afresh(SMALL_MAP);
    for (int i = 0; i < COUNT_OF(changes); i++) {
        harness->app->dirty = false;
        tell_window(harness, changes[i]);
        assert_true(harness->app->dirty);
    }
    tell_window(harness, SDL_WINDOWEVENT_CLOSE);
    harness_wait(harness, 1);
    assert_true(harness->app->finished);
    harness_close(harness);
}

TEST(each_kind_of_input_wakes_a_scene_that_rests_and_a_held_key_keeps_it_awake)
{
    static const char *const inputs[] = {"C", "wheel:1", "pad:rightshoulder", "click:+320,150"};
    Harness *harness = harness_open_afresh(SMALL_MAP);
    const LifeClock *life = &harness->game->life;
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        harness_wait(harness, 29 * TICKS_PER_SECOND);
        assert_false(life->resting);
        harness_wait(harness, TICKS_PER_SECOND);
        assert_true(life->resting);
        script_input(harness, inputs[i]);
        expect(!life->resting, "%s did not wake it", inputs[i]);
    }
    script_input(harness, "hold:Down wait:2000");
    assert_false(life->resting);
    script_input(harness, "lift:Down");
    tell_window(harness, SDL_WINDOWEVENT_MINIMIZED);
    harness_wait(harness, 1);
    assert_true(life->resting);
    harness_close(harness);
}

TEST(the_keypad_and_a_comma_stand_in_and_a_keys_own_repeats_are_ignored)
{
    Harness *harness = harness_open_afresh("blank --map-size 128x128 --still --grid 60");
    const Camera *camera = &harness->game->view.camera;
    harness_press(harness, SDLK_KP_PLUS, 0);
    assert_near(camera->goal.width, 50, 0.5);
    harness_press(harness, SDLK_KP_MINUS, 0);
    assert_near(camera->goal.width, 60, 0.5);
    app_handle_input(harness->app, &(SDL_Event){.key = {.type = SDL_KEYDOWN,
                                                        .repeat = 1,
                                                        .keysym = {.scancode = SDL_SCANCODE_E, .sym = 'e'}}});
    harness_press(harness, 'e', KMOD_LALT); /* the desktop's own shortcut */
    assert_int_equal(camera->turn, 0);
    PLAY(harness, {"S Y 1 , 5", "mode=sculpt; brush; screens=number_pad; +1.5"});
    harness_press(harness, SDLK_KP_ENTER, 0);
    assert_int_equal(harness->game->open_screen_count, 0);
    harness_close(harness);
}

TEST(a_task_shows_its_name_how_far_it_has_come_and_a_way_to_stop_it)
{
    Harness *harness = harness_open_afresh(SMALL_MAP);
    app_show_task(harness->app, "Loading", "alps", &(Progress){.thousandths = 250});
    assert_draws(harness, "\"Loading alps\"");
    assert_draws(harness, "box 232x6 well, @304,54 box 58x6 accent\n");
    harness->app->status.stop = &window_actions[WINDOW_BACK];
    assert_draws(harness, "\"Stop\"] back");
    harness_close(harness);
}

TEST(a_notices_button_stands_under_it_but_not_over_a_panel)
{
    Harness *harness = harness_open_afresh(SMALL_MAP);
    game_notify(harness->game, "Something happened");
    game_offer(harness->game, "Turn it", command_for(&camera_actions[CAMERA_TURN_LEFT]));
    PLAY(harness, {"wait:600", "+Turn it"}, {"@turn-left", "turn=3"},
         {"F4", "screens=scenery_panel; -Turn it"}, {"Esc wait:200", "screens=; -Turn it"});
    harness_close(harness);
}

TEST(the_first_maps_loading_looks_as_approved)
{
    Harness *harness = harness_open_afresh(SMALL_MAP);
    App *app = harness->app;
    const HudStatus status = {.task = "Loading alps", .progress = 0.6F, .density = 1};
    const Picture picture = harness_picture(harness);
    Error error;
    assert_ok(hud_draw_loading(&app->hud, &app->renderer, &status, &app->screen, &error));
    target_read(&app->screen, picture.pixels);
    check_reference("loading", picture);
    harness_close(harness);
    assert_references_matched();
}

TEST(another_map_rises_into_place_unless_motion_is_off)
{
    for (int still = 0; still < 2; still++) {
        Harness *harness = harness_open_afresh(still ? "blank noise:1 --map-size 8x8 --still"
                                                     : "blank noise:1 --map-size 8x8");
        script_input(harness, "PageDown");
        assert_int_equal(harness->game->view.rise_left > 0, !still);
        harness_close(harness);
    }
}

static void move_finger(Harness *harness, Uint32 type, SDL_FingerID finger, float x, float y)
{
    app_handle_input(harness->app,
                     &(SDL_Event){.tfinger = {.type = type, .fingerId = finger, .x = x, .y = y}});
}

TEST(two_fingers_carry_the_land_as_far_as_a_mouse_does)
{
    Harness *harness = harness_open_afresh("blank --map-size 256x256 --still --origin 100,100");
    const Area *view = &harness->game->view.camera.goal;
    script_input(harness, "press:+320,144 point:+320,180 release:+320,180");
    const double dragged = view->x - 100;
    assert_true(dragged < -3);
    move_finger(harness, SDL_FINGERDOWN, 1, 0.1F, 0.4F);
    move_finger(harness, SDL_FINGERDOWN, 2, 0.9F, 0.4F);
    move_finger(harness, SDL_FINGERMOTION, 1, 0.1F, 0.5F);
    move_finger(harness, SDL_FINGERMOTION, 2, 0.9F, 0.5F);
    assert_near(view->x, 100 + 2 * dragged, 1);
    harness_close(harness);
}

static int opened_gamepad = -1;

SPY(SDL_GameControllerOpen);
SDL_GameController *spy_SDL_GameControllerOpen(int index)
{
    opened_gamepad = index;
    return NULL;
}

/* SDL reports no button of a gamepad that has not been opened. */
TEST(a_gamepad_that_is_plugged_in_is_opened)
{
    Harness *harness = harness_open_afresh(SMALL_MAP);
    app_handle_input(harness->app, &(SDL_Event){.cdevice = {.type = SDL_CONTROLLERDEVICEADDED, .which = 2}});
    assert_int_equal(opened_gamepad, 2);
    harness_close(harness);
}

RUN_TESTS(T(a_window_that_is_uncovered_or_resized_is_drawn_again_and_its_close_button_quits),
          T(each_kind_of_input_wakes_a_scene_that_rests_and_a_held_key_keeps_it_awake),
          T(the_keypad_and_a_comma_stand_in_and_a_keys_own_repeats_are_ignored),
          T(a_task_shows_its_name_how_far_it_has_come_and_a_way_to_stop_it),
          T(a_notices_button_stands_under_it_but_not_over_a_panel),
          T(the_first_maps_loading_looks_as_approved), T(another_map_rises_into_place_unless_motion_is_off),
          T(two_fingers_carry_the_land_as_far_as_a_mouse_does), T(a_gamepad_that_is_plugged_in_is_opened))
