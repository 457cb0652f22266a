#include "headwaters/editor/shaping.h"

#include "base/memory.h"
#include "headwaters/level_text.h"
#include "headwaters/rules/trial.h"

#include <string.h>

static const char NO_GROUND[] = "A piece needs ground to stand on";
static const char NO_LAND[] = "A level needs some land";

void level_init_starter(Level *level)
{
    char text[] = "isoterra-level 2\n"
                  "title My level\n"
                  "row ~  ~  6  6  6  5  ~  ~\n"
                  "row ~  6  6  4  6  6r 5  ~\n"
                  "row 5  6  4  4  6  5  5  4\n"
                  "row 5  6  6  5b 6  5  4  4\n"
                  "row 4  5  5  4b 5  4  4  4\n"
                  "row 4  4  4  3b 4  4  3  3\n"
                  "row 3  3  3  2b 3  3  3  ~\n"
                  "row ~  3  3  2b 3  2s ~  ~\n"
                  "spring 3 1\n"
                  "garden 6 5\n";
    LevelText parsed;
    Error never;
    level_text_parse(&parsed, text, &never);
    *level = parsed.level;
}

int board_land_count(const Board *board)
{
    int count = 0;
    for (int i = 0; i < board_cells(board); i++)
        count += board_is_land(board, i);
    return count;
}

static int count_pieces(const Board *board, PieceKind kind)
{
    int count = 0;
    for (int i = 0; i < board->piece_count; i++)
        count += board->pieces[i].kind == kind;
    return count;
}

int board_shore_height(const Board *board)
{
    int lowest = BOARD_MAX_BLOCKS;
    for (int i = 0; i < board_cells(board); i++)
        if (board_is_land(board, i))
            lowest = min_int(lowest, board->blocks.at[i]);
    return lowest;
}

const char *board_shift_ground(Board *board, Cell cell, int change)
{
    const int index = board_index(board, cell), height = board->blocks.at[index] + change;
    if (!board_is_land(board, index))
        return change > 0 ? board_paint(board, cell, MATERIAL_EARTH) : NULL;
    if (height < 0)
        return board_paint(board, cell, MATERIAL_SEA);
    if (height > BOARD_MAX_BLOCKS)
        return "That is as high as it goes";
    board->blocks.at[index] = (int8_t)height;
    return NULL;
}

const char *board_paint(Board *board, Cell cell, Material material)
{
    const int index = board_index(board, cell);
    if (material == MATERIAL_SEA && board_is_land(board, index)) {
        if (board_land_count(board) == 1)
            return NO_LAND;
        board_remove_piece(board, cell);
        board->blocks.at[index] = 0;
    } else if (material != MATERIAL_SEA && !board_is_land(board, index)) {
        board->blocks.at[index] = (int8_t)board_shore_height(board);
    }
    board->materials[index] = (uint8_t)material;
    return NULL;
}

static void take_from_list(Board *board, const Piece *piece)
{
    const ptrdiff_t index = piece - board->pieces;
    board->piece_count--;
    memmove(&board->pieces[index], piece + 1, (size_t)(board->piece_count - index) * sizeof *piece);
    board->pieces[board->piece_count] = (Piece){0};
}

void board_remove_piece(Board *board, Cell cell)
{
    const Piece *piece = board_piece_at(board, cell);
    if (!piece)
        return;
    /* Wells pair off in order, so the one left alone goes last, and the other pairs stay as they are. */
    const Piece *partner = piece->kind == PIECE_WELL ? well_partner(board, piece) : NULL;
    if (partner) {
        const Piece alone = *partner;
        take_from_list(board, partner);
        board->pieces[board->piece_count++] = alone;
    }
    take_from_list(board, board_piece_at(board, cell));
}

