/* Moves the camera. Commands change its goal, and each tick eases the shown view towards that. */
#include "stage/camera.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"

static const double EASING = 0.22;          /* the fraction of the remaining way covered each tick */
static const double CROSSING_TICKS = 120;   /* for a held arrow to cross the slab */
static const double MAX_TURN_SPEED = 0.065; /* quarter turns a tick */
static const double MIN_SCALE = 0.1, MAX_SCALE = 8;
enum { SETTLE_TICKS = 15, MAX_DISTANCE = 1 << 29 /* cells, so that they fit an int */ };

void camera_init(Camera *camera, Look look, int grid, double zoom)
{
    /* Rounded, so that a zoom such as 0.6 gives exactly 90 cells. */
    const double span = look == LOOK_CLASSIC ? grid : round(grid / zoom * 4096) / 4096;
    *camera = (Camera){.look = look, .grid = grid, .goal = {0, 0, span, span}};
    camera->goal_scale = look == LOOK_CLASSIC ? zoom : 1;
    camera_snap_to_goal(camera);
}

static Area with_span(Area area, double span)
{
    return (Area){round(area.x + (area.width - span) / 2), round(area.y + (area.height - span) / 2), span,
                  span};
}

void camera_set_span(Camera *camera, double span)
{
    camera->goal = with_span(camera->goal, span);
    camera->fitted = false;
}

void camera_set_look(Camera *camera, Look look)
{
    if (look == camera->look)
        return;
    camera->look = look;
    camera->goal_scale = 1;
    camera->before_fit = with_span(camera->before_fit, camera->grid);
    if (!camera->fitted)
        camera_set_span(camera, camera->grid);
    camera_snap_to_goal(camera);
}

void camera_snap_to_goal(Camera *camera)
{
    camera->shown = camera->goal;
    camera->scale = camera->goal_scale;
    camera->shown_turn = (float)camera->turn;
}

static double ease(double value, double goal, double tolerance)
{
    return fabs(goal - value) <= tolerance ? goal : value + (goal - value) * EASING;
}

static double snap_to_cell(double position, int heading)
{
    return heading == 0 ? round(position) : heading * ceil(position * heading - 1e-6);
}

static void settle(Camera *camera)
{
    const Area goal = camera->goal;
    camera->goal = (Area){snap_to_cell(goal.x, camera->heading.x), snap_to_cell(goal.y, camera->heading.y),
                          fmax(round(goal.width), 1), fmax(round(goal.height), 1)};
    camera->heading = (Cell){0, 0};
}

void camera_tick(Camera *camera)
{
    if (camera->settle_ticks > 0 && --camera->settle_ticks == 0)
        settle(camera);

    const Area from = camera->shown, to = camera->goal;
    const double tolerance = camera->look == LOOK_CLASSIC ? INFINITY : (to.width + to.height) / 8000;
    camera->shown = (Area){ease(from.x, to.x, tolerance), ease(from.y, to.y, tolerance),
                           ease(from.width, to.width, tolerance), ease(from.height, to.height, tolerance)};
    camera->scale = ease(camera->scale, camera->goal_scale, camera->goal_scale / 1000);

    const double short_way = remainder((double)camera->shown_turn - camera->turn, 4);
    const double eased = ease(short_way, 0, 0.003);
    camera->shown_turn =
        (float)(camera->turn + clamp_double(eased, short_way - MAX_TURN_SPEED, short_way + MAX_TURN_SPEED));
}

bool camera_is_moving(const Camera *camera)
{
    const Area a = camera->shown, b = camera->goal;
    return camera->settle_ticks > 0 || a.x != b.x || a.y != b.y || a.width != b.width ||
           a.height != b.height || camera->scale != camera->goal_scale ||
           camera->shown_turn != (float)camera->turn;
}

int camera_nearest_turn(const Camera *camera)
{
    return camera->look == LOOK_CLASSIC ? camera->turn : wrap(lroundf(camera->shown_turn), 4);
}

float camera_twist(const Camera *camera)
{
    /* Avoids exactly half-way, where one side of every box has no width and would divide by zero. */
    const float past = clamp_float(camera->shown_turn - roundf(camera->shown_turn), -0.49F, 0.49F);
    return camera->look == LOOK_CLASSIC ? 0 : past * (float)M_PI_2;
}

Cell turn_column_step(int turn)
{
    return (const Cell[4]){{1, 0}, {0, -1}, {-1, 0}, {0, 1}}[turn];
}

Cell turn_row_step(int turn)
{
    const Cell column = turn_column_step(turn);
    return (Cell){-column.y, column.x};
}

