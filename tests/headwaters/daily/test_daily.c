/* The daily puzzle as a player meets it: the sheet, a win, the streak, links and recordings. */
#include "app/view_command.h"
#include "headwaters/daily/daily.h"
#include "headwaters/daily/maker/flavours.h"
#include "support/reference.h"
#include "support/script.h"

#include <SDL.h>
#include <stdio.h>
#include <time.h>

#define SMALL " --size 800x480 --still"
#define ADDRESS "https://host/game/"

/* Long past, and quick to make. */
#define MONDAY "2026-06-01"
enum { MONDAY_NUMBER = 20260601 };

/* Moves to the time zone in which it is that many hours past the start of some day. Hours up to 26 share the
 * day. */
static Day travel_to_hour(int hour)
{
    const time_t now = time(NULL);
    const int ahead = (23 - gmtime(&now)->tm_hour + 12) % 24 - 12 + hour - 23;
    char zone[16];
    snprintf(zone, sizeof zone, "ZZZ%+d", -ahead);
    setenv("TZ", zone, 1);
    tzset();
    return daily_today();
}

static void press_play(Harness *harness)
{
    harness_choose(harness, &daily_actions[DAILY_PLAY]);
    while (game_shows_screen(harness->game, SCREEN_DAILY)) {
        SDL_Delay(1);
        app_update(harness->app, 0);
    }
    harness_wait(harness, 1);
}

static void make_move(Harness *harness, Move move)
{
    const Action *action = &headwaters_actions[move.change < 0 ? HEADWATERS_DIG : HEADWATERS_BUILD];
    app_send(harness->app, (Command){action, .x = move.cell.x, .y = move.cell.y});
    harness_wait(harness, 1);
}

/* Makes the moves of the answer from that one on, and opens the result. */
static void win_from(Harness *harness, int first)
{
    const Play *play = &headwaters_of(harness->game)->play;
    for (int i = first; i < play->level.par; i++)
        make_move(harness, play->level.solution[i]);
    for (int left = 30; play->won_ticks < TICKS_PER_SECOND; left--) {
        expect(left > 0, "%s is not won", play->level.title);
        harness_wait(harness, TICKS_PER_SECOND);
    }
    assert_true(harness_shows(harness, "Result"));
    script_input(harness, "@next-board");
}

static void assert_playing(Harness *harness, Day day)
{
    assert_true(headwaters_plays_guest(harness->game, &daily_origin));
    assert_int_equal(headwaters_of(harness->game)->number, day_number(day));
    char title[64];
    daily_title(title, sizeof title, day);
    assert_true(harness_shows(harness, title));
}

static void assert_copies(Harness *harness, const char *part)
{
    PLAY(harness, {"@copy-daily", "says=Copied your result, without the answer*; +Copied"});
    char *copied = SDL_GetClipboardText();
    assert_contains(copied, part);
    SDL_free(copied);
}

static void store_win(Day day, int spent, bool on_time)
{
    Error notice, error;
    assert_ok(diary_submit((DayResult){day, spent, 0, on_time}, &notice, &error));
}

TEST(a_puzzle_that_is_won_after_midnight_keeps_the_streak_and_so_does_a_clock_set_back)
{
    const Day day = travel_to_hour(22);
    Harness *harness = harness_open_afresh("blank" SMALL);
    script_input(harness, "F2 @daily");
    assert_true(harness_shows(harness, "Win today's to start a streak") &&
                harness_shows(harness, "This week"));
    assert_null(harness_control(harness, command_for(&daily_actions[DAILY_COPY])));
    store_win(day - 1, 9, true); /* in another window */
    harness_wait(harness, 1);
    assert_true(harness_shows(harness, "1-day streak"));
    press_play(harness);
    assert_playing(harness, day);

    assert_int_equal(travel_to_hour(25), day + 1);
    win_from(harness, 0);
    assert_true(harness_shows(harness, "2-day streak") && harness_shows(harness, "no hints"));
    assert_copies(harness, "no hints\n🔥 2 days in a row\nisoterra --daily");
    assert_copies(harness, day_in_words(day).chars);
    harness_close(harness);

    harness = harness_open("--level notch" SMALL);
    script_input(harness, "L @daily");
    assert_int_equal(daily_of(harness->game)->chosen, day + 1);
    assert_true(harness_shows(harness, "2-day streak") && !harness_shows(harness, "Won with"));
    store_win(day + 1, 9, true);
    travel_to_hour(22);
    harness_wait(harness, 1);
    assert_true(daily_of(harness->game)->today == day && harness_shows(harness, "3-day streak"));
    harness_close(harness);
}

