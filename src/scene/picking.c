#include "scene/picking.h"

bool view_pick(const View *view, const Grid *grid, vec2s pixel, Cell *cell)
{
    return !view->decor.board && grid_pick(grid, pixel, cell);
}
