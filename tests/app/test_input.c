#include "app/input/layouts.h"
#include "app/view_command.h"
#include "beacons/beacons.h"
#include "sculpt/sculpt.h"
#include "support/harness.h"

static bool is_on(const Harness *harness, char key)
{
    return harness->game->effects.entries[effect_stack_find_key(&harness->game->effects, key)].on;
}

static void tap(Harness *harness, SDL_Scancode place, SDL_Keycode symbol)
{
    harness_key_event(harness, place, symbol, 0, true);
    harness_key_event(harness, place, symbol, 0, false);
}

TEST(digits_and_letters_work_on_other_layouts)
{
    Harness *harness = harness_open("");
    tap(harness, SDL_SCANCODE_1, '&');
    tap(harness, SDL_SCANCODE_2, 0xe9); /* é */
    tap(harness, SDL_SCANCODE_6, '6');
    tap(harness, SDL_SCANCODE_KP_3, SDLK_KP_3);
    assert_true(is_on(harness, '1') && is_on(harness, '2') && is_on(harness, '6') && is_on(harness, '3'));
    tap(harness, SDL_SCANCODE_0, 0xe0); /* à */
    assert_false(is_on(harness, '1'));
    tap(harness, SDL_SCANCODE_A, 'q');
    assert_int_equal(harness->game->view.camera.turn, 3);
    tap(harness, SDL_SCANCODE_M, ',');
    assert_true(harness->game->muted);
    tap(harness, SDL_SCANCODE_SEMICOLON, 'm');
    assert_false(harness->game->muted);

    tap(harness, SDL_SCANCODE_G, 0x43f); /* п */
    assert_true(is_on(harness, 'g'));
    tap(harness, SDL_SCANCODE_U, 'g');
    assert_false(is_on(harness, 'g'));
    harness_close(harness);
}

static bool work_together(Game *game, const Action *a, const Action *b)
{
    bool together = false;
    for (game->mode = 0; game->mode < MODE_COUNT; game->mode++) {
        for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++) {
            game_open_screen(game, screen);
            together |= game_accepts(game, a) && game_accepts(game, b);
            game_close_screen(game, screen);
        }
        together |= game_accepts(game, a) && game_accepts(game, b);
    }
    game->mode = MODE_EXPLORE;
    return together;
}

TEST(no_two_actions_share_a_key_where_both_work)
{
    World *world = world_create(land_of(8, 8, shape_flat));
    const Action *action, *other;
    for (int i = 0; (action = action_at(i)); i++) {
        assert_ptr_equal(action_named(action->name), action);
        for (int j = i + 1; action->keys && (other = action_at(j)); j++)
            if (other->keys && strcmp(action->keys, other->keys) == 0 && strcmp(action->keys, "Drag") != 0)
                expect(!work_together(&world->game, action, other), "%s and %s", action->name, other->name);
    }
    assert_string_equal(command_for_key(&world->game, "Up").action->name, "scroll-up");
    world_do(world, "play");
    assert_string_equal(command_for_key(&world->game, "Up").action->name, "hop-up");
    world_destroy(world);
}

TEST(a_key_ends_what_it_began_though_shift_is_let_go_first)
{
    Harness *harness = harness_open("");
    harness_key_event(harness, SDL_SCANCODE_T, 't', KMOD_LSHIFT, true);
    harness_wait(harness, 20);
    harness_key_event(harness, SDL_SCANCODE_T, 't', 0, false);
    harness_wait(harness, 20);
    assert_near(harness->game->view.scenery.hour, harness->game->view.own_hour - 1.95, 1e-5);
    harness_close(harness);
}

