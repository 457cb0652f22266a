/* trial_speed LEVEL: for scripts/benchmark. Prints trials a second as JSON: of the game's own trial on one
 * core, over every layout one move from the start, and of the prover on all. */
#include "headwaters/level_file.h"
#include "headwaters/prover/prover.h"
#include "headwaters/rules/trial.h"
#include "platform/clock.h"
#include "platform/jobs.h"

#include <stdio.h>

enum { MOST_TRIALS = 100000 };

static double game_speed(const Board *board)
{
    static Trial trial;
    const double start = clock_seconds();
    int trials = 0;
    while (clock_seconds() - start < 0.5) {
        for (int i = 0; i < 2 * board_cells(board); i++) {
            Blocks blocks = board->blocks;
            if (!move_apply(board, &blocks, (Move){board_cell(board, i / 2), i % 2 ? 1 : -1}))
                continue;
            trial_run(&trial, board, &blocks);
            trials++;
        }
    }
    return trials / (clock_seconds() - start);
}

static double prover_speed(Proof *proof, const Board *board)
{
    const double start = clock_seconds();
    board_prove(proof, board, (ProofRequest){parallel_for, jobs_thread_count(), .max_trials = MOST_TRIALS},
                NULL);
    return (double)proof->trials / (clock_seconds() - start);
}

int main(int count, char **arguments)
{
    static Level level;
    char map_path[PATH_SIZE];
    Error error;
    if (count != 2 || !level_read(&level, map_path, arguments[1], NOT_AN_INPUT, &error)) {
        fprintf(stderr, "%s\n", count != 2 ? "usage: trial_speed LEVEL" : error.message);
        return 1;
    }
    static Proof proof;
    const double prover = prover_speed(&proof, &level.board);
    printf("{\"game\": %.0f, \"prover\": %.0f, \"trials\": %d}\n", game_speed(&level.board), prover,
           (int)proof.trials);
    return 0;
}
