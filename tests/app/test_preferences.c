#include "app/services/services.h"
#include "beacons/beacons.h"
#include "game/actions.h"
#include "support/edits.h"
#include "support/pictures.h"

TEST(volume_effects_and_each_maps_look_come_back_and_render_ignores_them)
{
    Picture before = render("alps --size 320x180");
    Harness *harness = harness_open("alps");
    for (const char *key = "etpcg"; *key; key++)
        harness_press(harness, *key, 0);
    app_send(harness->app, (Command){.action = &window_actions[WINDOW_VOLUME], .amount = 0.3F});
    harness_press(harness, SDLK_TAB, 0);
    harness_press(harness, 's', KMOD_LCTRL);
    app_handle_input(harness->app, &(SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                                           .event = SDL_WINDOWEVENT_RESIZED,
                                                           .data1 = 900,
                                                           .data2 = 500}});
    harness_wait(harness, 60);
    const Scenery scenery = harness->game->view.scenery;
    harness_close(harness);

    harness = harness_open("alps");
    const View *view = &harness->game->view;
    assert_near(harness->game->volume, 0.3, 1e-6);
    assert_true(view->camera.turn == 1 && view->scenery.palette == scenery.palette && view->scenery.contours);
    assert_near(view->scenery.hour, scenery.hour, 1e-4);
    assert_true(harness->game->effects.entries[effect_stack_find(&harness->game->effects, "grayscale")].on);
    harness_close(harness);
    const Settings defaults = settings_default();
    assert_int_equal(preferences_window_size(&defaults).width, 900);

    harness = harness_open("valley");
    assert_false(harness->game->view.scenery.contours);
    harness_close(harness);
    assert_int_equal(compare_and_free(before, render("alps --size 320x180"), 0).largest, 0);
}

TEST(a_saved_copy_opens_in_the_look_that_it_was_saved_in)
{
    assert_int_equal(run("rm -rf ./*").status, 0);
    Harness *harness = harness_open("canyons");
    const Scenery scenery = harness->game->view.scenery;
    edits_raise(harness, (Cell){50, 50});
    harness_press(harness, 's', KMOD_LCTRL);
    harness_close(harness);
    harness = harness_open("isoterra/canyons-edited.png");
    assert_int_equal(harness->game->view.scenery.palette, scenery.palette);
    assert_near(harness->game->view.scenery.hour, scenery.hour, 1e-4);
    harness_close(harness);
}

TEST(damaged_settings_are_no_obstacle)
{
    static const char absurd[] = "{\"version\": 1, \"volume\": 1e99, \"width\": -4, \"maps\": [7, {\"map\": "
                                 "\"built-in:alps\", \"turn\": 9, \"span\": 0, \"hour\": \"x\"}]}";
    static const char *const texts[] = {"", "[", absurd};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_int_equal(run("mkdir -p isoterra").status, 0);
        write_text("isoterra/settings.json", texts[i]);
        Harness *harness = harness_open("alps");
        const View *view = &harness->game->view;
        assert_true(harness->game->volume <= 1 && view->camera.turn == 0 &&
                    view->camera.goal.width == DEFAULT_GRID && view->scenery.hour == view->own_hour);
        harness_close(harness);
    }
}

static bool moves_by_itself(Harness *harness)
{
    harness_wait(harness, 40);
    const Picture before = harness_picture(harness);
    harness_wait(harness, 2 * TICKS_PER_SECOND);
    return compare_and_free(before, harness_picture(harness), 0).largest > 0;
}

static void tell_window(Harness *harness, Uint8 change)
{
    app_handle_input(harness->app, &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = change}});
}

TEST(the_scene_lives_and_rests_when_unfocused_left_alone_or_told_to)
{
    Harness *harness = harness_open("--no-hud");
    assert_true(moves_by_itself(harness));
    tell_window(harness, SDL_WINDOWEVENT_FOCUS_LOST);
    assert_true(!moves_by_itself(harness) && app_is_idle(harness->app));
    tell_window(harness, SDL_WINDOWEVENT_FOCUS_GAINED);
    assert_true(moves_by_itself(harness));
    harness_wait(harness, 30 * TICKS_PER_SECOND);
    assert_true(!moves_by_itself(harness) && app_is_idle(harness->app));
    harness_move(harness, 5, 5);
    assert_true(moves_by_itself(harness));
    harness_close(harness);

    harness = harness_open("--no-hud --still");
    assert_false(moves_by_itself(harness));
    harness_close(harness);
}

TEST(play_resumes_at_the_first_round_not_yet_won)
{
    Harness *harness = harness_open("valley");
    harness_press(harness, SDLK_RETURN, 0);
    const Round *round = &beacons_of(harness->game)->round;
    while (round->phase == ROUND_WALKING) {
        const Cell next = cost_field_next(&round->field, &round->ground, round->at);
        app_send(harness->app, (Command){.action = &beacons_actions[BEACONS_WALK], .x = next.x, .y = next.y});
        harness_wait(harness, HOP_TICKS + 1);
    }
    harness_close(harness);
    harness = harness_open("valley");
    assert_true(beacons_of(harness->game)->number == 2 && beacons_of(harness->game)->map_stars == 3);
    harness_close(harness);
}

TEST(the_sound_stays_off_or_on_as_it_was_left)
{
    assert_int_equal(run("rm -rf ./*").status, 0);
    for (int start = 0; start < 3; start++) {
        Harness *harness = harness_open_with_sound("blank");
        assert_int_equal(harness->game->muted, start == 1);
        harness_press(harness, 'm', 0);
        harness_close(harness);
    }
}

RUN_TESTS(T(volume_effects_and_each_maps_look_come_back_and_render_ignores_them),
          T(a_saved_copy_opens_in_the_look_that_it_was_saved_in), T(damaged_settings_are_no_obstacle),
          T(the_scene_lives_and_rests_when_unfocused_left_alone_or_told_to),
          T(play_resumes_at_the_first_round_not_yet_won), T(the_sound_stays_off_or_on_as_it_was_left))
