#include "headwaters/prover/prover.h"

#include "base/memory.h"
#include "headwaters/prover/lanes.h"

#include <string.h>

/* The work of one step, in cells times seconds. */
enum { STEP_BUDGET = 30000 };

/* About how many times as many trials each further block takes. Only the progress bar uses it. */
enum { GROWTH = 5 };

/* All the layouts that lie within these bounds. The one that is tried is the nearest to the untouched board.
 */
typedef struct {
    Blocks lowest, highest;
    int dug, built; /* in that one */
} Region;

/* One cell goes to `height`, or further. */
typedef struct {
    int16_t cell;
    int8_t height;
} Branch;

/* What is left of a region whose own layout lost. Each branch is cut from it in turn, so none overlap. */
typedef struct {
    Region rest;
    int taken, count;
    Branch branches[2 * BOARD_MAX_CELLS];
} Fork;

/* One thread's depth-first search. */
typedef struct {
    Lanes lanes;
    Region regions[LANES];
    bool busy[LANES];
    Fork *forks; /* a stack */
    size_t fork_count, fork_capacity;
    Proof found; /* in this step */
} Worker;

struct Prover {
    Board board;
    ProofRequest request;
    CellList workable;
    Worker *workers;
    Proof proof;           /* its cost is the present budget */
    int64_t trials_before; /* that smaller budgets took */
};

static int height_in(const Board *board, const Region *region, int cell)
{
    return clamp_int(board->blocks.at[cell], region->lowest.at[cell], region->highest.at[cell]);
}

/* Where blocks are carried, a layout is yet to pay for the other half of each carry. */
static bool can_afford(const Prover *prover, int dug, int built)
{
    return (prover->board.carries ? 2 * max_int(dug, built) : dug + built) <= prover->proof.cost;
}

static void start_trial(const Prover *prover, Worker *worker, int lane)
{
    Blocks blocks = prover->board.blocks;
    for (const int16_t *cell = prover->workable.cells; cell < prover->workable.cells + prover->workable.count;
         cell++)
        blocks.at[*cell] = (int8_t)height_in(&prover->board, &worker->regions[lane], *cell);
    lanes_start(&worker->lanes, lane, &blocks);
    worker->busy[lane] = true;
}

static void start_next_branch(const Prover *prover, Worker *worker, int lane)
{
    Fork *fork = &worker->forks[worker->fork_count - 1];
    const Branch branch = fork->branches[fork->taken++];
    Region *region = &worker->regions[lane];
    *region = fork->rest;
    const int change = branch.height - height_in(&prover->board, region, branch.cell);
    if (change < 0) {
        region->dug -= change;
        region->highest.at[branch.cell] = branch.height;
        fork->rest.lowest.at[branch.cell] = (int8_t)(branch.height + 1);
    } else {
        region->built += change;
        region->lowest.at[branch.cell] = branch.height;
        fork->rest.highest.at[branch.cell] = (int8_t)(branch.height - 1);
    }
    worker->fork_count -= fork->taken == fork->count;
    start_trial(prover, worker, lane);
}

static void add_branch(const Prover *prover, Fork *fork, int cell, int from, int to)
{
    const Region *region = &fork->rest;
    if (to >= region->lowest.at[cell] && to <= region->highest.at[cell] &&
        can_afford(prover, region->dug + max_int(from - to, 0), region->built + max_int(to - from, 0)))
        fork->branches[fork->count++] = (Branch){(int16_t)cell, (int8_t)to};
}

/* The least changes to a cell that the water would notice. */
static void branch_on_water(const Prover *prover, Fork *fork, const LaneTrial *trial, int cell)
{
    const int height = (int)trial->blocks.at[cell];
    int32_t beside = 0;
    for (int way = 0; way < 4; way++)
        beside = max_int(beside, trial->high_water[board_neighbour(&prover->board, cell, way)]);
    if (trial->high_water[cell] > 0) {
        add_branch(prover, fork, cell, height, height + 1);
        add_branch(prover, fork, cell, height, height - 1);
    } else if (beside > 0) {
        add_branch(prover, fork, cell, height, min_int((beside - 1) / WATER_BLOCK, height - 1));
    }
}

/* Keeps the answers sorted, so that which are kept does not depend on the order of finding. */
static void keep_answer(Proof *proof, const Blocks *answer)
{
    int place = min_int(proof->solutions++, PROOF_KEPT_ANSWERS);
    for (; place > 0 && memcmp(answer, &proof->answers[place - 1], sizeof *answer) < 0; place--)
        if (place < PROOF_KEPT_ANSWERS)
            proof->answers[place] = proof->answers[place - 1];
    if (place < PROOF_KEPT_ANSWERS)
        proof->answers[place] = *answer;
}

static void finish_trial(const Prover *prover, Worker *worker, int lane)
{
    const Region *region = &worker->regions[lane];
    const LaneTrial *trial = &worker->lanes.trials[lane];
    const bool is_good = verdict_is_good(&trial->verdict, &prover->board);
    const int in_hand = prover->board.carries ? region->dug - region->built : 0;
    worker->busy[lane] = false;
    worker->found.trials++;
    if (is_good && in_hand == 0) {
        keep_answer(&worker->found, &trial->blocks);
        return;
    }
    if (!can_afford(prover, region->dug + 1, region->built) &&
        !can_afford(prover, region->dug, region->built + 1))
        return;

    worker->forks =
        reserve(worker->forks, &worker->fork_capacity, worker->fork_count + 1, sizeof *worker->forks);
    Fork *fork = &worker->forks[worker->fork_count];
    fork->rest = *region;
    fork->taken = fork->count = 0;
    for (int i = 0; i < prover->workable.count; i++) {
        const int cell = prover->workable.cells[i], height = (int)trial->blocks.at[cell];
        /* Good water with a carry half done: the other half may be anywhere. */
        if (is_good)
            add_branch(prover, fork, cell, height, height + (in_hand > 0 ? 1 : -1));
        else
            branch_on_water(prover, fork, trial, cell);
    }
    worker->fork_count += fork->count > 0;
}

