/* Photographs of the land: soft shadows, sky light, bounced light and water, worked out on the processors.
 * The result is the same on any number of threads. docs/photo-light.md has the method.
 *
 *     Photo *photo = photo_create(view);
 *     ok = photo_prepare(photo, &shot, progress, error) && photo_draw(photo, 0, height, pixels, progress,
 * error); photo_destroy(photo); */
#pragma once

#include "formats/picture.h"
#include "land/view.h"

enum { PHOTO_STYLE_COUNT = 6, PHOTO_MIN_TILT = 10, PHOTO_MAX_TILT = 90 };

/* Style 0 is the default. A name is one lower-case word; a summary is a short phrase. */
const char *photo_style_name(int style);
const char *photo_style_summary(int style);
int photo_style_find(const char *name); /* its index, or -1 */

/* How to take one picture. Angles are in degrees, and bearings run clockwise from north. */
typedef struct {
    Size size;
    int style;
    float bearing; /* the way that the camera faces: at 0, north is up the picture */
    float tilt;    /* down from level: 90 is from straight above */
    float hour;    /* sets the light's colour, and the sun's place where that is NaN */
    /* Where the sun stands. Left NaN, it follows the hour and turns with the camera, as in the window. */
    float sun_bearing, sun_height;
    float caption_room; /* the share of the picture's height that the land leaves clear at the bottom */
    bool transparent;   /* no floor: only its shadow is kept, in the alpha */
    bool any_bearing;   /* frames the land so that it fits, at one scale, all the way round */
    bool draft;         /* several times as quick, and rougher */
} Shot;

/* The default style, from where the window's camera stands, at the view's hour. */
Shot photo_default_shot(const View *view, Size size);

/* The same shot with the sun's place filled in. An orbit does this once, so that its light is reused. */
Shot photo_fix_sun(Shot shot);

typedef struct Photo Photo;

/* Quick. Copies the view, and shows the cells that its camera shows. What the view borrows must not change
 * until photo_destroy; the calls below only read it, so they may run in a Task, one at a time. */
Photo *photo_create(const View *view);
void photo_destroy(Photo *photo); /* accepts NULL */

/* Builds and lights the land. Whatever the last shot left that still holds is kept: the land if only the sun
 * moved, and the light too if only the camera did. After a failure it may be called again. `progress` may be
 * NULL, here and below, and runs from 0 to 1 in each call. */
bool photo_prepare(Photo *photo, const Shot *shot, Progress *progress, Error *error);

/* Draws `rows` whole rows of the prepared shot, from row `top`, into `pixels`. Bands join exactly; those of
 * at least PHOTO_BAND_ROWS waste little. */
enum { PHOTO_BAND_ROWS = 256 };
bool photo_draw(const Photo *photo, int top, int rows, Rgba *pixels, Progress *progress, Error *error);

/* What a caption needs to know about the prepared shot. */
typedef struct {
    double metres_per_pixel; /* along a row of the picture; 0 where the map's scale is unknown */
    vec2s north;             /* a unit vector in the picture, with y down */
    bool dark_floor;         /* so lettering should be light */
} PhotoLegend;

PhotoLegend photo_legend(const Photo *photo);

/* The view's cells from straight above, a pixel to each, with no slab or floor: a cartographer's shaded
 * relief. Missing cells are clear. `style` may be -1 for the usual one. */
bool photo_relief(Picture *picture, const View *view, int style, Progress *progress, Error *error);

/* For each cell, the cosine-weighted share of the sky that it sees: 1 on open level ground, and NaN where it
 * is missing. `cell` is a cell's size in the map's units of height. `shares` has room for every cell. */
bool photo_occlusion(float *shares, const Heightmap *map, CellSize cell, Progress *progress, Error *error);
