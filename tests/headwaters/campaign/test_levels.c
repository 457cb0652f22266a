#include "base/memory.h"
#include "base/text.h"
#include "headwaters/bots.h"
#include "headwaters/campaign/campaign.h"
#include "headwaters/draw/board_view.h"
#include "headwaters/rules/play.h"
#include "support/pairs.h"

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

TEST(each_classic_level_has_2_0_s_board_and_reverts_to_its_solution)
{
    static BuiltInLevel reverted[LEVEL_COUNT];
    memcpy(reverted, built_in(0), sizeof reverted);
    levels_revert_to_2_0(reverted);
    for (int i = 0; i < CLASSIC_COUNT; i++) {
        BuiltInLevel old = pair_read(i);
        /* A picture gives the sea a height, which no rule reads. */
        for (int cell = 0; cell < board_cells(&old.level.board); cell++)
            if (old.level.board.materials[cell] == MATERIAL_SEA)
                old.level.board.blocks.at[cell] = 0;
        assert_int_equal(reverted[i].level.board.biome, old.level.board.biome);
        assert_string_equal(reverted[i].name, old.name);
        assert_string_equal(reverted[i].level.title, old.level.title);
        expect(level_hash(&reverted[i].level) == level_hash(&old.level), "%s differs", old.name);
        assert_true(built_in(i)->level.par <= old.level.par);
        assert_int_equal(level_hint_count(&reverted[i].level), 0); /* the hint key would do something else */
    }
}

/* Stars, drafts and links go by name. */
TEST(no_two_levels_share_a_name)
{
    for (int i = 0; i < LEVEL_COUNT; i++)
        for (int other = 0; other < i; other++)
            assert_string_not_equal(built_in(i)->name, built_in(other)->name);
}

TEST(the_list_gives_the_campaign_by_chapter_and_then_the_classic_levels)
{
    Text text = {0}, json = {0};
    for (int place = 0; place < LEVEL_COUNT; place++) {
        const BuiltInLevel *level = built_in(level_at_place(place));
        const Biome biome = level->level.board.biome;
        const char *chapter = place < CAMPAIGN_COUNT ? biome_title(biome) : "Classic levels";
        if (place == 0 || place == CAMPAIGN_COUNT ||
            (place < CAMPAIGN_COUNT && biome != level[-1].level.board.biome))
            text_append(&text, "%s\n", chapter);
        text_append(&text, " %d %s par %d ...\n",
                    place < CAMPAIGN_COUNT ? place + 1 : place - CAMPAIGN_COUNT + 1, level->name,
                    level->level.par);
        text_append(&json, "%s\n%s\n", level->name, chapter);
    }
    assert_string_equal(run("isoterra levels | tr -s ' '").out, text.chars);
    assert_string_equal(run("isoterra levels --json | grep -oP '\"(name|chapter)\":\\s*\"\\K[^\"]*'").out,
                        json.chars);
    text_free(&text);
    text_free(&json);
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

RUN_TESTS(T(each_classic_level_has_2_0_s_board_and_reverts_to_its_solution), T(no_two_levels_share_a_name),
          T(the_list_gives_the_campaign_by_chapter_and_then_the_classic_levels),
          T(every_solution_replays_to_a_win_at_par), T(doing_nothing_never_wins),
          T(hints_alone_lead_to_a_win_at_par_from_any_mess), T(plain_habits_fail_after_the_first_chapter),
          T(the_bots_can_win_an_easy_level))
