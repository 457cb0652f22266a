/* The prover, held against the game's own trial and against brute force. */
#include "base/random.h"
#include "headwaters/prover/lanes.h"
#include "headwaters/prover/prover.h"
#include "platform/jobs.h"
#include "platform/json.h"
#include "support/test.h"

#include <stdio.h>

static void add_piece(Board *board, Random *random, PieceKind kind, Ink ink)
{
    for (;;) {
        const int x = random_below(random, board->width), y = random_below(random, board->height);
        const bool at_edge = x == 0 || y == 0 || x == board->width - 1 || y == board->height - 1;
        if (board_piece_at(board, (Cell){x, y}) || (at_edge && kind == PIECE_SPRING))
            continue;
        board->materials[board_index(board, (Cell){x, y})] = MATERIAL_EARTH;
        board->pieces[board->piece_count++] = (Piece){kind, {x, y}, ink};
        return;
    }
}

/* A bowl with a spring in it, and by the bits of `extras` a second ink, wells, a wheel and carrying. */
static Board random_board(Random *random, int side, int rock_percent, int extras)
{
    static const Material others[] = {MATERIAL_SEA, MATERIAL_SAND, MATERIAL_SAND};
    Board board = {.width = side, .height = side, .carries = extras & 8};
    for (int i = 0; i < side * side; i++) {
        const Cell cell = {i % side, i / side};
        const int index = board_index(&board, cell), other = random_below(random, 30);
        board.blocks.at[index] =
            (int8_t)(random_below(random, 3) + (cell.x % (side - 1) == 0 || cell.y == 0));
        board.materials[index] = (uint8_t)(other < COUNT_OF(others) ? others[other] : MATERIAL_EARTH);
        if (random_below(random, 100) < rock_percent)
            board.materials[index] = MATERIAL_ROCK;
    }
    add_piece(&board, random, PIECE_SPRING, INK_BLUE);
    if (extras & 1)
        add_piece(&board, random, PIECE_SPRING, INK_YELLOW);
    for (int i = 0; i < 2 && extras & 2; i++)
        add_piece(&board, random, PIECE_WELL, INK_ANY);
    if (extras & 4) {
        add_piece(&board, random, PIECE_WHEEL, INK_ANY);
        add_piece(&board, random, random_below(random, 2) ? PIECE_SHUT_GATE : PIECE_OPEN_GATE, INK_ANY);
    }
    add_piece(&board, random, PIECE_GARDEN, extras & 1 ? (Ink)random_below(random, 4) : INK_ANY);
    add_piece(&board, random, random_below(random, 2) ? PIECE_COTTAGE : PIECE_PADDY, INK_ANY);
    return board;
}

static void assert_lane_is_the_trial(const Lanes *lanes, int lane)
{
    static Trial trial;
    const LaneTrial *ours = &lanes->trials[lane];
    trial_run(&trial, lanes->board, &ours->blocks);
    assert_int_equal(ours->verdict.seconds, trial.verdict.seconds);
    assert_int_equal(ours->verdict.gates_moved, trial.verdict.gates_moved);
    assert_memory_equal(ours->verdict.troubles, trial.verdict.troubles, sizeof trial.verdict.troubles);
    for (int i = 0; i < board_cells(lanes->board); i++) {
        assert_int_equal(lanes->depth[i * LANES + lane], trial.water.depth[i]);
        assert_int_equal(lanes->dye[i * LANES + lane], trial.water.dye[i]);
    }
}

TEST(each_lane_has_the_games_water_to_the_last_unit)
{
    static Lanes lanes;
    Random random = {1};
    int gates_moved = 0;
    for (int round = 0; round < test_setting("PROVER_BOARDS", 16); round++) {
        const Board board = random_board(&random, 5 + round % 3, 10, round % 8);
        lanes_init(&lanes, &board);
        /* One lane starts each second, so that they are of all ages. */
        for (int started = 0, ended = 0; ended < 2 * LANES; started++) {
            bool busy[LANES], has_started = started >= 4 * LANES;
            for (int lane = 0; lane < LANES; lane++) {
                if (lanes.trials[lane].verdict.settled && (!has_started || started % LANES == lane)) {
                    Blocks blocks = board.blocks;
                    for (int i = 0; i < 6; i++)
                        move_apply(&board, &blocks,
                                   (Move){board_cell(&board, random_below(&random, board_cells(&board))),
                                          i % 2 * 2 - 1});
                    lanes_start(&lanes, lane, &blocks);
                    has_started = true;
                }
                busy[lane] = !lanes.trials[lane].verdict.settled;
            }
            lanes_advance(&lanes);
            for (int lane = 0; lane < LANES; lane++) {
                if (!busy[lane] || !lanes.trials[lane].verdict.settled)
                    continue;
                assert_lane_is_the_trial(&lanes, lane);
                gates_moved += lanes.trials[lane].verdict.gates_moved;
                ended++;
            }
        }
        lanes_free(&lanes);
    }
    assert_true(gates_moved > 0);
}

