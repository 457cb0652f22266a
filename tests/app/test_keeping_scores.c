#include "game/modes/beacons/beacons.h"
#include "support/harness.h"

TEST(a_win_is_scored_though_the_next_round_starts_in_the_same_frame)
{
    Harness *harness = harness_open("valley --round 3");
    const Round *round = &beacons_of(harness->game)->round;
    harness_press(harness, SDLK_RETURN, 0);
    while (round->phase == ROUND_WALKING) {
        const Cell next = cost_field_next(&round->field, &round->ground, round->at);
        if (next.x != round->at.x)
            harness_press_quickly(harness, next.x > round->at.x ? SDLK_RIGHT : SDLK_LEFT);
        else
            harness_press_quickly(harness, next.y > round->at.y ? SDLK_DOWN : SDLK_UP);
    }
    harness_press(harness, SDLK_RETURN, 0);
    assert_int_equal(round->number, 4);
    harness_close(harness);
    const Outcome scores = run("tr -d ' \t\n' < isoterra/scores.json");
    assert_contains(scores.out, "\"round\":3,\"score\":1000,\"stars\":3");
}

RUN_TESTS(T(a_win_is_scored_though_the_next_round_starts_in_the_same_frame))
