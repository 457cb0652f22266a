/* Eases a board's picture after its state, and projects between the board and the screen. */
#include "headwaters/draw/board_view.h"

#include "base/maths.h"

#include <cglm/struct.h>
#include <string.h>

/* Glow falls off by the first two from cell to cell, so colour reaches two cells from water. */
enum {
    SIDE_FALLOFF = 360,
    CORNER_FALLOFF = 480,
    GLOW_RISE = 22,
    GLOW_FADE = 5,
    FLOOD_RISE = 70,
    FULL_COLOUR_GLOW = 560
};

/* A tick's worth of each. */
static const float BLOCK_STEP = 0.2F, GROWTH_STEP = 0.03F, SKY_STEP = 0.012F;

static const float FILM_DEPTH = 0.1F; /* in blocks */

void board_view_init(BoardView *view, const Board *board, const Blocks *blocks, const FlowingWater *water)
{
    memset(view, 0, sizeof *view);
    view->board = board;
    view->blocks = blocks;
    view->water = water;
    view->chosen_hour = NAN;
    camera_init(&view->camera, LOOK_DIORAMA, max_int(board->width, board->height), 1);
    for (int i = 0; i < board_cells(board); i++)
        view->heights[i] = blocks->at[i];
    for (int i = 0; i < board_cells(board); i++)
        view->pick_heights[i] = board_view_surface(view, i);
}

float board_view_surface(const BoardView *view, int index)
{
    const float depth = board_view_depth(view, index);
    return view->heights[index] + (depth > 0 ? max_float(depth, FILM_DEPTH) : 0);
}

float board_view_colour(const BoardView *view, int index)
{
    return min_float((float)view->glow[index] / FULL_COLOUR_GLOW, 1);
}

static int wanted_glow(const BoardView *view, const int16_t *glow, int index)
{
    if (board_view_depth(view, index) > 0)
        return FULL_GLOW;
    const int columns = board_columns(view->board);
    int beside = 0, diagonal = 0;
    for (int way = -1; way <= 1; way += 2) {
        beside = max_int(beside, max_int(glow[index + way], glow[index + way * columns]));
        diagonal = max_int(diagonal, max_int(glow[index + way - columns], glow[index + way + columns]));
    }
    const int seeping = max_int(max_int(beside - SIDE_FALLOFF, diagonal - CORNER_FALLOFF), 0);
    return view->flooded_with_colour && beside >= FULL_GLOW / 3 ? FULL_GLOW : seeping;
}

static bool spread_colour(BoardView *view)
{
    const Board *board = view->board;
    int16_t before[BOARD_MAX_CELLS];
    memcpy(before, view->glow, sizeof before);
    const int rise = view->flooded_with_colour ? FLOOD_RISE : GLOW_RISE;
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            const int i = board_index(board, (Cell){x, y});
            view->glow[i] =
                (int16_t)clamp_int(wanted_glow(view, before, i), before[i] - GLOW_FADE, before[i] + rise);
        }
    }
    return memcmp(before, view->glow, sizeof before) != 0;
}

static bool ease(float *value, float goal, float step)
{
    const float before = *value;
    *value = approach(before, goal, step);
    return *value != before;
}

/* Ground that moved under a still pointer must not send the next click, or a drag, to another cell. */
static void update_pick_heights(BoardView *view)
{
    const int pointed = view->has_cursor ? board_index(view->board, view->cursor.cell) : 0;
    for (int i = 0; i < board_cells(view->board) && !view->dragging; i++) {
        const float surface = board_view_surface(view, i);
        view->pick_heights[i] = i == pointed ? max_float(view->pick_heights[i], surface) : surface;
    }
}

bool board_view_tick(BoardView *view)
{
    const Board *board = view->board;

    bool changed = spread_colour(view);
    for (int i = 0; i < board_cells(board); i++)
        changed |= ease(&view->heights[i], view->blocks->at[i], BLOCK_STEP);
    update_pick_heights(view);

    float goals = 0, blooming = 0;
    for (int i = 0; i < board->piece_count; i++) {
        changed |= ease(&view->growth[i], view->blooming[i], GROWTH_STEP);
        goals += piece_types[board->pieces[i].kind].is_goal ? 1.0F : 0.0F;
        blooming += piece_types[board->pieces[i].kind].is_goal && view->blooming[i] ? 1.0F : 0.0F;
    }
    /* The sky keeps most of its colour back for the win. */
    const float sky = goals == 0 || view->flooded_with_colour ? 1 : 0.12F + 0.3F * blooming / goals;
    return ease(&view->sky_colour, sky, SKY_STEP) || changed;
}

void board_view_settle(BoardView *view)
{
    while (board_view_tick(view))
        continue;
}

static const float TILT = 0.66F;       /* a level length down the screen, over the same across it */
static const float BLOCK_RISE = 0.31F; /* a block's height on screen, over a cell's side */
static const float HEADROOM = 2;       /* blocks, for what stands on the ground */

/* Shares of the picture. */
static const float WIDTH_USED = 0.94F, HEIGHT_USED = 0.75F, MIDDLE = 0.485F, WIDEST_CELL = 0.075F;

