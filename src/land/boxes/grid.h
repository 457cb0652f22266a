/* The boxes of one frame, from back to front, as the shaders read them. */
#pragma once

#include "base/types.h"
#include "land/ground/lit_ground.h"

#include <stddef.h>

typedef enum {
    BOX_WATER = 1 << 0,
    BOX_LEFT_SEAM = 1 << 1, /* that face is the map's edge, and shows earth */
    BOX_RIGHT_SEAM = 1 << 2,
    BOX_PROP = 1 << 3,  /* part of something that stands on the ground: `size` wide and `reach` tall */
    BOX_SPIRE = 1 << 4, /* a prop that comes to a point */
    BOX_RIGHT_WALL = 1 << 5,
    BOX_RIVER = 1 << 6,
} BoxFlag;

/* shaders/box.glsl unpacks this. Edges go: far column, far row, near column, near row. The classic look
 * uses the first half alone. */
struct Box {
    uint16_t column, row;
    float top;   /* z */
    float reach; /* how far below that its sides can be seen; for a wall, the water's depth */
    Rgb colour;
    uint8_t flags;

    uint8_t sun[4]; /* at its top's far, right, left and near corners; shadow ends at 128 */
    union {
        int8_t rims[4];  /* a line along each edge: lighter above 0, darker below */
        int8_t shift[2]; /* of a prop from the middle of its box, in 64ths of a column and of a row */
    };
    uint8_t contact[2];       /* shade on the top from taller boxes beyond its far edges */
    uint8_t sides[2];         /* the pixels of its right and left faces that show, in 255ths up to one */
    uint8_t facing, openness; /* sunlight on its slope, and ambient light left by occlusion; in 128ths */
    uint8_t size[2];          /* of a prop, in 128ths of a column and of a row */
};

_Static_assert(sizeof(Box) == 32, "a box is two texels");

typedef struct {
    Box *items;
    size_t count, capacity;
} BoxList;

/* The new box has only its place set. It is valid until the next is added. */
Box *box_list_add(BoxList *list, int column, int row);

/* One frame's boxes, with the lattice and projection that place them. */

/* Starts as {0}, and keeps its memory from frame to frame. */
struct Grid {
    uint64_t key; /* of the scene that it was filled for, or 0 */
    Lattice lattice;
    Projection projection;
    BoxList boxes;
    BoxList lively;            /* the boxes as life.h last moved them */
    BoxList walls;             /* the diorama's cut sides, drawn after its boxes */
    Rgb earth;                 /* their colour */
    LitGround ground, coarser; /* the diorama's working space */
};

void grid_free(Grid *grid);

/* The middle cell of the box that is drawn at a pixel, on the unwrapped plane. Trees do not count. */
bool grid_pick(const Grid *grid, vec2s pixel, Cell *cell);

/* Where the centre of a cell's top is drawn, or would be if the slab reached that far. */
vec2s grid_cell_point(const Grid *grid, const View *view, Cell cell);
bool grid_holds(const Grid *grid, Cell cell);

/* 1 while cells are wide enough on screen to be drawn as boxes, down to 0 where their steps would only
 * shimmer and the land is better shaded as a smooth surface. */
float grid_detail(const Grid *grid);
