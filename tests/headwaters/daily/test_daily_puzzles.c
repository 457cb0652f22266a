/* The puzzles themselves. `DAILY_FROM=20270101 DAILY_DAYS=365` makes and proves a year of them. */
#include "base/random.h"
#include "headwaters/daily/maker/flavours.h"
#include "headwaters/daily/maker/maker.h"
#include "headwaters/prover/prover.h"
#include "headwaters/rules/trial.h"
#include "headwaters/sharing/level_code.h"
#include "support/test.h"

#include <inttypes.h>
#include <time.h>

/* Players compare results by date alone, so these must never change. */
enum { PINNED_MONDAY = 20270104 };
static const struct {
    uint64_t hash;
    const char *title, *hint;
} PINNED[DAYS_A_WEEK] = {
    {0xca78f8110bb41f48, "Hare Rill", "Build where it is dry"},
    {0x56c24e9ebb4b0a16, "Papaya Isle", "Build where it is dry"},
    {0x13b0877dd83729fe, "Jade Vats", "A block in a stream"},
    {0x7eedbd2bc77f1990, "Myrrh Steps", "Build where it is dry"},
    {0x82bcbe58d04cff94, "Hazel Lock", "Do not be afraid to"},
    {0xe7f51d29b64d8178, "Juniper Crag", "Wells can run either way."},
    {0xfdb0dd768013c52f, "Kingfisher Maze", "Ink is carried downstream, never"},
};

static int count_pieces(const Board *board, PieceKind kind)
{
    int count = 0;
    for (int i = 0; i < board->piece_count; i++)
        count += board->pieces[i].kind == kind;
    return count;
}

static bool pours_yellow(const Board *board)
{
    for (int i = 0; i < board->piece_count; i++)
        if (piece_pours(&board->pieces[i]) && board->pieces[i].ink == INK_YELLOW)
            return true;
    return false;
}

static void check_flavour(const Level *level, Day day)
{
    static const struct {
        int par, limit, wells, wheels;
        bool inks, carries;
        Biome biome;
    } week[DAYS_A_WEEK] = {
        {2, 3, 0, 0, false, false, BIOME_MEADOW}, {3, 4, 2, 0, false, false, BIOME_TROPICS},
        {3, 4, 0, 0, true, false, BIOME_BLOSSOM}, {4, 6, 0, 0, false, true, BIOME_DESERT},
        {4, 5, 0, 1, false, false, BIOME_AUTUMN}, {5, 6, 2, 0, true, false, BIOME_HIGHLAND},
        {5, 6, 0, 1, true, false, BIOME_BLOSSOM},
    };
    const Board *board = &level->board;
    const int i = day_of_week(day);
    expect(level->par == week[i].par && board->limit == week[i].limit && board->biome == week[i].biome &&
               count_pieces(board, PIECE_WELL) == week[i].wells &&
               count_pieces(board, PIECE_WHEEL) == week[i].wheels && pours_yellow(board) == week[i].inks &&
               board->carries == week[i].carries,
           "%s is not like its day of the week", level->title);
    expect(*level->tip && *level->hints[0] && *level->hints[1], "%s lacks a tip or a hint", level->title);
}

static void check_ground(const Level *level)
{
    const Board *board = &level->board;
    expect(board->width <= 8 && board->height <= 8, "%s is large", level->title);
    for (int i = 0; i < board_cells(board); i++) {
        for (int way = 0; way < 2 && board_is_land(board, i); way++) {
            const int front = board_neighbour(board, i, way);
            const Piece *piece = board_piece_at(board, board_cell(board, i));
            const int top = board->blocks.at[i] + (piece && piece->kind == PIECE_SHUT_GATE ? GATE_BLOCKS : 0);
            expect(board->blocks.at[front] <= top + 2, "%s has a wall that hides a cell", level->title);
        }
    }
    Level decoded;
    Error error;
    assert_ok(level_from_code(&decoded, level_code(level).text, &error));
}

