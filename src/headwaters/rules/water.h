/* Shallow water on a small grid, by virtual pipes: each pair of neighbours has a flow, which their difference
 * in level speeds up and friction slows down. It is all in integers, so it loses nothing and is the same on
 * every machine. Recordings depend on every number here. */
#pragma once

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
void flowing_water_step(FlowingWater *water);

/* A hash of the ground, the depths and the dye. */
uint64_t flowing_water_hash(const FlowingWater *water);
