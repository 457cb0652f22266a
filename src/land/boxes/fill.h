/* The classic look's boxes: each pixel of the map stands as tall as it is bright. */
#pragma once

#include "land/boxes/grid.h"
#include "stage/stage.h"

/* The grid's lattice and projection must be set. */
void classic_fill(Grid *grid, const Terrain *terrain);

/* The diorama's boxes: lit ground, what stands on it, and the slab's cut sides. */

/* The grid's lattice and projection must be set. `merge` is the fraction of grid_fill's level. */
void diorama_fill(Grid *grid, const View *view, float merge);

/* The height between contour lines in this view: 1, 2 or 5 times a power of ten. */
double diorama_contour_interval(const View *view);

/* Trees, rocks, huts and boats, built from small boxes and placed by the hash of their cell. */

/* Their size in this view, from 0 to 1. They shrink away as the view widens, so that none pops. */
float props_growth(const View *view, const Colouring *colouring, const Lattice *lattice);

/* Adds whatever stands on the box that was added last. */
void props_add(Grid *grid, const View *view, const Colouring *colouring, int column, int row, float growth);

/* What moves by itself: surf, ripples, glints and the shadows of clouds, with birds and smoke above. All of
 * it follows from the view's clock, so a picture can be drawn again. */

/* The grid's boxes as they look at this moment, until the next call. */
const BoxList *life_animate(Grid *grid, const View *view, const LifeClock *clock);

/* Fills the grid in the view's look. `level` is projection_level or more: its fraction merges boxes part of
 * the way into the next level's. */
static inline void grid_fill(Grid *grid, const View *view, Size size, Size room, float level)
{
    grid->lattice = lattice_of(&view->camera, (int)level);
    grid->projection = projection_of(view, &grid->lattice, size, room);
    grid->boxes.count = grid->walls.count = 0;
    if (view->camera.look == LOOK_CLASSIC)
        classic_fill(grid, view->terrain);
    else
        diorama_fill(grid, view, level - floorf(level));
}