static BoardProjection turned(float quarters, float unit)
{
    const float angle = (quarters + 0.5F) * GLM_PI_2f, across = cosf(angle) * unit, down = sinf(angle) * unit;
    return (BoardProjection){.east = {{across, down * TILT}},
                             .south = {{-down, across * TILT}},
                             .rise = BLOCK_RISE * unit,
                             .unit = unit};
}

typedef struct {
    vec2s low, high;
} Bounds;

static Bounds bounds_of(const Board *board, const BoardProjection *projection)
{
    Bounds bounds = {{{INFINITY, INFINITY}}, {{-INFINITY, -INFINITY}}};
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            const int i = board_index(board, (Cell){x, y});
            if (board->materials[i] == MATERIAL_NONE)
                continue;
            const vec2s foot = board_project(projection, (float)x + 0.5F, (float)y + 0.5F, 0);
            const float top = foot.y - ((float)board->blocks.at[i] + HEADROOM) * projection->rise;
            bounds.low = (vec2s){{min_float(bounds.low.x, foot.x), min_float(bounds.low.y, top)}};
            bounds.high = (vec2s){{max_float(bounds.high.x, foot.x), max_float(bounds.high.y, foot.y)}};
        }
    }
    const vec2s half_cell = {{0.71F * projection->unit, 0.71F * TILT * projection->unit}};
    bounds.low = glms_vec2_sub(bounds.low, half_cell);
    bounds.high = glms_vec2_add(bounds.high, half_cell);
    bounds.high.y += BOARD_UNDERSIDE * projection->rise;
    return bounds;
}

static float fitting_unit(const Board *board, float quarters, Size size)
{
    const BoardProjection projection = turned(quarters, 1);
    const Bounds bounds = bounds_of(board, &projection);
    const vec2s extent = glms_vec2_sub(bounds.high, bounds.low);
    return min_float(
        min_float(WIDTH_USED * (float)size.width / extent.x, HEIGHT_USED * (float)size.height / extent.y),
        WIDEST_CELL * (float)size.height);
}

BoardProjection board_projection_of(const BoardView *view, Size size)
{
    const Board *board = view->board;
    const Camera *camera = &view->camera;
    /* Between two turns the scale goes straight from one's to the other's, or the board would seem to
     * breathe. */
    const float last_turn = floorf(camera->shown_turn);
    const float fitting = lerp(fitting_unit(board, last_turn, size), fitting_unit(board, last_turn + 1, size),
                               camera->shown_turn - last_turn);
    const float side = (float)max_int(board->width, board->height);
    BoardProjection projection = turned(camera->shown_turn, fitting * side / camera_span(camera));

    const Bounds bounds = bounds_of(board, &projection);
    const Area shown = camera->shown;
    const vec2s panned = board_project(&projection, (float)(shown.x + shown.width / 2) - side / 2,
                                       (float)(shown.y + shown.height / 2) - side / 2, 0);
    const vec2s middle = glms_vec2_add(glms_vec2_lerp(bounds.low, bounds.high, 0.5F), panned);
    projection.origin = glms_vec2_sub((vec2s){{(float)size.width / 2, (float)size.height * MIDDLE}}, middle);
    return projection;
}

Cell board_cell_in_order(const Board *board, const BoardProjection *projection, int n)
{
    const int x = n % board->width, y = n / board->width;
    return (Cell){projection->east.y >= 0 ? x : board->width - 1 - x,
                  projection->south.y >= 0 ? y : board->height - 1 - y};
}

/* Narrows the heights from `low` to `high` to those at which a line of sight is over a cell along one axis.
 */
static void clip_to_cell(float at_zero, float per_block, int cell, float *low, float *high)
{
    const float enters = ((float)cell - at_zero) / per_block,
                leaves = ((float)cell + 1 - at_zero) / per_block;
    *low = max_float(min_float(enters, leaves), *low);
    *high = min_float(max_float(enters, leaves), *high);
}

vec2s board_unproject(const BoardProjection *projection, vec2s offset)
{
    const float area = glms_vec2_cross(projection->east, projection->south);
    return (vec2s){{glms_vec2_cross(offset, projection->south) / area,
                    glms_vec2_cross(projection->east, offset) / area}};
}

bool board_pick(const BoardView *view, const BoardProjection *projection, vec2s pixel, Cell *cell)
{
    const Board *board = view->board;
    const vec2s at_zero = board_unproject(projection, glms_vec2_sub(pixel, projection->origin));
    const vec2s per_block = board_unproject(projection, (vec2s){{0, projection->rise}});
    for (int n = board->width * board->height - 1; n >= 0; n--) {
        *cell = board_cell_in_order(board, projection, n);
        const int i = board_index(board, *cell);
        float low = -BOARD_UNDERSIDE, high = view->pick_heights[i];
        clip_to_cell(at_zero.x, per_block.x, cell->x, &low, &high);
        clip_to_cell(at_zero.y, per_block.y, cell->y, &low, &high);
        if (board->materials[i] != MATERIAL_NONE && low <= high)
            return board_is_land(board, i);
    }
    return false;
}
