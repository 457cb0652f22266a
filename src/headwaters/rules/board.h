/* A Headwaters board: heights in whole blocks, materials, and the pieces that stand on it. A level is a board
 * with a known solution.
 *
 * The arrays have a border of one empty cell, so that every cell has four neighbours. They are indexed like
 * FlowingWater's. */
#pragma once

#include "base/types.h"
#include "headwaters/rules/water.h"

#include <stddef.h>

enum {
    BOARD_MAX_SIDE = WATER_MAX_SIDE - 2,
    BOARD_MAX_CELLS = WATER_MAX_CELLS,
    BOARD_MAX_BLOCKS = 31,
    BOARD_MAX_PIECES = 24,
    SPRING_FLOW = 1024,            /* units a step: keeps about 340 cells of earth wet, or 13 of sand */
    GATE_BLOCKS = 2,               /* that a shut gate stands above its ground */
    WET_DEPTH = WATER_BLOCK / 160, /* shallower water only trickles, and is not counted */
};

typedef enum {
    MATERIAL_NONE, /* no ground: water falls off */
    MATERIAL_SEA,  /* drains any amount of water, and waters no garden */
    MATERIAL_EARTH,
    MATERIAL_GRAVEL, /* behaves as earth; marks a dry river bed */
    MATERIAL_SAND,   /* soaks up water, unless it is built on */
    MATERIAL_ROCK,   /* cannot be dug or built on */
    MATERIAL_WOOD,   /* behaves as rock; drawn as turf, with trees and houses */
    MATERIAL_COUNT
} Material;

/* A bit mask: green is blue and yellow mixed. A garden with INK_ANY accepts any water. */
typedef enum { INK_ANY, INK_BLUE, INK_YELLOW, INK_GREEN } Ink;

/* Level hashes depend on these values, so add new kinds at the end. Each needs a row in piece_types
 * (rules/pieces.c) and in piece_looks (draw/pieces.c). */
typedef enum {
    PIECE_SPRING,
    PIECE_GARDEN,
    PIECE_COTTAGE,
    PIECE_PADDY,
    PIECE_WELL, /* joined to the next well or the last, in pairs. One with an ink is a spring too */
    PIECE_WHEEL,
    PIECE_SHUT_GATE, /* until the wheel opens it */
    PIECE_OPEN_GATE, /* until the wheel shuts it */
    PIECE_KIND_COUNT
} PieceKind;

/* What is wrong with a piece. A board is won when no piece has any trouble. */
typedef enum {
    TROUBLE_NONE,
    TROUBLE_DRY,     /* no water is beside the garden */
    TROUBLE_TOO_LOW, /* water is beside it, but below its top block */
    TROUBLE_WRONG_INK,
    TROUBLE_FLOODED,  /* the cottage stands in water */
    TROUBLE_SHALLOW,  /* the paddy has less than a block of water */
    TROUBLE_FLAPPING, /* the wheel moves its gates, and that stops it */
} Trouble;

/* A piece stands on one cell, which then cannot be dug or built on. */
typedef struct {
    PieceKind kind;
    Cell cell;
    Ink ink; /* the ink that it gives or needs */
} Piece;

typedef enum {
    BIOME_MEADOW,
    BIOME_DESERT,
    BIOME_HIGHLAND,
    BIOME_TROPICS,
    BIOME_AUTUMN,
    BIOME_BLOSSOM,
    BIOME_COUNT
} Biome;

/* The height of each cell. A struct, so that it is copied by assignment. */
typedef struct {
    int8_t at[BOARD_MAX_CELLS];
} Blocks;

typedef struct {
    int width, height;
    Blocks blocks;
    uint8_t materials[BOARD_MAX_CELLS];
    Piece pieces[BOARD_MAX_PIECES];
    int piece_count;
    Biome biome;
    bool carries; /* each block that is built must have been dug, and none may be left in hand */
    int limit;    /* the most blocks that may be moved; 0 for any number */
} Board;

/* Water as the pieces see it. Cell `i` is at `i * stride`, so that the prover can show them one of its lanes.
 */
typedef struct {
    const int32_t *ground, *depth, *dye;
    ptrdiff_t stride;
} WaterView;

static inline WaterView water_view(const FlowingWater *water)
{
    return (WaterView){water->ground, water->depth, water->dye, 1};
}

/* The rules of one kind of piece. */
typedef struct {
    const char *keyword; /* in level files */
    const char *plural;
    const char *refusal;     /* told to a player who tries to dig or build on it */
    const char *name, *rule; /* for the editor */
    Ink last_ink;            /* a level may give it any ink up to this; INK_ANY if it takes none */
    Ink default_ink;
    bool pours;   /* it is a spring, if it has an ink */
    bool is_goal; /* a board with no goal is free play */

    Trouble (*trouble)(const WaterView *water, const Board *board, const Piece *piece); /* may be NULL */

    /* What it is doing, for a player who points at it while it has no trouble. May be NULL. */
    const char *(*describe)(const WaterView *water, const Board *board, const Piece *piece);

    /* The words on its sign. Only a kind that can have trouble needs them. */
    const char *(*complaint)(const Piece *piece, Trouble trouble);
    const char *content;            /* when it has no trouble */
    const char *recovers, *suffers; /* follow "Will" or "Would", as its trouble ends or begins */
} PieceType;

