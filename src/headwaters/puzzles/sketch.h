/* A puzzle while it is being made: 8x8 cells, so that any set of them is one word, and the water on a whole
 * board is found in a few hundred instructions. */
#pragma once

#include "base/random.h"
#include "headwaters/rules/board.h"

enum { SKETCH_SIDE = 8, SKETCH_CELLS = SKETCH_SIDE * SKETCH_SIDE, SKETCH_LEVELS = 16 };

/* Cell x, y is bit y * SKETCH_SIDE + x. */
typedef uint64_t Cells;

#define WEST_COLUMN UINT64_C(0x0101010101010101)
#define EAST_COLUMN (WEST_COLUMN << (SKETCH_SIDE - 1))
#define NORTH_ROW UINT64_C(0xff)
#define SOUTH_ROW (NORTH_ROW << (SKETCH_CELLS - SKETCH_SIDE))

static inline Cells only(int cell)
{
    return (Cells)1 << cell;
}

static inline bool cells_have(Cells cells, int cell)
{
    return cells >> cell & 1;
}

static inline int cells_count(Cells cells)
{
    return __builtin_popcountll(cells);
}

/* There must be one. */
static inline int cells_first(Cells cells)
{
    return __builtin_ctzll(cells);
}

/* There must be one. */
static inline int random_cell(Cells cells, Random *random)
{
    for (int skipped = random_below(random, cells_count(cells)); skipped > 0; skipped--)
        cells &= cells - 1;
    return cells_first(cells);
}

/* Loops over a set, as it was when the loop began. */
#define FOR_CELLS(cell, cells)                                                                               \
    for (Cells cell##_left = (cells); cell##_left; cell##_left = 0)                                          \
        for (int(cell); cell##_left && ((cell) = cells_first(cell##_left), true);                            \
             cell##_left &= cell##_left - 1)

/* Those that share a side with one of `cells`. */
static inline Cells cells_beside(Cells cells)
{
    return (cells & ~EAST_COLUMN) << 1 | (cells & ~WEST_COLUMN) >> 1 | cells << SKETCH_SIDE |
           cells >> SKETCH_SIDE;
}

/* Those at most `steps` from one of `cells`. */
static inline Cells cells_near(Cells cells, int steps)
{
    for (; steps > 0; steps--)
        cells |= cells_beside(cells);
    return cells;
}

/* The part of `room` that is joined to `seeds`. */
static inline Cells cells_flood(Cells seeds, Cells room)
{
    Cells flood = seeds & room;
    for (Cells before = 0; flood != before;) {
        before = flood;
        flood = cells_near(flood, 1) & room;
    }
    return flood;
}

/* Where water falls off. */
static inline Cells shore_of(Cells land)
{
    return land & (cells_beside(~land) | WEST_COLUMN | EAST_COLUMN | NORTH_ROW | SOUTH_ROW);
}

/* Land less any cell that hangs on by one side, unless it is `needed`. */
static inline Cells without_spits(Cells land, Cells needed)
{
    FOR_CELLS (cell, land & ~needed)
        if (cells_count(cells_beside(only(cell)) & land) < 2)
            land &= ~only(cell);
    return land;
}

static inline Cell sketch_cell(int cell)
{
    return (Cell){cell % SKETCH_SIDE, cell / SKETCH_SIDE};
}

enum { GOAL_GARDEN, GOAL_COTTAGE, GOAL_PADDY, GOAL_KINDS };

/* Cells for each kind of goal: where they stand, or where they would be content. */
typedef struct {
    Cells of[GOAL_KINDS];
} Goals;

static inline Cells goals_cells(const Goals *goals)
{
    return goals->of[GOAL_GARDEN] | goals->of[GOAL_COTTAGE] | goals->of[GOAL_PADDY];
}

/* The cells of the goals that are not among `content`. */
static inline Cells goals_in_trouble(const Goals *goals, const Goals *content)
{
    Cells troubled = 0;
    for (int kind = 0; kind < GOAL_KINDS; kind++)
        troubled |= goals->of[kind] & ~content->of[kind];
    return troubled;
}

typedef struct {
    uint8_t at[SKETCH_CELLS];
} Heights;

typedef struct {
    Heights heights;
    Cells land, sea, rock, bed;
    int spring;
    Goals goals;
    Cells others; /* with pieces of which spill.c knows nothing; none in a river puzzle */
} Sketch;

static inline Cells sketch_workable(const Sketch *sketch)
{
    return sketch->land &
           ~(sketch->rock | only(sketch->spring) | goals_cells(&sketch->goals) | sketch->others);
}

/* How much the ground falls towards the camera, summed over all neighbours. */
int sketch_descent(const Sketch *sketch);

/* Whether it lies in broad terraces that face the camera and hide no cell. */
bool sketch_is_calm(const Sketch *sketch);

/* How many in a hundred of the pairs of neighbours differ in height. */
int sketch_roughness(const Sketch *sketch);

/* The board is no larger than the land. */
void sketch_to_board(Board *board, const Sketch *sketch);

/* The index on that board of a cell of land. */
int sketch_board_index(const Sketch *sketch, const Board *board, int cell);
