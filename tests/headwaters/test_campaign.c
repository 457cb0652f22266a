/* What is promised of every level of the campaign. */
#include "headwaters/campaign/campaign.h"
#include "headwaters/prover/prover.h"
#include "headwaters/rules/trial.h"
#include "platform/jobs.h"
#include "support/test.h"

#include <stdio.h>

enum { MOST_ANSWERS = 3, MOST_SPARE_BLOCKS = 2, MOST_STEP_PERCENT = 45, TALLEST_WALL = 2 };

/* The sanitizers slow the search a hundredfold, so they get only the short proofs. */
#ifdef __SANITIZE_ADDRESS__
enum { HIGHEST_PROVED_PAR = 2 };
#else
enum { HIGHEST_PROVED_PAR = MAX_SOLUTION_MOVES };
#endif

static const BuiltInLevel *built_in(int index)
{
    static BuiltInLevel levels[LEVEL_COUNT];
    Error error;
    if (!*levels[0].name)
        assert_ok(levels_read_built_in(levels, &error));
    return &levels[index];
}

/* A goal that is met by a film of water, or only for a while, is one that no player could have reasoned out.
 */
static void assert_wins_soundly(const char *name, const Board *board, const Blocks *answer)
{
    static Trial trial;
    expect(trial_run(&trial, board, answer), "an answer to %s does not win", name);
    board_water_run(&trial.water, board, 180 * WATER_STEPS_A_SECOND);
    for (int thinned = 0; thinned < 2; thinned++) {
        for (int i = 0; i < board->piece_count; i++)
            expect(piece_trouble(water_view(&trial.water), board, &board->pieces[i]) == TROUBLE_NONE,
                   "an answer to %s %s", name, thinned ? "rests on a film" : "does not last");
        for (int i = 0; i < board_cells(board); i++)
            trial.water.depth[i] *= trial.water.depth[i] >= 3 * WET_DEPTH;
    }
}

TEST(every_par_is_proved_and_has_three_answers_at_most)
{
    static Proof proof;
    int64_t trials = 0;
    for (int i = FIRST_LEVEL; i <= LAST_LEVEL; i++) {
        const Level *level = &built_in(i)->level;
        const Blocks solved = level_solved_blocks(level);
        assert_wins_soundly(built_in(i)->name, &level->board, &solved);
        if (level->par > HIGHEST_PROVED_PAR)
            continue;
        board_prove(&proof, &level->board,
                    (ProofRequest){parallel_for, jobs_thread_count(), .max_cost = level->par}, NULL);
        expect(proof.proved && proof.cost == level->par && proof.solutions <= MOST_ANSWERS,
               "%s has %d answers at %d, and a par of %d", built_in(i)->name, proof.solutions, proof.cost,
               level->par);
        for (int answer = 0; answer < proof.solutions; answer++)
            assert_wins_soundly(built_in(i)->name, &level->board, &proof.answers[answer]);
        trials += proof.trials;
    }
    printf("# %lld trials\n", (long long)trials);
    assert_true(trials > 0);
}

static void assert_woods_stay_dry(const char *name, const Board *board, const Blocks *blocks)
{
    static Trial trial;
    trial_run(&trial, board, blocks);
    for (int i = 0; i < board_cells(board); i++)
        expect(board->materials[i] != MATERIAL_WOOD || trial.water.depth[i] < WET_DEPTH,
               "%s has trees in the water at %d, %d", name, board_cell(board, i).x, board_cell(board, i).y);
}

TEST(no_level_begins_or_ends_with_its_woods_under_water)
{
    for (int i = FIRST_LEVEL; i <= LAST_LEVEL; i++) {
        const Level *level = &built_in(i)->level;
        const Blocks solved = level_solved_blocks(level);
        assert_woods_stay_dry(built_in(i)->name, &level->board, &level->board.blocks);
        assert_woods_stay_dry(built_in(i)->name, &level->board, &solved);
    }
}

TEST(every_level_has_a_limit_near_par_two_hints_and_a_name_of_its_own)
{
    assert_true(CAMPAIGN_COUNT >= 36);
    for (int i = FIRST_LEVEL; i <= LAST_LEVEL; i++) {
        const Level *level = &built_in(i)->level;
        const int spare = level->board.limit - level->par;
        expect(level->par > 0 && spare >= 0 && spare <= MOST_SPARE_BLOCKS,
               "%s has a limit of %d, and a par of %d", built_in(i)->name, level->board.limit, level->par);
        expect(*level->tip && *level->hints[MAX_HINTS - 1], "%s lacks its tip or a hint", built_in(i)->name);
        for (int other = 0; other < i; other++)
            assert_string_not_equal(built_in(i)->name, built_in(other)->name);
    }
}

/* Woods, and crags above all the soil, are there to be looked at. */
static bool is_scenery(const Board *board, int cell)
{
    bool is_above_soil = true;
    for (int i = 0; i < board_cells(board); i++)
        is_above_soil &= !cell_is_workable(board, i) || board->blocks.at[i] < board->blocks.at[cell];
    return board->materials[cell] == MATERIAL_WOOD ||
           (board->materials[cell] == MATERIAL_ROCK && is_above_soil);
}

TEST(every_board_is_calm_enough_to_read_and_has_no_dry_bed)
{
    for (int i = FIRST_LEVEL; i <= LAST_LEVEL; i++) {
        const Board *board = &built_in(i)->level.board;
        int pairs = 0, steps = 0;
        for (int cell = 0; cell < board_cells(board); cell++) {
            assert_int_not_equal(board->materials[cell], MATERIAL_GRAVEL);
            /* East and south are towards the camera. */
            for (int way = 0; way < 2 && board_is_land(board, cell); way++) {
                const int before = board_neighbour(board, cell, way);
                const int scenery = is_scenery(board, cell) + is_scenery(board, before);
                if (!board_is_land(board, before) || scenery == 2)
                    continue;
                const int wall = board->blocks.at[before] - board->blocks.at[cell];
                expect(wall <= TALLEST_WALL || is_scenery(board, cell), "%s hides %d, %d", built_in(i)->name,
                       board_cell(board, cell).x, board_cell(board, cell).y);
                pairs++;
                steps += wall != 0 && scenery == 0;
            }
        }
        expect(100 * steps <= MOST_STEP_PERCENT * pairs, "%s has steps between %d of %d neighbours",
               built_in(i)->name, steps, pairs);
    }
}

RUN_TESTS(T(every_par_is_proved_and_has_three_answers_at_most),
          T(no_level_begins_or_ends_with_its_woods_under_water),
          T(every_level_has_a_limit_near_par_two_hints_and_a_name_of_its_own),
          T(every_board_is_calm_enough_to_read_and_has_no_dry_bed))
