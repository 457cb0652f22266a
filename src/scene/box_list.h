/* The boxes of one frame, from back to front, as the shaders read them. */
#pragma once

#include "scene/lit_ground.h"

typedef enum {
    BOX_WATER = 1 << 0,
    BOX_LEFT_SEAM = 1 << 1, /* that face is the map's edge, and shows earth */
    BOX_RIGHT_SEAM = 1 << 2,
    BOX_PROP = 1 << 3,  /* part of a tree or a rock: `size` wide and `reach` tall */
    BOX_SPIRE = 1 << 4, /* a prop that comes to a point */
    BOX_RIGHT_WALL = 1 << 5,
} BoxFlag;

/* shaders/box.glsl unpacks this. Edges go: far column, far row, near column, near row. The classic look
 * uses the first half alone. */
typedef struct {
    uint16_t column, row;
    float top;   /* z */
    float reach; /* how far below that its sides can be seen; for a wall, the water's depth */
    Rgb colour;
    uint8_t flags;

    uint8_t sun[4];           /* on the corners of its top: far, right, left, near */
    int8_t rims[4];           /* a line along each edge: lighter above 0, darker below */
    uint8_t contact[2];       /* shade on the top from taller boxes beyond its far edges */
    uint8_t sides[2];         /* the pixels of its right and left faces that show, in 255ths up to one */
    uint8_t facing, openness; /* in 128ths */
    uint8_t size;             /* in 255ths of a column */
    uint8_t unused;
} Box;

_Static_assert(sizeof(Box) == 32, "a box is two texels");

typedef struct {
    Box *items;
    size_t count, capacity;
} BoxList;

/* Starts as {0}, and keeps its memory from frame to frame. */
typedef struct {
    Lattice lattice;
    Projection projection;
    BoxList boxes;
    BoxList walls;             /* the diorama's cut sides, drawn after its boxes */
    Rgb earth;                 /* their colour */
    LitGround ground, coarser; /* the diorama's working space */
} Grid;

/* `level` is projection_level or more. Its fraction merges boxes part of the way into the next level's. */
void grid_fill(Grid *grid, const Game *game, Size size, float level);
void grid_free(Grid *grid);

/* The middle cell of the box that is drawn at a pixel, on the unwrapped plane. Trees do not count. */
bool grid_pick(const Grid *grid, vec2s pixel, Cell *cell);

/* Where the centre of a cell's top is drawn, or would be if the slab reached that far. */
vec2s grid_cell_point(const Grid *grid, const Game *game, Cell cell);
bool grid_holds(const Grid *grid, Cell cell);

/* 1 while cells are wide enough on screen to be drawn as boxes, down to 0 where their steps would only
 * shimmer and the land is better shaded as a smooth surface. */
float grid_detail(const Grid *grid);

/* For the files that fill a grid. The new box has only its place set. */
Box *box_list_add(BoxList *list, int column, int row);
