#include "scene/grid_fill.h"

#include "scene/classic.h"
#include "scene/diorama.h"

#include <math.h>

void grid_fill(Grid *grid, const View *view, Size size, float level)
{
    grid->lattice = lattice_of(&view->camera, (int)level);
    grid->projection = projection_of(view, &grid->lattice, size);
    grid->boxes.count = grid->walls.count = 0;
    if (view->decor.board)
        return; /* it is drawn in place of the land */
    if (view->camera.look == LOOK_CLASSIC)
        classic_fill(grid, view->terrain);
    else
        diorama_fill(grid, view, level - floorf(level));
}
