/* All that eases after a board's state: the green round the water, the flowers, and a win's wave. */
#include "headwaters/draw/board_view.h"

#include "base/maths.h"
#include "base/types.h"

#include <string.h>

/* Green falls off by the first two from cell to cell, and shows where it is over half. */
enum {
    SIDE_FALLOFF = 390,
    CORNER_FALLOFF = 530,
    HARSHNESS = 180,
    GREEN_RISE = 30,
    GREEN_FADE = 6,
    WAVE_RISE = 60
};
/* A tick's worth of each. */
static const float GROWTH_STEP = 0.03F, GATE_STEP = 0.04F, WEATHER_STEP = 0.016F, WAVE_STEP = 0.0085F;
static const float WAVE_OVER_LAND = 2.5F; /* times slower than along the water */

float water_shown_surface(const FlowingWater *water, int index)
{
    const float ground = (float)water->ground[index] / WATER_BLOCK, depth = water_shown_depth(water, index);
    if (depth == 0)
        return ground;
    /* The lift must not take it over a bank that holds it. */
    const int neighbours[4] = {index + 1, index + water->columns, index - 1, index - water->columns};
    float surface = ground + depth + WATER_LIFT;
    for (int way = 0; way < 4; way++) {
        const float bank = (float)water->ground[neighbours[way]] / WATER_BLOCK;
        if (bank >= ground + depth && water_shown_depth(water, neighbours[way]) == 0)
            surface = min_float(surface, max_float(bank - 0.05F, ground + depth));
    }
    return surface;
}

int channel_axis(const Board *board, Cell cell)
{
    const int index = board_index(board, cell);
    int banks[2] = {0};
    for (int way = 0; way < 4; way++) {
        const int beside = board_neighbour(board, index, way);
        const int rise =
            board_is_land(board, beside) ? board->blocks.at[beside] - board->blocks.at[index] : -1;
        banks[way % 2] += clamp_int(rise, -1, GATE_BLOCKS + 1);
    }
    return banks[1] <= banks[0];
}

void board_view_init(BoardView *view, const Board *board, const Blocks *blocks, const FlowingWater *water)
{
    memset(view, 0, sizeof *view);
    view->board = board;
    view->blocks = blocks;
    view->blocks_seen = *blocks;
    view->water = water;
    view->chosen_hour = NAN;
    camera_init(&view->camera, LOOK_DIORAMA, max_int(board->width, board->height), 1);
    board_view_settle(view);
}

/* The wave starts at the springs, and follows the water. */
static void plan_wave(BoardView *view)
{
    const Board *board = view->board;
    float *arrival = view->wave_arrival, last = 1;
    for (int i = 0; i < board_cells(board); i++)
        arrival[i] = INFINITY;
    for (int i = 0; i < board->piece_count; i++)
        if (piece_pours(&board->pieces[i]))
            arrival[board_index(board, board->pieces[i].cell)] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < board_cells(board); i++) {
            const float cost = board_view_depth(view, i) > 0 ? 1 : WAVE_OVER_LAND;
            for (int way = 0; way < 4 && board_holds(board, board_cell(board, i)); way++) {
                const float through = arrival[board_neighbour(board, i, way)] + cost;
                changed |= through < arrival[i];
                arrival[i] = min_float(through, arrival[i]);
            }
        }
    }
    for (int i = 0; i < board_cells(board); i++)
        last = isfinite(arrival[i]) ? max_float(last, arrival[i]) : last;
    for (int i = 0; i < board_cells(board); i++)
        arrival[i] = 0.9F * min_float(arrival[i] / last, 1);
}

static int wanted_green(const BoardView *view, const int16_t *green, int index)
{
    const bool is_harsh = biome_is_harsh(view->board->biome);
    if (board_view_depth(view, index) > 0 || (view->wave > view->wave_arrival[index] && !is_harsh))
        return FULL_GREEN;
    const int harshness = is_harsh ? HARSHNESS : 0;
    const int columns = board_columns(view->board);
    int beside = 0, diagonal = 0;
    for (int way = -1; way <= 1; way += 2) {
        beside = max_int(beside, max_int(green[index + way], green[index + way * columns]));
        diagonal = max_int(diagonal, max_int(green[index + way - columns], green[index + way + columns]));
    }
    return max_int(max_int(beside - SIDE_FALLOFF, diagonal - CORNER_FALLOFF) - harshness, 0);
}

static bool spread_green(BoardView *view)
{
    const Board *board = view->board;
    int16_t before[BOARD_MAX_CELLS];
    memcpy(before, view->green, sizeof before);
    const int rise = view->flooded_with_colour ? WAVE_RISE : GREEN_RISE;
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            const int i = board_index(board, (Cell){x, y});
            view->green[i] =
                (int16_t)clamp_int(wanted_green(view, before, i), before[i] - GREEN_FADE, before[i] + rise);
        }
    }
    return memcmp(before, view->green, sizeof before) != 0;
}

static bool follow_blocks(BoardView *view)
{
    bool flying = false;
    for (int i = 0; i < MAX_IMPACTS; i++) {
        flying |= view->impacts[i].ticks_left > 0;
        view->impacts[i].ticks_left = max_int(view->impacts[i].ticks_left - 1, 0);
    }
    for (int i = 0; i < board_cells(view->board); i++) {
        const int change = view->blocks->at[i] - view->blocks_seen.at[i];
        if (change == 0)
            continue;
        view->impacts[view->next_impact] = (Impact){{board_cell(view->board, i), change}, IMPACT_TICKS};
        view->next_impact = (view->next_impact + 1) % MAX_IMPACTS;
        flying = true;
    }
    view->blocks_seen = *view->blocks;
    return flying;
}

static bool ease(float *value, float goal, float step)
{
    const float before = *value;
    *value = approach(before, goal, step);
    return *value != before;
}

/* Ground that moved under a still pointer must not send the next click, or a drag, to another cell. */
static void update_pick_heights(BoardView *view)
{
    const int pointed = view->has_cursor ? board_index(view->board, view->cursor.cell) : 0;
    for (int i = 0; i < board_cells(view->board) && !view->dragging; i++) {
        const float surface = board_view_surface(view, i);
        view->pick_heights[i] = i == pointed ? max_float(view->pick_heights[i], surface) : surface;
    }
}

bool board_has_goal(const Board *board)
{
    for (int i = 0; i < board->piece_count; i++)
        if (piece_types[board->pieces[i].kind].is_goal)
            return true;
    return false;
}

bool board_view_tick(BoardView *view)
{
    const Board *board = view->board;
    const bool won = view->flooded_with_colour;
    if (won && view->wave == 0)
        plan_wave(view);
    bool changed = ease(&view->wave, won, won ? WAVE_STEP : 1);
    changed |= spread_green(view);
    changed |= follow_blocks(view);
    update_pick_heights(view);

    for (int i = 0; i < board->piece_count; i++) {
        const Piece *piece = &board->pieces[i];
        changed |= ease(&view->growth[i], view->blooming[i], GROWTH_STEP);
        if (piece_is_gate(piece))
            changed |= ease(&view->shut[i], gate_is_shut(water_view(view->water), board, piece), GATE_STEP);
    }
    return ease(&view->fair_weather, won || !board_has_goal(board) ? 1.0F : 0.0F, WEATHER_STEP) || changed;
}

void board_view_settle(BoardView *view)
{
    while (board_view_tick(view))
        continue;
}
