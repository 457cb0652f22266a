/* Paints a board from back to front: its ground, and the marks of the cursor and the hint. */
#include "base/maths.h"
#include "base/random.h"
#include "headwaters/draw/painter.h"

#include <cglm/struct.h>

static const vec2s ONE_CELL = {{1, 1}};

/* Moved earth keeps its colour in the gray, so that the player sees what has been spent. */
static const vec3s DUG_EARTH = {{150, 98, 54}}, BUILT_EARTH = {{240, 164, 84}};
static const vec3s DIG_MARK = {{255, 226, 90}}, BUILD_MARK = {{255, 170, 70}}, HINT_MARK = {{255, 90, 200}};

enum { SHADOW_REACH = 3 };              /* cells */
static const float SHADOW_SLOPE = 1.5F; /* blocks that a shadow falls in a cell */
static const float GROUND_TINT = 0.6F;  /* the colour that beds, sand and rock keep, to be told apart */
static const float TURF = 0.2F;         /* blocks of the top's colour that run down a side */

typedef struct {
    float lowest, highest;
} HeightRange;

static HeightRange range_of(const Board *board)
{
    HeightRange range = {BOARD_MAX_BLOCKS, 0};
    for (int i = 0; i < board_cells(board); i++) {
        if (board_is_land(board, i)) {
            range.lowest = min_float(range.lowest, board->blocks.at[i]);
            range.highest = max_float(range.highest, board->blocks.at[i]);
        }
    }
    range.highest = max_float(range.highest, range.lowest + 4);
    return range;
}

static float height_at(const BoardView *view, float x, float y)
{
    const Cell cell = {(int)floorf(x), (int)floorf(y)};
    return board_holds(view->board, cell) ? view->heights[board_index(view->board, cell)] : 0;
}

/* Darker in a corner between taller blocks, and in their shadow. */
static vec3s corner_light(const Painter *painter, vec2s centre, vec2s outwards, float z)
{
    const BoardView *view = painter->view;
    float enclosed = 0, shadow = 0;
    for (int near = 1; near < 4; near++) {
        const float beside =
            height_at(view, centre.x + (near & 1 ? outwards.x : 0), centre.y + (near & 2 ? outwards.y : 0));
        enclosed += clamp_float(beside - z, 0, 1);
    }
    const vec2s corner = glms_vec2_muladds(outwards, 0.4F, centre);
    for (int step = 0; step < SHADOW_REACH; step++) {
        const float distance = 0.45F + 0.8F * (float)step;
        const vec2s place = glms_vec2_muladds(painter->towards_sun, distance, corner);
        shadow = max_float(shadow, height_at(view, place.x, place.y) - z - SHADOW_SLOPE * (distance - 0.45F));
    }
    const vec3s light = glms_vec3_muladds(painter->sun, 1 - 0.5F * min_float(shadow, 1), painter->shade);
    return glms_vec3_scale(light, 1 - 0.055F * min_float(enclosed, 2));
}

static vec3s top_colour(const Painter *painter, HeightRange range, Cell cell, int index)
{
    const Board *board = painter->view->board;
    const int change = painter->view->blocks->at[index] - board->blocks.at[index];
    if (change > 0 || (change < 0 && board->materials[index] != MATERIAL_SAND))
        return change > 0 ? BUILT_EARTH : DUG_EARTH;
    const float share = ((float)board->blocks.at[index] - range.lowest) / (range.highest - range.lowest);
    /* A faint chequer lets cells be counted on level ground. */
    const float tone =
        ((cell.x + cell.y) % 2 ? 0.975F : 1.015F) + (float)(hash_cell(cell.x, cell.y) % 16) / 1000;
    return glms_vec3_scale(board_ground_colour(painter->palette, board->materials[index], share), tone);
}

static vec3s side_colour(const Painter *painter, int index, int block)
{
    const Board *board = painter->view->board;
    if (block >= board->blocks.at[index])
        return BUILT_EARTH;
    if (board->materials[index] == MATERIAL_ROCK)
        return glms_vec3_scale(painter->palette->rock, block % 2 ? 0.9F : 0.8F);
    if ((board->materials[index] == MATERIAL_SAND || board->materials[index] == MATERIAL_SEA) &&
        block >= board->blocks.at[index] - 2)
        return glms_vec3_scale(painter->palette->sand, block % 2 ? 0.86F : 0.8F);
    return block % 2 ? painter->palette->soil : painter->palette->subsoil;
}