static int troubles_on(const Board *board, const Blocks *blocks)
{
    static Trial trial;
    trial_run(&trial, board, blocks);
    int troubles = 0;
    for (int i = 0; i < board->piece_count; i++)
        troubles += trial.verdict.troubles[i] != TROUBLE_NONE;
    return troubles;
}

/* By any run of legal moves that each leave fewer pieces in trouble. */
static bool greed_wins(const Board *board, const Blocks *blocks, int troubles)
{
    for (int i = 0; troubles > 0 && i < 2 * board_cells(board); i++) {
        Blocks moved = *blocks;
        if (!move_apply(board, &moved, (Move){board_cell(board, i / 2), i % 2 ? 1 : -1}))
            continue;
        const int left = troubles_on(board, &moved);
        if (left < troubles && greed_wins(board, &moved, left))
            return true;
    }
    return troubles == 0;
}

/* Returns the number of cheapest answers. */
static int check_proof(const Level *level)
{
    const Board *board = &level->board;
    static Proof proof;
    board_prove(&proof, board, (ProofRequest){0}, NULL);
    expect(proof.proved && proof.cost == level->par && proof.solutions >= 1 && proof.solutions <= 3,
           "%s has %d answers of %d blocks", level->title, proof.solutions, proof.cost);
    Blocks blocks = board->blocks;
    for (int i = 0; i < level->par; i++)
        assert_true(move_apply(board, &blocks, level->solution[i]));
    expect(troubles_on(board, &blocks) == 0 && blocks_in_hand(board, &blocks) == 0, "the answer to %s loses",
           level->title);
    expect(!greed_wins(board, &board->blocks, troubles_on(board, &board->blocks)), "greed wins %s",
           level->title);
    return proof.solutions;
}

TEST(each_day_has_a_proved_puzzle_of_its_own_flavour_that_greed_does_not_win)
{
    const Day pinned = day_of_number(PINNED_MONDAY),
              first = day_of_number((int)test_setting("DAILY_FROM", PINNED_MONDAY));
    assert_int_not_equal(first, NO_DAY);
    uint64_t all = 0;
    for (Day day = first; day < first + test_setting("DAILY_DAYS", DAYS_A_WEEK); day++) {
        static Level level;
        const clock_t start = clock();
        daily_make(&level, day);
        const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        check_flavour(&level, day);
        check_ground(&level);
        const int answers = check_proof(&level);
        print_message("# %s %016" PRIx64 " par %d answers %d made in %.2f s: %s\n", day_digits(day).chars,
                      level_hash(&level), level.par, answers, seconds, level.title);
        all = hash_mix(all + level_hash(&level));
        if (day_week(day) != day_week(pinned))
            continue;
        assert_int_equal(level_hash(&level), PINNED[day_of_week(day)].hash);
        assert_string_equal(level.title, PINNED[day_of_week(day)].title);
        assert_contains(level.hints[0], PINNED[day_of_week(day)].hint);
    }
    print_message("# all of them: %016" PRIx64 "\n", all);
}

TEST(the_second_hint_counts_the_moves_of_the_answer)
{
    static Level level;
    daily_make(&level, day_of_number(PINNED_MONDAY));
    assert_true(level.solution[0].change == 1 && level.solution[1].change == -1);
    assert_string_equal(level.hints[1], "Dig 1 and build 1, on 2 cells in all.");
}

TEST(no_title_comes_twice_in_a_year)
{
    static char titles[366][64];
    for (int i = 0; i < COUNT_OF(titles); i++) {
        daily_title(titles[i], sizeof titles[i], day_of_number(20280101) + i);
        assert_non_null(strchr(titles[i], ' '));
        for (int j = 0; j < i; j++)
            assert_string_not_equal(titles[i], titles[j]);
    }
}

RUN_TESTS(T(each_day_has_a_proved_puzzle_of_its_own_flavour_that_greed_does_not_win),
          T(the_second_hint_counts_the_moves_of_the_answer), T(no_title_comes_twice_in_a_year))
