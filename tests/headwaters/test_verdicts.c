/* How long a player waits to learn what a move did. */
#include "base/random.h"
#include "headwaters/campaign/campaign.h"
#include "headwaters/rules/play.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_WAIT = 3 * TICKS_PER_SECOND, WRONG_MOVES = 16 };

static const Level *built_in(int index)
{
    static BuiltInLevel levels[LEVEL_COUNT];
    Error error;
    if (!*levels[0].name)
        assert_ok(levels_read_built_in(levels, &error));
    return &levels[index].level;
}

typedef struct {
    int count, total, longest;
} Waits;

/* A verdict is a win, or settled water that has not won. It must be the one that the rules give. */
static void await_verdict(Play *play, Waits *waits)
{
    static Trial trial;
    const bool wins = trial_run(&trial, &play->level.board, &play->blocks);
    int ticks = 0;
    for (; !(wins ? play->won : play->settled); ticks++) {
        expect(ticks < LONGEST_WAIT, "%s has no verdict after move %zu", play->level.title, play->done);
        play_tick(play, 1);
    }
    expect(play->won == wins &&
               memcmp(play->troubles, trial.verdict.troubles, sizeof trial.verdict.troubles) == 0,
           "%s has the wrong verdict after move %zu", play->level.title, play->done);
    *waits = (Waits){waits->count + 1, waits->total + ticks, ticks > waits->longest ? ticks : waits->longest};
}

static void report(const char *what, Waits waits)
{
    printf("# %d %s: %.2f s on average, %.2f s at most\n", waits.count, what,
           (double)waits.total / waits.count / TICKS_PER_SECOND, (double)waits.longest / TICKS_PER_SECOND);
}

TEST(each_move_of_every_solution_has_its_verdict_within_three_seconds)
{
    static Play play;
    Waits steps = {0}, wins = {0};
    for (int i = 0; i < LEVEL_COUNT; i++) {
        const Level *level = built_in(i);
        for (int patient = 0; patient < 2; patient++) {
            play_begin(&play, level);
            for (int move = 0; move < level->par; move++) {
                assert_null(play_move(&play, level->solution[move], true));
                if (patient && move < level->par - 1)
                    await_verdict(&play, &steps);
            }
            await_verdict(&play, &wins);
            assert_true(play.won);
        }
    }
    report("moves on the way", steps);
    report("winning moves", wins);
    play_free(&play);
}

/* Digs or builds in the water or beside it, where a move is likeliest to matter. */
static void move_by_the_water(Play *play, Random *random)
{
    const Board *board = &play->level.board;
    for (int tries = 0; tries < 10000; tries++) {
        const int x = random_below(random, board->width), y = random_below(random, board->height);
        const int beside = board_neighbour(board, board_index(board, (Cell){x, y}), random_below(random, 4));
        const Move move = {{x, y}, 2 * random_below(random, 2) - 1};
        if (play->water.depth[beside] >= WET_DEPTH && !play_move(play, move, true))
            return;
    }
    assert_true(play_undo(play)); /* the level's limit allows no more */
}

TEST(wrong_moves_and_their_undoing_have_a_verdict_within_three_seconds)
{
    static Play play;
    Random random = {3};
    Waits waits = {0};
    for (int i = 0; i < LEVEL_COUNT; i++) {
        play_begin(&play, built_in(i));
        for (int move = 0; move < WRONG_MOVES; move++) {
            if (move % 4 == 3)
                play_undo(&play);
            else
                move_by_the_water(&play, &random);
            await_verdict(&play, &waits);
        }
    }
    report("wrong moves", waits);
    play_free(&play);
}

static int64_t steps_in(Play *play, int ticks)
{
    const int64_t before = play->water.steps;
    for (int tick = 0; tick < ticks; tick++)
        play_tick(play, 1);
    return play->water.steps - before;
}

TEST(water_keeps_its_own_pace_at_first_and_once_settled_and_always_in_an_old_recording)
{
    static Play play;
    const Level *lake = built_in(3);
    for (int is_old = 0; is_old < 2; is_old++) {
        play_begin(&play, lake);
        play.never_hurries = is_old;
        for (int move = 0; move < lake->par; move++)
            play_move(&play, lake->solution[move], true);
        assert_int_equal(steps_in(&play, TICKS_PER_SECOND / 2), WATER_STEPS_A_SECOND / 2);
        assert_int_equal(steps_in(&play, TICKS_PER_SECOND / 2) == WATER_STEPS_A_SECOND / 2, is_old);
        steps_in(&play, LONGEST_WAIT);
        assert_int_equal(steps_in(&play, TICKS_PER_SECOND), WATER_STEPS_A_SECOND);
    }
    play_free(&play);
}

RUN_TESTS(T(each_move_of_every_solution_has_its_verdict_within_three_seconds),
          T(wrong_moves_and_their_undoing_have_a_verdict_within_three_seconds),
          T(water_keeps_its_own_pace_at_first_and_once_settled_and_always_in_an_old_recording))
