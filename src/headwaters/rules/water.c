/* One step of the water: update the flow in each pipe, mix the dye, then move the water. */
#include "headwaters/rules/water.h"

#include "base/maths.h"
#include "base/random.h"

enum {
    ACCELERATION = 8, /* a step adds 1/8 of the difference in level to the flow */
    FRICTION = 32,    /* and takes 1/32 of the flow away */
    DYE_PERIOD = 4,   /* steps between mixings, each of which needs a division */
};

static int32_t blend_dye(int32_t dye, int64_t amount, int32_t other_dye, int64_t other_amount)
{
    return dye + (int32_t)((other_dye - dye) * other_amount / (amount + other_amount));
}

void flowing_water_pour(FlowingWater *water, int cell, int32_t amount, int32_t dye)
{
    water->dye[cell] = blend_dye(water->dye[cell], water->depth[cell], dye, amount);
    water->dyed |= dye > 0;
    water->depth[cell] += amount;
    water->poured += amount;
}

/* Updates the pipe from each of `count` cells to the cell `offset` after it. */
static void update_pipes(int32_t *restrict flows, const int32_t *ground, const int32_t *depth, int offset,
                         int count)
{
    for (int i = 0; i < count; i++) {
        const int32_t drop = ground[i] + depth[i] - ground[i + offset] - depth[i + offset];
        int32_t flow = flows[i] + drop / ACCELERATION;
        /* Friction rounds away from zero, so that lakes come to rest. */
        flow -= (flow + (flow < 0 ? 1 - FRICTION : FRICTION - 1)) / FRICTION;
        /* A cell has four pipes, so a quarter each can never overdraw it. */
        flows[i] = clamp_int(flow, -(depth[i + offset] >> 2), depth[i] >> 2);
    }
}

static void move_water(FlowingWater *water)
{
    const int columns = water->columns, cells = columns * water->rows;
    int32_t lost = 0;
    for (int i = 0; i < columns; i++)
        lost -= water->south[i]; /* into the first row, which the next loop leaves out */
    for (int i = columns; i < cells; i++) {
        const int32_t depth = water->depth[i] + water->east[i - 1] - water->east[i] +
                              water->south[i - columns] - water->south[i];
        const int32_t soaked = min_int(depth, water->soak[i]);
        water->depth[i] = depth - soaked;
        lost += soaked;
    }
    water->lost += lost;
}

static void mix_dye(FlowingWater *water)
{
    const int columns = water->columns;
    const int neighbours[4] = {-1, 1, -columns, columns};
    for (int i = columns; i < columns * (water->rows - 1); i++) {
        if (water->soak[i] == WATER_DRAIN)
            continue;
        const int32_t inflows[4] = {water->east[i - 1], -water->east[i], water->south[i - columns],
                                    -water->south[i]};
        int64_t inflow = 0, dye = 0;
        for (int way = 0; way < 4; way++) {
            inflow += max_int(inflows[way], 0);
            dye += (int64_t)max_int(inflows[way], 0) * water->dye[i + neighbours[way]];
        }
        if (inflow > 0)
            water->dye[i] =
                blend_dye(water->dye[i], water->depth[i], (int32_t)(dye / inflow), inflow * DYE_PERIOD);
    }
}

void flowing_water_step(FlowingWater *water)
{
    const int piped = water->columns * (water->rows - 1);
    update_pipes(water->east, water->ground, water->depth, 1, piped);
    update_pipes(water->south, water->ground, water->depth, water->columns, piped);
    if (water->dyed && water->steps % DYE_PERIOD == 0)
        mix_dye(water);
    move_water(water);
    water->steps++;
}

uint64_t flowing_water_hash(const FlowingWater *water)
{
    uint64_t hash = hash_cell(water->columns, water->rows);
    for (int i = 0; i < water->columns * water->rows; i++)
        hash = hash_mix(hash + hash_cell(water->ground[i], water->depth[i])) + (uint64_t)water->dye[i];
    return hash;
}
