/* A board as it is shown: its state, and all that eases after that state. The rules read none of this. */
#pragma once

#include "headwaters/rules/board.h"
#include "land/view.h"
#include "stage/stage.h"

#include <cglm/types-struct.h>

/* A block that is marked to be dug (-1) or built (1). {0} marks none. */
typedef struct {
    Cell cell;
    int change;
} BlockMark;

/* A block that has just been moved, and throws up earth. */
typedef struct {
    BlockMark block;
    int ticks_left;
} Impact;

enum { FULL_GREEN = 1000, MAX_IMPACTS = 16, IMPACT_TICKS = 30 };

typedef struct BoardView {
    const Board *board; /* borrowed, like the next two */
    const Blocks *blocks;
    const FlowingWater *water;
    Camera camera;
    float chosen_hour; /* NaN for the hour of its biome */
    bool has_own_colours;
    vec3s own_colours[3]; /* of a board that is cut from a map: its low, middling and high ground */

    /* The owner sets these before each tick. */
    bool blooming[BOARD_MAX_PIECES];
    bool flooded_with_colour; /* the board is won */
    bool raining;
    float seconds; /* the clock of all that moves by itself */
    bool has_cursor, dragging;
    BlockMark cursor, hint;      /* a cursor that would change nothing has a change of 0 */
    const FlowingWater *preview; /* borrowed: where the water would settle after the cursor's move; or NULL */
    int cursor_radius;           /* in cells round it */

    float pick_heights[BOARD_MAX_CELLS]; /* what the pointer meets */
    int16_t green[BOARD_MAX_CELLS];      /* FULL_GREEN at the water, and less with each cell from it */
    float growth[BOARD_MAX_PIECES];      /* of each garden's flowers, from 0 to 1 */
    float shut[BOARD_MAX_PIECES];        /* how far each gate's door is down, likewise */
    float fair_weather;                  /* the sky, from 0 for parched to 1 */
    float wave;                          /* how far a win's wave has come, from 0 to 1 */
    float wave_arrival[BOARD_MAX_CELLS]; /* the `wave` at which it reaches each cell */
    Blocks blocks_seen;
    Impact impacts[MAX_IMPACTS];
    int next_impact;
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

/* In blocks; 0 where there is too little to show. */
static inline float water_shown_depth(const FlowingWater *water, int index)
{
    return water->depth[index] < WET_DEPTH ? 0 : (float)water->depth[index] / WATER_BLOCK;
}

/* Water is drawn this many blocks above its level, so that even a film has some body. */
#define WATER_LIFT 0.24F

/* The height at which the water is drawn, or that of the ground where it is dry. */
float water_shown_surface(const FlowingWater *water, int index);

static inline float board_view_depth(const BoardView *view, int index)
{
    return water_shown_depth(view->water, index);
}

static inline float board_view_surface(const BoardView *view, int index)
{
    /* The water takes a shut gate for ground, which the blocks do not. */
    return board_view_depth(view, index) > 0 ? water_shown_surface(view->water, index)
                                             : (float)view->blocks->at[index];
}

/* What the last step moved from a cell to its neighbour; below 0 for an inflow. */
static inline int32_t water_outflow(const FlowingWater *water, int index, int way)
{
    const int32_t flows[4] = {water->east[index], water->south[index], -water->east[index - 1],
                              -water->south[index - water->columns]};
    return flows[way];
}

/* How the channel through a wheel or a gate runs: 0 from west to east, and 1 from north to south. */
int channel_axis(const Board *board, Cell cell);

/* In cells. A gate's door is a thin wall across the middle of its cell. */
#define GATE_HALF_DEPTH 0.08F

/* Whether a shut gate stands on that cell. */
static inline bool water_meets_door(const FlowingWater *water, const Board *board, int index)
{
    const Piece *piece = water->ground[index] == (board->blocks.at[index] + GATE_BLOCKS) * WATER_BLOCK
                             ? board_piece_at(board, board_cell(board, index))
                             : NULL;
    return piece && piece_is_gate(piece);
}

/* The biome that is most like a map as it is shown. */
Biome biome_of_land(const View *land);

/* Colours the board like the square of `span` cells from `corner` of that map. */
void board_view_take_colours(BoardView *view, const View *land, Cell corner, int span);

bool board_has_goal(const Board *board);

/* Snow and desert turn green only along the banks, even after a win. */
bool biome_is_harsh(Biome biome);

/* The title of its chapter. */
const char *biome_title(Biome biome);

float board_view_hour(const BoardView *view);

/* Whether the sky behind the board is dark, so that writing on it should be light. */
bool board_view_is_dark(const BoardView *view);

/* In cell widths. Blocks are flatter than cubes, so that the floor of a trench can be seen. */
#define BLOCK_HEIGHT 0.34F

/* The height, in blocks, of the sea that is drawn round a board. Nothing can be dug as low. */
float board_sea_height(const Board *board);

/* From a board to the picture, in pixels from its top left. */
typedef struct {
    vec2s origin;      /* the north-west corner of cell 0, 0, at height 0 */
    vec2s east, south; /* what one cell adds */
    float rise;        /* pixels for each block */
    float unit;        /* pixels for a cell's side that lies across the screen */
    vec3s right, eye;  /* unit vectors on the board: across the screen, and towards the camera */
} BoardProjection;

/* With the board's corner at the picture's. */
BoardProjection board_projection_turned(float quarters, float unit);

/* A camera that shows its own area fits the board into `size`. */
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

/* Its view is a BoardView. */
extern const StageType board_stage;

/* Of the last frame that showed a board. */
const BoardProjection *board_last_projection(Renderer *renderer);
