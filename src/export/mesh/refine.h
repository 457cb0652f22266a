/* Garland and Heckbert's greedy insertion: add the cell that the triangles miss by the most, until none is
 * missed by too much. */
#pragma once

#include "export/mesh/worst_cell.h"

/* The points on each side of the patch depend on that side's heights alone, so patches that share a side
 * meet without a crack. Free the result with delaunay_free. */
Delaunay refine_patch(const Patch *patch, float tolerance);
