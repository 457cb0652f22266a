/* A parallel projection. Each column of its picture is an upright plane, which meets the floor in a line. */
#pragma once

#include "photo/miniature.h"

/* A point's `across`, `up` and `depth` are its distances from `pivot`, on the floor, along the picture's two
 * axes and into it. Its `ahead` is how far it is along its column's line. */
typedef struct {
    vec2s pivot, right, forward;
    float sine, cosine; /* of the tilt */
    float scale;        /* pixels for each unit */
    vec2s centre;       /* where the pivot is, in pixels */
} Lens;

/* With a scale of 1, and the slab's middle at pixel 0, 0. Angles are in radians. */
Lens lens_aimed(const Miniature *land, float bearing, float tilt);

/* Fits the slab into the picture. */
Lens lens_for_shot(const Miniature *land, const Shot *shot);

/* Gives pixels in x and y, and the depth in z. */
static inline vec3s lens_project(const Lens *lens, vec3s point)
{
    const float east = point.x - lens->pivot.x, south = point.y - lens->pivot.y;
    const float ahead = east * lens->forward.x + south * lens->forward.y;
    return (vec3s){{lens->centre.x + (east * lens->right.x + south * lens->right.y) * lens->scale,
                    lens->centre.y - (ahead * lens->sine + point.z * lens->cosine) * lens->scale,
                    ahead * lens->cosine - point.z * lens->sine}};
}

static inline float lens_up(const Lens *lens, float y)
{
    return (lens->centre.y - y) / lens->scale;
}

static inline float lens_row(const Lens *lens, float ahead, float z)
{
    return lens->centre.y - (ahead * lens->sine + z * lens->cosine) * lens->scale;
}

/* The place on the floor that is `ahead` along the column at pixel `x`. */
static inline vec2s lens_place(const Lens *lens, float x, float ahead)
{
    const float across = (x - lens->centre.x) / lens->scale;
    return (vec2s){{lens->pivot.x + lens->right.x * across + lens->forward.x * ahead,
                    lens->pivot.y + lens->right.y * across + lens->forward.y * ahead}};
}

/* The opposite of lens_project. */
static inline vec3s lens_point(const Lens *lens, float x, float y, float depth)
{
    const float up = lens_up(lens, y);
    const vec2s place = lens_place(lens, x, up * lens->sine + depth * lens->cosine);
    return (vec3s){{place.x, place.y, up * lens->cosine - depth * lens->sine}};
}

/* The unit vector along which it looks. */
static inline vec3s lens_gaze(const Lens *lens)
{
    return (vec3s){{lens->forward.x * lens->cosine, lens->forward.y * lens->cosine, -lens->sine}};
}

/* Where a column's line is under the slab. It misses unless `enters` is less than `leaves`. */
typedef struct {
    float enters, leaves;
    Side side; /* through which it enters */
} Crossing;

Crossing lens_crossing(const Lens *lens, const Miniature *land, float x);

/* A solid as a lens sees it. The depth of each plane at a pixel is its z + x * its x + y * its y, counted
 * from `middle`. */
typedef struct {
    vec2s low, high, middle; /* in pixels */
    vec3s depths[SOLID_PLANES];
    uint8_t planes[SOLID_PLANES]; /* which of the solid's each is: those that face the lens come first */
    int facing_count;
} SeenSolid;

SeenSolid lens_see_solid(const Lens *lens, const Solid *solid);

/* The depth at which the ray through a pixel enters the solid, or INFINITY. */
static inline float seen_solid_depth(const SeenSolid *seen, float x, float y, int *plane)
{
    float enters = -INFINITY, leaves = INFINITY;
    for (int i = 0; i < SOLID_PLANES; i++) {
        const float depth = seen->depths[i].z + (x - seen->middle.x) * seen->depths[i].x +
                            (y - seen->middle.y) * seen->depths[i].y;
        if (i >= seen->facing_count) {
            leaves = min_float(leaves, depth);
        } else if (depth > enters) {
            enters = depth;
            *plane = seen->planes[i];
        }
    }
    return enters < leaves ? enters : INFINITY;
}
