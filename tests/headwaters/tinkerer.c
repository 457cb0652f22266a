#include "headwaters/tinkerer.h"

#include "base/maths.h"
#include "base/memory.h"
#include "headwaters/puzzles/classic/search.h"
#include "headwaters/rules/play.h"

enum {
    IDEAS_A_RUN = 2000,
    DIFFICULTY_RUNS = 6,
    DIFFICULTY_IDEAS = 1 << 13,
    FARTHEST = 8,
    REMEMBERED = 1 << 14
};

/* In blocks of earth. */
static const float TROUBLE_COST = 5, CHANNEL_COST = 1.2F, DISTANCE_COST = 1, TEMPERATURE = 0.7F;

typedef struct {
    Blocks blocks;
    Reach reach;
    float trouble; /* 0 for a win */
} Attempt;

typedef struct {
    const Board *board;
    Random random;
    Channels channels;
    Trial trial;
    uint64_t tried_keys[REMEMBERED]; /* trials are slow, and the same landscapes come up again */
    float tried_troubles[REMEMBERED];
} Tinkerer;

static int distance_to_water(const Tinkerer *tinkerer, Cell cell)
{
    int nearest = FARTHEST;
    for (int i = 0; i < board_cells(tinkerer->board); i++) {
        const Cell wet = board_cell(tinkerer->board, i);
        if (tinkerer->trial.water.depth[i] >= WET_DEPTH)
            nearest = min_int(nearest, abs(wet.x - cell.x) + abs(wet.y - cell.y));
    }
    return nearest;
}

static float real_trouble(Tinkerer *tinkerer, const Blocks *blocks)
{
    const Board *board = tinkerer->board;
    uint64_t key = 1;
    for (int i = 0; i < board_cells(board); i++)
        if (blocks->at[i] != board->blocks.at[i])
            key = hash_mix(key + hash_cell(i, blocks->at[i]));
    float *trouble = &tinkerer->tried_troubles[key % REMEMBERED];
    if (tinkerer->tried_keys[key % REMEMBERED] == key)
        return *trouble;
    tinkerer->tried_keys[key % REMEMBERED] = key;
    trial_run(&tinkerer->trial, board, blocks);
    *trouble = 0;
    for (int i = 0; i < board->piece_count; i++)
        if (tinkerer->trial.verdict.troubles[i] != TROUBLE_NONE)
            *trouble +=
                TROUBLE_COST / 2 + DISTANCE_COST * (float)distance_to_water(tinkerer, board->pieces[i].cell);
    return *trouble;
}

/* The ink that a garden still lacks, as a mask; 0 for none. */
static Ink lacking_ink(const Board *board, const Reach *reach, const Piece *garden)
{
    const Ink there = reach_inks_beside(reach, board, garden->cell);
    if (garden->ink == INK_ANY)
        return there ? INK_ANY : INK_GREEN;
    return (Ink)(garden->ink & ~there);
}

/* By the heights alone if those show that it must fail, and otherwise with real water. */
static void judge(Tinkerer *tinkerer, Attempt *attempt)
{
    const Board *board = tinkerer->board;
    reach_find(&attempt->reach, board, &attempt->blocks);
    attempt->trouble = 0;
    Ink channelled = INK_ANY;
    for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++) {
        if (piece->kind == PIECE_COTTAGE && attempt->reach.inks[board_index(board, piece->cell)])
            attempt->trouble += TROUBLE_COST;
        const Ink lacking =
            piece->kind == PIECE_GARDEN ? lacking_ink(board, &attempt->reach, piece) : INK_ANY;
        if (!lacking)
            continue;
        if (lacking != channelled)
            channels_find(&tinkerer->channels, board, &attempt->blocks, &attempt->reach, lacking);
        channelled = lacking;
        const int cost = min_int(channels_cost(&tinkerer->channels, board, piece->cell), FARTHEST);
        attempt->trouble += TROUBLE_COST + CHANNEL_COST * (float)cost;
    }
    if (attempt->trouble == 0)
        attempt->trouble = real_trouble(tinkerer, &attempt->blocks);
}

