/* A Headwaters board as it is laid out: whole-block heights, what the ground is made of, and what stands on
 * it.
 *
 * Its arrays have a border of one empty cell, so that every cell has four neighbours, and match
 * FlowingWater's. */
#pragma once

#include "base/types.h"
#include "headwaters/rules/water.h"

#include <stddef.h>

enum {
    BOARD_MAX_SIDE = WATER_MAX_SIDE - 2,
    BOARD_MAX_CELLS = WATER_MAX_CELLS,
    BOARD_MAX_BLOCKS = 31,
    BOARD_MAX_SITES = 24,
    WET_DEPTH = WATER_BLOCK / 160, /* any less is a film that neither shows nor counts */
};

typedef enum {
    MATERIAL_NONE, /* no ground: water falls off */
    MATERIAL_SEA,  /* takes any amount of water, and feeds no garden */
    MATERIAL_EARTH,
    MATERIAL_GRAVEL, /* earth that looks like the dry bed that it is */
    MATERIAL_SAND,   /* drinks water, until it is built on */
    MATERIAL_ROCK,   /* cannot be dug or built on */
} Material;

/* Bits of one mask: green is the other two mixed. A garden that wants INK_ANY takes any water. */
typedef enum { INK_ANY, INK_BLUE, INK_YELLOW, INK_GREEN } Ink;

typedef enum { SITE_SPRING, SITE_GARDEN, SITE_COTTAGE } SiteKind;

/* Something that stands on a cell, which then cannot be changed. */
typedef struct {
    SiteKind kind;
    Cell cell;
    Ink ink; /* that a spring gives or a garden wants */
} Site;

typedef enum { BIOME_MEADOW, BIOME_DESERT, BIOME_HIGHLAND, BIOME_TROPICS, BIOME_COUNT } Biome;

/* The height of each cell. A struct, so that it is copied by assignment. */
typedef struct {
    int8_t at[BOARD_MAX_CELLS];
} Blocks;

typedef struct {
    int width, height;
    Blocks blocks;
    uint8_t materials[BOARD_MAX_CELLS];
    Site sites[BOARD_MAX_SITES];
    int site_count;
    Biome biome;
} Board;

static inline int board_columns(const Board *board)
{
    return board->width + 2;
}

/* The length of its arrays. */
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

/* NULL where nothing stands. */
static inline const Site *board_site_at(const Board *board, Cell cell)
{
    for (int i = 0; i < board->site_count; i++)
        if (cell_equal(board->sites[i].cell, cell))
            return &board->sites[i];
    return NULL;
}

/* A board to win, with a way to win it. */

enum {
    MAX_CHANGE = 4, /* blocks that a cell can be dug or built from its first height */
    MAX_SOLUTION_MOVES = 96,
    LEVELS_A_CHAPTER = 6,
    LEVEL_COUNT = LEVELS_A_CHAPTER * BIOME_COUNT,
};

/* One block dug (-1) or built (1). */
typedef struct {
    Cell cell;
    int change;
} Move;

typedef struct {
    char title[64];
    char tip[160]; /* one line for the player; may be empty */
    Board board;
    Move solution[MAX_SOLUTION_MOVES];
    int par; /* the moves in the solution; 0 when none is known */
} Level;

/* Why a move cannot be made, as a sentence for the player; NULL if it can. */
const char *move_refusal(const Board *board, const Blocks *blocks, Move move);

/* Returns false, and changes nothing, if it is refused. */
bool move_apply(const Board *board, Blocks *blocks, Move move);
/* Whether the cell is ground that can be dug and built on at all. */
bool cell_is_workable(const Board *board, int index);

/* The cost of a landscape: how many blocks it differs by from the board's own. */
int earth_moved(const Board *board, const Blocks *blocks);

Blocks level_solved_blocks(const Level *level);

/* Makes the solution the moves that lead to `blocks`, dams first. They must fit. */
void level_set_solution(Level *level, const Blocks *blocks);

/* Of all that play depends on: not its words, its biome or how its files are written. Never 0. */
uint64_t level_hash(const Level *level);

/* For a win. */
int stars_for(int spent, int par);
int two_star_budget(int par);
