#include "storage/scores.h"
#include "support/test.h"

static int submit(uint64_t map, int round, int points, Error *notice)
{
    int best;
    Error error;
    assert_ok(scores_submit("scores.json", &(Score){map, "a \"map\"\n.png", round, points, 2}, &best, notice,
                            &error));
    return best;
}

TEST(the_best_of_each_map_and_round_is_kept)
{
    Error notice;
    assert_int_equal(submit(1, 1, 700, &notice), -1);
    assert_int_equal(submit(1, 1, 500, &notice), 700);
    assert_int_equal(submit(1, 2, 0, &notice), -1);
    assert_int_equal(submit(UINT64_MAX, 1, 300, &notice), -1);
    assert_int_equal(submit(1, 1, 900, &notice), 700);
    assert_int_equal(submit(1, 1, 0, &notice), 900);
    assert_int_equal(submit(1, 2, 0, &notice), 0);
    assert_string_equal(notice.message, "");
}

TEST(a_file_of_version_1_opens)
{
    Error notice;
    write_text("scores.json", "{\"version\": 1, \"scores\": [{\"map\": \"00000000000000ff\", \"name\": "
                              "\"alps\", \"round\": 3, \"score\": 812, \"stars\": 2}]}");
    assert_int_equal(submit(255, 3, 1, &notice), 812);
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
    write_text("scores.json", "{\"version\": 2}");
    assert_false(scores_submit("scores.json", &(Score){1, "alps", 1, 5, 1}, &best, &notice, &error));
    assert_contains(error.message, "newer");
    const Outcome kept = run("cat scores.json");
    assert_string_equal(kept.out, "{\"version\": 2}");
}

RUN_TESTS(T(the_best_of_each_map_and_round_is_kept), T(a_file_of_version_1_opens),
          T(a_damaged_file_is_set_aside_whole), T(a_newer_file_is_left_alone))
