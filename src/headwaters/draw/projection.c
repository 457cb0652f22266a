/* The board's camera: fitting it into the picture, and finding the cell at a pixel. */
#include "base/maths.h"
#include "headwaters/draw/board_view.h"

/* In degrees. Steeper and less square-on than the land's camera, which would hide a tenth of the cells. */
static const float PITCH = 41, YAW = 33;
static const float NARROW_SHORE = 0.75F; /* cells of the scenic rim that an upright picture keeps in view */
/* Shares of the picture. */
static const float WIDTH_USED = 0.72F, HEIGHT_USED = 0.98F, WIDEST_CELL = 0.11F;

float board_sea_height(const Board *board)
{
    int lowest = BOARD_MAX_BLOCKS;
    for (int i = 0; i < board_cells(board); i++)
        if (board_is_land(board, i))
            lowest = min_int(lowest, board->blocks.at[i]);
    return (float)max_int(lowest - MAX_CHANGE, 0) - 1.45F;
}

BoardProjection board_projection_turned(float quarters, float unit)
{
    const float angle = quarters * GLM_PI_2f + glm_rad(YAW), cosine = cosf(angle), sine = sinf(angle);
    const float tilt = sinf(glm_rad(PITCH)), upright = cosf(glm_rad(PITCH));
    return (BoardProjection){.east = {{cosine * unit, sine * tilt * unit}},
                             .south = {{-sine * unit, cosine * tilt * unit}},
                             .rise = BLOCK_HEIGHT * upright * unit,
                             .unit = unit,
                             .right = {{cosine, -sine, 0}},
                             .eye = {{sine * upright, cosine * upright, tilt}}};
}

typedef struct {
    vec2s low, high;
} Bounds;

/* The cells of the scenic rim that are kept in view. */
static float shore_of(const Board *board)
{
    return board_has_woods(board) ? 0.95F : 1.25F;
}

/* In blocks: the room for what stands on a cell, or without woods, for a ridge behind it. */
static float headroom_of(const Board *board, Cell cell, bool has_woods)
{
    if (!has_woods)
        return 6.5F;
    if (board->materials[board_index(board, cell)] != MATERIAL_ROCK)
        return 5;
    return board_piece_at(board, cell) ? 6.6F : 2;
}

/* An upright picture is too narrow for woods at its sides. */
static Bounds bounds_of(const Board *board, const BoardProjection *projection, Size size)
{
    const float sea = board_sea_height(board), shore = shore_of(board) * projection->unit;
    const bool has_woods = board_has_woods(board);
    Bounds bounds = {{{INFINITY, INFINITY}}, {{-INFINITY, -INFINITY}}};
    for (int i = 0; i < board_cells(board); i++) {
        if (!board_is_land(board, i))
            continue;
        const Cell cell = board_cell(board, i);
        const float height = (float)board->blocks.at[i] + headroom_of(board, cell, has_woods);
        const vec2s foot = board_project(projection, (float)cell.x + 0.5F, (float)cell.y + 0.5F, sea);
        const bool may_be_cut =
            size.width <= size.height && board->materials[i] == MATERIAL_WOOD && !board_piece_at(board, cell);
        const float aside = may_be_cut ? -shore : shore;
        bounds.low =
            glms_vec2_minv(bounds.low, (vec2s){{foot.x - aside, foot.y - (height - sea) * projection->rise}});
        bounds.high = glms_vec2_maxv(bounds.high, (vec2s){{foot.x + aside, foot.y + 1.4F * shore}});
    }
    return bounds.low.x < bounds.high.x ? bounds : (Bounds){{{0, 0}}, {{shore, shore}}};
}

