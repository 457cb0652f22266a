/* The camera: which part of the map is in view, and how it is turned. It works in cells, never in pixels. */
#pragma once

#include "base/random.h"
#include "terrain/terrain.h"

typedef enum { LOOK_DIORAMA, LOOK_CLASSIC } Look;

enum { DEFAULT_GRID = 54, MAX_GRID = 1024, MIN_SPAN = 4 };

/* A rectangle of cells; x, y is its north-west corner. The map tiles the plane, and these are not wrapped. */
typedef struct {
    double x, y, width, height;
} Area;

typedef struct {
    Look look;
    int grid;                 /* boxes a side at zoom 1 */
    int turn;                 /* quarter turns clockwise, 0 to 3 */
    Area shown, goal;         /* `shown` eases towards `goal` */
    double scale, goal_scale; /* the classic look's zoom */
    bool fitted;              /* to show the whole map */
    Area before_fit;
    Cell heading;     /* of the last scroll, so that even a tap moves a whole cell */
    int settle_ticks; /* until the goal snaps to whole cells */
    float shown_turn; /* eases towards `turn` */
} Camera;

void camera_init(Camera *camera, Look look, int grid, double zoom);
void camera_set_look(Camera *camera, Look look);
void camera_tick(Camera *camera);
bool camera_is_moving(const Camera *camera);

/* Skips to the end of every movement. */
void camera_snap_to_goal(Camera *camera);

/* The steps on the map that lead down-right and down-left on screen. */
Cell camera_column_step(const Camera *camera);
Cell camera_row_step(const Camera *camera);

/* The quarter turn nearest to the shown angle, and the remainder in radians, clockwise. */
int camera_nearest_turn(const Camera *camera);
float camera_twist(const Camera *camera);

/* camera_column_step and camera_row_step at any turn. */
Cell turn_column_step(int turn);
Cell turn_row_step(int turn);

/* One tick of a held arrow key. `right` and `down` are -1, 0 or 1, on screen. */
void camera_scroll(Camera *camera, int right, int down, double speed);
void camera_pan(Camera *camera, double dx, double dy);
void camera_centre_on(Camera *camera, double x, double y);
void camera_set_span(Camera *camera, double span);

/* A factor above 1 zooms in. `anchor`, unless NULL, stays in place. Zooming out past the map's size fits
 * it. */
void camera_zoom(Camera *camera, const Heightmap *map, double factor, const Cell *anchor);

/* Fits the whole map into the view, or returns to the view before that. */
void camera_set_fitted(Camera *camera, const Heightmap *map, bool fitted);

/* Moves by whole map sizes to the copy of the map nearest `place`. The picture does not change. */
void camera_shift_near(Camera *camera, const Heightmap *map, Cell place);

/* The values of --zoom and --origin that would give this view. */
double camera_zoom_level(const Camera *camera);
Cell camera_origin(const Camera *camera, const Heightmap *map);

/* The mean of the view's two sides, in cells. */
static inline float camera_span(const Camera *camera)
{
    return (float)(camera->shown.width + camera->shown.height) / 2;
}

/* A hash of the shown view. */
uint64_t camera_key(const Camera *camera);
