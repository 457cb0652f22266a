/* Dates, streaks, the stored results and the text that is pasted. */
#include "headwaters/daily/daily.h"
#include "support/test.h"

#include <time.h>

#define DIARY "isoterra/daily.json"

TEST(every_day_agrees_with_the_c_library)
{
    enum { SECONDS_A_DAY = 86400, DAYS_FROM_1970 = 11323 };
    for (Day day = FIRST_DAY; day <= LAST_DAY; day++) {
        const time_t seconds = (time_t)(day - FIRST_DAY + DAYS_FROM_1970) * SECONDS_A_DAY;
        const struct tm *date = gmtime(&seconds);
        assert_int_equal(day_number(day),
                         (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday);
        assert_int_equal(day_of_week(day), (date->tm_wday + 6) % DAYS_A_WEEK);
        assert_int_equal(day_parse(day_digits(day).chars), day);
    }
    assert_string_equal(day_digits(LAST_DAY).chars, "2999-12-31");
    assert_string_equal(day_in_words(day_parse("2028-02-29")).chars, "Tuesday 29 February 2028");
    assert_string_equal(day_abridged(day_parse("2027-09-05")).chars, "Sun 5 Sep");
}

TEST(only_real_dates_are_read)
{
    static const char *const wrong[] = {"",           "2027-02-29", "2100-02-29", "2027-04-31", "2027-13-01",
                                        "2027-00-10", "2027-01-00", "2027-1-4",   "20270104",   "2027-01-04 ",
                                        "2027/01/04", "2000-12-31", "3000-01-01", "-027-01-04"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        expect(day_parse(wrong[i]) == NO_DAY, "read %s", wrong[i]);
    assert_int_equal(day_of_number(-20270104), NO_DAY);
}

static void assert_standing(const Diary *diary, Day today, Standing wanted)
{
    const Standing standing = diary_standing(diary, today);
    assert_int_equal(standing.streak, wanted.streak);
    assert_int_equal(standing.longest_streak, wanted.longest_streak);
    assert_int_equal(standing.wins, wanted.wins);
}

TEST(a_streak_runs_over_a_leap_day_waits_until_midnight_and_survives_a_clock_set_back)
{
    const Day leap = day_parse("2028-02-29");
    Diary diary = {0};
    assert_standing(&diary, leap, (Standing){0, 0, 0});
    static const int order[] = {1, -1, 0, -5, -4};
    for (int i = 0; i < COUNT_OF(order); i++)
        diary_add(&diary, (DayResult){leap + order[i], 5, 0, true});
    diary_add(&diary, (DayResult){leap - 2, 5, 0, false}); /* won late */
    diary_add(&diary, (DayResult){leap + 2, 0, 2, false}); /* only hinted at */
    assert_standing(&diary, leap + 1, (Standing){3, 3, 6});
    assert_standing(&diary, leap + 2, (Standing){3, 3, 6});
    assert_standing(&diary, leap + 3, (Standing){0, 3, 6});
    assert_standing(&diary, leap - 1, (Standing){3, 3, 6});
    assert_standing(&diary, leap - 3, (Standing){2, 3, 6});
    assert_standing(&diary, leap - 400, (Standing){0, 3, 6});
    for (int day = -1; day <= 1; day++)
        assert_int_equal(diary_streak_up_to(&diary, leap + day), day + 2);
    diary_free(&diary);
}

TEST(a_win_is_on_time_on_its_day_after_its_midnight_or_a_day_ahead)
{
    assert_true(win_is_on_time(100, 99, 100) && win_is_on_time(100, 100, 101) &&
                win_is_on_time(101, 100, 100));
    assert_false(win_is_on_time(99, 100, 100) || win_is_on_time(102, 100, 100));
}

TEST(two_games_merge_their_results_in_one_versioned_file)
{
    const Day day = day_parse("2027-01-05");
    Error notice, error;
    assert_ok(diary_submit((DayResult){day, 0, 2, false}, &notice, &error));
    assert_ok(diary_submit((DayResult){day, 4, 1, true}, &notice, &error));
    assert_ok(diary_submit((DayResult){day, 3, 0, false}, &notice, &error));
    assert_ok(diary_submit((DayResult){day, 4, 0, false}, &notice, &error));
    assert_string_equal(
        run("tr -d ' \t\n' < " DIARY).out,
        "{\"version\":1,\"days\":{\"2027-01-05\":{\"spent\":3,\"hints\":2,\"on_time\":true}}}");
    Diary diary = {0};
    diary_read(&diary);
    const DayResult result = diary_result(&diary, day);
    assert_true(result.spent == 3 && result.hints == 2 && result.on_time && result_stars(result) == 3);
    assert_int_equal(diary_result(&diary, day - 1).spent, 0);
    diary_free(&diary);
}

TEST(a_damaged_file_is_set_aside_and_a_newer_one_left_alone)
{
    const DayResult result = {day_parse("2027-01-05"), 3, 0, true};
    Error notice, error;
    write_text(DIARY, "{\"version\": 1, \"days\": [");
    assert_ok(diary_submit(result, &notice, &error));
    assert_contains(notice.message, "daily-damaged.json");
    write_text(DIARY, "{\"version\": 2, \"days\": {}}");
    assert_false(diary_submit(result, &notice, &error));
    assert_string_equal(run("cat " DIARY).out, "{\"version\": 2, \"days\": {}}");

    write_text(DIARY,
               "{\"version\": 1, \"days\": {\"soon\": {\"spent\": 2}, \"2027-01-04\": {\"spent\": -3, "
               "\"on_time\": true},"
               "\"2027-01-05\": 7, \"2027-01-06\": {\"spent\": 3, \"hints\": \"x\", \"on_time\": true}}}");
    Diary diary = {0};
    diary_read(&diary);
    assert_standing(&diary, day_parse("2027-01-06"), (Standing){1, 1, 1});
    diary_free(&diary);
}

static void assert_result_reads(DayResult result, int streak, const char *address, const char *wanted)
{
    Text text = {0};
    result_append(&text, result, streak, address);
    assert_string_equal(text.chars, wanted);
    assert_int_equal(daily_named_in(text.chars), result.day);
    text_free(&text);
}

TEST(a_result_gives_stars_blocks_hints_and_the_way_to_its_puzzle)
{
    assert_result_reads((DayResult){day_parse("2027-01-09"), 5, 0, true}, 12, "https://host/game/",
                        "Headwaters daily, Saturday 9 January 2027\n⭐⭐⭐ 5 blocks, par 5, no hints\n"
                        "🔥 12 days in a row\nhttps://host/game/?daily=2027-01-09");
    assert_result_reads((DayResult){day_parse("2027-01-07"), 6, 1, true}, 1, NULL,
                        "Headwaters daily, Thursday 7 January 2027\n⭐⭐ 3 blocks carried, par 2, 1 hint\n"
                        "isoterra --daily 2027-01-07");
    assert_int_equal(daily_named_in("see https://host/?mute&daily=today!"), daily_today());
    assert_int_equal(daily_named_in("a daily walk on 2027-01-07, or ?daily=2027-02-30"), NO_DAY);
}

RUN_TESTS(T(every_day_agrees_with_the_c_library), T(only_real_dates_are_read),
          T(a_streak_runs_over_a_leap_day_waits_until_midnight_and_survives_a_clock_set_back),
          T(a_win_is_on_time_on_its_day_after_its_midnight_or_a_day_ahead),
          T(two_games_merge_their_results_in_one_versioned_file),
          T(a_damaged_file_is_set_aside_and_a_newer_one_left_alone),
          T(a_result_gives_stars_blocks_hints_and_the_way_to_its_puzzle))
