/* Legal moves, their cost, and a level's solution, stars and hash. */
#include "headwaters/rules/board.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

bool board_has_woods(const Board *board)
{
    return memchr(board->materials, MATERIAL_WOOD, (size_t)board_cells(board));
}

bool cell_is_workable(const Board *board, int index)
{
    return board_is_land(board, index) && board->materials[index] < MATERIAL_ROCK &&
           !board_piece_at(board, board_cell(board, index));
}

static const char *allowance_refusal(const Board *board, const Blocks *blocks, Move move)
{
    if (!board->carries && board->limit == 0)
        return NULL;
    const int index = board_index(board, move.cell), change = blocks->at[index] - board->blocks.at[index];
    const int moved = earth_moved(board, blocks) + abs(change + move.change) - abs(change);
    const int in_hand = board->carries ? blocks_in_hand(board, blocks) - move.change : 0;
    if (in_hand < 0)
        return "Your barrow is empty: dig a block first";
    /* A block in hand has still to be built. */
    if (board->limit > 0 && moved + in_hand > board->limit)
        return in_hand > 1 ? "You can carry no more: build what is in your barrow"
                           : "No more blocks can be moved: undo, or put one back";
    return NULL;
}

const char *move_refusal(const Board *board, const Blocks *blocks, Move move)
{
    if (!board_holds(board, move.cell) || !board_is_land(board, board_index(board, move.cell)))
        return "There is no ground here";
    const int index = board_index(board, move.cell), height = blocks->at[index] + move.change;
    const Piece *piece = board_piece_at(board, move.cell);
    if (piece)
        return piece_types[piece->kind].refusal;
    if (board->materials[index] == MATERIAL_ROCK)
        return "Rock cannot be dug or built on";
    if (board->materials[index] == MATERIAL_WOOD)
        return "Woods cannot be dug or built on";
    if (height < cell_lowest(board, index))
        return "That is as deep as it goes";
    if (height > cell_highest(board, index))
        return "That is as high as it goes";
    return allowance_refusal(board, blocks, move);
}

bool move_apply(const Board *board, Blocks *blocks, Move move)
{
    if (move_refusal(board, blocks, move))
        return false;
    int8_t *height = &blocks->at[board_index(board, move.cell)];
    *height = (int8_t)(*height + move.change);
    return true;
}

int earth_moved(const Board *board, const Blocks *blocks)
{
    int moved = 0;
    for (int i = 0; i < board_cells(board); i++)
        moved += abs(blocks->at[i] - board->blocks.at[i]);
    return moved;
}

int blocks_in_hand(const Board *board, const Blocks *blocks)
{
    int in_hand = 0;
    for (int i = 0; board->carries && i < board_cells(board); i++)
        in_hand += board->blocks.at[i] - blocks->at[i];
    return in_hand;
}

Blocks level_solved_blocks(const Level *level)
{
    Blocks blocks = level->board.blocks;
    for (int i = 0; i < level->par; i++) {
        int8_t *height = &blocks.at[board_index(&level->board, level->solution[i].cell)];
        *height = (int8_t)(*height + level->solution[i].change);
    }
    return blocks;
}

void level_set_solution(Level *level, const Blocks *blocks)
{
    const Board *board = &level->board;
    level->par = 0;
    for (int pass = 0, change = board->carries ? -1 : 1; pass < 2; pass++, change = -change)
        for (int i = 0; i < board_cells(board); i++)
            for (int left = (blocks->at[i] - board->blocks.at[i]) * change; left > 0; left--)
                level->solution[level->par++] = (Move){board_cell(board, i), change};
}

int two_star_budget(int par)
{
    return par + par / 2 + 2;
}

int stars_for(int spent, int par)
{
    if (par == 0 || spent <= par)
        return 3;
    return spent <= two_star_budget(par) ? 2 : 1;
}

static uint64_t hash_pair(uint64_t hash, int first, int second)
{
    return hash_mix(hash + hash_cell(first, second));
}

uint64_t level_hash(const Level *level)
{
    const Board *board = &level->board;
    uint64_t hash = hash_pair(hash_cell(board->width, board->height), board->piece_count, level_par(level));
    for (int i = 0; i < board_cells(board); i++)
        hash = hash_pair(hash, board->blocks.at[i], board->materials[i]);
    for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++)
        hash = hash_pair(hash_pair(hash, piece->cell.x, piece->cell.y), (int)piece->kind, (int)piece->ink);
    for (const Move *move = level->solution; move < level->solution + level->par; move++)
        hash = hash_pair(hash, board_index(board, move->cell), move->change);
    if (board->carries || board->limit > 0)
        hash = hash_pair(hash, board->carries, board->limit);
    return hash ? hash : 1;
}