/* Each block is a face of its own, darker at its foot, so that heights can be counted. */
static void paint_cliff(Painter *painter, vec2s centre, int index, int way, vec3s turf)
{
    const BoardView *view = painter->view;
    const int beside = board_neighbour(view->board, index, way);
    const float top = view->heights[index], share = painter->colour_share;
    const float foot =
        view->board->materials[beside] == MATERIAL_NONE ? -BOARD_UNDERSIDE : view->heights[beside];
    if (foot >= top)
        return;
    const vec3s light = painter->side_light[way];
    for (int block = max_int((int)floorf(foot), -1); (float)block < top; block++) {
        painter->colour_share = block >= view->board->blocks.at[index] ? 1 : share;
        const vec3s colour = side_colour(painter, index, block);
        paint_side(painter, centre, ONE_CELL, way, min_float((float)block + 1, top),
                   block < 0 ? foot : max_float((float)block, foot), paint_colour(painter, colour, light, 1),
                   paint_colour(painter, colour, glms_vec3_scale(light, block < 0 ? 0.62F : 0.84F), 1));
    }
    painter->colour_share = share;
    if (view->board->materials[index] == MATERIAL_EARTH &&
        view->blocks->at[index] == view->board->blocks.at[index]) {
        const Rgba edge = paint_colour(painter, turf, glms_vec3_scale(light, 0.88F), 1);
        paint_side(painter, centre, ONE_CELL, way, top, max_float(top - TURF, foot), edge, edge);
    }
}

/* A far edge above lower ground has no side to show, so a line marks the step. */
static void paint_far_lips(Painter *painter, vec2s centre, int index, vec3s colour)
{
    static const float WIDTH = 0.05F;
    const BoardView *view = painter->view;
    for (int axis = 0; axis < 2; axis++) {
        const int way = (painter->near_ways[axis] + 2) % 4;
        if (board_view_surface(view, board_neighbour(view->board, index, way)) > view->heights[index] - 0.3F)
            continue;
        vec2s middle = centre, size = ONE_CELL;
        middle.raw[axis] += (way < 2 ? 1.0F : -1.0F) * (0.5F - WIDTH / 2);
        size.raw[axis] = WIDTH;
        paint_level(painter, middle, size, view->heights[index],
                    paint_colour(painter, glms_vec3_adds(colour, 34), paint_top_light(painter), 1));
    }
}

static void paint_ground(Painter *painter, HeightRange range, Cell cell, int index)
{
    static const vec2s corners[4] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}};
    const BoardView *view = painter->view;
    const vec2s centre = {{(float)cell.x + 0.5F, (float)cell.y + 0.5F}};
    const vec3s colour = top_colour(painter, range, cell, index);
    for (int i = 0; i < 2; i++)
        paint_cliff(painter, centre, index, painter->near_ways[i], colour);
    if (!board_is_land(view->board, index) || board_view_depth(view, index) > 0)
        return;

    if (view->blocks->at[index] != view->board->blocks.at[index])
        painter->colour_share = 1;
    else if (view->board->materials[index] != MATERIAL_EARTH)
        painter->colour_share = max_float(painter->colour_share, GROUND_TINT);
    Face *top = paint_level(painter, centre, ONE_CELL, view->heights[index], (Rgba){0});
    for (int i = 0; i < 4; i++)
        top->colours[i] =
            paint_colour(painter, colour, corner_light(painter, centre, corners[i], view->heights[index]), 1);
    paint_far_lips(painter, centre, index, colour);
}

/* The block that would go, or come, as a ghost over everything. */
static void paint_mark(Painter *painter, Cell cell, int change, vec3s colour, float alpha)
{
    const Board *board = painter->view->board;
    if (change == 0 || !board_holds(board, cell) || !board_is_land(board, board_index(board, cell)))
        return;
    const float top = painter->view->heights[board_index(board, cell)];
    const vec3s foot = {{(float)cell.x + 0.5F, (float)cell.y + 0.5F, top}};
    paint_box(painter, foot, (vec3s){{1, 1, change > 0 ? 1 : 0}}, colour, alpha);
}

static void paint_marks(Painter *painter)
{
    const BoardView *view = painter->view;
    painter->colour_share = 1;
    paint_mark(painter, view->hint.cell, view->hint.change, HINT_MARK,
               0.75F + 0.15F * sinf(5 * painter->seconds));
    const int radius = view->cursor_radius, change = view->cursor.change;
    for (int y = -radius; y <= radius && view->has_cursor; y++)
        for (int x = -radius; x <= radius; x++)
            if (cursor_covers(radius, x, y))
                paint_mark(painter, (Cell){view->cursor.cell.x + x, view->cursor.cell.y + y}, change,
                           change > 0 ? BUILD_MARK : DIG_MARK, 0.55F);
}

void board_faces_fill(FaceList *faces, const BoardView *view, const BoardProjection *projection)
{
    const Board *board = view->board;
    const HeightRange range = range_of(board);
    faces->count = 0;
    Painter painter = painter_for(faces, view, projection);
    for (int n = 0; n < board->width * board->height; n++) {
        const Cell cell = board_cell_in_order(board, projection, n);
        const int index = board_index(board, cell);
        if (board->materials[index] == MATERIAL_NONE)
            continue;
        painter.colour_share = board_view_colour(view, index);
        paint_ground(&painter, range, cell, index);
        painter.colour_share = board_view_colour(view, index);
        const size_t first_water = faces->count;
        board_water_paint(&painter, cell);
        for (size_t face = first_water; face < faces->count; face++)
            faces->items[face].is_water = true;
        board_props_paint(&painter, cell);
    }
    if (view->raining)
        board_water_paint_rain(&painter);
    paint_marks(&painter);
}
