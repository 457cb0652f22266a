/* Visits every way to move a few blocks that makes a difference to a model of the water. It is the prover's
 * search, but it needs no goals. */
#pragma once

#include "headwaters/puzzles/spill.h"

enum { MOST_MOVES = 5 };

typedef struct {
    Cells dug, built;
    uint8_t moves[MOST_MOVES]; /* the cell of each block */
    uint8_t digs, builds;
} Earthwork;

/* Returns the water on that ground, of which the walk reads only `wet` and `surfaces`. */
typedef Spill Visit(void *data, const Contours *contours, const Earthwork *work);

typedef struct {
    Contours contours;
    Cells workable;
    int most_cost;
    bool carries; /* a block that is dug or built costs two, unless it is the other half of a carry */
    Visit *visit;
    void *data;
} Walk;

void walk_layouts(Walk walk);

static inline int earthwork_cost(int digs, int builds, bool carries)
{
    return carries ? 2 * max_int(digs, builds) : digs + builds;
}

/* Makes those of the moves whose bits are set in `chosen`. */
Contours contours_after(Contours contours, const Earthwork *work, unsigned chosen);
