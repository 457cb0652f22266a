#include "headwaters/bots.h"

#include "base/memory.h"
#include "headwaters/rules/play.h"

#include <stdlib.h>

enum { GAMBLING_REACH = 2 };

bool bots_of_habit_fail(const Level *level)
{
    return naive_ditch_cost(level) == NO_WIN && naive_dam_cost(level) == NO_WIN;
}

int gambler_play(const Level *level, int tries, Random *random)
{
    const Board *board = &level->board;
    Trial *trial = allocate(1, sizeof *trial);
    trial_run(trial, board, &board->blocks);
    Cell wet[BOARD_MAX_CELLS];
    int wet_count = 0, wins = 0;
    for (int i = 0; i < board_cells(board); i++)
        if (trial->water.depth[i] >= WET_DEPTH)
            wet[wet_count++] = board_cell(board, i);

    for (int i = 0; i < tries && wet_count > 0; i++) {
        Blocks blocks = board->blocks;
        for (int moves = 0; moves < two_star_budget(level->par);) {
            Move move = {wet[random_below(random, wet_count)], 2 * random_below(random, 2) - 1};
            move.cell.x += random_below(random, 2 * GAMBLING_REACH + 1) - GAMBLING_REACH;
            move.cell.y += random_below(random, 2 * GAMBLING_REACH + 1) - GAMBLING_REACH;
            moves += move_apply(board, &blocks, move);
        }
        wins += trial_run(trial, board, &blocks);
    }
    free(trial);
    return wins;
}