TEST(moves_and_hints_outlive_the_window_and_a_late_win_earns_stars_but_no_streak)
{
    Harness *harness = harness_open_afresh("--daily " MONDAY SMALL);
    assert_playing(harness, day_parse(MONDAY));
    script_input(harness, "Space Space");
    make_move(harness, headwaters_of(harness->game)->play.level.solution[0]);
    harness_close(harness);

    harness = harness_open_page("--daily " MONDAY SMALL, (PageVisit){.address = ADDRESS});
    assert_int_equal(play_spent(&headwaters_of(harness->game)->play), 1);
    script_input(harness, "Space");
    win_from(harness, 1);
    assert_true(harness_shows(harness, "Won with 2 blocks, par 2, 3 hints") &&
                harness_shows(harness, "Best 0,  won 1"));
    assert_copies(harness, "Headwaters daily, Monday 1 June 2026\n⭐⭐⭐ 2 blocks, par 2, 3 hints\n" ADDRESS
                           "?daily=" MONDAY);
    Text query = {0};
    view_query_append(&query, harness->app->session);
    assert_contains(query.chars, "daily=" MONDAY);
    text_free(&query);

    /* A won puzzle starts afresh, and hints then cost nothing. */
    press_play(harness);
    assert_int_equal(play_spent(&headwaters_of(harness->game)->play), 0);
    script_input(harness, "Space @board-menu @daily");
    assert_int_equal(daily_of(harness->game)->chosen, daily_today());
    script_input(harness, "Escape Ctrl+V");
    assert_true(daily_of(harness->game)->chosen == day_parse(MONDAY) && harness_shows(harness, "3 hints"));
    harness_close(harness);
}

TEST(the_arrows_go_through_past_weeks_and_days_to_come_are_shut)
{
    Harness *harness = harness_open_afresh("blank" SMALL);
    const Day today = travel_to_hour(22);
    const Action *choose = &daily_actions[DAILY_CHOOSE];
    script_input(harness, "F2 @daily");
    const Hotspot *tomorrow = harness_control(harness, command_with(choose, day_number(today + 1)));
    assert_null(tomorrow);
    harness_choose_with(harness, choose, day_number(today - DAYS_A_WEEK));
    assert_true(harness_shows(harness, "Last week"));
    harness_choose_with(harness, choose, day_number(today - 2 * DAYS_A_WEEK));
    assert_true(harness_shows(harness, "2 weeks ago"));
    harness_choose_with(harness, choose, day_number(today - DAYS_A_WEEK));
    const Day monday = today - DAYS_A_WEEK - day_of_week(today);
    harness_choose_with(harness, choose, day_number(monday + 3));
    assert_true(harness_shows(harness, "Carrying: tricky, par 2"));
    harness_choose_with(harness, choose, day_number(monday));
    assert_true(harness_shows(harness, "Ditch and dam: gentle, par 2"));
    press_play(harness);
    assert_playing(harness, monday);
    harness_close(harness);
}

