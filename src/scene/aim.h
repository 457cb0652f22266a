/* Picking against the ground as it stood when a stroke began. Against the ground as it is, a growing hill
 * would catch the pointer on its near side, and the stroke would run towards the camera. */
#pragma once

#include "scene/grid.h"

/* Starts as {0}. */
typedef struct {
    Grid grid; /* only what picking needs */
} Aim;

void aim_free(Aim *aim);

/* Call when a stroke begins, and again if the camera moves. */
void aim_hold(Aim *aim, const Grid *drawn);

static inline bool aim_pick(const Aim *aim, vec2s pixel, Cell *cell)
{
    return grid_pick(&aim->grid, pixel, cell);
}
