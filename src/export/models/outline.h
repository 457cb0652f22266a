/* The outline of land that missing cells surround. Each square of four neighbouring cells is solid if they
 * are all there, and half of it if three are. */
#pragma once

#include "export/cuts.h"
#include "export/models/mesh.h"

/* Whether the cell has a neighbour, straight or diagonal, on the outline's other side. */
bool outline_is_beside(const Heightmap *map, int x, int y);

/* For an edge of a solid facet, going counter-clockwise: whether there is no land to its right. */
bool outline_runs_along(const Heightmap *map, Corner from, Corner to);

/* The solid half of the square with that north-west cell. False unless exactly one of its cells is missing.
 */
bool outline_half_square(Facet *half, const Heightmap *map, Corner north_west);

/* Removes the cells that are part of nothing solid, and those at which two pieces of one tile would touch in
 * a mere line, as no watertight solid may. Returns the bounds of what is left, which may be empty, and marks
 * the tiles that have no land. */
CellRect outline_trim(Heightmap *map, Cuts *cuts);