extern const PieceType piece_types[PIECE_KIND_COUNT];

Trouble piece_trouble(WaterView water, const Board *board, const Piece *piece);

static inline bool piece_pours(const Piece *piece)
{
    return piece_types[piece->kind].pours && piece->ink != INK_ANY;
}

static inline bool piece_is_gate(const Piece *piece)
{
    return piece->kind == PIECE_SHUT_GATE || piece->kind == PIECE_OPEN_GATE;
}

/* NULL if it has no partner. */
const Piece *well_partner(const Board *board, const Piece *well);

/* The ground that the water meets at a gate, in its units, with the gates at rest or moved by the wheel. */
int32_t gate_ground(const Board *board, const Piece *gate, bool moved);
bool gate_is_shut(WaterView water, const Board *board, const Piece *gate);

/* Both are false on a board with no wheel. */
bool wheel_turns(WaterView water, const Board *board);
bool gates_have_moved(WaterView water, const Board *board);

static inline int board_columns(const Board *board)
{
    return board->width + 2;
}

/* The length of the arrays, border included. */
static inline int board_cells(const Board *board)
{
    return (board->width + 2) * (board->height + 2);
}

static inline int board_index(const Board *board, Cell cell)
{
    return (cell.y + 1) * board_columns(board) + cell.x + 1;
}

static inline Cell board_cell(const Board *board, int index)
{
    return (Cell){index % board_columns(board) - 1, index / board_columns(board) - 1};
}

static inline bool board_holds(const Board *board, Cell cell)
{
    return cell.x >= 0 && cell.y >= 0 && cell.x < board->width && cell.y < board->height;
}

/* East, south, west and north for `way` 0 to 3. */
static inline int board_neighbour(const Board *board, int index, int way)
{
    const int step = way % 2 ? board_columns(board) : 1;
    return way < 2 ? index + step : index - step;
}

static inline bool board_is_land(const Board *board, int index)
{
    return board->materials[index] >= MATERIAL_EARTH;
}

bool board_has_woods(const Board *board);

/* The height that the water must reach: a garden's top block, or a block above a paddy's floor. */
static inline int piece_waterline(const Board *board, const Piece *piece)
{
    return board->blocks.at[board_index(board, piece->cell)] + (piece->kind == PIECE_PADDY ? 1 : -1);
}

/* NULL if the cell has none. */
static inline const Piece *board_piece_at(const Board *board, Cell cell)
{
    for (int i = 0; i < board->piece_count; i++)
        if (cell_equal(board->pieces[i].cell, cell))
            return &board->pieces[i];
    return NULL;
}

enum {
    MAX_CHANGE = 4, /* blocks that a cell can be dug or built from its starting height */
    MAX_SOLUTION_MOVES = 96,
    MAX_HINTS = 2,
    LEVEL_LINE_SIZE = 160,
};

/* How far a cell can be dug, and built. */
static inline int cell_lowest(const Board *board, int index)
{
    return max_int(board->blocks.at[index] - MAX_CHANGE, 0);
}

static inline int cell_highest(const Board *board, int index)
{
    return min_int(board->blocks.at[index] + MAX_CHANGE, BOARD_MAX_BLOCKS);
}

/* One block dug (-1) or built (1). */
typedef struct {
    Cell cell;
    int change;
} Move;

typedef struct {
    char title[64];
    char tip[LEVEL_LINE_SIZE];              /* one line for the player; may be empty */
    char hints[MAX_HINTS][LEVEL_LINE_SIZE]; /* from the gentlest; likewise */
    Board board;
    Move solution[MAX_SOLUTION_MOVES];
    int par;        /* the moves in the solution; 0 when none is known */
    int stated_par; /* of a level that came without its solution, as from a code; or 0 */
} Level;

/* The cost that earns three stars; 0 when there is none. */
static inline int level_par(const Level *level)
{
    return level->par > 0 ? level->par : level->stated_par;
}

/* Why the move is illegal, as a sentence for the player; NULL if it is legal. */
const char *move_refusal(const Board *board, const Blocks *blocks, Move move);

/* Returns false, and changes nothing, if the move is illegal. */
bool move_apply(const Board *board, Blocks *blocks, Move move);
/* Whether the cell is ground that can be dug and built on at all. */
bool cell_is_workable(const Board *board, int index);

/* The player's cost: the number of blocks by which `blocks` differs from the board. */
int earth_moved(const Board *board, const Blocks *blocks);

/* Those that have been dug and not built again. Always 0 unless the board carries. */
int blocks_in_hand(const Board *board, const Blocks *blocks);

Blocks level_solved_blocks(const Level *level);

/* Sets the solution to the moves that lead to `blocks`, builds first unless it carries. There must be at most
 * MAX_SOLUTION_MOVES. */
void level_set_solution(Level *level, const Blocks *blocks);

/* Covers all that affects play, and so not the texts, the biome or the files' form. Never 0. */
uint64_t level_hash(const Level *level);

/* The stars for a win, and the most blocks that earn two. */
int stars_for(int spent, int par);
int two_star_budget(int par);
