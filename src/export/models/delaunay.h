/* A Delaunay triangulation of integer points in a rectangle, built a point at a time in exact arithmetic. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { NO_EDGE = -1 };

typedef struct {
    int16_t x, y;
} Point;

/* Edge i runs from corner i to the next. With y down the page, the corners go clockwise. */
typedef struct {
    Point corners[3];
    int32_t twins[3]; /* the same edge in the neighbour, as 4 * triangle + i; or NO_EDGE */
} Triangle;

/* An edge of the hole that an insertion opens. */
typedef struct {
    Point from, to;
    int32_t twin;
} RimEdge;

/* Starts as {0}. */
typedef struct {
    Triangle *triangles;
    int count;
    int32_t *changed; /* the triangles that the last insertion made or replaced */
    int changed_count;

    RimEdge *rim; /* scratch */
    int32_t *pending;
    size_t capacity;
} Delaunay;

/* Twice the area, and positive if they go clockwise. */
static inline int signed_area(Point a, Point b, Point c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* Two triangles from 0,0 to `far`. */
void delaunay_begin(Delaunay *mesh, Point far);

void delaunay_free(Delaunay *mesh);

/* A triangle that has `point` inside it or on an edge. */
int delaunay_locate(const Delaunay *mesh, Point point);

/* Bowyer and Watson's method: removes every triangle whose circumcircle holds the new point, and joins the
 * point to the rim of the hole. `triangle` must hold `point`, and not as a corner. */
void delaunay_insert(Delaunay *mesh, int triangle, Point point);