/* These two send what a Mac's browsers do: no release of any key while Command is down. */
TEST(each_press_of_command_z_undoes_one_stroke)
{
    land_save("flat.png", land_of(64, 64, shape_flat));
    Harness *harness = harness_open("flat.png");
    const Heightmap *map = &harness->game->terrain->map;
    harness_press(harness, 's', 0);
    double means[4];
    for (int stroke = 0; stroke < COUNT_OF(means); stroke++) {
        means[stroke] = statistics_of(map).mean;
        harness_button(harness, SDL_BUTTON_LEFT, 320, 150, true);
        harness_wait(harness, 10);
        harness_button(harness, SDL_BUTTON_LEFT, 320, 150, false);
        assert_true(statistics_of(map).mean > means[stroke]);
    }
    harness_key_event(harness, SDL_SCANCODE_LGUI, SDLK_LGUI, KMOD_LGUI, true);
    for (int left = 3; left > 1; left--) {
        harness_key_event(harness, SDL_SCANCODE_Z, 'z', KMOD_LGUI, true);
        harness_wait(harness, 120);
        assert_near(statistics_of(map).mean, means[left], 0);
    }
    harness_key_event(harness, SDL_SCANCODE_LGUI, SDLK_LGUI, 0, false);
    harness_wait(harness, 120);
    assert_near(statistics_of(map).mean, means[2], 0);

    harness_key_event(harness, SDL_SCANCODE_Z, 'z', KMOD_LCTRL, true); /* Ctrl still repeats */
    harness_wait(harness, 120);
    assert_near(statistics_of(map).mean, means[0], 0);
    harness_close(harness);
}

TEST(a_key_let_go_under_command_stops_scrolling)
{
    Harness *harness = harness_open("alps --still");
    harness_key_event(harness, SDL_SCANCODE_RIGHT, SDLK_RIGHT, 0, true);
    harness_wait(harness, 10);
    assert_int_equal(harness->game->held_count, 1);
    harness_key_event(harness, SDL_SCANCODE_RGUI, SDLK_RGUI, KMOD_RGUI, true);
    harness_key_event(harness, SDL_SCANCODE_RGUI, SDLK_RGUI, 0, false);
    assert_int_equal(harness->game->held_count, 0);
    harness_key_event(harness, SDL_SCANCODE_RIGHT, SDLK_RIGHT, 0, true);
    assert_int_equal(harness->game->held_count, 1);
    harness_close(harness);
}

TEST(a_tap_during_a_slow_frame_acts_once)
{
    Harness *harness = harness_open("");
    harness_press(harness, 's', 0);
    const int size = sculptor_of(harness->game)->size;
    harness_key_event(harness, SDL_SCANCODE_RIGHTBRACKET, ']', 0, true);
    app_update(harness->app, 30);
    assert_int_equal(sculptor_of(harness->game)->size, size + 1);
    for (int frame = 0; frame < 2; frame++)
        app_update(harness->app, 30);
    assert_int_equal(sculptor_of(harness->game)->size, size + 2);
    harness_close(harness);
}

/* X11 has no such presses for the test with real keys. */
TEST(alt_gr_as_windows_and_a_mac_report_it_types_brackets)
{
    static const int ways[] = {KMOD_LCTRL | KMOD_RALT, KMOD_LCTRL | KMOD_LALT, KMOD_LALT,
                               KMOD_LALT | KMOD_LSHIFT};
    KeyChord chords[MAX_KEY_CHORDS];
    for (int i = 0; i < COUNT_OF(ways); i++) {
        const SDL_Keysym key = {.scancode = SDL_SCANCODE_8, .sym = '8', .mod = (Uint16)ways[i]};
        assert_int_equal(key_chords(chords, key, '['), 1);
        assert_string_equal(chords[0].name, "[");
        assert_int_equal(chords[0].modifiers, 0);
        assert_int_equal(key_chords(chords, key, 0), 0);
    }
}