static void dig_a_channel(Tinkerer *tinkerer, Attempt *attempt)
{
    const Board *board = tinkerer->board;
    const Piece *piece = &board->pieces[random_below(&tinkerer->random, board->piece_count)];
    const Ink lacking = piece->kind == PIECE_GARDEN ? lacking_ink(board, &attempt->reach, piece) : INK_ANY;
    if (!lacking)
        return;
    channels_find(&tinkerer->channels, board, &attempt->blocks, &attempt->reach, lacking);
    if (channels_cost(&tinkerer->channels, board, piece->cell) != NO_CHANNEL)
        channels_dig(&tinkerer->channels, board, piece->cell, &attempt->blocks);
}

static void take_back_a_block(Tinkerer *tinkerer, Blocks *blocks)
{
    const Board *board = tinkerer->board;
    int chosen = 0;
    for (int i = 0, seen = 0; i < board_cells(board); i++)
        if (blocks->at[i] != board->blocks.at[i] && random_below(&tinkerer->random, ++seen) == 0)
            chosen = i;
    if (chosen)
        blocks->at[chosen] =
            (int8_t)(blocks->at[chosen] + (blocks->at[chosen] < board->blocks.at[chosen] ? 1 : -1));
}

/* A short dam from the water, or a short notch from its bank. */
static void work_by_the_water(Tinkerer *tinkerer, Attempt *attempt, int change)
{
    const Board *board = tinkerer->board;
    Random *random = &tinkerer->random;
    int at;
    do
        at = random_below(random, board_cells(board));
    while (!attempt->reach.inks[at]);
    const int way = random_below(random, 4);
    if (change < 0)
        at = board_neighbour(board, at, way);
    while (!move_refusal(board, &attempt->blocks, (Move){board_cell(board, at), change})) {
        attempt->blocks.at[at] = (int8_t)(attempt->blocks.at[at] + change);
        if (random_below(random, 3) > 0)
            break;
        if (random_below(random, 2))
            at = board_neighbour(board, at, way);
    }
}

static void have_an_idea(Tinkerer *tinkerer, Attempt *attempt)
{
    const int kind = random_below(&tinkerer->random, 10);
    if (kind == 0)
        dig_a_channel(tinkerer, attempt);
    if (kind >= 1 && kind <= 4)
        take_back_a_block(tinkerer, &attempt->blocks);
    if (kind >= 4)
        work_by_the_water(tinkerer, attempt, 2 * random_below(&tinkerer->random, 2) - 1);
}

static float cost_of(const Board *board, const Attempt *attempt)
{
    return (float)earth_moved(board, &attempt->blocks) + attempt->trouble;
}

Tinkering tinkerer_play(const Level *level, int goal, int most_ideas, uint64_t seed)
{
    const Board *board = &level->board;
    Tinkerer *tinkerer = allocate(1, sizeof *tinkerer);
    tinkerer->board = board;
    tinkerer->random = (Random){seed};
    Attempt start = {.blocks = board->blocks};
    judge(tinkerer, &start);

    Tinkering best = {.spent = NO_WIN};
    for (Attempt kept = start; best.ideas < most_ideas && best.spent > goal; best.ideas++) {
        if (best.ideas % IDEAS_A_RUN == 0)
            kept = start;
        Attempt next = kept;
        have_an_idea(tinkerer, &next);
        judge(tinkerer, &next);
        if (next.trouble == 0 && earth_moved(board, &next.blocks) < best.spent) {
            best.spent = earth_moved(board, &next.blocks);
            best.blocks = next.blocks;
        }
        const float gain = cost_of(board, &kept) - cost_of(board, &next);
        if (random_unit(&tinkerer->random) < expf(gain / TEMPERATURE))
            kept = next;
    }
    free(tinkerer);
    return best;
}

double level_difficulty(const Level *level)
{
    double sum = 0;
    for (int run = 0; run < DIFFICULTY_RUNS; run++)
        sum += log2(
            tinkerer_play(level, two_star_budget(level->par), DIFFICULTY_IDEAS, hash_mix((uint64_t)run + 1))
                .ideas);
    return sum / DIFFICULTY_RUNS;
}
