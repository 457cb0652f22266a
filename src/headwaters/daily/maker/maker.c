#include "headwaters/daily/maker/maker.h"

#include "base/memory.h"
#include "headwaters/daily/maker/setter.h"
#include "headwaters/daily/maker/valley.h"
#include "headwaters/prover/prover.h"
#include "headwaters/puzzles/rehearsal.h"

#include <stdio.h>

enum { DRAWING_WORK = 6, REHEARSAL_WORK = 10000, MOST_TRIALS = 24000, SHORTLIST = 4 };

struct DailyMaker {
    Level level;
    const Flavour *flavour;
    Random random;
    int work_left;
    Ledger ledger;
    Candidate finalists[SHORTLIST]; /* the best first, each from an island of its own */
    int finalist_count;
    Prover *prover; /* of the first; or NULL */
};

DailyMaker *daily_maker_create(Day day)
{
    DailyMaker *maker = allocate(1, sizeof *maker);
    maker->flavour = flavour_of(day);
    maker->random = (Random){hash_mix((uint64_t)day)};
    maker->work_left = maker->flavour->effort;
    daily_title(maker->level.title, sizeof maker->level.title, day);
    return maker;
}

void daily_maker_destroy(DailyMaker *maker)
{
    if (!maker)
        return;
    prover_destroy(maker->prover);
    ledger_free(&maker->ledger);
    free(maker);
}

static void shortlist(DailyMaker *maker, const Candidate *candidate)
{
    maker->finalist_count = min_int(maker->finalist_count + 1, SHORTLIST);
    int place = maker->finalist_count - 1;
    for (; place > 0 && maker->finalists[place - 1].merit < candidate->merit; place--)
        maker->finalists[place] = maker->finalists[place - 1];
    maker->finalists[place] = *candidate;
}

static void mine_an_island(DailyMaker *maker)
{
    const Flavour *flavour = maker->flavour;
    Plot plot;
    int work = DRAWING_WORK;
    while (!valley_draw(&plot, flavour, &maker->random))
        work += DRAWING_WORK;
    for (int breadth; (breadth = plot_breadth(&plot)) > flavour->breadth; work += breadth)
        valley_add_crag(&plot, &maker->random);
    work += ledger_fill(&maker->ledger, &plot, flavour->par);
    Candidate best = {.merit = maker->finalist_count < SHORTLIST ? INT16_MIN
                                                                 : maker->finalists[SHORTLIST - 1].merit};
    if (set_best_goals(&best, &plot, flavour, &maker->ledger, &maker->random, &work))
        shortlist(maker, &best);
    maker->work_left = max_int(maker->work_left - work, 0);
}

static void reject_finalist(DailyMaker *maker)
{
    prover_destroy(maker->prover);
    maker->prover = NULL;
    memmove(maker->finalists, maker->finalists + 1,
            (size_t)--maker->finalist_count * sizeof *maker->finalists);
    if (maker->finalist_count == 0)
        maker->work_left = maker->flavour->effort / 4;
}

/* The heights after one of the answers, with the gate's own height in place of the one that the water meets.
 */
static Heights answer_heights(const Plot *plot, const Earthwork *answer)
{
    Heights heights = contours_after(contours_of(&plot->sketch), answer, ~0U).heights;
    FOR_CELLS (gate, plot->starts_shut ? plot->gate : 0)
        heights.at[gate] -= GATE_BLOCKS;
    return heights;
}

/* The quick checks come before the proof. */
static void start_proof(DailyMaker *maker, Progress *progress)
{
    const Candidate *finalist = maker->finalists;
    const Plot *plot = &finalist->plot;
    const int par = maker->flavour->par;
    Board *board = &maker->level.board;
    plot_to_board(board, plot);
    board->limit = daily_limit(plot, par);
    board->biome = maker->flavour->biome;
    Draft draft = {plot->sketch, par, .answer_count = finalist->answer_count};
    draft.sketch.heights = answer_heights(plot, &(Earthwork){0});
    for (int i = 0; i < finalist->answer_count; i++)
        draft.answers[i] = answer_heights(plot, &finalist->answers[i]);
    if (rehearse(&draft, board, progress))
        maker->prover = prover_create(board, (ProofRequest){.max_cost = par, .max_trials = MOST_TRIALS});
    else
        reject_finalist(maker);
}

static void finish_level(Level *level, const Candidate *finalist, const Flavour *flavour)
{
    const Earthwork *answer = finalist->answers;
    const Heights heights = answer_heights(&finalist->plot, answer);
    Blocks blocks = level->board.blocks;
    FOR_CELLS (cell, answer->dug | answer->built)
        blocks.at[sketch_board_index(&finalist->plot.sketch, &level->board, cell)] = (int8_t)heights.at[cell];
    level_set_solution(level, &blocks);
    snprintf(level->tip, sizeof level->tip, "%s", flavour->tip);
    snprintf(level->hints[0], sizeof level->hints[0], "%s", finalist->hint);
    if (answer->digs == 0)
        snprintf(level->hints[1], sizeof level->hints[1], "There is no need to dig.");
    else
        snprintf(level->hints[1], sizeof level->hints[1], "Dig %d and build %d, on %d cells in all.",
                 answer->digs, answer->builds, cells_count(answer->dug | answer->built));
}

/* The real water must have the model's par, and no answers but the model's, which have been rehearsed.
 * Returns whether that is proved. */
static bool continue_proof(DailyMaker *maker)
{
    const bool is_over = !prover_step(maker->prover, NULL);
    const Proof *proof = prover_proof(maker->prover);
    const int expected = proof->cost == maker->flavour->par ? maker->finalists->answer_count : 0;
    if (is_over && expected > 0 && proof->solutions == expected)
        return true;
    if (is_over || proof->solutions > expected)
        reject_finalist(maker);
    return false;
}

bool daily_maker_step(void *data, Progress *progress)
{
    DailyMaker *maker = data;
    if (maker->work_left > 0 || maker->finalist_count == 0) {
        mine_an_island(maker);
    } else if (!maker->prover) {
        start_proof(maker, progress);
    } else if (continue_proof(maker)) {
        finish_level(&maker->level, maker->finalists, maker->flavour);
        return false;
    }
    return true;
}

const Level *daily_maker_level(const DailyMaker *maker)
{
    return &maker->level;
}

void daily_make(Level *level, Day day)
{
    DailyMaker *maker = daily_maker_create(day);
    while (daily_maker_step(maker, NULL))
        continue;
    *level = maker->level;
    daily_maker_destroy(maker);
}
