#include "beacons/beacons.h"
#include "game/actions.h"
#include "support/harness.h"
#include "support/reference.h"

/* By the best way, which scores 1000 less 40 for each hint. */
static void win_round(Harness *harness, int hints)
{
    harness_press(harness, SDLK_RETURN, 0);
    const Round *round = &beacons_of(harness->game)->round;
    while (round->phase == ROUND_WALKING) {
        if (round->hint_steps == 0 && hints-- > 0)
            harness_press(harness, SDLK_SPACE, 0);
        const Cell next = cost_field_next(&round->field, &round->ground, round->at);
        app_send(harness->app, (Command){.action = &beacons_actions[BEACONS_WALK], .x = next.x, .y = next.y});
        harness_wait(harness, HOP_TICKS + 1);
    }
}

static void assert_listed(const Harness *harness, int first, const int scores[LISTED_ROUNDS])
{
    for (int i = 0; i < LISTED_ROUNDS; i++) {
        assert_int_equal(beacons_of(harness->game)->listed[i].number, first + i);
        assert_int_equal(beacons_of(harness->game)->listed[i].score, scores[i]);
    }
}

TEST(the_next_start_shows_each_score_and_buttons_lead_back_to_the_first_round)
{
    const Action *choose = &beacons_actions[BEACONS_CHOOSE_ROUND];
    Harness *harness = harness_open("valley");
    for (int hints = 0; hints < 3; hints++)
        win_round(harness, hints);
    harness_close(harness);

    harness = harness_open("--size 800x480 --still valley");
    harness_choose(harness, &menu_actions[MENU_PLAY]);
    assert_listed(harness, 2, (const int[]){960, 920, -1});
    harness_move(harness, 5, 470);
    harness_wait(harness, 30);
    check_reference("play-menu-rounds", harness_picture(harness));
    harness_choose_with(harness, choose, 2);
    assert_listed(harness, 1, (const int[]){1000, 960, 920});
    harness_choose_with(harness, choose, 1);
    harness_choose(harness, &beacons_actions[BEACONS_PLAY]);
    assert_int_equal(harness->game->mode, MODE_BEACONS);
    assert_int_equal(beacons_of(harness->game)->round.number, 1);
    harness_close(harness);
    assert_references_matched();
}

TEST(a_score_goes_with_its_land_and_not_with_its_name)
{
    const Outcome made = run("mkdir a b && isoterra convert noise:1 --map-size 96x96 -o a/heightmap.png && "
                             "isoterra convert noise:2 --map-size 96x96 -o b/heightmap.png");
    assert_int_equal(made.status, 0);
    Harness *harness = harness_open("a/heightmap.png");
    win_round(harness, 0);
    harness_close(harness);

    harness = harness_open("a/heightmap.png");
    harness_choose(harness, &menu_actions[MENU_PLAY]);
    assert_listed(harness, 1, (const int[]){1000, -1, -1});
    harness_close(harness);
    harness = harness_open("b/heightmap.png");
    harness_choose(harness, &menu_actions[MENU_PLAY]);
    assert_listed(harness, 1, (const int[]){-1, -1, -1});
    harness_close(harness);
}

TEST(backspace_after_a_win_starts_the_same_round_again)
{
    Harness *harness = harness_open("islands --round 2");
    const Round *round = &beacons_of(harness->game)->round;
    win_round(harness, 0);
    assert_int_equal(round->phase, ROUND_WON);
    harness_press(harness, SDLK_BACKSPACE, 0);
    assert_int_equal(round->phase, ROUND_WALKING);
    assert_true(round->number == 2 && round->leg == 0 && round->spent == 0);
    harness_close(harness);
}

RUN_TESTS(T(the_next_start_shows_each_score_and_buttons_lead_back_to_the_first_round),
          T(a_score_goes_with_its_land_and_not_with_its_name),
          T(backspace_after_a_win_starts_the_same_round_again))
