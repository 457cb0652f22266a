/* Finds where each hollow spills, with the basin graph of Cordonnier, Bovy and Braun (2019).
 *
 * A basin is all the cells that drain to one pit; those that reach an outlet make one more. Water leaves
 * along the minimum spanning tree of the passes between basins, so only passes are sorted, never cells. */
#pragma once

#include "hydrology/flow_grid.h"

/* Leads each pit of a sorted grid out over its pass, which spoils the order. `scratch` has a number for each
 * cell. Unless it is NULL, `filled` gets the heights with each hollow raised to its spill level; it may be
 * `heights` itself. */
bool hollows_open(FlowGrid *grid, const float *heights, uint32_t *scratch, float *filled, Error *error);

/* The same, but a hollow that is deeper than `deepest`, or has no way out, keeps its lowest pit. The grid may
 * wrap. */
bool hollows_open_shallow(FlowGrid *grid, const float *heights, float deepest, uint32_t *scratch,
                          Error *error);
