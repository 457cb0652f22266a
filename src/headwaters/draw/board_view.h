/* A board as it is shown: its state, and all that eases after that state. The rules read none of this. */
#pragma once

#include "headwaters/rules/board.h"
#include "stage/stage.h"

#include <cglm/types-struct.h>

/* A block that is marked to be dug (-1) or built (1). {0} marks none. */
typedef struct {
    Cell cell;
    int change;
} BlockMark;

enum { FULL_GLOW = 1000 };

typedef struct BoardView {
    const Board *board; /* borrowed, like the next two */
    const Blocks *blocks;
    const FlowingWater *water;

    Camera camera;
    float chosen_hour; /* NaN for the hour of its biome */

    /* The owner sets these before each tick. */
    bool blooming[BOARD_MAX_PIECES];
    bool flooded_with_colour; /* the board is won */
    bool raining;
    float seconds; /* the clock of all that moves by itself */
    bool has_cursor, dragging;
    BlockMark cursor, hint;      /* a cursor that would change nothing has a change of 0 */
    const FlowingWater *preview; /* borrowed: where the water would settle after the cursor's move; or NULL */
    int cursor_radius;           /* in cells round it */

    float heights[BOARD_MAX_CELLS];      /* the blocks, easing */
    float pick_heights[BOARD_MAX_CELLS]; /* what the pointer meets */
    int16_t glow[BOARD_MAX_CELLS];       /* FULL_GLOW at the water, and less with each cell from it */
    float growth[BOARD_MAX_PIECES];      /* of each garden's flowers, from 0 to 1 */
    float sky_colour;                    /* 0 for gray, to 1 */
} BoardView;

void board_view_init(BoardView *view, const Board *board, const Blocks *blocks, const FlowingWater *water);

/* Returns whether anything but ripples has changed. */
bool board_view_tick(BoardView *view);

/* Skips to the end of all easing. */
void board_view_settle(BoardView *view);

/* Whether a cursor of that radius takes in the cell that is `x` and `y` from its middle. */
static inline bool cursor_covers(int radius, int x, int y)
{
    return x * x + y * y <= radius * radius + radius / 2;
}

/* How much colour a cell has, from 0 to 1. */
float board_view_colour(const BoardView *view, int index);

/* In blocks; 0 where there is too little to show. */
static inline float board_view_depth(const BoardView *view, int index)
{
    const int32_t depth = view->water->depth[index];
    return depth < WET_DEPTH ? 0 : (float)depth / WATER_BLOCK;
}

/* The height of the water, or of the ground where it is dry. Even a film is drawn a little deep. */
float board_view_surface(const BoardView *view, int index);

/* From a board to the picture, in pixels from its top left. The camera looks down more steeply than at the
 * land, and blocks are flatter than cubes, so that the floor of a trench can be seen. Turns are smooth. */

typedef struct {
    vec2s origin;      /* the north-west corner of cell 0, 0, at height 0 */
    vec2s east, south; /* what one cell adds */
    float rise;        /* pixels for each block */
    float unit;        /* pixels for a cell's side that lies across the screen */
} BoardProjection;

/* The board's ground reaches this many blocks below height 0. */
#define BOARD_UNDERSIDE 1.2F

/* A camera that shows its own area fits the board into `size`, with room for the HUD above and below. */
BoardProjection board_projection_of(const BoardView *view, Size size);

/* `x` and `y` are in cells from the board's corner, and `z` is in blocks. */
static inline vec2s board_project(const BoardProjection *projection, float x, float y, float z)
{
    return (vec2s){
        {projection->origin.x + x * projection->east.x + y * projection->south.x,
         projection->origin.y + x * projection->east.y + y * projection->south.y - z * projection->rise}};
}

/* A movement on screen, as one in cells at a constant height. */
vec2s board_unproject(const BoardProjection *projection, vec2s offset);

/* The nth of the board's cells from back to front. */
Cell board_cell_in_order(const Board *board, const BoardProjection *projection, int n);

/* The cell of ground at a pixel. */
bool board_pick(const BoardView *view, const BoardProjection *projection, vec2s pixel, Cell *cell);

/* The title of its chapter. */
const char *biome_title(Biome biome);

/* Whether the sky behind the board is dark, so that writing on it should be light. */
bool board_view_is_dark(const BoardView *view);

/* Its view is a BoardView. */
extern const StageType board_stage;

/* Of the last frame that showed a board. */
const BoardProjection *board_last_projection(Renderer *renderer);
