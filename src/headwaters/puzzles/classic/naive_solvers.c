/* Greedy bots that only dig or only dam. A puzzle that either solves is rejected. */
#include "base/memory.h"
#include "headwaters/puzzles/classic/search.h"
#include "headwaters/rules/play.h"

#include <stdlib.h>

enum { DITCHES_TRIED = 8 };

static int distance(Cell a, Cell b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static bool is_wet(const Trial *trial, int index)
{
    return trial->water.depth[index] >= WET_DEPTH;
}

/* Digs a straight ditch down to `level`, from `from` to the garden's side. False if something is in the way.
 */
static bool dig_ditch(const Board *board, Blocks *blocks, Cell from, Cell garden, int level)
{
    const int across = abs(garden.x - from.x), down = abs(garden.y - from.y);
    for (Cell at = from; distance(at, garden) > 1;) {
        if ((2 * abs(at.x - from.x) + 1) * down < (2 * abs(at.y - from.y) + 1) * across)
            at.x += garden.x > from.x ? 1 : -1;
        else
            at.y += garden.y > from.y ? 1 : -1;
        if (!board_is_land(board, board_index(board, at)))
            return false;
        while (blocks->at[board_index(board, at)] > level)
            if (!move_apply(board, blocks, (Move){at, -1}))
                return false;
    }
    return true;
}

/* Tries the cheapest few ditches from any wet cell. `trial` matches `blocks` on entry and after a success. */
static bool ditch_to_garden(const Board *board, Blocks *blocks, Trial *trial, int piece)
{
    const Cell garden = board->pieces[piece].cell;
    Reach reach;
    reach_find(&reach, board, blocks);
    int costs[BOARD_MAX_CELLS] = {0};
    for (int i = 0; i < board_cells(board); i++) {
        Blocks dug = *blocks;
        const bool can_dig = is_wet(trial, i) &&
                             reach.levels.at[i] >= blocks->at[board_index(board, garden)] - 1 &&
                             dig_ditch(board, &dug, board_cell(board, i), garden, reach.levels.at[i]);
        costs[i] = can_dig ? earth_moved(board, &dug) : NO_WIN;
    }
    for (int tried = 0; tried < DITCHES_TRIED; tried++) {
        int source = 0;
        for (int i = 0; i < board_cells(board); i++)
            source = costs[i] < costs[source] ? i : source;
        if (costs[source] == NO_WIN)
            return false;
        costs[source] = NO_WIN;
        Blocks dug = *blocks;
        dig_ditch(board, &dug, board_cell(board, source), garden, reach.levels.at[source]);
        trial_run(trial, board, &dug);
        if (trial->verdict.troubles[piece] == TROUBLE_NONE) {
            *blocks = dug;
            return true;
        }
    }
    return false;
}

static bool ditch_to_every_garden(const Level *level, Blocks *blocks, Trial *trial, int first)
{
    const Board *board = &level->board;
    *blocks = board->blocks;
    trial_run(trial, board, blocks);
    for (int i = 0; i < board->piece_count; i++) {
        const int piece = (first + i) % board->piece_count;
        if (board->pieces[piece].kind == PIECE_GARDEN && trial->verdict.troubles[piece] != TROUBLE_NONE &&
            !ditch_to_garden(board, blocks, trial, piece))
            return false;
    }
    return trial_is_won(trial, board);
}

/* Runs a strategy starting from each piece in turn, and returns its cheapest win. */
static int best_win(const Level *level, bool (*strategy)(const Level *, Blocks *, Trial *, int))
{
    const Board *board = &level->board;
    Trial *trial = allocate(1, sizeof *trial);
    int least = NO_WIN;
    for (int piece = 0; piece < board->piece_count; piece++) {
        Blocks blocks;
        if (strategy(level, &blocks, trial, piece) && earth_moved(board, &blocks) < least)
            least = earth_moved(board, &blocks);
    }
    free(trial);
    return least <= two_star_budget(level->par) ? least : NO_WIN;
}

int naive_ditch_cost(const Level *level)
{
    return best_win(level, ditch_to_every_garden);
}

/* The cell to dam: near the piece if it is a garden, or else at the board's edge. 0 for none. */
static int strongest_current(const Board *board, const Blocks *blocks, const FlowingWater *water,
                             const Piece *piece)
{
    int best = 0, strongest = 0;
    for (int i = board_columns(board); i < board_cells(board); i++) {
        const Cell cell = board_cell(board, i);
        if (move_refusal(board, blocks, (Move){cell, 1}))
            continue;
        bool at_edge = false;
        for (int way = 0; way < 4; way++)
            at_edge |= !board_is_land(board, board_neighbour(board, i, way));
        const int flow = abs(water->east[i]) + abs(water->east[i - 1]) + abs(water->south[i]) +
                         abs(water->south[i - water->columns]);
        const int strength =
            piece->kind == PIECE_GARDEN ? flow / distance(cell, piece->cell) : flow * at_edge;
        if (strength > strongest) {
            strongest = strength;
            best = i;
        }
    }
    return best;
}

static bool dam_until_won(const Level *level, Blocks *blocks, Trial *trial, int piece)
{
    const Board *board = &level->board;
    *blocks = board->blocks;
    for (int dams = 0; !trial_run(trial, board, blocks); dams++) {
        const int current = strongest_current(board, blocks, &trial->water, &board->pieces[piece]);
        if (!current || dams == two_star_budget(level->par))
            return false;
        blocks->at[current]++;
    }
    return true;
}

int naive_dam_cost(const Level *level)
{
    return best_win(level, dam_until_won);
}
