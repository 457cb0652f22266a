/* The camera's work. A picture is drawn in upright strips, each from the nearest ground to the farthest, and
 * no pixel depends on where its band or strip begins. */
#pragma once

#include "photo/exposure.h"

enum { STRIP_COLUMNS = 16 };

typedef struct {
    const Miniature *land;
    const Exposure *exposure;
    Lens lens;
    bool draft;
} Sitting;

/* Part of a picture. Its pixels are column by column, and start as 0. Each sums the radiance of the slab and
 * all on it, weighted by the share of the pixel that it covers; the spare lane sums those shares. */
typedef struct {
    int left, columns, top, rows;
    Linear *pixels;
} Strip;

static inline Linear *strip_column(const Strip *strip, int column)
{
    return strip->pixels + (ptrdiff_t)column * strip->rows;
}

/* smooth_view.c and box_view.c */
void draw_smooth_strip(const Sitting *sitting, const Strip *strip);
void draw_box_strip(const Sitting *sitting, const Strip *strip);

/* box_shading.c: the radiance towards the camera, of a point on a box and of one on a prop. */
enum { FACE_TOP = SIDE_COUNT }; /* a box's other faces are Sides */
Linear box_face_at(const Sitting *sitting, Cell cell, int face, vec3s point);
Linear solid_face_at(const Sitting *sitting, const Solid *solid, int plane, vec3s point);

/* Walks a line through the boxes, one cell at a time. */
typedef struct {
    Cell cell;
    Side faces[2];        /* that it meets when it crosses x, and y */
    vec2s next, interval; /* how far along it next does so, and how often */
} Walk;

/* From `start`, which is in or on `cell`. Distances are in lengths of `direction`. */
static inline Walk walk_from(const Lightmap *ground, Cell cell, vec2s start, vec2s direction)
{
    Walk walk = {.cell = cell};
    for (int axis = 0; axis < 2; axis++) {
        const float speed = direction.raw[axis], slowness = 1 / max_float(fabsf(speed), 1e-9F);
        const float edge = (float)((axis ? cell.y : cell.x) + (speed > 0)) * ground->texel.raw[axis];
        walk.faces[axis] = (Side)(2 * axis + (speed > 0));
        walk.next.raw[axis] = fabsf(edge - start.raw[axis]) * slowness;
        walk.interval.raw[axis] = ground->texel.raw[axis] * slowness;
    }
    return walk;
}

static inline float walk_exit(const Walk *walk)
{
    return min_float(walk->next.x, walk->next.y);
}

/* Enters the next cell, which may be off the map, and returns the face by which it did. */
static inline Side walk_on(Walk *walk)
{
    const int axis = walk->next.y < walk->next.x;
    const Side face = walk->faces[axis];
    walk->next.raw[axis] += walk->interval.raw[axis];
    walk->cell = (Cell){walk->cell.x - side_normal(face).x, walk->cell.y - side_normal(face).y};
    return face;
}

/* The share of light that water mirrors, at an angle with this cosine. It is more than real water's, so that
 * it shows at the usual tilt. */
static inline float water_mirroring(float cosine)
{
    const float slant = 1 - cosine;
    return min_float(0.035F + 2.0F * slant * slant * slant * slant * slant, 0.55F);
}

/* The slope of the ripples, in the first two lanes. */
static inline Linear water_ripples(const Sitting *sitting, vec2s place, float per_thickness)
{
    const float scale = per_thickness / sitting->land->thickness;
    return 0.09F * smooth_noise((place.x + place.y) * scale, (place.x - place.y) * scale * 0.42F);
}

/* develop.c: from radiance to the screen's colours. */

enum { DARKROOM_STEPS = 4096 };

typedef struct {
    const PhotoStyle *style;
    float levels[DARKROOM_STEPS + 1]; /* sRGB, from 0 to 255, of evenly spaced radiances up to 1 */
} Darkroom;

void darkroom_init(Darkroom *darkroom, const PhotoStyle *style);

/* An opaque pixel. Its place sets the dither. */
Rgba darkroom_pixel(const Darkroom *darkroom, Linear radiance, int x, int y);

/* Lays a strip over the floor, into its place in `band`, whose first row is the strip's. */
void darkroom_develop(const Darkroom *darkroom, const Sitting *sitting, const Shot *shot, const Strip *strip,
                      Rgba *band);
