/* The boxes that cover the view. Columns run down-right on screen and rows down-left, from the far corner;
 * box (c, r) covers c to c + 1 and r to r + 1. Boxes keep their places on the map, and the slab cuts them. */
#pragma once

#include "scene/camera.h"

#include <cglm/types-struct.h>

typedef struct {
    int level; /* a box is 2^level cells a side */
    int columns, rows;
    Cell first; /* box (0, 0), in boxes from the map's corner */
    Cell column_step, row_step;
    vec2s low, high; /* the slab's edges, in columns and rows */
} Lattice;

Lattice lattice_of(const Camera *camera, int level);

/* The north-west cell of a box, on the unwrapped plane. Boxes beyond the slab are valid too. */
Cell lattice_cell(const Lattice *lattice, int column, int row);

/* A point of the unwrapped plane, in columns and rows. The centre of cell (0, 0) is 0.5, 0.5. */
vec2s lattice_place(const Lattice *lattice, double x, double y);
bool lattice_holds(const Lattice *lattice, vec2s place);

/* A movement in columns and rows, as one in cells. */
vec2s lattice_to_map(const Lattice *lattice, vec2s movement);

/* The width of a column and of a row on the ground. The greater is 1. */
vec2s lattice_box_shape(const Lattice *lattice, const Heightmap *map);

static inline float lattice_box_cells(const Lattice *lattice)
{
    return (float)(1 << lattice->level);
}