const char *board_place_piece(Board *board, Piece piece)
{
    const Piece *there = board_piece_at(board, piece.cell);
    if (!board_is_land(board, board_index(board, piece.cell)))
        return NO_GROUND;
    if (there && there->kind == piece.kind) {
        board->pieces[there - board->pieces] = piece;
        return NULL;
    }
    if (piece.kind == PIECE_WHEEL && count_pieces(board, PIECE_WHEEL) > 0)
        return "A level has only one wheel: drag it to move it";
    if (!there && board->piece_count == BOARD_MAX_PIECES)
        return "There is no room for more pieces: erase one";
    board_remove_piece(board, piece.cell);
    board->pieces[board->piece_count++] = piece;
    return NULL;
}

const char *board_move_piece(Board *board, Cell from, Cell to)
{
    const Piece *piece = board_piece_at(board, from);
    if (!board_is_land(board, board_index(board, to)))
        return NO_GROUND;
    if (board_piece_at(board, to))
        return "Something stands there already";
    if (piece)
        board->pieces[piece - board->pieces].cell = to;
    return NULL;
}

const char *board_resize(Board *board, int width, int height)
{
    Board resized = *board;
    resized.width = width;
    resized.height = height;
    resized.blocks = (Blocks){0};
    memset(resized.materials, MATERIAL_NONE, sizeof resized.materials);
    for (int i = 0; i < width * height; i++) {
        const Cell cell = {i % width, i / width};
        const Cell source = {min_int(cell.x, board->width - 1), min_int(cell.y, board->height - 1)};
        resized.blocks.at[board_index(&resized, cell)] = board->blocks.at[board_index(board, source)];
        resized.materials[board_index(&resized, cell)] = board->materials[board_index(board, source)];
    }
    if (board_land_count(&resized) == 0)
        return NO_LAND;
    for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++)
        if (!board_holds(&resized, piece->cell))
            board_remove_piece(&resized, piece->cell);
    *board = resized;
    return NULL;
}

const char *board_lack(const Board *board)
{
    bool pours = false, has_goal = false, has_gate = false;
    for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++) {
        pours |= piece_pours(piece);
        has_goal |= piece_types[piece->kind].is_goal;
        has_gate |= piece_is_gate(piece);
    }
    const bool has_wheel = count_pieces(board, PIECE_WHEEL) > 0;
    const struct {
        bool applies;
        const char *sentence;
    } lacks[] = {
        {count_pieces(board, PIECE_WELL) % 2 != 0,
         "One well is alone. Place a second, to join it underground."},
        {has_wheel && !has_gate, "The wheel needs a gate to move."},
        {has_gate && !has_wheel, "A gate needs a wheel to move it."},
        {!pours, "It needs a spring, for the water to come from."},
        {!has_goal, "It needs a garden or a paddy to water."},
    };
    for (int i = 0; i < COUNT_OF(lacks); i++)
        if (lacks[i].applies)
            return lacks[i].sentence;
    return NULL;
}

bool level_solution_is_legal(const Level *level)
{
    Blocks blocks = level->board.blocks;
    for (int i = 0; i < level->par; i++)
        if (!move_apply(&level->board, &blocks, level->solution[i]))
            return false;
    return true;
}

bool level_solution_holds(const Level *level)
{
    if (level->par == 0 || !level_solution_is_legal(level))
        return false;
    const Blocks blocks = level_solved_blocks(level);
    Trial *trial = allocate(1, sizeof *trial);
    const bool wins = trial_run(trial, &level->board, &blocks);
    free(trial);
    return wins;
}

uint64_t board_hash(const Board *board)
{
    return level_hash(&(Level){.board = *board});
}

bool level_equal(const Level *first, const Level *second)
{
    for (int i = 0; i < MAX_HINTS; i++)
        if (strcmp(first->hints[i], second->hints[i]) != 0)
            return false;
    return strcmp(first->title, second->title) == 0 && strcmp(first->tip, second->tip) == 0 &&
           first->board.biome == second->board.biome && level_hash(first) == level_hash(second);
}
