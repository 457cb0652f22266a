#include "headwaters/rules/trial.h"

#include <stdlib.h>
#include <string.h>

/* In units a step. A spring keeps about 340 cells of earth wet, or 13 of sand. */
enum { SPRING_FLOW = 1024, EARTH_SOAK = 3, SAND_SOAK = 80 };

/* Water is green when each ink is at least this part of it. */
enum { LEAST_INK = WATER_FULL_DYE / 8 };

/* Settled water gains or loses less than this in a second, for so many in a row. */
enum {
    CALM_CHANGE = SPRING_FLOW * WATER_STEPS_A_SECOND / 200,
    CALM_SECONDS = 3,
    LONGEST_TRIAL_SECONDS = 120
};

void watering_set_ground(FlowingWater *water, const Board *board, const Blocks *blocks)
{
    for (int i = 0; i < board_cells(board); i++) {
        const bool is_land = board_is_land(board, i);
        const bool is_sand = board->materials[i] == MATERIAL_SAND && blocks->at[i] <= board->blocks.at[i];
        water->ground[i] = is_land ? blocks->at[i] * WATER_BLOCK : -WATER_BLOCK;
        water->soak[i] = is_sand ? SAND_SOAK : EARTH_SOAK;
        if (!is_land)
            water->soak[i] = WATER_DRAIN;
    }
}

void watering_init(FlowingWater *water, const Board *board, const Blocks *blocks)
{
    memset(water, 0, sizeof *water);
    water->columns = board_columns(board);
    water->rows = board->height + 2;
    watering_set_ground(water, board, blocks);
}

void watering_run(FlowingWater *water, const Board *board, int steps)
{
    for (int step = 0; step < steps; step++) {
        for (const Site *site = board->sites; site < board->sites + board->site_count; site++)
            if (site->kind == SITE_SPRING)
                flowing_water_pour(water, board_index(board, site->cell), SPRING_FLOW,
                                   site->ink == INK_YELLOW ? WATER_FULL_DYE : 0);
        flowing_water_step(water);
    }
}

static Ink ink_at(const FlowingWater *water, int index)
{
    if (water->dye[index] < LEAST_INK)
        return INK_BLUE;
    return water->dye[index] > WATER_FULL_DYE - LEAST_INK ? INK_YELLOW : INK_GREEN;
}

Trouble watering_trouble(const FlowingWater *water, const Board *board, const Site *site)
{
    const int index = board_index(board, site->cell);
    if (site->kind != SITE_GARDEN)
        return site->kind == SITE_COTTAGE && water->depth[index] >= WET_DEPTH ? TROUBLE_FLOODED
                                                                              : TROUBLE_NONE;

    Trouble trouble = TROUBLE_DRY;
    for (int way = 0; way < 4; way++) {
        const int beside = board_neighbour(board, index, way);
        if (water->depth[beside] < WET_DEPTH)
            continue;
        const int32_t surface = water->ground[beside] + water->depth[beside];
        if (surface < water->ground[index] - WATER_BLOCK + WET_DEPTH)
            trouble = trouble == TROUBLE_DRY ? TROUBLE_TOO_LOW : trouble;
        else if (site->ink != INK_ANY && site->ink != ink_at(water, beside))
            trouble = TROUBLE_WRONG_INK;
        else
            return TROUBLE_NONE;
    }
    return trouble;
}

void trial_start(Trial *trial, const Board *board, const Blocks *blocks)
{
    watering_init(&trial->water, board, blocks);
    memset(trial->troubles, 0, sizeof trial->troubles);
    trial->calm_seconds = 0;
    trial->settled = false;
}

void trial_advance(Trial *trial, const Board *board)
{
    if (trial->settled)
        return;
    FlowingWater *water = &trial->water;
    const int64_t before = water->poured - water->lost;
    watering_run(water, board, WATER_STEPS_A_SECOND);
    bool calm = llabs(water->poured - water->lost - before) < CALM_CHANGE;
    for (int i = 0; i < board->site_count; i++) {
        const Trouble trouble = watering_trouble(water, board, &board->sites[i]);
        calm &= trouble == trial->troubles[i];
        trial->troubles[i] = trouble;
    }
    trial->calm_seconds = calm ? trial->calm_seconds + 1 : 0;
    trial->settled =
        trial->calm_seconds == CALM_SECONDS || water->steps / WATER_STEPS_A_SECOND >= LONGEST_TRIAL_SECONDS;
}

bool trial_is_won(const Trial *trial, const Board *board)
{
    for (int i = 0; i < board->site_count; i++)
        if (trial->troubles[i] != TROUBLE_NONE)
            return false;
    return trial->settled;
}

bool trial_run(Trial *trial, const Board *board, const Blocks *blocks)
{
    for (trial_start(trial, board, blocks); !trial->settled;)
        trial_advance(trial, board);
    return trial_is_won(trial, board);
}
