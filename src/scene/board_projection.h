/* From a board to the picture, in pixels from its top left. The camera looks down more steeply than at the
 * land, and blocks are flatter than cubes, so that the floor of a trench can be seen. Turns are smooth. */
#pragma once

#include "scene/board_view.h"
#include "scene/camera.h"
#include "scene/view.h"

#include <cglm/types-struct.h>

typedef struct {
    vec2s origin;      /* the north-west corner of cell 0, 0, at height 0 */
    vec2s east, south; /* what one cell adds */
    float rise;        /* pixels for each block */
    float unit;        /* pixels for a cell's side that lies across the screen */
} BoardProjection;

/* The board's ground reaches this many blocks below height 0. */
#define BOARD_UNDERSIDE 1.2F

/* Of the decor's board. A camera that shows its own area fits it to the picture, with room for the HUD above
 * and below. */
BoardProjection board_projection_of(const View *view, Size size);

/* `x` and `y` are in cells from the board's corner, and `z` is in blocks. */
static inline vec2s board_project(const BoardProjection *projection, float x, float y, float z)
{
    return (vec2s){
        {projection->origin.x + x * projection->east.x + y * projection->south.x,
         projection->origin.y + x * projection->east.y + y * projection->south.y - z * projection->rise}};
}

/* The nth of the board's cells from back to front. */
Cell board_cell_in_order(const Board *board, const BoardProjection *projection, int n);

/* The cell of ground at a pixel. */
bool board_pick(const BoardView *view, const BoardProjection *projection, vec2s pixel, Cell *cell);
