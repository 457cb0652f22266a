/* A round in the window: each key and button, and the figures that it shows. */
#include "beacons/beacons.h"
#include "support/script.h"

/* Every hop costs 1, and the first leg has a par of 12. */
static Harness *start_on_level_ground(const char *options)
{
    char arguments[256];
    land_save("flat.tif", land_of(160, 160, shape_flat));
    snprintf(arguments, sizeof arguments, "flat.tif blank %s", options);
    Harness *harness = harness_open_afresh(arguments);
    script_input(harness, "Enter wait:30");
    return harness;
}

static Round *round_of(const Harness *harness)
{
    return &beacons_of(harness->game)->round;
}

static void hop_onwards(Harness *harness)
{
    const Round *round = round_of(harness);
    const Cell next = cost_field_next(&round->field, &round->ground, round->at);
    if (next.x != round->at.x)
        harness_press(harness, next.x > round->at.x ? SDLK_RIGHT : SDLK_LEFT, 0);
    else
        harness_press(harness, next.y > round->at.y ? SDLK_DOWN : SDLK_UP, 0);
    harness_wait(harness, 1);
}

static void finish_legs(Harness *harness, int legs)
{
    while (round_of(harness)->leg < legs)
        hop_onwards(harness);
}

#define HOPPED "at=*; span=*; "

TEST(hops_follow_the_screen_and_a_retry_gives_back_the_energy_but_not_what_was_spent)
{
    Harness *harness = start_on_level_ground("");
    PLAY(harness, {"", "round=1; energy=18; +ROUND 1; +Energy 18; +Reach the flag"},
         {"Up", HOPPED "from-flag=0,-1; energy=17; spent=1; +Energy 17; +Reach the flag"},
         {"Right", HOPPED "from-flag=1,-1; energy=16; spent=2"},
         {"Backspace", HOPPED "from-flag=0,0; energy=18"},
         {"E Up", HOPPED "turn=1; from-flag=-1,0; energy=17; spent=3"},
         {"pad:dpleft", HOPPED "from-flag=-1,1; energy=16; spent=4"},
         {"@retry", HOPPED "from-flag=0,0; energy=18"}, {"Enter", ""},
         {"hold:Down wait:20 lift:Down", HOPPED "from-flag=2,0; energy=16; spent=6"});
    harness_close(harness);
}

TEST(a_hint_shows_eight_hops_that_are_used_up_or_lost_by_straying)
{
    Harness *harness = start_on_level_ground("");
    const Round *round = round_of(harness);
    PLAY(harness, {"Space", "hints=1; hinted-hops=8"}, {"@hint", ""});
    hop_onwards(harness);
    PLAY(harness, {"", "hinted-hops=7"}, {"pad:x", "hints=2; hinted-hops=8"});
    harness_press(harness, round->field.goal.x > round->at.x ? SDLK_LEFT : SDLK_RIGHT, 0);
    assert_int_equal(round->hint_steps, 0);
    harness_close(harness);
}

static double gray_share(Harness *harness)
{
    Picture picture = harness_picture(harness);
    const double share = picture_gray_share(&picture);
    picture_free(&picture);
    return share;
}

TEST(a_lost_leg_is_gray_unless_the_colour_is_kept_and_says_what_it_costs)
{
    Harness *harness = start_on_level_ground("");
    PLAY(harness, {"K", "fading=off; says=Fading to gray is off"}, {"K H", "fading=on; hud=off; says"});
    while (round_of(harness)->phase == ROUND_WALKING)
        script_input(harness, "Up Down");
    script_input(harness, "wait:20");
    const double faded = gray_share(harness);
    PLAY(harness, {"K", "fading=off; says; +Too little energy; +costs 10 more"});
    assert_true(faded > 0.5 && gray_share(harness) < faded / 2);
    harness_close(harness);
}

TEST(pointing_prices_a_walk_and_a_click_takes_it)
{
    Harness *harness = start_on_level_ground("--size 800x480");
    const Round *round = round_of(harness);
    Cell cell = round->at;
    for (int hop = 0; hop < 7; hop++)
        cell = cost_field_next(&round->field, &round->ground, cell);
    char point[32], click[32];
    snprintf(point, sizeof point, "point:%d,%d", cell.x, cell.y);
    snprintf(click, sizeof click, "click:%d,%d wait:70", cell.x, cell.y);
    PLAY(harness, {"wait:60", "-\n7\n"}, {point, "+\n7\n"},
         {click, HOPPED "from-flag; spent=7; energy=11; -Reach the flag"});
    assert_true(cell_equal(round->at, cell));
    harness_close(harness);
}

