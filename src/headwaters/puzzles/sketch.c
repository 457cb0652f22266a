#include "headwaters/puzzles/sketch.h"

static const PieceKind GOAL_PIECES[GOAL_KINDS] = {PIECE_GARDEN, PIECE_COTTAGE, PIECE_PADDY};

enum { MOST_STEPS_PERCENT = 44 };

/* Of the pairs of neighbours. */
typedef struct {
    int pairs, steps;
    int descent; /* blocks towards the camera, less those away from it */
    int hidden;  /* cells of which the one in front hides over half */
} Lie;

static Lie lie_of(const Sketch *sketch)
{
    Lie lie = {0};
    FOR_CELLS (cell, sketch->land) {
        FOR_CELLS (front, cells_beside(only(cell)) & sketch->land & ~(only(cell) - 1)) {
            const int fall = sketch->heights.at[cell] - sketch->heights.at[front];
            const bool is_south = front != cell + 1; /* the camera is more to the south than to the east */
            lie.pairs++;
            lie.steps += fall != 0;
            lie.descent += is_south ? 2 * fall : fall;
            lie.hidden += -fall > (is_south ? 1 : 2);
        }
    }
    return lie;
}

int sketch_descent(const Sketch *sketch)
{
    return lie_of(sketch).descent;
}

int sketch_roughness(const Sketch *sketch)
{
    const Lie lie = lie_of(sketch);
    return 100 * lie.steps / lie.pairs;
}

bool sketch_is_calm(const Sketch *sketch)
{
    const Lie lie = lie_of(sketch);
    return lie.hidden == 0 && lie.descent > 0 && 100 * lie.steps <= MOST_STEPS_PERCENT * lie.pairs;
}

static Cell board_cell_of(const Sketch *sketch, int cell)
{
    int west = 0;
    while (!(sketch->land & WEST_COLUMN << west))
        west++;
    return (Cell){sketch_cell(cell).x - west, sketch_cell(cell).y - sketch_cell(cells_first(sketch->land)).y};
}

int sketch_board_index(const Sketch *sketch, const Board *board, int cell)
{
    return board_index(board, board_cell_of(sketch, cell));
}

static Material material_of(const Sketch *sketch, int cell)
{
    if (!cells_have(sketch->land, cell))
        return MATERIAL_SEA;
    if (cells_have(sketch->rock, cell))
        return MATERIAL_ROCK;
    return cells_have(sketch->bed, cell) ? MATERIAL_GRAVEL : MATERIAL_EARTH;
}

void sketch_to_board(Board *board, const Sketch *sketch)
{
    *board = (Board){0};
    FOR_CELLS (cell, sketch->land) {
        board->width = max_int(board->width, board_cell_of(sketch, cell).x + 1);
        board->height = max_int(board->height, board_cell_of(sketch, cell).y + 1);
    }
    FOR_CELLS (cell, sketch->land | sketch->sea) {
        if (!board_holds(board, board_cell_of(sketch, cell)))
            continue;
        const int index = sketch_board_index(sketch, board, cell);
        board->materials[index] = (uint8_t)material_of(sketch, cell);
        if (board_is_land(board, index))
            board->blocks.at[index] = (int8_t)sketch->heights.at[cell];
    }
    board->pieces[board->piece_count++] =
        (Piece){PIECE_SPRING, board_cell_of(sketch, sketch->spring), INK_BLUE};
    for (int kind = 0; kind < GOAL_KINDS; kind++)
        FOR_CELLS (cell, sketch->goals.of[kind])
            board->pieces[board->piece_count++] =
                (Piece){GOAL_PIECES[kind], board_cell_of(sketch, cell), INK_ANY};
}