/* Counts the wins among all layouts that move exactly `left` more blocks, on cells from `first` on. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the cost
static int count_wins(const Board *board, Blocks *blocks, int first, int left)
{
    static Trial trial;
    if (left == 0)
        return blocks_in_hand(board, blocks) == 0 && trial_run(&trial, board, blocks);
    int wins = 0;
    for (int i = first; i < board_cells(board); i++) {
        for (int change = -left; change <= left && cell_is_workable(board, i); change++) {
            const int height = board->blocks.at[i] + change;
            if (change == 0 || height < cell_lowest(board, i) || height > cell_highest(board, i))
                continue;
            blocks->at[i] = (int8_t)height;
            wins += count_wins(board, blocks, i + 1, left - abs(change));
            blocks->at[i] = board->blocks.at[i];
        }
    }
    return wins;
}

TEST(the_par_and_the_count_of_answers_are_those_of_brute_force)
{
    static Proof proof;
    static Trial trial;
    Random random = {2};
    int pars[5] = {0}, unwinnable = 0;
    for (int round = 0; round < test_setting("PROVER_BOARDS", 64); round++) {
        /* Most random boards cannot be won, so every other one is drawn again until it seems to be hard. */
        const int extras = round / 2 % 16, most = extras & 8 ? 4 : 3;
        Board board;
        int draws = round % 2 ? 30 : 1;
        do {
            board = random_board(&random, 5, 55, extras);
            board_prove(&proof, &board, (ProofRequest){.max_cost = most}, NULL);
        } while (--draws > 0 && (proof.solutions == 0 || proof.cost < most - round % 4 / 2));
        Blocks blocks = board.blocks;
        int par = 0, wins;
        while ((wins = count_wins(&board, &blocks, 0, par)) == 0 && par < most)
            par++;
        expect(proof.proved && proof.solutions == wins && (wins ? proof.cost == par : proof.cost > most),
               "board %d: proved %d at %d, but there are %d at %d", round, proof.solutions, proof.cost, wins,
               par);
        for (int i = 0; i < min_int(wins, PROOF_KEPT_ANSWERS); i++)
            assert_true(trial_run(&trial, &board, &proof.answers[i]) &&
                        earth_moved(&board, &proof.answers[i]) == par);
        pars[par] += wins > 0;
        unwinnable += wins == 0;
    }
    printf("# pars 0 to 4: %d %d %d %d %d; no win: %d\n", pars[0], pars[1], pars[2], pars[3], pars[4],
           unwinnable);
    assert_true(pars[1] > 0 && pars[2] > 0 && pars[3] > 0 && pars[4] > 0 && unwinnable > 0);
}

TEST(more_workers_do_the_same_trials_and_keep_the_same_answers)
{
    static Proof alone, together;
    Random random = {3};
    int64_t trials = 0;
    for (int round = 0; round < 6; round++) {
        const Board board = random_board(&random, 6, 20, 2 * round);
        board_prove(&alone, &board, (ProofRequest){.max_cost = 3}, NULL);
        board_prove(&together, &board, (ProofRequest){parallel_for, 3, .max_cost = 3}, NULL);
        assert_true(alone.trials == together.trials && alone.cost == together.cost);
        assert_int_equal(alone.solutions, together.solutions);
        assert_memory_equal(alone.answers, together.answers,
                            (size_t)min_int(alone.solutions, PROOF_KEPT_ANSWERS) * sizeof(Blocks));
        trials += alone.trials;
    }
    assert_true(trials > 1000);
}

/* Nothing can water its garden, which stands behind rock. */
#define WALLED                                                                                               \
    "isoterra-level 2\nrow 3 3 3 9r 3\nrow 3 2 2 9r 3\nrow 3 2 2 9r 3\nrow 3 2 3 9r 3\nspring 1 1\n"

TEST(a_search_that_gives_up_or_is_cancelled_claims_nothing)
{
    static Proof proof;
    Random random = {4};
    Board board = random_board(&random, 6, 0, 0);
    board.blocks.at[board_index(&board, board.pieces[1].cell)] = BOARD_MAX_BLOCKS;
    board_prove(&proof, &board, (ProofRequest){.max_trials = 200}, NULL);
    assert_true(!proof.proved && proof.solutions == 0 && proof.cost > 0 && proof.trials > 200);
    board_prove(&proof, &board, (ProofRequest){0}, &(Progress){.cancelled = true});
    assert_true(!proof.proved && proof.solutions == 0);
}

static cJSON *prove_file(const char *text)
{
    write_text("mine.txt", text);
    const Outcome outcome = run("isoterra solve --level mine.txt --prove");
    expect(outcome.status == 0, "%s", outcome.err);
    return cJSON_Parse(outcome.out);
}

TEST(the_command_finds_the_shortcut_past_a_levels_own_solution)
{
    cJSON *proof = prove_file("isoterra-level 2\nrow 5r 5r 5r 5r 5r\nrow 5r 1 3 2r 3\nrow 5r 2 5r 2r 5r\nrow "
                              "5r 2r 5r 2r 5r\nspring 1 1\n"
                              "garden 4 1\nbuild 1 2\ndig 2 1\n");
    assert_near(json_number(proof, "par"), 1, 0);
    assert_near(json_number(proof, "solutions"), 2, 0);
    assert_true(json_bool(proof, "proved"));
    assert_string_equal(json_first(proof, "answers")->child->valuestring, "dig 2 1");
    cJSON_Delete(proof);
}

TEST(the_command_proves_that_nothing_wins_within_the_limit)
{
    cJSON *proof = prove_file(WALLED "garden 4 1\nlimit 2\n");
    assert_true(cJSON_IsNull(json_member(proof, "par")) && json_bool(proof, "proved"));
    assert_near(json_number(proof, "at_least"), 3, 0);
    cJSON_Delete(proof);
    assert_int_equal(run("isoterra solve alps --prove").status, 2);
    assert_int_equal(run("isoterra solve --level notch --prove -o proof.json").status, 2);
}

RUN_TESTS(T(each_lane_has_the_games_water_to_the_last_unit),
          T(the_par_and_the_count_of_answers_are_those_of_brute_force),
          T(more_workers_do_the_same_trials_and_keep_the_same_answers),
          T(a_search_that_gives_up_or_is_cancelled_claims_nothing),
          T(the_command_finds_the_shortcut_past_a_levels_own_solution),
          T(the_command_proves_that_nothing_wins_within_the_limit))