static float fitting_unit(const Board *board, float quarters, Size size)
{
    const BoardProjection projection = board_projection_turned(quarters, 1);
    const Bounds bounds = bounds_of(board, &projection, size);
    const vec2s extent = glms_vec2_sub(bounds.high, bounds.low);
    /* A wide window keeps sea at its sides, under the HUD. An upright one gives up some of the shore. */
    const float width =
        size.width > size.height
            ? max_float(WIDTH_USED * (float)size.width, (float)size.height)
            : (float)size.width * extent.x / max_float(extent.x - 2 * (shore_of(board) - NARROW_SHORE), 1);
    return min_float(min_float(width / extent.x, HEIGHT_USED * (float)size.height / extent.y),
                     WIDEST_CELL * (float)size.height);
}

BoardProjection board_projection_of(const BoardView *view, Size size)
{
    const Board *board = view->board;

    /* Between two turns the scale goes straight from one's to the other's, or the board would seem to
     * breathe. */
    const Camera *camera = &view->camera;
    const float last_turn = floorf(camera->shown_turn);
    const float fitting = lerp(fitting_unit(board, last_turn, size), fitting_unit(board, last_turn + 1, size),
                               camera->shown_turn - last_turn);
    const float side = (float)max_int(board->width, board->height);
    BoardProjection projection =
        board_projection_turned(camera->shown_turn, fitting * side / camera_span(camera));

    const Bounds bounds = bounds_of(board, &projection, size);
    const Area shown = camera->shown;
    const vec2s panned = board_project(&projection, (float)(shown.x + shown.width / 2) - side / 2,
                                       (float)(shown.y + shown.height / 2) - side / 2, 0);
    const vec2s middle = glms_vec2_add(glms_vec2_lerp(bounds.low, bounds.high, 0.5F), panned);
    projection.origin = glms_vec2_sub((vec2s){{(float)size.width / 2, (float)size.height / 2}}, middle);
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

/* Whether a line of sight that is over a cell between two heights meets a shut gate's door there. */
static bool meets_door(const BoardView *view, Cell cell, vec2s at_zero, vec2s per_block, float low,
                       float high)
{
    const int index = board_index(view->board, cell);
    if (!water_meets_door(view->water, view->board, index))
        return false;
    const int axis = channel_axis(view->board, cell);
    const float face = (float)(axis ? cell.y : cell.x) + 0.5F - GATE_HALF_DEPTH, depth = 2 * GATE_HALF_DEPTH;
    high = min_float(high, (float)(view->blocks->at[index] + GATE_BLOCKS));
    clip_to_cell((at_zero.raw[axis] - face) / depth, per_block.raw[axis] / depth, 0, &low, &high);
    return low <= high;
}

bool board_pick(const BoardView *view, const BoardProjection *projection, vec2s pixel, Cell *cell)
{
    const Board *board = view->board;
    const float sea = board_sea_height(board);
    const vec2s at_zero = board_unproject(projection, glms_vec2_sub(pixel, projection->origin));
    const vec2s per_block = board_unproject(projection, (vec2s){{0, projection->rise}});
    for (int row = board->height - 1; row >= 0; row--) {
        /* The line of sight crosses only a few cells of each row. */
        float row_low = sea, row_high = 2 * BOARD_MAX_BLOCKS;
        clip_to_cell(at_zero.y, per_block.y, board_cell_in_order(board, projection, row * board->width).y,
                     &row_low, &row_high);
        if (row_low > row_high)
            continue;
        const float from = at_zero.x + per_block.x * row_low, to = at_zero.x + per_block.x * row_high;
        const int first = max_int((int)floorf(min_float(from, to)), 0);
        const int last = min_int((int)floorf(max_float(from, to)), board->width - 1);
        for (int n = 0; n <= last - first; n++) {
            *cell = board_cell_in_order(board, projection, row * board->width);
            cell->x = projection->east.y >= 0 ? last - n : first + n;
            const int i = board_index(board, *cell);
            float low = row_low, high = row_high;
            clip_to_cell(at_zero.x, per_block.x, cell->x, &low, &high);
            if (board->materials[i] != MATERIAL_NONE &&
                (low <= min_float(high, view->pick_heights[i]) ||
                 meets_door(view, *cell, at_zero, per_block, low, high)))
                return board_is_land(board, i);
        }
    }
    return false;
}
