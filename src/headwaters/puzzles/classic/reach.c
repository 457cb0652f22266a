/* Fast estimates for searches: where water spreads, and the cheapest channel to any cell. */
#include "base/maths.h"
#include "headwaters/puzzles/classic/search.h"

#include <string.h>

enum { UNSEEN = INT8_MAX, END_OF_LIST = -1 };

/* Values of Channels.ways after the four neighbours. */
enum { FROM_ABOVE = 4, FROM_WATER };

/* A priority flood from the outlets upwards, with a linked list of waiting cells for each height. */
static void fill_hollows(Blocks *levels, const Board *board, const Blocks *blocks)
{
    int heads[BOARD_MAX_BLOCKS + 1], next[BOARD_MAX_CELLS];
    for (int level = 0; level <= BOARD_MAX_BLOCKS; level++)
        heads[level] = END_OF_LIST;
    memset(levels, 0, sizeof *levels);
    for (int i = 0; i < board_cells(board); i++) {
        if (!board_is_land(board, i))
            continue;
        levels->at[i] = UNSEEN;
        for (int way = 0; way < 4 && levels->at[i] == UNSEEN; way++) {
            if (!board_is_land(board, board_neighbour(board, i, way))) {
                levels->at[i] = blocks->at[i];
                next[i] = heads[blocks->at[i]];
                heads[blocks->at[i]] = i;
            }
        }
    }
    for (int level = 0; level <= BOARD_MAX_BLOCKS; level++) {
        while (heads[level] != END_OF_LIST) {
            const int i = heads[level];
            heads[level] = next[i];
            for (int way = 0; way < 4; way++) {
                const int beside = board_neighbour(board, i, way), brim = max_int(blocks->at[beside], level);
                if (levels->at[beside] != UNSEEN)
                    continue;
                levels->at[beside] = (int8_t)brim;
                next[beside] = heads[brim];
                heads[brim] = beside;
            }
        }
    }
}

static void spread(Reach *reach, const Board *board, const Piece *spring)
{
    const Ink ink = spring->ink == INK_YELLOW ? INK_YELLOW : INK_BLUE;
    int waiting[BOARD_MAX_CELLS + 1], count = 0;
    waiting[count++] = board_index(board, spring->cell);
    reach->inks[waiting[0]] |= (uint8_t)ink;
    while (count > 0) {
        const int i = waiting[--count];
        for (int way = 0; way < 4; way++) {
            const int beside = board_neighbour(board, i, way);
            if (reach->inks[beside] & ink || !board_is_land(board, beside) ||
                reach->levels.at[beside] > reach->levels.at[i])
                continue;
            reach->wet_count += !reach->inks[beside];
            reach->inks[beside] |= (uint8_t)ink;
            waiting[count++] = beside;
        }
    }
}

void reach_find(Reach *reach, const Board *board, const Blocks *blocks)
{
    fill_hollows(&reach->levels, board, blocks);
    memset(reach->inks, 0, sizeof reach->inks);
    reach->wet_count = 0;
    for (int i = 0; i < board->piece_count; i++)
        if (board->pieces[i].kind == PIECE_SPRING)
            spread(reach, board, &board->pieces[i]);
}

/* The lowest water that touches a garden's block. */
static int watering_level(const Board *board, Cell garden)
{
    return max_int(board->blocks.at[board_index(board, garden)] - 1, 0);
}

Ink reach_inks_beside(const Reach *reach, const Board *board, Cell garden)
{
    unsigned inks = 0;
    for (int way = 0; way < 4; way++) {
        const int beside = board_neighbour(board, board_index(board, garden), way);
        if (reach->levels.at[beside] >= watering_level(board, garden))
            inks |= reach->inks[beside];
    }
    return (Ink)inks;
}

/* What it costs for water at `level` to enter a cell and keep that level; NO_CHANNEL if it cannot. */
static int entry_cost(const Board *board, const Blocks *blocks, const Reach *reach, int index, int level)
{
    if (!board_is_land(board, index) || reach->levels.at[index] < level)
        return NO_CHANNEL;
    if (blocks->at[index] <= level)
        return 0;
    const bool can_dig = board->blocks.at[index] - level <= MAX_CHANGE && cell_is_workable(board, index);
    return can_dig ? blocks->at[index] - level : NO_CHANNEL;
}

/* Shortest paths at one water level, by relaxing from a queue that holds each cell at most once. */
static void spread_costs(Channels *channels, const Board *board, const Blocks *blocks, const Reach *reach,
                         int level)
{
    uint8_t *costs = channels->costs[level];
    int queue[BOARD_MAX_CELLS], first = 0, count = 0;
    bool queued[BOARD_MAX_CELLS] = {0};
    for (int i = 0; i < board_cells(board); i++) {
        queued[i] = costs[i] < NO_CHANNEL;
        if (queued[i])
            queue[count++] = i;
    }
    for (; count > 0; count--, first = (first + 1) % BOARD_MAX_CELLS) {
        const int i = queue[first];
        queued[i] = false;
        for (int way = 0; way < 4; way++) {
            const int beside = board_neighbour(board, i, way);
            if (costs[beside] <= costs[i])
                continue;
            const int cost = costs[i] + entry_cost(board, blocks, reach, beside, level);
            if (cost >= costs[beside])
                continue;
            costs[beside] = (uint8_t)cost;
            channels->ways[level][beside] = (uint8_t)((way + 2) % 4);
            if (!queued[beside])
                queue[(first + count++) % BOARD_MAX_CELLS] = beside;
            queued[beside] = true;
        }
    }
}

void channels_find(Channels *channels, const Board *board, const Blocks *blocks, const Reach *reach, Ink inks)
{
    const size_t cells = (size_t)board_cells(board);
    memset(channels->costs[BOARD_MAX_BLOCKS], NO_CHANNEL, cells);
    for (int level = BOARD_MAX_BLOCKS; level >= 0; level--) {
        if (level < BOARD_MAX_BLOCKS)
            memcpy(channels->costs[level], channels->costs[level + 1], cells);
        memset(channels->ways[level], FROM_ABOVE, cells);
        for (size_t i = 0; i < cells; i++) {
            if (reach->inks[i] & inks && reach->levels.at[i] == level) {
                channels->costs[level][i] = 0;
                channels->ways[level][i] = FROM_WATER;
            }
        }
        spread_costs(channels, board, blocks, reach, level);
    }
}

static int cheapest_side(const Channels *channels, const Board *board, Cell garden)
{
    const uint8_t *costs = channels->costs[watering_level(board, garden)];
    int best = board_neighbour(board, board_index(board, garden), 0);
    for (int way = 1; way < 4; way++) {
        const int beside = board_neighbour(board, board_index(board, garden), way);
        if (costs[beside] < costs[best])
            best = beside;
    }
    return best;
}

int channels_cost(const Channels *channels, const Board *board, Cell garden)
{
    return channels->costs[watering_level(board, garden)][cheapest_side(channels, board, garden)];
}

void channels_dig(const Channels *channels, const Board *board, Cell garden, Blocks *blocks)
{
    int level = watering_level(board, garden), i = cheapest_side(channels, board, garden);
    while (channels->ways[level][i] != FROM_WATER) {
        if (channels->ways[level][i] == FROM_ABOVE) {
            level++;
        } else {
            blocks->at[i] = (int8_t)min_int(blocks->at[i], level);
            i = board_neighbour(board, i, channels->ways[level][i]);
        }
    }
}
