/* The lattice is the array of boxes that covers the view. From the far corner, columns run down-right on
 * screen and rows down-left; box (c, r) spans c to c + 1 and r to r + 1. Boxes are aligned to the map, so the
 * edges of the slab (the block of land on show) can cut through them. */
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

/* Some of its columns (x) and rows (y), as a lattice that starts with the first of those. */
Lattice lattice_part(const Lattice *lattice, CellRect boxes);

/* The north-west cell of a box, not wrapped to the map. The box may lie outside the slab. */
Cell lattice_cell(const Lattice *lattice, int column, int row);

/* Converts an unwrapped map position to columns and rows. The centre of cell (0, 0) is 0.5, 0.5. */
vec2s lattice_from_map(const Lattice *lattice, double x, double y);
bool lattice_holds(const Lattice *lattice, vec2s place);

/* Converts a movement in columns and rows to one in cells. */
vec2s lattice_to_map(const Lattice *lattice, vec2s movement);

/* The ground width of a column and of a row, scaled so that the greater is 1. */
vec2s lattice_box_shape(const Lattice *lattice, const Heightmap *map);

static inline float lattice_box_cells(const Lattice *lattice)
{
    return (float)(1 << lattice->level);
}

/* The height of a cube in the 2:1 projection, in half-widths: the square root of 3/2. */
#define DIORAMA_RISE 1.2247449F

/* The range of heights, in the map's units, that the diorama fits into the picture. It follows the ground in
 * view. */
typedef struct {
    float floor; /* the lowest ground */
    float crest; /* the height at the far corner that is as high on screen as any ground */
} Framing;

/* `relief` is in cell widths for each unit of height. */
Framing framing_of(const Terrain *terrain, const Camera *camera, float sea, float relief);

/* Moves one tick towards `goal`, by at least `least_step` so that it soon arrives. */
Framing framing_ease(Framing framing, Framing goal, float least_step);
