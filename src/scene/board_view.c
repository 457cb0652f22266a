#include "scene/board_view.h"

#include "base/maths.h"

#include <string.h>

/* Glow falls off by the first two from cell to cell, so colour reaches two cells from water. */
enum {
    SIDE_FALLOFF = 360,
    CORNER_FALLOFF = 480,
    GLOW_RISE = 22,
    GLOW_FADE = 5,
    FLOOD_RISE = 70,
    FULL_COLOUR_GLOW = 560
};

/* A tick's worth of each. */
static const float BLOCK_STEP = 0.2F, GROWTH_STEP = 0.03F, SKY_STEP = 0.012F;

static const float FILM_DEPTH = 0.1F; /* in blocks */

void board_view_init(BoardView *view, const Board *board, const Blocks *blocks, const FlowingWater *water)
{
    memset(view, 0, sizeof *view);
    view->board = board;
    view->blocks = blocks;
    view->water = water;
    for (int i = 0; i < board_cells(board); i++)
        view->heights[i] = blocks->at[i];
    for (int i = 0; i < board_cells(board); i++)
        view->pick_heights[i] = board_view_surface(view, i);
}

float board_view_surface(const BoardView *view, int index)
{
    const float depth = board_view_depth(view, index);
    return view->heights[index] + (depth > 0 ? max_float(depth, FILM_DEPTH) : 0);
}

float board_view_colour(const BoardView *view, int index)
{
    return min_float((float)view->glow[index] / FULL_COLOUR_GLOW, 1);
}

static int wanted_glow(const BoardView *view, const int16_t *glow, int index)
{
    if (board_view_depth(view, index) > 0)
        return FULL_GLOW;
    const int columns = board_columns(view->board);
    int beside = 0, diagonal = 0;
    for (int way = -1; way <= 1; way += 2) {
        beside = max_int(beside, max_int(glow[index + way], glow[index + way * columns]));
        diagonal = max_int(diagonal, max_int(glow[index + way - columns], glow[index + way + columns]));
    }
    const int seeping = max_int(max_int(beside - SIDE_FALLOFF, diagonal - CORNER_FALLOFF), 0);
    return view->flooded_with_colour && beside >= FULL_GLOW / 3 ? FULL_GLOW : seeping;
}

static bool spread_colour(BoardView *view)
{
    const Board *board = view->board;
    int16_t before[BOARD_MAX_CELLS];
    memcpy(before, view->glow, sizeof before);
    const int rise = view->flooded_with_colour ? FLOOD_RISE : GLOW_RISE;
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            const int i = board_index(board, (Cell){x, y});
            view->glow[i] =
                (int16_t)clamp_int(wanted_glow(view, before, i), before[i] - GLOW_FADE, before[i] + rise);
        }
    }
    return memcmp(before, view->glow, sizeof before) != 0;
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

bool board_view_tick(BoardView *view)
{
    const Board *board = view->board;

    bool changed = spread_colour(view);
    for (int i = 0; i < board_cells(board); i++)
        changed |= ease(&view->heights[i], view->blocks->at[i], BLOCK_STEP);
    update_pick_heights(view);

    float gardens = 0, blooming = 0;
    for (int i = 0; i < board->site_count; i++) {
        changed |= ease(&view->growth[i], view->blooming[i], GROWTH_STEP);
        gardens += board->sites[i].kind == SITE_GARDEN ? 1.0F : 0.0F;
        blooming += board->sites[i].kind == SITE_GARDEN && view->blooming[i] ? 1.0F : 0.0F;
    }
    /* The sky keeps most of its colour back for the win. */
    const float sky = gardens == 0 || view->flooded_with_colour ? 1 : 0.12F + 0.3F * blooming / gardens;
    return ease(&view->sky_colour, sky, SKY_STEP) || changed;
}

void board_view_settle(BoardView *view)
{
    while (board_view_tick(view))
        continue;
}
