/* A Delaunay triangulation of whole-numbered points in a rectangle, which grows a point at a time. All its
 * arithmetic is exact. */
#pragma once

#include "base/geometry.h"

#include <stddef.h>
#include <stdint.h>

enum { DELAUNAY_MAX_SIDE = 4096, NO_EDGE = -1 };

typedef struct {
    int16_t x, y;
} Site;

/* Edge i runs from corner i to the next. With y down the page, the corners go clockwise. */
typedef struct {
    Site corners[3];
    int32_t twins[3]; /* the same edge in the neighbour, as 4 * triangle + i; or NO_EDGE */
} Triangle;

typedef struct {
    Site from, to;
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

/* Two triangles from 0,0 to `far`. */
void delaunay_begin(Delaunay *mesh, Site far);
void delaunay_free(Delaunay *mesh);

/* A triangle that has `site` inside it or on an edge. */
int delaunay_locate(const Delaunay *mesh, Site site);

/* `triangle` must hold `site`, and not as a corner. */
void delaunay_insert(Delaunay *mesh, int triangle, Site site);

/* Twice the area, and positive if they go clockwise. */
static inline int site_turn(Site a, Site b, Site c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}
