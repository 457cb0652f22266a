/* Photographs of the land: soft shadows, sky light, bounced light and water, worked out on the processors.
 * The result is the same on any number of threads. docs/photo-light.md has the method.
 *
 *     Photo *photo = photo_create(view);
 *     ok = photo_prepare(photo, &shot, progress, error) && photo_draw(photo, 0, height, pixels, progress,
 * error); photo_destroy(photo); */
#pragma once

#include "formats/picture.h"
#include "photo/shot.h"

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
