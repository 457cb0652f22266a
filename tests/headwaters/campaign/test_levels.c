#include "base/memory.h"
#include "headwaters/bots.h"
#include "headwaters/campaign/campaign.h"
#include "headwaters/rules/play.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

enum { GAMBLES = 200 };

static const BuiltInLevel *built_in(int index)
{
    static BuiltInLevel levels[LEVEL_COUNT];
    Error error;
    if (!*levels[0].name)
        assert_ok(levels_read_built_in(levels, &error));
    return &levels[index];
}

TEST(every_solution_replays_to_a_win_at_par)
{
    for (int i = 0; i < CLASSIC_COUNT; i++) {
        const BuiltInLevel *level = built_in(i);
        const Outcome outcome =
            run("isoterra solve --level %s -o win.txt && isoterra replay win.txt", level->name);
        char wanted[96];
        snprintf(wanted, sizeof wanted, "\"won\":true,\"spent\":%d,\"par\":%d,\"stars\":3", level->level.par,
                 level->level.par);
        assert_contains(outcome.out, wanted);
        assert_int_equal(level->level.board.biome, i / 6);
    }
    assert_int_equal(built_in(0)->level.par, 1);
}

TEST(doing_nothing_never_wins)
{
    static Play play;
    for (int i = 0; i < CLASSIC_COUNT; i++) {
        play_begin(&play, &built_in(i)->level);
        for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++)
            play_tick(&play, 6);
        expect(!play.won && play.trial.verdict.settled, "%s wins itself", built_in(i)->name);
    }
    play_free(&play);
}

TEST(hints_alone_lead_to_a_win_at_par_from_any_mess)
{
    static Play play;
    Random random = {7};
    for (int i = 0; i < CLASSIC_COUNT; i++) {
        const Level *level = &built_in(i)->level;
        play_begin(&play, level);
        for (int mess = 0; mess < 10; mess++) {
            const int x = random_below(&random, level->board.width),
                      y = random_below(&random, level->board.height);
            play_move(&play, (Move){{x, y}, mess % 2 ? 1 : -1}, true);
        }
        for (Move hint; (hint = play_hint(&play)).change;)
            expect(!play_move(&play, hint, true), "%s hints at a move that is refused", built_in(i)->name);
        for (int tick = 0; tick < 60 * TICKS_PER_SECOND && !play.won; tick++)
            play_tick(&play, 6);
        expect(play.won && play_spent(&play) == level->par, "%s is not won by its hints", built_in(i)->name);
    }
    play_free(&play);
}

TEST(plain_habits_fail_after_the_first_chapter)
{
    for (int i = 6; i < CLASSIC_COUNT; i++) {
        const Level *level = &built_in(i)->level;
        expect(bots_of_habit_fail(level), "ditches or flooding do well on %s", level->title);
        const int wins = gambler_play(level, GAMBLES, &(Random){1});
        expect(wins * 100 < 2 * GAMBLES, "random play wins %s %d times in %d", level->title, wins, GAMBLES);
    }
}

/* Or the test above would show nothing. */
TEST(the_bots_can_win_an_easy_level)
{
    assert_true(naive_ditch_cost(&built_in(0)->level) <= two_star_budget(1));
    assert_true(naive_dam_cost(&built_in(1)->level) <= two_star_budget(built_in(1)->level.par));
    assert_true(gambler_play(&built_in(0)->level, GAMBLES, &(Random){1}) > 0);
}

RUN_TESTS(T(every_solution_replays_to_a_win_at_par), T(doing_nothing_never_wins),
          T(hints_alone_lead_to_a_win_at_par_from_any_mess), T(plain_habits_fail_after_the_first_chapter),
          T(the_bots_can_win_an_easy_level))