TEST(a_gamepad_scrolls_turns_and_plays)
{
    Harness *harness = harness_open("--origin 0,0");
    App *app = harness->app;
    app_handle_input(app, &(SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                                 .axis = SDL_CONTROLLER_AXIS_LEFTY,
                                                 .value = 30000}});
    harness_wait(harness, 40);
    app_handle_input(app, &(SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                                 .axis = SDL_CONTROLLER_AXIS_LEFTY,
                                                 .value = 900}});
    harness_wait(harness, 60);
    assert_near(harness->game->view.camera.shown.x, 18, 0);

    static const Uint8 buttons[] = {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_CONTROLLER_BUTTON_A,
                                    SDL_CONTROLLER_BUTTON_DPAD_UP};
    for (int i = 0; i < 2 * COUNT_OF(buttons); i++)
        app_handle_input(
            app, &(SDL_Event){.cbutton = {.type = i % 2 ? SDL_CONTROLLERBUTTONUP : SDL_CONTROLLERBUTTONDOWN,
                                          .button = buttons[i / 2]}});
    assert_true(harness->game->view.camera.turn == 1 && beacons_of(harness->game)->round.spent > 0);
    harness_close(harness);
}

TEST(dragged_land_sticks_to_the_pointer_and_the_minimap_goes_there)
{
    land_save("flat.png", land_of(400, 400, shape_flat));
    Harness *harness = harness_open("flat.png --size 1280x720 --turn 1");
    harness_move(harness, 601, 402);
    const Cell grabbed = harness->game->pointer;
    harness_button(harness, SDL_BUTTON_LEFT, 601, 402, true);
    harness_move(harness, 761, 332);
    harness_button(harness, SDL_BUTTON_LEFT, 761, 332, false);
    assert_true(harness->game->pointing && cell_equal(harness->game->pointer, grabbed));

    const Minimap *minimap = &harness->app->hud.minimap;
    harness_click(harness, (int)(minimap->corner.x + minimap->east.x * 0.75F + minimap->south.x * 0.25F),
                  (int)(minimap->corner.y + minimap->east.y * 0.75F + minimap->south.y * 0.25F));
    const Cell origin = camera_origin(&harness->game->view.camera, &harness->game->terrain->map);
    assert_near(origin.x + 27, 300, 6);
    assert_near(origin.y + 27, 100, 6);
    harness_close(harness);
}

TEST(after_a_resize_an_effect_keeps_the_geometry_and_leaves_no_trace)
{
    Harness *harness = harness_open("--no-hud --still --separate-passes");
    harness_press(harness, 'g', 0);
    harness_wait(harness, 3);
    app_draw(harness->app);
    harness_press(harness, 'g', 0);
    harness_wait(harness, 300);

    harness_resize(harness, 801, 333, 1);
    Picture plain = harness_picture(harness);
    effect_stack_toggle_key(&harness->game->effects, 'g');
    harness_wait(harness, 1);
    Picture next = harness_picture(harness);
    for (int i = 0; i < 801 * 333; i++) {
        const Rgba a = plain.pixels[i], b = next.pixels[i];
        assert_near(0.299 * (a.r - b.r) + 0.587 * (a.g - b.g) + 0.114 * (a.b - b.b), 0, 1);
    }
    assert_true(picture_difference(&plain, &next, 0).largest > 0);
    picture_free(&next);
    effect_stack_toggle_key(&harness->game->effects, 'g');
    harness_wait(harness, 30);
    assert_int_equal(compare_and_free(plain, harness_picture(harness), 0).largest, 0);
    harness_close(harness);
}

TEST(grayscale_needs_no_pass_and_differs_from_one_only_in_the_rounding_of_edges)
{
    static const char *const stacks[] = {"grayscale",
                                         "grayscale:intensity=0.5 --effect grayscale:intensity=0.3"};
    for (int i = 0; i < COUNT_OF(stacks); i++) {
        char arguments[128];
        snprintf(arguments, sizeof arguments, "haven --size 640x360 --still --effect %s", stacks[i]);
        Harness *harness = harness_open(arguments);
        harness->game->hud_hidden = true;
        const Difference difference = compare_and_free(harness_picture(harness), render("%s", arguments), 1);
        expect(difference.largest <= 3 && difference.beyond < 0.01, "%s: by %d, in %g of it", stacks[i],
               difference.largest, difference.beyond);
        assert_int_equal(harness->app->renderer.scene.texture, 0);
        harness_close(harness);
    }
}