Cell camera_column_step(const Camera *camera)
{
    return turn_column_step(camera->turn);
}

Cell camera_row_step(const Camera *camera)
{
    return turn_row_step(camera->turn);
}

void camera_scroll(Camera *camera, int right, int down, double speed)
{
    const Cell column = camera_column_step(camera), row = camera_row_step(camera);
    const int columns = down + right, rows = down - right;
    const Cell way = {columns * column.x + rows * row.x, columns * column.y + rows * row.y};
    const double span = (camera->goal.width + camera->goal.height) / 2;
    const double cells = speed * (camera->look == LOOK_CLASSIC ? 1 : span / CROSSING_TICKS);
    camera->goal.x += way.x * cells;
    camera->goal.y += way.y * cells;
    camera->heading = (Cell){clamp_int(way.x, -1, 1), clamp_int(way.y, -1, 1)};
    camera->settle_ticks = 2;
}

void camera_pan(Camera *camera, double dx, double dy)
{
    if (fabs(camera->goal.x + dx) + fabs(camera->goal.y + dy) > MAX_DISTANCE)
        return;
    camera->goal.x += dx;
    camera->goal.y += dy;
    /* The land follows the pointer without easing. */
    camera->shown.x += dx;
    camera->shown.y += dy;
    camera->heading = (Cell){0, 0};
    camera->settle_ticks = SETTLE_TICKS;
}

void camera_centre_on(Camera *camera, double x, double y)
{
    camera->goal.x = floor(x - camera->goal.width / 2 + 0.5);
    camera->goal.y = floor(y - camera->goal.height / 2 + 0.5);
}

static void zoom_slab(Camera *camera, double span, const Cell *anchor)
{
    const Area old = camera->goal;
    const double x = anchor ? clamp_double((anchor->x + 0.5 - old.x) / old.width, 0, 1) : 0.5;
    const double y = anchor ? clamp_double((anchor->y + 0.5 - old.y) / old.height, 0, 1) : 0.5;
    camera->goal = (Area){old.x + (old.width - span) * x, old.y + (old.height - span) * y, span, span};
    camera->fitted = false;
    camera->heading = (Cell){0, 0};
    camera->settle_ticks = SETTLE_TICKS;
}

void camera_zoom(Camera *camera, const Heightmap *map, double factor, const Cell *anchor)
{
    if (camera->fitted && factor <= 1)
        return;
    if (camera->look == LOOK_CLASSIC) {
        camera_set_fitted(camera, map, false);
        camera->goal_scale = clamp_double(camera->goal_scale * factor, MIN_SCALE, MAX_SCALE);
        return;
    }
    const double span = fmax(camera->goal.width, camera->goal.height) / factor;
    const int longest = max_int(map->width, map->height);
    if (factor < 1 && span > longest && longest > camera->grid)
        camera_set_fitted(camera, map, true);
    else
        zoom_slab(camera, clamp_double(span, MIN_SPAN, max_int(longest, 2 * camera->grid)), anchor);
}

void camera_shift_near(Camera *camera, const Heightmap *map, Cell place)
{
    const Area goal = camera->goal;
    const double dx = round((place.x - goal.x - goal.width / 2) / map->width) * map->width;
    const double dy = round((place.y - goal.y - goal.height / 2) / map->height) * map->height;
    camera->goal.x += dx;
    camera->goal.y += dy;
    camera->shown.x += dx;
    camera->shown.y += dy;
}

void camera_set_fitted(Camera *camera, const Heightmap *map, bool fitted)
{
    if (fitted) {
        camera_shift_near(camera, map, (Cell){map->width / 2, map->height / 2});
        if (!camera->fitted)
            camera->before_fit = camera->goal;
        camera->goal = (Area){0, 0, map->width, map->height};
    } else if (camera->fitted) {
        camera->goal = camera->before_fit;
    }
    camera->fitted = fitted;
    camera->settle_ticks = 1;
    if (camera->look == LOOK_CLASSIC)
        camera->shown = camera->goal;
}

double camera_zoom_level(const Camera *camera)
{
    return camera->look == LOOK_CLASSIC ? camera->goal_scale : camera->grid / camera->goal.width;
}

Cell camera_origin(const Camera *camera, const Heightmap *map)
{
    return (Cell){wrap(llround(camera->goal.x), map->width), wrap(llround(camera->goal.y), map->height)};
}

uint64_t camera_key(const Camera *camera)
{
    const Area shown = camera->shown;
    const double parts[] = {shown.x,      shown.y,      shown.width,
                            shown.height, camera->turn, camera->shown_turn,
                            camera->look, camera->scale};
    return hash_doubles(parts, COUNT_OF(parts));
}
