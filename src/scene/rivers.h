/* Lays a map's rivers over the boxes of one frame. The work depends on the view, and not on the map's size.
 */
#pragma once

#include "hydrology/waterways.h"
#include "scene/lattice.h"

/* What the rivers do to one box. {0} is nothing; all but `level` run from 0 to 1. */
typedef struct {
    float cover; /* the share of it under running water */
    float bank;  /* how lush the water makes it */
    float depth; /* 0 at the water's edge and in a brook, 1 in the middle of a great river */
    float foam;
    float phase; /* of the ripples: it grows downstream, and wraps */
    float level; /* the water's height */
} RiverSpot;

/* The boxes to lay them on: the lattice and a margin all round it, row by row. */
typedef struct {
    const Lattice *lattice;
    int margin;
    RiverSpot *spots; /* zeroed */
    float span;       /* the view's width in cells: a wider one shows only the greater rivers */
    float relief;     /* cell widths drawn for each unit of height, which tells rapids from pools */
} RiverSheet;

void rivers_lay(const RiverSheet *sheet, const Waterways *waterways, const Terrain *terrain);

/* A box's colour with its river, or its bank. `shallows` and `deeps` are the palette's water. */
vec3s rivers_tint(vec3s ground, const RiverSpot *spot, vec3s shallows, vec3s deeps);
