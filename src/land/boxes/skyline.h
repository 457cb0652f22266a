/* Finds what the diorama's ground hides, so that neither those boxes nor that sky need be drawn. */
#pragma once

#include "land/boxes/grid.h"
#include "stage/sky.h"

/* Starts as {0}, and reuses its memory from frame to frame. */
typedef struct {
    BoxList shown; /* in the order given */
    SkyParts sky;
    float *heights; /* for each upright strip of the picture, the y from which the ground covers it */
    size_t capacity;
} Skyline;

/* `boxes` must have all of the slab's ground, from back to front, and its walls must be drawn too. */
void skyline_trace(Skyline *skyline, const BoxList *boxes, const Lattice *lattice,
                   const Projection *projection);
void skyline_free(Skyline *skyline);
