/* The boxes that cover the view. Columns run down-right on screen and rows down-left, from the far corner;
 * box (c, r) covers c to c + 1 and r to r + 1. Boxes keep their places on the map, and the slab cuts them. */
#pragma once

#include "stage/camera.h"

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

/* The heights between which the diorama is framed. They follow the ground in view. */

/* A cube on the 2:1 lattice is this many half-widths tall: the square root of 3/2. */
#define DIORAMA_RISE 1.2247449F

/* In the map's units of height. */
typedef struct {
    float floor; /* the lowest ground */
    float crest; /* what a box on the far corner would need to reach the top of the picture */
} Framing;

/* `relief` is in cell widths for each unit of height. */
Framing framing_of(const Terrain *terrain, const Camera *camera, float sea, float relief);

/* One tick nearer to `goal`, by `least_step` or more, so that it soon comes to rest. */
Framing framing_ease(Framing framing, Framing goal, float least_step);
