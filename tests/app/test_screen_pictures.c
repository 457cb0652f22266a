#include "beacons/beacons.h"
#include "game/actions.h"
#include "headwaters/headwaters.h"
#include "support/harness.h"
#include "support/reference.h"

#define WINDOW "--size 800x480 "

static void check(Harness *harness, const char *name, int ticks)
{
    harness_wait(harness, ticks);
    check_reference(name, harness_picture(harness));
}

TEST(exploring_and_its_screens_look_as_approved)
{
    Harness *harness = harness_open(WINDOW "islands");
    harness_move(harness, 420, 260);
    check(harness, "exploring", 1);
    harness_press(harness, SDLK_F1, 0);
    check(harness, "help", 30);
    harness_press(harness, SDLK_TAB, 0);
    harness_press(harness, SDLK_SPACE, 0);
    check(harness, "effects-panel", 60);
    harness_close(harness);

    harness = harness_open(WINDOW "alps --palette viridis --contours");
    harness_press(harness, 'e', 0);
    harness_drop(harness, "absent.png");
    check(harness, "legend-and-error", 90);
    harness_close(harness);
    assert_references_matched();
}

TEST(sculpting_and_the_save_dialog_look_as_approved)
{
    Harness *harness = harness_open(WINDOW "valley");
    harness_press(harness, 's', 0);
    harness_button(harness, SDL_BUTTON_LEFT, 400, 270, true);
    harness_wait(harness, 20);
    harness_button(harness, SDL_BUTTON_LEFT, 400, 270, false);
    check(harness, "sculpting", 90);
    harness_press(harness, SDLK_PAGEDOWN, 0);
    check(harness, "save-dialog", 30);
    harness_close(harness);
    assert_references_matched();
}

TEST(a_round_looks_as_approved)
{
    Harness *harness = harness_open(WINDOW "valley --round 3");
    const Round *round = &beacons_of(harness->game)->round;

    harness_press(harness, SDLK_RETURN, 0);
    check(harness, "round-start", 90);
    harness_press(harness, SDLK_SPACE, 0);
    harness_move(harness, 520, 300);
    check(harness, "round-guides", 2);

    for (int hop = 0; round->phase == ROUND_WALKING; hop++)
        harness_press(harness, hop % 2 ? SDLK_UP : SDLK_DOWN, 0);
    check(harness, "round-lost", 30);
    harness_wait(harness, 120);

    while (round->phase == ROUND_WALKING) {
        const Cell next = cost_field_next(&round->field, &round->ground, round->at);
        if (next.x != round->at.x)
            harness_press(harness, next.x > round->at.x ? SDLK_RIGHT : SDLK_LEFT, 0);
        else
            harness_press(harness, next.y > round->at.y ? SDLK_DOWN : SDLK_UP, 0);
        harness_wait(harness, HOP_TICKS);
        if (round->leg == 4 && round->leg_ticks == HOP_TICKS)
            check(harness, "round-far-flag", 20);
    }
    check(harness, "round-won", 120);
    harness_close(harness);
    assert_references_matched();
}

TEST(the_menus_look_as_approved)
{
    Harness *harness = harness_open(WINDOW "--still haven");
    static const struct {
        SDL_Keycode key;
        int modifiers;
        const char *name;
    } menus[] = {{SDLK_F2, 0, "play-menu"},
                 {SDLK_F4, 0, "scenery-panel"},
                 {'e', KMOD_LCTRL, "export-panel"},
                 {SDLK_F9, 0, "settings"},
                 {SDLK_F3, 0, "gallery"}};
    for (int i = 0; i < COUNT_OF(menus); i++) {
        harness_press(harness, menus[i].key, menus[i].modifiers);
        do { /* the gallery's pictures come one by one */
            harness_wait(harness, 40);
            app_draw(harness->app);
        } while (!app_is_idle(harness->app));
        check(harness, menus[i].name, 1);
        harness_press(harness, SDLK_ESCAPE, 0);
    }
    harness_choose(harness, &menu_actions[MENU_WORKSHOP]);
    check(harness, "workshop", 1);
    harness_close(harness);
    assert_references_matched();
}

TEST(headwaters_looks_as_approved)
{
    Harness *harness = harness_open(WINDOW "haven");
    harness_press(harness, 'j', 0);
    const Cell mark = harness_point_of(harness, headwaters_of(harness->game)->shown.hint.cell);
    harness_move(harness, mark.x, mark.y);
    check(harness, "headwaters-first", 60);
    harness_click(harness, mark.x, mark.y);
    check(harness, "headwaters-won", 600);
    app_send(harness->app, command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], LEVEL_COUNT));
    check(harness, "headwaters-last", 60);
    harness_press(harness, SDLK_ESCAPE, 0);
    harness_press(harness, 'j', KMOD_LCTRL);
    harness_press(harness, 'r', 0);
    check(harness, "free-play", 240);
    harness_close(harness);
    assert_references_matched();
}

TEST(an_upright_phone_looks_as_approved)
{
    Harness *harness = harness_open("--size 360x720 haven");
    check(harness, "upright", 1);
    harness_press(harness, SDLK_F4, 0);
    check(harness, "upright-panel", 60);
    harness_close(harness);
    assert_references_matched();
}

RUN_TESTS(T(an_upright_phone_looks_as_approved), T(the_menus_look_as_approved),
          T(headwaters_looks_as_approved), T(exploring_and_its_screens_look_as_approved),
          T(sculpting_and_the_save_dialog_look_as_approved), T(a_round_looks_as_approved))