TEST(a_result_that_cannot_be_stored_is_reported_and_can_still_be_copied)
{
    Harness *harness = harness_open_afresh("--daily " MONDAY SMALL);
    assert_int_equal(run("mkdir -p isoterra && echo '{\"version\": 99}' > isoterra/daily.json").status, 0);
    win_from(harness, 0);
    assert_true(harness->game->notice.is_error);
    assert_contains(harness->game->notice.text, "daily.json");
    assert_copies(harness, "⭐⭐⭐ 2 blocks");
    harness_close(harness);
}

TEST(a_recording_names_the_date_and_replays_on_any_day)
{
    Harness *harness = harness_open_afresh("blank --record played.txt" SMALL);
    SDL_SetClipboardText("isoterra --daily " MONDAY);
    script_input(harness, "Ctrl+V");
    press_play(harness);
    win_from(harness, 0);
    harness_close(harness);
    assert_contains(run("cat played.txt").out, "open-daily 20260601");
    assert_contains(run("ISOTERRA_THREADS=1 isoterra replay played.txt").out, "\"won\":true,\"spent\":2");

    const Day today = travel_to_hour(22);
    char option[64];
    snprintf(option, sizeof option, "option \"--daily=%s\"", day_digits(today).chars);
    const Outcome solved = run("isoterra solve --daily today");
    assert_contains(solved.out, option);
    assert_null(strstr(solved.out, "today"));
}

TEST(the_option_serves_every_command_and_links_and_refuses_what_is_no_date)
{
    assert_contains(run("isoterra solve --daily " MONDAY " --prove | tr -d ' \t\n'").out, "\"par\":2,");
    assert_contains(run("isoterra solve --daily " MONDAY " -o a.txt && isoterra replay a.txt").out,
                    "\"stars\":3");
    const Outcome wrong = run("isoterra solve --daily 2027-02-29");
    assert_int_equal(wrong.status, 2);
    assert_contains(wrong.err, "expected today, or a date");
    assert_contains(run("isoterra solve --daily " MONDAY " --level notch").err, "not both");
    Text lines = {0};
    Error error;
    assert_ok(link_append_arguments(&lines, "daily=" MONDAY, &error));
    assert_string_equal(lines.chars, "--daily=" MONDAY "\n");
    text_free(&lines);
}

/* The sheet is drawn as it would be on Friday of that week. */
static Picture picture_on_friday(Harness *harness, int chosen)
{
    const Day monday = day_parse(MONDAY);
    app_send(harness->app, command_with(&daily_actions[DAILY_SHOW], MONDAY_NUMBER + chosen));
    harness_wait(harness, 1);
    Diary diary = {0};
    diary_read(&diary);
    daily_of(harness->game)->today = monday + 4;
    daily_of(harness->game)->standing = diary_standing(&diary, monday + 4);
    diary_free(&diary);
    return harness_picture(harness);
}

TEST(the_board_and_the_sheet_look_as_approved)
{
    Harness *harness = harness_open_afresh("--daily " MONDAY SMALL);
    check_reference("daily-board", harness_picture(harness));
    store_win(day_parse(MONDAY), 2, false);
    store_win(day_parse(MONDAY) + 2, 4, true);
    store_win(day_parse(MONDAY) + 3, 4, true);
    check_reference("daily-sheet", picture_on_friday(harness, 4));
    harness_resize(harness, 390, 844, 1);
    check_reference("daily-sheet-phone", picture_on_friday(harness, 3));
    harness_close(harness);
    assert_references_matched();
}

RUN_TESTS(T(a_puzzle_that_is_won_after_midnight_keeps_the_streak_and_so_does_a_clock_set_back),
          T(moves_and_hints_outlive_the_window_and_a_late_win_earns_stars_but_no_streak),
          T(the_arrows_go_through_past_weeks_and_days_to_come_are_shut),
          T(a_result_that_cannot_be_stored_is_reported_and_can_still_be_copied),
          T(a_recording_names_the_date_and_replays_on_any_day),
          T(the_option_serves_every_command_and_links_and_refuses_what_is_no_date),
          T(the_board_and_the_sheet_look_as_approved))