TEST(a_tinted_or_other_gray_keeps_its_pass)
{
    static const char *const stacks[] = {"grayscale:tint=#ff8000", "grayscale:method=value",
                                         "grayscale --effect invert"};
    for (int i = 0; i < COUNT_OF(stacks); i++) {
        Text arguments = {0};
        text_append(&arguments, "haven --size 320x200 --still --effect %s", stacks[i]);
        Harness *harness = harness_open(arguments.chars);
        harness->game->hud_hidden = true;
        assert_int_equal(compare_and_free(harness_picture(harness), render("%s", arguments.chars), 0).largest,
                         0);
        harness_close(harness);
        text_free(&arguments);
    }
}

TEST(a_window_left_alone_draws_nothing)
{
    Harness *harness = harness_open("--fit");
    for (const char *key = "geg"; *key; key++)
        harness_press(harness, *key, 0);
    harness_wait(harness, 300);
    app_draw(harness->app);
    harness_wait(harness, 600);
    assert_true(app_is_idle(harness->app));
    harness_close(harness);
}

TEST(the_copied_command_draws_the_same_picture)
{
    land_save("it's.png", land_of(200, 130, shape_hills));
    Harness *harness = harness_open("it's.png --invert --no-hud --effect vignette");
    for (const char *key = "-etwrpcg"; *key; key++)
        harness_press(harness, *key, 0);
    harness_wait(harness, 400);
    Text command = {0};
    Error error;
    assert_ok(view_command_append(&command, harness->app->session, app_size(harness->app), NULL, &error));
    const Outcome outcome = run("mkdir away && cd away && %s", command.chars);
    expect(outcome.status == 0, "%s: %s", command.chars, outcome.err);
    assert_in_range(compare_and_free(harness_picture(harness), picture_of("away/view.png"), 0).largest, 0, 1);
    text_free(&command);
    harness_close(harness);
}

TEST(a_brush_that_rests_over_a_wide_view_lets_it_rest)
{
    land_save("wide.png", land_of(2048, 2048, shape_hills));
    Harness *harness = harness_open("wide.png --size 1280x720");
    harness_press(harness, 's', 0);
    harness_move(harness, 700, 400);
    harness_press(harness, 'f', 0);
    int last_drawn = 0;
    for (int tick = 0; tick < 400; tick += 4) {
        harness->app->detail.affordable_boxes = 0; /* as on a slow machine */
        harness_wait(harness, 4);
        if (harness->app->dirty) {
            app_draw(harness->app);
            last_drawn = tick;
        }
    }
    assert_true(harness->game->pointing && app_is_idle(harness->app) && last_drawn < 300);
    harness_close(harness);
}

RUN_TESTS(T(a_tap_during_a_slow_frame_acts_once), T(each_press_of_command_z_undoes_one_stroke),
          T(a_key_let_go_under_command_stops_scrolling),
          T(alt_gr_as_windows_and_a_mac_report_it_types_brackets), T(a_tinted_or_other_gray_keeps_its_pass),
          T(grayscale_needs_no_pass_and_differs_from_one_only_in_the_rounding_of_edges),
          T(a_brush_that_rests_over_a_wide_view_lets_it_rest), T(digits_and_letters_work_on_other_layouts),
          T(no_two_actions_share_a_key_where_both_work),
          T(a_key_ends_what_it_began_though_shift_is_let_go_first), T(a_gamepad_scrolls_turns_and_plays),
          T(dragged_land_sticks_to_the_pointer_and_the_minimap_goes_there),
          T(after_a_resize_an_effect_keeps_the_geometry_and_leaves_no_trace),
          T(a_window_left_alone_draws_nothing), T(the_copied_command_draws_the_same_picture))
