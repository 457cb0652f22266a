/* One frame's boxes, with the lattice and projection that place them. grid_fill.h fills it. */
#pragma once

#include "scene/box_list.h"
#include "scene/lit_ground.h"

/* Starts as {0}, and keeps its memory from frame to frame. */
typedef struct {
    Lattice lattice;
    Projection projection;
    BoxList boxes;
    BoxList lively;            /* the boxes as life.h last moved them */
    BoxList walls;             /* the diorama's cut sides, drawn after its boxes */
    Rgb earth;                 /* their colour */
    LitGround ground, coarser; /* the diorama's working space */
} Grid;

void grid_free(Grid *grid);

/* The middle cell of the box that is drawn at a pixel, on the unwrapped plane. Trees do not count. */
bool grid_pick(const Grid *grid, vec2s pixel, Cell *cell);

/* Where the centre of a cell's top is drawn, or would be if the slab reached that far. */
vec2s grid_cell_point(const Grid *grid, const View *view, Cell cell);
bool grid_holds(const Grid *grid, Cell cell);

/* 1 while cells are wide enough on screen to be drawn as boxes, down to 0 where their steps would only
 * shimmer and the land is better shaded as a smooth surface. */
float grid_detail(const Grid *grid);
