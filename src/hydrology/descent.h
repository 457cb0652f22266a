/* The first step of drainage: each cell points downhill. */
#pragma once

#include "hydrology/bands.h"
#include "hydrology/flow_grid.h"

typedef struct {
    float sea;     /* cells at or below it are outlets; -INFINITY for none */
    float wander;  /* 0 to 1: each slope is weakened at random by up to this share, which hides the grid */
    uint64_t seed; /* of the wander */
    ParallelFor *parallel;    /* may be NULL */
    float aspect;             /* a cell's length north to south over its width; 0 for square */
    const float *row_aspects; /* one for each row, in place of that; may be NULL */
} Descent;

/* Points each cell at its steepest lower neighbour. Level ground drains to its nearest way down; where it has
 * none, one of its cells is a PIT and the others drain to that. Spoils the grid's order. */
void descent_find(FlowGrid *grid, const float *heights, const Descent *descent);
