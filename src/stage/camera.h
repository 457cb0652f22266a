/* Which part of the map is in view, and which way round. It knows nothing of pixels. */
#pragma once

#include "base/random.h"
#include "terrain/terrain.h"

#include <string.h>

typedef enum { LOOK_DIORAMA, LOOK_CLASSIC } Look;

enum { DEFAULT_GRID = 54, MAX_GRID = 1024, MIN_SPAN = 4 };

/* Cells of the unwrapped plane; x, y is the north-west corner. */
typedef struct {
    double x, y, width, height;
} Area;

typedef struct {
    Look look;
    int grid;                 /* boxes a side at zoom 1 */
    int turn;                 /* quarter turns clockwise, 0 to 3 */
    Area shown, goal;         /* the first eases towards the second */
    double scale, goal_scale; /* of the classic picture */
    bool fitted;
    Area before_fit;
    Cell heading;    /* of the last scroll, so that even a tap ends a whole cell on */
    int loose_ticks; /* until the goal settles on whole cells */
    float needle;    /* the turn as it is shown, which eases after it */
} Camera;

void camera_init(Camera *camera, Look look, int grid, double zoom);
void camera_set_look(Camera *camera, Look look);
void camera_tick(Camera *camera);
bool camera_is_moving(const Camera *camera);

/* Skips to the end of every movement. */
void camera_arrive(Camera *camera);

/* The steps on the map that lead down-right and down-left on screen. */
Cell camera_column_step(const Camera *camera);
Cell camera_row_step(const Camera *camera);

/* The quarter turn nearest to the one that is shown, and the radians past it, clockwise. */
int camera_shown_turn(const Camera *camera);
float camera_twist(const Camera *camera);

/* camera_column_step and camera_row_step at any turn. */
Cell turn_column_step(int turn);
Cell turn_row_step(int turn);

/* One tick of an arrow: `right` and `down` are -1, 0 or 1 on screen. */
void camera_scroll(Camera *camera, int right, int down, double speed);
void camera_pan(Camera *camera, double dx, double dy);
void camera_centre_on(Camera *camera, double x, double y);
void camera_set_span(Camera *camera, double span);

/* Above 1 moves in. `anchor`, if not NULL, keeps its place on the slab. Past the whole map, it fits. */
void camera_zoom(Camera *camera, const Heightmap *map, double factor, const Cell *anchor);

/* Shows the whole map once, or goes back to the view before that. */
void camera_set_fitted(Camera *camera, const Heightmap *map, bool fitted);

/* Moves the camera by whole repeats of the map, to the one nearest `place`. The picture stays. */
void camera_shift_near(Camera *camera, const Heightmap *map, Cell place);

/* As --zoom and --origin would give this view. */
double camera_zoom_level(const Camera *camera);
Cell camera_origin(const Camera *camera, const Heightmap *map);

/* The mean of the view's two sides, in cells. */
static inline float camera_span(const Camera *camera)
{
    return (float)(camera->shown.width + camera->shown.height) / 2;
}

static inline uint64_t hash_doubles(const double *values, int count)
{
    uint64_t key = 0, bits;
    for (int i = 0; i < count; i++) {
        memcpy(&bits, &values[i], sizeof bits);
        key = hash_mix(key + bits + 1);
    }
    return key;
}

/* A hash of what it shows. */
uint64_t camera_key(const Camera *camera);
