#include "beacons/scores.h"
#include "support/lands.h"

static int submit(uint64_t course, int round, int points, Error *notice)
{
    int best;
    Error error;
    const Score score = {course, NULL, "a \"map\"\n.png", round, points, 2};
    assert_ok(scores_submit("scores.json", &score, &best, notice, &error));
    return best;
}

TEST(the_best_of_each_course_is_kept)
{
    Error notice;
    assert_int_equal(submit(1, 1, 700, &notice), -1);
    assert_int_equal(submit(1, 1, 500, &notice), 700);
    assert_int_equal(submit(2, 2, 0, &notice), -1);
    assert_int_equal(submit(UINT64_MAX, 1, 300, &notice), -1);
    assert_int_equal(submit(1, 1, 900, &notice), 700);
    assert_int_equal(submit(1, 1, 0, &notice), 900);
    assert_int_equal(submit(2, 2, 0, &notice), 0);
    assert_string_equal(notice.message, "");
}

TEST(a_score_of_version_1_goes_to_one_course_of_its_heights_format_and_round)
{
    assert_int_equal(run("cp \"$SOURCE\"/tests/game/version-1/* .").status, 0);
    Heightmap same = land_read("slope.png"), other = land_read("slope-edited.png");
    const struct {
        Score score;
        int best_before;
    } wins[] = {
        {{1, &other, "slope.png", 1, 5, 1}, -1}, {{2, &same, "slope.asc", 1, 5, 1}, -1},
        {{3, &same, "slope.png", 2, 5, 1}, -1},  {{4, &same, "renamed.PNG", 1, 5, 1}, 960},
        {{4, &same, "slope.r16", 1, 5, 1}, 960}, {{5, &same, "slope.png", 1, 5, 1}, -1},
    };
    for (int i = 0; i < COUNT_OF(wins); i++) {
        int best;
        Error notice, error;
        assert_ok(scores_submit("scores.json", &wins[i].score, &best, &notice, &error));
        assert_int_equal(best, wins[i].best_before);
    }
    heightmap_free(&same);
    heightmap_free(&other);
    const Outcome file = run("tr -d ' \t\n' < scores.json");
    assert_contains(file.out, "{\"version\":2,");
    assert_contains(file.out, "\"name\":\"valley\",\"round\":1,\"score\":960");
}

TEST(a_damaged_file_is_set_aside_whole)
{
    static const char *const damaged[] = {"{\"version\": 1, \"scor", "",
                                          "{\"version\": 1, \"scores\": [{\"map\": 4}]}"};
    static const char *const names[] = {"scores-damaged.json", "scores-damaged-2.json",
                                        "scores-damaged-3.json"};
    for (int i = 0; i < COUNT_OF(damaged); i++) {
        Error notice;
        write_text("scores.json", damaged[i]);
        assert_int_equal(submit(1, 1, 5, &notice), -1);
        assert_contains(notice.message, names[i]);
        assert_int_equal(submit(1, 1, 5, &notice), 5);
    }
    for (int i = 0; i < COUNT_OF(damaged); i++) {
        const Outcome kept = run("cat %s", names[i]);
        assert_string_equal(kept.out, damaged[i]);
    }
}

TEST(a_newer_file_is_left_alone)
{
    int best;
    Error notice, error;
    write_text("scores.json", "{\"version\": 3}");
    assert_false(scores_submit("scores.json", &(Score){1, NULL, "alps", 1, 5, 1}, &best, &notice, &error));
    assert_contains(error.message, "newer");
    const Outcome kept = run("cat scores.json");
    assert_string_equal(kept.out, "{\"version\": 3}");
}

RUN_TESTS(T(the_best_of_each_course_is_kept),
          T(a_score_of_version_1_goes_to_one_course_of_its_heights_format_and_round),
          T(a_damaged_file_is_set_aside_whole), T(a_newer_file_is_left_alone))