static bool has_work(const Worker *worker)
{
    return worker->fork_count > 0 || memchr(worker->busy, true, sizeof worker->busy);
}

static void work(void *data, int index)
{
    const Prover *prover = data;
    Worker *worker = &prover->workers[index];
    for (int left = STEP_BUDGET / board_cells(&prover->board); left > 0 && has_work(worker); left--) {
        for (int lane = 0; lane < LANES && worker->fork_count > 0; lane++)
            if (!worker->busy[lane])
                start_next_branch(prover, worker, lane);
        lanes_advance(&worker->lanes);
        for (int lane = 0; lane < LANES; lane++)
            if (worker->busy[lane] && worker->lanes.trials[lane].verdict.settled)
                finish_trial(prover, worker, lane);
    }
}

/* A worker that has run out takes the oldest fork of the busiest, which has the most beneath it. */
static void share_work(const Prover *prover, Worker *idle)
{
    Worker *busiest = prover->workers;
    for (int i = 1; i < prover->request.workers; i++)
        if (prover->workers[i].fork_count > busiest->fork_count)
            busiest = &prover->workers[i];
    if (idle->fork_count > 0 || busiest->fork_count < 2)
        return;
    idle->forks = reserve(idle->forks, &idle->fork_capacity, 1, sizeof *idle->forks);
    idle->forks[idle->fork_count++] = busiest->forks[0];
    memmove(busiest->forks, busiest->forks + 1, --busiest->fork_count * sizeof *busiest->forks);
}

static void start_search(Prover *prover)
{
    const Board *board = &prover->board;
    Region *all = &prover->workers->regions[0];
    *all = (Region){.lowest = board->blocks, .highest = board->blocks};
    for (const int16_t *cell = prover->workable.cells; cell < prover->workable.cells + prover->workable.count;
         cell++) {
        all->lowest.at[*cell] = (int8_t)cell_lowest(board, *cell);
        all->highest.at[*cell] = (int8_t)cell_highest(board, *cell);
    }
    prover->trials_before = prover->proof.trials;
    start_trial(prover, prover->workers, 0);
}

Prover *prover_create(const Board *board, ProofRequest request)
{
    Prover *prover = allocate(1, sizeof *prover);
    prover->board = *board;
    prover->request = request;
    prover->request.workers = request.parallel ? max_int(request.workers, 1) : 1;
    if (request.max_cost == 0)
        prover->request.max_cost = board->limit > 0 ? board->limit : MAX_SOLUTION_MOVES;
    for (int i = 0; i < board_cells(board); i++)
        if (cell_is_workable(board, i))
            prover->workable.cells[prover->workable.count++] = (int16_t)i;
    prover->workers = allocate((size_t)prover->request.workers, sizeof *prover->workers);
    for (int i = 0; i < prover->request.workers; i++)
        lanes_init(&prover->workers[i].lanes, &prover->board);
    start_search(prover);
    return prover;
}

void prover_destroy(Prover *prover)
{
    for (int i = 0; prover && i < prover->request.workers; i++) {
        lanes_free(&prover->workers[i].lanes);
        free(prover->workers[i].forks);
    }
    free(prover ? prover->workers : NULL);
    free(prover);
}

static void gather(Proof *proof, Proof *found)
{
    const int kept = min_int(found->solutions, PROOF_KEPT_ANSWERS);
    for (int i = 0; i < kept; i++)
        keep_answer(proof, &found->answers[i]);
    proof->solutions += found->solutions - kept;
    proof->trials += found->trials;
    found->solutions = 0;
    found->trials = 0;
}

/* Each budget has an equal share of the bar. */
static void report_progress(const Prover *prover, Progress *progress)
{
    const double trials = (double)(prover->proof.trials - prover->trials_before);
    const double share = trials / (trials + (double)prover->trials_before * GROWTH / 4 + 1);
    Error cancelled;
    progress_report(progress, prover->proof.cost + share, prover->request.max_cost + 1, &cancelled);
}

bool prover_step(void *data, Progress *progress)
{
    Prover *prover = data;
    Proof *proof = &prover->proof;
    const ProofRequest *request = &prover->request;
    if (request->parallel)
        request->parallel(request->workers, work, prover);
    else
        work(prover, 0);

    bool searching = false;
    for (Worker *worker = prover->workers; worker < prover->workers + request->workers; worker++) {
        gather(proof, &worker->found);
        searching |= has_work(worker);
        share_work(prover, worker);
    }
    report_progress(prover, progress);
    if (request->max_trials > 0 && proof->trials > request->max_trials) {
        proof->solutions = 0;
        return false;
    }
    if (searching)
        return true;
    if (proof->solutions == 0)
        proof->cost += prover->board.carries ? 2 : 1;
    proof->proved = proof->solutions > 0 || proof->cost > request->max_cost;
    if (!proof->proved)
        start_search(prover);
    return !proof->proved;
}

const Proof *prover_proof(const Prover *prover)
{
    return &prover->proof;
}

void board_prove(Proof *proof, const Board *board, ProofRequest request, Progress *progress)
{
    Prover *prover = prover_create(board, request);
    while (prover_step(prover, progress) && !(progress && progress->cancelled))
        continue;
    *proof = prover->proof;
    prover_destroy(prover);
}
