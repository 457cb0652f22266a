#include "headwaters/puzzles/rehearsal.h"

#include "base/memory.h"
#include "headwaters/puzzles/greedy.h"
#include "headwaters/rules/trial.h"

enum { FIRM_DEPTH = 2 * WET_DEPTH, MOST_TRIALS = 600 };

typedef struct {
    const Sketch *sketch;
    const Board *board;
    Progress *progress;
    Trial trial;
    int trials;
} Rehearsal;

static bool run_trial(Rehearsal *rehearsal, const Heights *heights)
{
    Blocks blocks = rehearsal->board->blocks;
    FOR_CELLS (cell, rehearsal->sketch->land)
        blocks.at[sketch_board_index(rehearsal->sketch, rehearsal->board, cell)] = (int8_t)heights->at[cell];
    rehearsal->trials++;
    return trial_run(&rehearsal->trial, rehearsal->board, &blocks);
}

static bool wins_firmly(Rehearsal *rehearsal, const Heights *answer)
{
    bool wins = run_trial(rehearsal, answer);
    for (int i = 0; i < board_cells(rehearsal->board); i++)
        wins &= rehearsal->trial.water.depth[i] == 0 || rehearsal->trial.water.depth[i] >= FIRM_DEPTH;
    return wins;
}

/* If the player has too many moves to follow, or the job is cancelled, this lets it win. */
static int count_troubles(void *data, const Contours *contours)
{
    Rehearsal *rehearsal = data;
    Error cancelled;
    if (rehearsal->trials == MOST_TRIALS ||
        !progress_report(rehearsal->progress, rehearsal->trials, MOST_TRIALS, &cancelled))
        return 0;
    run_trial(rehearsal, &contours->heights);
    int troubles = 0;
    for (int i = 0; i < rehearsal->board->piece_count; i++)
        troubles += rehearsal->trial.verdict.troubles[i] != TROUBLE_NONE;
    return troubles;
}

static Rehearsal *rehearsal_create(const Draft *draft, const Board *board, Progress *progress)
{
    Rehearsal *rehearsal = allocate(1, sizeof *rehearsal);
    rehearsal->sketch = &draft->sketch;
    rehearsal->board = board;
    rehearsal->progress = progress;
    return rehearsal;
}

static bool answers_win_firmly(Rehearsal *rehearsal, const Draft *draft)
{
    for (int i = 0; i < draft->answer_count; i++)
        if (!wins_firmly(rehearsal, &draft->answers[i]))
            return false;
    return true;
}

bool rehearse_answers(const Draft *draft, const Board *board)
{
    Rehearsal *rehearsal = rehearsal_create(draft, board, NULL);
    const bool passes = answers_win_firmly(rehearsal, draft);
    free(rehearsal);
    return passes;
}

bool rehearse(const Draft *draft, const Board *board, Progress *progress)
{
    Rehearsal *rehearsal = rehearsal_create(draft, board, progress);
    const bool passes = answers_win_firmly(rehearsal, draft) &&
                        !greedy_wins(&draft->sketch, board->limit, 0, count_troubles, rehearsal);
    free(rehearsal);
    return passes;
}
