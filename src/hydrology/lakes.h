/* Which hollows are worth showing as lakes. Most hollows of a real map are only errors of measurement. */
#pragma once

#include "hydrology/flow_grid.h"

typedef struct {
    float least_depth; /* at the deepest point */
    int least_cells;
    /* Surveys give a real lake as level ground. With banks all round, this many such cells are one too. */
    int least_level_cells;
} LakeRules;

/* `levels` comes with each cell's filled height, and leaves with its lake's level, or -INFINITY. Returns how
 * many cells lie in hollows, lakes or not. Spoils the grid's order. */
size_t lakes_find(FlowGrid *grid, const float *heights, float *levels, const LakeRules *rules);
