/* A grid is one frame's boxes, from back to front, with the lattice and projection that place them. */
#pragma once

#include "base/maths.h"
#include "base/types.h"
#include "land/ground/lit_ground.h"

#include <stddef.h>

typedef enum {
    BOX_WATER = 1 << 0,
    BOX_LEFT_SEAM = 1 << 1, /* that face is the map's edge, and shows earth */
    BOX_RIGHT_SEAM = 1 << 2,
    BOX_PROP = 1 << 3,  /* part of a tree or the like: `size` wide and `reach` tall */
    BOX_SPIRE = 1 << 4, /* a prop that comes to a point */
    BOX_RIGHT_WALL = 1 << 5,
    BOX_RIVER = 1 << 6,
} BoxFlag;

/* shaders/box.glsl unpacks this. Edges are in the order far column, far row, near column, near row. The
 * classic look uses only the first 16 bytes. */
struct Box {
    uint16_t column, row;
    float top;   /* z */
    float reach; /* the visible height of its sides; for a wall, the water's depth */
    Rgb colour;
    uint8_t flags;

    uint8_t sun[4]; /* at the far, right, left and near corners; below 128 is shadow */
    union {
        int8_t rims[4];  /* a line along each edge: lighter above 0, darker below */
        int8_t shift[2]; /* of a prop from the middle of its box, in 64ths of a column and of a row */
    };
    uint8_t contact[2];       /* shade on the top from taller boxes beyond its far edges */
    uint8_t sides[2];         /* the visible height of its right and left faces: 255 is a pixel or more */
    uint8_t facing, openness; /* direct and ambient light, in 128ths */
    uint8_t size[2];          /* of a prop, in 128ths of a column and of a row */
};

_Static_assert(sizeof(Box) == 32, "a box is two texels");

/* Rounds and clamps a value for one of a Box's bytes. */
static inline uint8_t box_byte(float value)
{
    return (uint8_t)clamp_float(value + 0.5F, 0, 255);
}

typedef struct {
    Box *items;
    size_t count, capacity;
} BoxList;

/* Only the new box's column and row are set. The pointer is valid until the next call. */
Box *box_list_add(BoxList *list, int column, int row);

/* Starts as {0}, and reuses its memory from frame to frame. */
struct Grid {
    uint64_t key; /* of the scene that it was filled for, or 0 */
    Lattice lattice;
    Projection projection;
    BoxList boxes;
    BoxList animated;          /* the result of life_animate */
    BoxList walls;             /* the diorama's cut sides, drawn after its boxes */
    Rgb earth;                 /* their colour */
    LitGround ground, coarser; /* the diorama's working space */
    LitGround outline;         /* of a poster, for which the lists hold one patch at a time */
};

void grid_free(Grid *grid);

/* Finds the box drawn at a pixel, ignoring props, and gives its middle cell, not wrapped to the map. */
bool grid_pick(const Grid *grid, vec2s pixel, Cell *cell);

/* Where the centre of a cell's top is drawn, or would be if the slab reached that far. */
vec2s grid_cell_point(const Grid *grid, const View *view, Cell cell);
bool grid_holds(const Grid *grid, Cell cell);

/* 1 while cells are wide enough on screen to draw as boxes, falling to 0 where their steps would shimmer and
 * the land is shaded as a smooth surface. */
float grid_detail(const Grid *grid);
