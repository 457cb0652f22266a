/* Shallow water on a small grid, by virtual pipes: each pair of neighbours has a flow, which their difference
 * in level speeds up and friction slows down. Its arithmetic is exact, so it loses nothing and is the same on
 * every machine. Recordings depend on every number here. */
#pragma once

#include "base/maths.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    WATER_MAX_SIDE = 50,
    WATER_MAX_CELLS = WATER_MAX_SIDE * WATER_MAX_SIDE,
    WATER_BLOCK = 16384,     /* units of height, and so of water, in one block */
    WATER_DRAIN = INT32_MAX, /* a soak that takes any amount */
    WATER_FULL_DYE = 1 << 20,
};

/* Arrays go row by row. Set the size, the ground and the soak; every cell of the border must be a drain. */
typedef struct {
    int columns, rows;
    int32_t ground[WATER_MAX_CELLS];
    int32_t soak[WATER_MAX_CELLS]; /* the water that each cell loses in a step */

    int32_t depth[WATER_MAX_CELLS];
    int32_t east[WATER_MAX_CELLS], south[WATER_MAX_CELLS]; /* what the last step moved to that neighbour */
    int32_t dye[WATER_MAX_CELLS];                          /* its strength, from 0 to WATER_FULL_DYE */
    bool dyed;                                             /* whether any has been poured in */
    int64_t steps;
    int64_t poured, lost; /* running totals; the water on the grid is exactly their difference */
} FlowingWater;

void flowing_water_pour(FlowingWater *water, int cell, int32_t amount, int32_t dye);
/* Moves water from the higher of two cells to the lower, as if they were joined underground. */
void flowing_water_join(FlowingWater *water, int first, int second);
void flowing_water_step(FlowingWater *water);

/* A hash of the ground, the depths and the dye. */
uint64_t flowing_water_hash(const FlowingWater *water);

/* The arithmetic of one cell, which the prover's vector loops share. */

enum {
    WATER_ACCELERATION = 8, /* a step adds 1/8 of the difference in level to the flow */
    WATER_FRICTION = 32,    /* and takes 1/32 of the flow away */
    WATER_DYE_PERIOD = 4,   /* steps between mixings, each of which needs a division */
};

/* The next flow in a pipe, from its last one and the fall of the ground along it. */
static inline int32_t pipe_flow(int32_t flow, int32_t fall, int32_t depth, int32_t far_depth)
{
    flow += (fall + depth - far_depth) / WATER_ACCELERATION;
    /* Friction rounds away from zero, so that lakes come to rest. */
    flow -= (flow + (flow > 0 ? WATER_FRICTION - 1 : 0)) >> 5;
    _Static_assert(WATER_FRICTION == 1 << 5 && -1 >> 1 == -1, "the shift divides, rounding down");
    /* A cell has four pipes, so a quarter each can never overdraw it. */
    return min_int(max_int(flow, -(far_depth >> 2)), depth >> 2);
}

/* Half the difference in level, as far as there is water to give. */
static inline int32_t joined_flow(int32_t fall, int32_t depth, int32_t far_depth)
{
    return min_int(max_int((fall + depth - far_depth) / 2, -far_depth), depth);
}

/* Doubles hold these products exactly, and unlike 64-bit integers can be divided in vectors. */
static inline int32_t blend_dye(int32_t dye, int32_t amount, int32_t other_dye, int32_t other_amount)
{
    return dye + (int32_t)((double)(other_dye - dye) * other_amount / max_int(amount + other_amount, 1));
}

/* A cell's dye after the flows towards it, of which those below 0 are outflows. */
static inline int32_t mixed_dye(int32_t dye, int32_t depth, const int32_t flows[4], const int32_t dyes[4])
{
    int32_t inflow = 0;
    double sum = 0;
    for (int way = 0; way < 4; way++) {
        inflow += max_int(flows[way], 0);
        sum += (double)max_int(flows[way], 0) * dyes[way];
    }
    return blend_dye(dye, depth, (int32_t)(sum / max_int(inflow, 1)), inflow * WATER_DYE_PERIOD);
}
