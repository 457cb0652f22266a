/* What walking costs, and the cheapest ways. Recordings and scores depend on every number here. */
#pragma once

#include "terrain/terrain.h"

enum { WATER_COST = 4, MAX_STEP_COST = 20, NO_WAY = 30000 };

/* A terrain at its default sea level and relief. */
typedef struct {
    const Terrain *terrain;
    float relief; /* box widths for each unit of height */
} WalkGround;

/* The cheapest cost to one goal, from every cell that a walker on a budget could still win from. */
typedef struct {
    Cell start, goal, corner;
    int side;
    uint16_t *costs; /* owned; one more than the cost, or 0 for unknown */
} CostField;

WalkGround walk_ground_of(const Terrain *terrain);
bool walk_ground_is_land(const WalkGround *ground, Cell cell);

/* From 1 to MAX_STEP_COST, between cells that share an edge. */
int route_step_cost(const WalkGround *ground, Cell from, Cell to);

/* East, south, west and north for `way` 0 to 3. */
Cell route_neighbour(Cell cell, int way);
int route_distance(Cell a, Cell b);

/* The step from `at` that keeps nearest to the line from `from` to `to`. */
Cell route_straight_step(Cell from, Cell at, Cell to);
int route_straight_cost(const WalkGround *ground, Cell from, Cell to);
int route_cheapest_cost(const WalkGround *ground, Cell from, Cell to);

void cost_field_init(CostField *field, const WalkGround *ground, Cell start, Cell goal, int budget);
void cost_field_free(CostField *field);

/* Exact wherever the budget allows a way from the start through `cell` to the goal; else NO_WAY. */
int cost_field_at(const CostField *field, Cell cell);

/* The next cell on the cheapest way from `cell`, which must have one. */
Cell cost_field_next(const CostField *field, const WalkGround *ground, Cell cell);
