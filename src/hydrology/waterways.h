/* The rivers and lakes that are drawn on a map. They are found on a coarse grid of nodes, so that time and
 * memory do not grow with the map. A node takes the lowest height of its square of cells, since the mean
 * would dam every narrow valley. */
#pragma once

#include "hydrology/drainage.h"
#include "terrain/terrain.h"

enum { WATERWAYS_MAX_NODES = 370000 };

/* Drawing and the choice of the home view each have their own rules, which are nearly always equal. */
typedef struct {
    float sea;
    bool surveyed;        /* the heights are of real ground, where a lake is level */
    const Slopes *slopes; /* of the land; they set how deep a lake must be */
    float cell_aspect;    /* as in a Descent */
} WaterRules;

/* Starts as {0}. Arrays have an item for each node, row by row. */
typedef struct {
    int level; /* a node stands for 2^level x 2^level cells */
    Drainage drainage;
    float *beds;        /* the height of each node's lowest cell */
    Cell *places;       /* that cell */
    float *means;       /* the node's mean height when those were found, to detect edits */
    float *lake_levels; /* -INFINITY on dry land */
    float *to_outlet;   /* the distance downstream to an outlet, in cells */
    bool natural;       /* the map drains like real land, so lakes would not cover most of it */
    bool lacked_memory; /* the last update failed, and the arrays are NULL */

    /* The inputs of the last update. */
    uint32_t edits;
    float sea, least_lake_depth, cell_aspect;
    bool surveyed;
} Waterways;

/* Finds the rivers and lakes, or updates them after a change of heights or rules. With no change it costs
 * nothing. Free them before passing another terrain. */
bool waterways_update(Waterways *waterways, const Terrain *terrain, WaterRules rules, Error *error);
void waterways_free(Waterways *waterways);

/* From 0 to 1: how much river and lake there is in the square of cells with that north-west corner. */
float waterways_appeal(const Waterways *waterways, Cell corner, int span);

/* x and y are a cell inside the map. */
static inline uint32_t waterways_node(const Waterways *waterways, int x, int y)
{
    return (uint32_t)((y >> waterways->level) * waterways->drainage.flow.width + (x >> waterways->level));
}

/* The surface of the cell at x, y, under its lake if it has one. */
static inline Surface waterways_flood(const Waterways *waterways, Surface surface, int x, int y)
{
    const float level = waterways->lake_levels[waterways_node(waterways, x, y)];
    if (surface.water || surface.height > level)
        return surface;
    return (Surface){.height = level, .depth = level - surface.height, .water = true};
}