TEST(each_flag_is_counted_and_the_view_keeps_the_explorer_and_the_next_one)
{
    Harness *harness = start_on_level_ground("");
    const Round *round = round_of(harness);
    const Area *view = &harness->game->view.camera.goal;
    for (int leg = 1; leg < LEGS; leg++) {
        finish_legs(harness, leg);
        char notice[32];
        snprintf(notice, sizeof notice, "Flag %d of 5.", leg);
        assert_contains(harness->game->notice.text, notice);
        assert_int_equal(round->energy, course_energy(&round->course, leg));
        for (const Cell *flag = round->course.beacons + leg; flag <= round->course.beacons + leg + 1; flag++)
            assert_true(flag->x > view->x && flag->x < view->x + view->width && flag->y > view->y &&
                        flag->y < view->y + view->height);
    }
    PLAY(harness, {"wheel:20", "span=4; at"}, {"hold:- wait:300 lift:-", "span=1[12]?; at"});
    assert_true(view->width <= 120);
    harness_close(harness);
}

static void assert_end_card(Harness *harness, int wasted, int hints, const char *remark)
{
    finish_legs(harness, LEGS);
    const int par = course_par(&round_of(harness)->course);
    char outcome[256];
    snprintf(outcome, sizeof outcome, "+\n%d points%s\n; +cost %d. The best, in blue: %d; -@hint",
             1000 * par / (par + wasted) - 40 * hints, remark, par + wasted, par);
    script_input(harness, "wait:120");
    PLAY(harness, {"", outcome});
}

TEST(the_end_card_gives_the_score_knows_a_new_best_and_leads_on)
{
    Harness *harness = start_on_level_ground("--size 800x480");
    script_input(harness, "Up Down Space");
    assert_end_card(harness, 2, 1, "");
    script_input(harness, "@retry");
    assert_end_card(harness, 0, 0, ": a new best");
    script_input(harness, "@retry");
    assert_end_card(harness, 0, 0, "");
    PLAY(harness, {"@play", HOPPED "round=2; leg=1; energy; spent=0"});
    finish_legs(harness, LEGS);
    script_input(harness, "wait:120");
    PLAY(harness, {"@leave-round", "mode=explore; at; span=54"},
         {"F2", "screens=play_menu; +Beacons, round 3; +1000 points"});
    assert_int_equal(beacons_of(harness->game)->listed[0].stars, 3);
    harness_close(harness);
}

TEST(leaving_or_another_map_asks_first_only_once_a_hop_has_been_made)
{
    Harness *harness = start_on_level_ground("--fit");
    PLAY(harness, {"Esc", "mode=explore; fit=on; at=0,0; span=160"},
         {"F1 Enter Up", HOPPED "mode=beacons; fit=off; spent=1"}, {"Esc", "screens=leave_dialog"},
         {"Up Esc", "screens="}, {"PageDown", "screens=leave_dialog"}, {"@back", "screens="},
         {"Esc Enter", "mode=explore; fit=on; at=0,0; span=160"},
         {"Enter Up PageDown", HOPPED "mode=beacons; fit=off; screens=leave_dialog"},
         {"pad:a", HOPPED "mode=explore; fit=on; screens=; map=blank; heights"});
    harness_close(harness);
}

TEST(a_raised_sea_is_set_aside_for_the_round)
{
    Harness *harness = harness_open_afresh("valley --sea 60000");
    const View *view = &harness->game->view;
    PLAY(harness, {"Enter", HOPPED "mode=beacons; says=A round is played at the map's own sea level"});
    assert_near(view_sea(view), view->terrain->survey.play.sea, 0);
    script_input(harness, "Esc");
    assert_near(view_sea(view), 60000, 0);
    harness_close(harness);
}

RUN_TESTS(T(hops_follow_the_screen_and_a_retry_gives_back_the_energy_but_not_what_was_spent),
          T(a_hint_shows_eight_hops_that_are_used_up_or_lost_by_straying),
          T(a_lost_leg_is_gray_unless_the_colour_is_kept_and_says_what_it_costs),
          T(pointing_prices_a_walk_and_a_click_takes_it),
          T(each_flag_is_counted_and_the_view_keeps_the_explorer_and_the_next_one),
          T(the_end_card_gives_the_score_knows_a_new_best_and_leads_on),
          T(leaving_or_another_map_asks_first_only_once_a_hop_has_been_made),
          T(a_raised_sea_is_set_aside_for_the_round))
