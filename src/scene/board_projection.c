#include "scene/board_projection.h"

#include "base/maths.h"

#include <cglm/struct.h>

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

BoardProjection board_projection_of(const View *view, Size size)
{
    const Board *board = view->decor.board->board;
    const Camera *camera = &view->camera;
    size = view_room(view, size);
    /* Between two turns the scale goes straight from one's to the other's, or the board would seem to
     * breathe. */
    const float last_turn = floorf(camera->needle);
    const float fitting = lerp(fitting_unit(board, last_turn, size), fitting_unit(board, last_turn + 1, size),
                               camera->needle - last_turn);
    const float side = (float)max_int(board->width, board->height);
    BoardProjection projection = turned(camera->needle, fitting * side / camera_span(camera));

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

static vec2s unproject(const BoardProjection *projection, vec2s offset)
{
    const float area = glms_vec2_cross(projection->east, projection->south);
    return (vec2s){{glms_vec2_cross(offset, projection->south) / area,
                    glms_vec2_cross(projection->east, offset) / area}};
}

bool board_pick(const BoardView *view, const BoardProjection *projection, vec2s pixel, Cell *cell)
{
    const Board *board = view->board;
    const vec2s at_zero = unproject(projection, glms_vec2_sub(pixel, projection->origin));
    const vec2s per_block = unproject(projection, (vec2s){{0, projection->rise}});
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
