/* Finds the cell that a triangle misses by the most. */
#pragma once

#include "export/mesh/delaunay.h"

/* Heights from 0,0 to `far`, row by row. */
typedef struct {
    float *heights;
    Site far;
} Patch;

typedef struct {
    Site site;
    float error;
} Miss;

/* Leaves out the patch's sides, and a level top edge, which is the bottom of another triangle. Where no cell
 * is missed by more than `tolerance`, that is the error. */
Miss worst_cell(const Patch *patch, const Triangle *triangle, float tolerance);

static inline float *patch_row(const Patch *patch, int y)
{
    return patch->heights + (ptrdiff_t)y * (patch->far.x + 1);
}
