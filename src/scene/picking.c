#include "scene/picking.h"

#include "scene/board_projection.h"

bool view_pick(const View *view, const Grid *grid, vec2s pixel, Cell *cell)
{
    const BoardView *board = view->decor.board;
    if (!board)
        return grid_pick(grid, pixel, cell);
    const BoardProjection projection = board_projection_of(view, grid->projection.size);
    return board_pick(board, &projection, pixel, cell);
}
