/* Moves and sizes the frame, which always lies inside the map, and zooms the overview. */
#include "base/maths.h"
#include "screens/export/panel.h"

#include <cglm/struct/vec2.h>

enum {
    LEAST_SIDE = 4,     /* of the frame, in cells */
    CLOSEST_CELLS = 48, /* along the overview */
    KEY_STEPS = 50,     /* presses that cross the overview */
};

GroundFrame frame_whole(Size map)
{
    return (GroundFrame){
        .map = map, .cells = {0, 0, map.width, map.height}, .zoom = 1, .centre = {{0.5F, 0.5F}}};
}

bool frame_is_whole(const GroundFrame *frame)
{
    const Size size = cell_rect_size(frame->cells);
    return size.width == frame->map.width && size.height == frame->map.height;
}

float frame_closest_zoom(const GroundFrame *frame)
{
    return max_float((float)max_int(frame->map.width, frame->map.height) / CLOSEST_CELLS, 1);
}

/* As near to that corner and size as the map allows. */
static void place_frame(GroundFrame *frame, Cell corner, Size size)
{
    const Size map = frame->map;
    const int width = min_int(max_int(size.width, LEAST_SIDE), map.width),
              height = min_int(max_int(size.height, LEAST_SIDE), map.height);
    const int x = clamp_int(corner.x, 0, map.width - width), y = clamp_int(corner.y, 0, map.height - height);
    frame->cells = (CellRect){x, y, x + width, y + height};
}

/* Between two opposite corners, in either order. */
static void span_frame(GroundFrame *frame, Cell a, Cell b)
{
    const Cell first = {max_int(min_int(a.x, b.x), 0), max_int(min_int(a.y, b.y), 0)};
    const Cell end = {min_int(max_int(a.x, b.x), frame->map.width),
                      min_int(max_int(a.y, b.y), frame->map.height)};
    place_frame(frame, first, (Size){end.x - first.x, end.y - first.y});
}

static void look_at(GroundFrame *frame, vec2s centre)
{
    frame->centre = glms_vec2_clamp(centre, 0.5F / frame->zoom, 1 - 0.5F / frame->zoom);
}

static void look_at_cells(GroundFrame *frame)
{
    const CellRect cells = frame->cells;
    look_at(frame, (vec2s){{(float)(cells.x0 + cells.x1) / 2 / (float)frame->map.width,
                            (float)(cells.y0 + cells.y1) / 2 / (float)frame->map.height}});
}

void frame_view(GroundFrame *frame, Area view)
{
    const Size map = frame->map;
    const Size size = {(int)fmin(round(view.width), map.width), (int)fmin(round(view.height), map.height)};
    place_frame(frame,
                (Cell){wrap(llround(view.x) + size.width / 2, map.width) - size.width / 2,
                       wrap(llround(view.y) + size.height / 2, map.height) - size.height / 2},
                size);
    look_at_cells(frame);
}

/* The nearest corner of a cell. */
static Cell corner_at(const GroundFrame *frame, vec2s place)
{
    return (Cell){(int)lroundf(place.x * (float)frame->map.width),
                  (int)lroundf(place.y * (float)frame->map.height)};
}

void frame_grab(GroundFrame *frame, unsigned edges, vec2s place)
{
    frame->held_edges = edges;
    frame->held_at = corner_at(frame, place);
    frame->held_cells = frame->cells;
}

void frame_drag(GroundFrame *frame, vec2s place)
{
    const Cell to = corner_at(frame, place), by = {to.x - frame->held_at.x, to.y - frame->held_at.y};
    const CellRect from = frame->held_cells;
    const unsigned edges = frame->held_edges;
    const Cell first = {from.x0 + (edges & EDGE_WEST ? by.x : 0), from.y0 + (edges & EDGE_NORTH ? by.y : 0)};
    const Cell end = {from.x1 + (edges & EDGE_EAST ? by.x : 0), from.y1 + (edges & EDGE_SOUTH ? by.y : 0)};
    if (edges == 0)
        span_frame(frame, frame->held_at, to);
    else if (edges == EDGES_ALL)
        place_frame(frame, first, cell_rect_size(from));
    else
        span_frame(frame, first, end);
}

void frame_pan(GroundFrame *frame, vec2s by)
{
    look_at(frame, glms_vec2_sub(frame->centre, by));
}

void frame_zoom(GroundFrame *frame, float factor, vec2s about)
{
    const float before = frame->zoom;
    frame->zoom = clamp_float(before * factor, 1, frame_closest_zoom(frame));
    look_at(frame, glms_vec2_muladds(glms_vec2_sub(frame->centre, about), before / frame->zoom, about));
}

void frame_zoom_on_cells(GroundFrame *frame, float factor)
{
    frame_zoom(frame, factor, frame->centre);
    if (!frame_is_whole(frame))
        look_at_cells(frame);
}

/* In cells. */
static Cell key_step(const GroundFrame *frame, int way)
{
    const float across = (float)max_int(frame->map.width, frame->map.height) / frame->zoom;
    const int cells = max_int((int)(across / KEY_STEPS), 1);
    return (Cell){cells * ((way == RIGHT) - (way == LEFT)), cells * ((way == DOWN) - (way == UP))};
}

void frame_move(GroundFrame *frame, int way)
{
    const Cell step = key_step(frame, way);
    place_frame(frame, (Cell){frame->cells.x0 + step.x, frame->cells.y0 + step.y},
                cell_rect_size(frame->cells));
    look_at_cells(frame);
}

/* The keys move the south-east corner. */
void frame_resize(GroundFrame *frame, int way)
{
    const Cell step = key_step(frame, way);
    const Size size = cell_rect_size(frame->cells);
    place_frame(frame, (Cell){frame->cells.x0, frame->cells.y0},
                (Size){size.width + step.x, size.height + step.y});
    look_at_cells(frame);
}
