/* Lays a map's rivers over the boxes of one frame. The work depends on the view, and not on the map's size.
 */
#pragma once

#include "land/ground/colouring.h"
#include "land/projection.h"

/* The ripples' phase goes round once in this many boxes. */
#define RIPPLE_BOXES 5.0F

/* What the rivers do to one box. {0} is nothing; the first five run from 0 to 1. */
typedef struct {
    float cover; /* the share of it under running water */
    float bank;  /* how lush the water makes it */
    float depth; /* 0 at the water's edge and in a brook, 1 in the middle of a great river */
    float foam;
    float phase; /* of the ripples: it grows downstream, and wraps */
    float level; /* the water's height */
    vec2s flow;  /* downstream, in columns and rows; of length 1 */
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

/* Ends the rivers where they meet still water, and sinks the boxes under them to the water's level. The
 * arrays are laid out as the spots are. */
void rivers_settle(const RiverSheet *sheet, const Surface *surfaces, const Projection *projection, float *z);

/* From 0 to 255. */
typedef struct {
    vec3s shallows, deeps, lush;
    float lushness; /* 0 to 1: how far a bank takes on that colour */
} RiverColours;

RiverColours rivers_colours(const Colouring *colouring);

/* A box's colour with its river, or its bank. */
vec3s rivers_tint(const RiverColours *colours, vec3s ground, const RiverSpot *spot);
