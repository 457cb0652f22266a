/* One step of the water: update the flow in each pipe, mix the dye, then move the water. */
#include "headwaters/rules/water.h"

#include "base/random.h"

void flowing_water_pour(FlowingWater *water, int cell, int32_t amount, int32_t dye)
{
    water->dye[cell] = blend_dye(water->dye[cell], water->depth[cell], dye, amount);
    water->dyed |= dye > 0;
    water->depth[cell] += amount;
    water->poured += amount;
}

void flowing_water_join(FlowingWater *water, int first, int second)
{
    int32_t *depth = water->depth, *dye = water->dye;
    const int32_t flow =
        joined_flow(water->ground[first] - water->ground[second], depth[first], depth[second]);
    dye[second] = blend_dye(dye[second], depth[second], dye[first], max_int(flow, 0));
    dye[first] = blend_dye(dye[first], depth[first], dye[second], max_int(-flow, 0));
    depth[first] -= flow;
    depth[second] += flow;
}

/* Updates the pipe from each of `count` cells to the cell `offset` after it. */
static void update_pipes(int32_t *restrict flows, const int32_t *ground, const int32_t *depth, int offset,
                         int count)
{
    for (int i = 0; i < count; i++)
        flows[i] = pipe_flow(flows[i], ground[i] - ground[i + offset], depth[i], depth[i + offset]);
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
    int32_t *dye = water->dye;
    for (int i = columns; i < columns * (water->rows - 1); i++) {
        const int32_t flows[4] = {water->east[i - 1], -water->east[i], water->south[i - columns],
                                  -water->south[i]};
        if (water->soak[i] != WATER_DRAIN && (flows[0] > 0 || flows[1] > 0 || flows[2] > 0 || flows[3] > 0))
            dye[i] = mixed_dye(dye[i], water->depth[i], flows,
                               (const int32_t[]){dye[i - 1], dye[i + 1], dye[i - columns], dye[i + columns]});
    }
}

void flowing_water_step(FlowingWater *water)
{
    const int piped = water->columns * (water->rows - 1);
    update_pipes(water->east, water->ground, water->depth, 1, piped);
    update_pipes(water->south, water->ground, water->depth, water->columns, piped);
    if (water->dyed && water->steps % WATER_DYE_PERIOD == 0)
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
