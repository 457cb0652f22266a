#include "headwaters/daily/maker/maker.h"

#include "base/memory.h"
#include "headwaters/daily/maker/setter.h"
#include "headwaters/daily/maker/valley.h"
#include "headwaters/prover/prover.h"
#include "headwaters/puzzles/rehearsal.h"

#include <stdio.h>

enum {
    DRAWING_WORK = 20,
    VARIATION_TRIES = 20,
    MOST_TRIALS = 18000,
    MOST_REPAIRS = 2,
    FAIR_MERIT = 5,
    SHORTLIST = 5
};

typedef struct {
    Plot island; /* before any want was set */
    Candidate candidate;
} Finalist;

struct DailyMaker {
    Level level;
    const Flavour *flavour;
    Random random;
    int work_left;
    Ledger ledger;
    Finalist finalists[SHORTLIST]; /* the best first, each from an island of its own */
    int finalist_count;
    int repairs;    /* to the first */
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

/* Puts it at `place`, or further up if it has the merit. */
static void shortlist(DailyMaker *maker, const Finalist *finalist, int place)
{
    maker->finalist_count = max_int(maker->finalist_count, place + 1);
    for (; place > 0 && maker->finalists[place - 1].candidate.merit < finalist->candidate.merit; place--)
        maker->finalists[place] = maker->finalists[place - 1];
    maker->finalists[place] = *finalist;
}

/* Returns false if the tries run out. */
static bool vary_island(Plot *varied, const Plot *island, Random *random)
{
    for (int left = VARIATION_TRIES; left > 0; left--) {
        *varied = *island;
        if (valley_vary(varied, random))
            return true;
    }
    return false;
}

/* Adds rock until a proof would be quick. Returns false if its mill is then out of reach. */
static bool narrow_island(DailyMaker *maker, Plot *island, int *work)
{
    for (;; valley_add_crag(island, &maker->random)) {
        const Glance glance = plot_glance(island);
        *work += glance.breadth;
        if (island->wheel && !glance.moves_gate)
            return false;
        if (glance.breadth <= maker->flavour->breadth)
            return true;
    }
}

/* The first part of the work goes on new islands, each of which competes for the last place. The rest goes on
 * small changes to the finalists, the better ones most, each of which competes with its parent. */
static void mine_an_island(DailyMaker *maker)
{
    const Flavour *flavour = maker->flavour;
    Random *random = &maker->random;
    const int count = maker->finalist_count;
    int place = count > 1 && maker->work_left < flavour->effort / 2
                    ? random_below(random, 1 + random_below(random, count))
                    : -1;
    Finalist entry;
    int work = DRAWING_WORK;
    if (place < 0 || !vary_island(&entry.island, &maker->finalists[place].island, random)) {
        place = min_int(count, SHORTLIST - 1);
        while (!valley_draw(&entry.island, flavour, random))
            work += DRAWING_WORK;
    }
    entry.candidate.merit = place < count ? maker->finalists[place].candidate.merit : INT16_MIN;
    if (narrow_island(maker, &entry.island, &work) &&
        ledger_fill(&maker->ledger, &entry.island, flavour->par, &work)) {
        entry.island.sketch.rock &= maker->ledger.reach; /* the rest bars nothing */
        if (set_best_goals(&entry.candidate, &entry.island, flavour, &maker->ledger, random, &work))
            shortlist(maker, &entry, place);
    }
    maker->work_left = max_int(maker->work_left - work, -flavour->effort);
}

static void reject_finalist(DailyMaker *maker)
{
    maker->repairs = 0;
    memmove(maker->finalists, maker->finalists + 1,
            (size_t)--maker->finalist_count * sizeof *maker->finalists);
    if (maker->finalist_count == 0)
        maker->work_left = maker->flavour->effort / 4;
}

/* The quick checks come before the proof. */
static void start_proof(DailyMaker *maker, Progress *progress)
{
    const Candidate *finalist = &maker->finalists->candidate;
    const Plot *plot = &finalist->plot;
    const int par = maker->flavour->par;
    Board *board = &maker->level.board;
    plot_to_board(board, plot);
    board->limit = daily_limit(plot, par);
    board->biome = maker->flavour->biome;
    const Draft draft = candidate_draft(finalist);
    if (rehearse(&draft, board, progress))
        maker->prover = prover_create(board, (ProofRequest){.max_cost = par, .max_trials = MOST_TRIALS});
    else
        reject_finalist(maker);
}

static void finish_level(Level *level, const Candidate *finalist, const Flavour *flavour)
{
    const Earthwork *answer = finalist->answers;
    const Heights heights = plot_heights_after(&finalist->plot, answer);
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

/* Blocks a way to win that the model missed, with a boulder that leaves its own answers alone. */
static bool repair_finalist(DailyMaker *maker, const Proof *proof)
{
    Candidate *finalist = &maker->finalists->candidate;
    Sketch *sketch = &finalist->plot.sketch;
    const Board *board = &maker->level.board;
    Cells choices = 0;
    FOR_CELLS (cell, sketch_workable(sketch)) {
        const int index = sketch_board_index(sketch, board, cell);
        for (int i = 0; i < min_int(proof->solutions, PROOF_KEPT_ANSWERS); i++)
            choices |= proof->answers[i].at[index] != board->blocks.at[index] ? only(cell) : 0;
    }
    for (int i = 0; i < finalist->answer_count; i++)
        choices &= ~(finalist->answers[i].dug | finalist->answers[i].built);
    if (!choices || maker->repairs++ == MOST_REPAIRS)
        return false;
    sketch->rock |= only(random_cell(choices, &maker->random));
    return true;
}

/* The real water must have the model's par, and few answers. Returns whether that is proved. */
static bool continue_proof(DailyMaker *maker)
{
    const bool is_over = !prover_step(maker->prover, NULL);
    const Proof *proof = prover_proof(maker->prover);
    const bool is_refuted = proof->solutions > (proof->cost == maker->flavour->par ? MOST_ANSWERS : 0);
    if (is_over && !is_refuted && proof->solutions > 0)
        return true;
    if (!is_over && !is_refuted)
        return false;
    if (!is_refuted || !repair_finalist(maker, proof))
        reject_finalist(maker);
    prover_destroy(maker->prover);
    maker->prover = NULL;
    return false;
}

/* A poor best earns half as much work again. */
static bool is_mining(const DailyMaker *maker)
{
    return maker->finalist_count == 0 ||
           maker->work_left >
               (maker->finalists->candidate.merit < FAIR_MERIT ? -maker->flavour->effort / 2 : 0);
}

bool daily_maker_step(void *data, Progress *progress)
{
    DailyMaker *maker = data;
    if (!maker->prover && is_mining(maker)) {
        mine_an_island(maker);
    } else if (!maker->prover) {
        start_proof(maker, progress);
    } else if (continue_proof(maker)) {
        finish_level(&maker->level, &maker->finalists->candidate, maker->flavour);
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
