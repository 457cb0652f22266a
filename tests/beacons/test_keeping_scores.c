#include "beacons/beacons.h"
#include "support/harness.h"

/* The app hears nothing of the win until its next update. */
static void win_quickly(Harness *harness)
{
    const Round *round = &beacons_of(harness->game)->round;
    harness_press(harness, SDLK_RETURN, 0);
    while (round->phase == ROUND_WALKING) {
        const Cell next = cost_field_next(&round->field, &round->ground, round->at);
        if (next.x != round->at.x)
            harness_press_quickly(harness, next.x > round->at.x ? SDLK_RIGHT : SDLK_LEFT);
        else
            harness_press_quickly(harness, next.y > round->at.y ? SDLK_DOWN : SDLK_UP);
    }
}

TEST(a_win_is_scored_though_the_next_round_starts_in_the_same_frame)
{
    Harness *harness = harness_open("valley --round 3");
    win_quickly(harness);
    harness_press(harness, SDLK_RETURN, 0);
    assert_int_equal(beacons_of(harness->game)->round.number, 4);
    harness_close(harness);
    const Outcome scores = run("tr -d ' \t\n' < isoterra/scores.json");
    assert_contains(scores.out, "\"round\":3,\"score\":1000,\"stars\":3");
}

static int best_before_winning(const char *map)
{
    char arguments[64];
    snprintf(arguments, sizeof arguments, "%s --round 1", map);
    Harness *harness = harness_open(arguments);
    win_quickly(harness);
    harness_wait(harness, 1);
    const int best = beacons_of(harness->game)->best_before;
    harness_close(harness);
    return best;
}

static void write_asc(const char *path, Heightmap map)
{
    Text text = {0};
    text_append(&text, "ncols %d\nnrows %d\nxllcorner 0\nyllcorner 0\ncellsize 30\n", map.width, map.height);
    for (size_t i = 0; i < heightmap_cells(&map); i++)
        text_append(&text, "%g\n", map.samples[i]);
    write_text(path, text.chars);
    text_free(&text);
    heightmap_free(&map);
}

/* In metres the same heights have another relief, and so another course: par is 160, not 157. */
TEST(each_course_has_its_own_score_and_those_of_version_1_still_count)
{
    assert_int_equal(
        run("cp \"$SOURCE\"/tests/game/version-1/* . && mkdir -p isoterra && mv scores.json isoterra").status,
        0);
    write_asc("slope.asc", land_read("slope.png"));
    assert_int_equal(best_before_winning("slope.asc"), -1);
    assert_int_equal(best_before_winning("slope.png"), 960);
    assert_int_equal(best_before_winning("slope.png"), 1000);
    assert_int_equal(best_before_winning("valley"), 960);

    /* Players' scores are stored under this key. */
    const Outcome scores = run("tr -d ' \t\n' < isoterra/scores.json");
    assert_contains(scores.out, "\"stars\":3,\"course\":\"563767d8611b63f8\"");
}

RUN_TESTS(T(a_win_is_scored_though_the_next_round_starts_in_the_same_frame),
          T(each_course_has_its_own_score_and_those_of_version_1_still_count))
