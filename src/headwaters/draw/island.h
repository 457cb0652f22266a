/* The island that a board is drawn as: the board's own cells, and round them a scenic rim of beaches, crags
 * and wild turf that is no part of the game. Cells keep the board's coordinates, so the rim's may be
 * negative. Heights here are in cell widths above the sea. */
#pragma once

#include "headwaters/draw/board_view.h"

/* shaders/board_island.frag knows these values. */
typedef enum {
    PLOT_SEA,
    PLOT_SOIL,
    PLOT_BED,   /* a dry river bed, or dug soil */
    PLOT_FRESH, /* built by the player */
    PLOT_SAND,
    PLOT_ROCK,
    PLOT_WOOD,
    PLOT_WILD, /* this and the rest are the rim */
    PLOT_BEACH,
    PLOT_CRAG,
} PlotKind;

/* One cell, as a texel. */
typedef struct {
    uint8_t level; /* in blocks: 0 is the sea, 1 a beach */
    uint8_t kind;  /* a PlotKind */
    uint8_t piece; /* one more than a PieceKind, or 0 */
    uint8_t ink;
} Plot;

enum { ISLAND_MARGIN = 6, ISLAND_MAX_SIDE = BOARD_MAX_SIDE + 2 * ISLAND_MARGIN };

typedef struct {
    const Board *board; /* borrowed from the last call that took one */
    int columns, rows;  /* margins included */
    Biome biome;
    float sea_height;    /* in the board's blocks */
    int lowest, highest; /* levels of the board as it starts */
    int highest_soil;    /* that can be dug */
    Cell away;           /* from the camera along each axis: 1 or -1 */
    Cell jetty;          /* the beach from which it runs south */
    Cell landmark;       /* in the board's woods, or on the ridge */
    bool has_jetty, has_landmark;
    Plot plots[ISLAND_MAX_SIDE * ISLAND_MAX_SIDE];
    uint8_t rim_levels[ISLAND_MAX_SIDE * ISLAND_MAX_SIDE]; /* while nothing is dug; 0 for the board's cells */
} Island;

/* The sea lies this far up the first level. */
#define SEA_LEVEL 0.55F

/* Unless the board has woods, a wooded ridge stands behind it as it is seen after that many quarter turns. */
void island_init(Island *island, const Board *board, int turn);

/* Brings the board's own cells up to date. The rim sinks beside a cell that is dug, so as not to dam or hide
 * it. */
void island_set_blocks(Island *island, const Board *board, const Blocks *blocks);

/* Any cell is valid: beyond the margin is sea. */
static inline Plot island_plot(const Island *island, int x, int y)
{
    x += ISLAND_MARGIN;
    y += ISLAND_MARGIN;
    const bool inside = x >= 0 && y >= 0 && x < island->columns && y < island->rows;
    return inside ? island->plots[y * island->columns + x] : (Plot){0};
}

/* A landscape, such as free play's, and no longer a small puzzle. */
static inline bool island_is_wide(const Island *island)
{
    return island->columns > 20 + 2 * ISLAND_MARGIN;
}

static inline bool plot_is_stone(Plot plot)
{
    return plot.kind == PLOT_ROCK || plot.kind == PLOT_CRAG;
}

static inline bool plot_is_wooded(Plot plot)
{
    return plot.kind == PLOT_WOOD || plot.kind == PLOT_WILD;
}

static inline bool plot_is_in_play(Plot plot)
{
    return plot.kind != PLOT_SEA && plot.kind < PLOT_WILD;
}

static inline float level_z(int level)
{
    return level > 0 ? ((float)level - SEA_LEVEL) * BLOCK_HEIGHT : 0;
}

/* For a height in the board's blocks. */
static inline float island_z(const Island *island, float height)
{
    return (height - island->sea_height) * BLOCK_HEIGHT;
}

/* The lowest level of a cell and the four beside it. */
int island_lowest_around(const Island *island, int x, int y);
