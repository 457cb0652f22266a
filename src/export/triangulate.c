/* Meshes one patch of a map by Garland and Heckbert's greedy insertion: add the cell with the greatest error
 * to a Delaunay triangulation, until every cell is within the tolerance. */
#include "base/maths.h"
#include "base/memory.h"
#include "export/mesh.h"

#include <string.h>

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

/* A Delaunay triangulation of integer points in a rectangle, built a point at a time in exact arithmetic.
 * Starts as {0}. */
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
static int signed_area(Point a, Point b, Point c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

enum { MAX_ADDED = 2 }; /* triangles, by one insertion */

static int next_corner(int corner)
{
    return corner == 2 ? 0 : corner + 1;
}

/* A hole has no more edges than the triangles that there will be, so one capacity serves all the lists. */
static void reserve_triangles(Delaunay *mesh, int count)
{
    if ((size_t)count <= mesh->capacity)
        return;
    const size_t old = mesh->capacity, needed = 2 * (size_t)count;
    mesh->changed = reserve(mesh->changed, &(size_t){old}, needed, sizeof *mesh->changed);
    mesh->rim = reserve(mesh->rim, &(size_t){old}, needed, sizeof *mesh->rim);
    mesh->pending = reserve(mesh->pending, &(size_t){old}, needed, sizeof *mesh->pending);
    mesh->triangles = reserve(mesh->triangles, &(size_t){old}, needed, sizeof *mesh->triangles);
    mesh->capacity = needed;
}

/* Two triangles from 0,0 to `far`. */
static void delaunay_begin(Delaunay *mesh, Point far)
{
    reserve_triangles(mesh, 2);
    mesh->triangles[0] = (Triangle){{far, {0, 0}, {far.x, 0}}, {4, NO_EDGE, NO_EDGE}};
    mesh->triangles[1] = (Triangle){{{0, 0}, far, {0, far.y}}, {0, NO_EDGE, NO_EDGE}};
    mesh->count = 2;
}

static void delaunay_free(Delaunay *mesh)
{
    free(mesh->triangles);
    free(mesh->changed);
    free(mesh->rim);
    free(mesh->pending);
    *mesh = (Delaunay){0};
}

/* A triangle that has `point` inside it or on an edge. */
static int delaunay_locate(const Delaunay *mesh, Point point)
{
    int found = mesh->count - 1;
    for (int edge = 0; edge < 3;) {
        const Triangle *triangle = &mesh->triangles[found];
        if (signed_area(triangle->corners[edge], triangle->corners[next_corner(edge)], point) >= 0) {
            edge++;
            continue;
        }
        found = triangle->twins[edge] / 4;
        edge = 0;
    }
    return found;
}

static bool in_circumcircle(const Triangle *triangle, Point point)
{
    const Point *corners = triangle->corners;
    const int64_t ax = corners[0].x - point.x, ay = corners[0].y - point.y;
    const int64_t bx = corners[1].x - point.x, by = corners[1].y - point.y;
    const int64_t cx = corners[2].x - point.x, cy = corners[2].y - point.y;
    return (ax * ax + ay * ay) * (bx * cy - by * cx) + (bx * bx + by * by) * (cx * ay - cy * ax) +
               (cx * cx + cy * cy) * (ax * by - ay * bx) >
           0;
}

/* Lists the hole's triangles in `changed`, and its edges in `rim`, clockwise. Returns how many edges. */
static int open_hole(Delaunay *mesh, int first, Point point)
{
    int32_t *pending = mesh->pending, *changed = mesh->changed;
    RimEdge *rim = mesh->rim;
    *changed++ = first;
    for (int edge = 2; edge >= 0; edge--)
        *pending++ = 4 * first + edge;
    while (pending > mesh->pending) {
        const uint32_t edge = (uint32_t) * --pending;
        const Triangle *inside = &mesh->triangles[edge / 4];
        const int corner = (int)(edge % 4), twin = inside->twins[corner];
        if (twin == NO_EDGE || !in_circumcircle(&mesh->triangles[twin / 4], point)) {
            *rim++ = (RimEdge){inside->corners[corner], inside->corners[next_corner(corner)], twin};
            continue;
        }
        const int second = next_corner(twin % 4);
        *changed++ = twin / 4;
        *pending++ = twin / 4 * 4 + next_corner(second);
        *pending++ = twin / 4 * 4 + second;
    }
    mesh->changed_count = (int)(changed - mesh->changed);
    return (int)(rim - mesh->rim);
}

/* Bowyer and Watson's method: removes every triangle whose circumcircle holds the new point, and joins the
 * point to the rim of the hole. `triangle` must hold `point`, and not as a corner. */
static void delaunay_insert(Delaunay *mesh, int triangle, Point point)
{
    reserve_triangles(mesh, mesh->count + MAX_ADDED);
    const int edges = open_hole(mesh, triangle, point);

    /* A point on the rectangle's side makes no triangle with that edge: the fan opens there. */
    int gap = NO_EDGE;
    for (int i = 0; i < edges; i++)
        if (mesh->rim[i].twin == NO_EDGE && signed_area(mesh->rim[i].from, mesh->rim[i].to, point) == 0)
            gap = i;
    const int fan = gap == NO_EDGE ? edges : edges - 1;
    while (mesh->changed_count < fan)
        mesh->changed[mesh->changed_count++] = mesh->count++;

    const int32_t *slots = mesh->changed;
    for (int i = 0, edge = gap + 1; i < fan; i++, edge++) {
        const RimEdge rim = mesh->rim[edge < edges ? edge : edge - edges];
        const int32_t after = 4 * slots[i + 1 < fan ? i + 1 : 0] + 2;
        const int32_t before = 4 * slots[i > 0 ? i - 1 : fan - 1] + 1;
        mesh->triangles[slots[i]] = (Triangle){{rim.from, rim.to, point}, {rim.twin, after, before}};
        if (rim.twin != NO_EDGE)
            mesh->triangles[rim.twin / 4].twins[rim.twin % 4] = 4 * slots[i];
    }
    if (gap != NO_EDGE)
        mesh->triangles[slots[0]].twins[2] = mesh->triangles[slots[fan - 1]].twins[1] = NO_EDGE;
}

/* Heights from 0,0 to `far`, row by row. */
typedef struct {
    float *heights;
    Point far;
} Patch;

typedef struct {
    Point point;
    float error;
} WorstCell;

static float *patch_row(const Patch *patch, int y)
{
    return patch->heights + (ptrdiff_t)y * (patch->far.x + 1);
}

enum { LONG_RUN = 12 }; /* runs of this many cells are worth vectorising */

/* Makes sure of a cell that lies exactly on an edge. An edge crosses a row at a fraction whose denominator is
 * at most PATCH_MAX_SIDE, so this cannot move it to another cell. */
static const double NUDGE = 0.25 / PATCH_MAX_SIDE;

/* The bits of positive floats sort as they do, and compilers vectorise a maximum of integers. */
static float greatest_error(const float *heights, int count, float base, float start, float slope)
{
    int32_t greatest = 0;
    for (int i = 0; i < count; i++) {
        const float error = fabsf(heights[i] - base - (start + slope * (float)i));
        int32_t bits;
        memcpy(&bits, &error, sizeof bits);
        greatest = bits > greatest ? bits : greatest;
    }
    float error;
    memcpy(&error, &greatest, sizeof error);
    return error;
}

static void order_by_row(Point *upper, Point *lower)
{
    const Point a = *upper, b = *lower;
    *upper = a.y <= b.y ? a : b;
    *lower = a.y <= b.y ? b : a;
}

static double run_per_row(Point upper, Point lower)
{
    return (double)(lower.x - upper.x) / max_int(lower.y - upper.y, 1);
}

/* Scans a triangle for the cell farthest from its plane. Skips the patch's sides, and a level top edge, which
 * is the bottom of another triangle. If every cell is within `tolerance`, that is the error returned. */
static WorstCell worst_cell(const Patch *patch, const Triangle *triangle, float tolerance)
{
    WorstCell worst = {.error = tolerance};
    Point top = triangle->corners[0], middle = triangle->corners[1], bottom = triangle->corners[2];
    if (signed_area(top, middle, bottom) == 1)
        return worst; /* it is half a cell, and covers only its corners */
    order_by_row(&top, &middle);
    order_by_row(&middle, &bottom);
    order_by_row(&top, &middle);

    /* Heights are taken from the top corner's, so that a high plateau loses no precision. */
    const float area = (float)signed_area(top, middle, bottom), base = patch_row(patch, top.y)[top.x];
    const float to_middle = (patch_row(patch, middle.y)[middle.x] - base) / area;
    const float to_bottom = (patch_row(patch, bottom.y)[bottom.x] - base) / area;
    const float east = to_middle * (float)(bottom.y - top.y) - to_bottom * (float)(middle.y - top.y);
    const float south = to_bottom * (float)(middle.x - top.x) - to_middle * (float)(bottom.x - top.x);

    const double long_run = run_per_row(top, bottom);
    const double upper_run = run_per_row(top, middle), lower_run = run_per_row(middle, bottom);
    const bool level_bottom = middle.y == bottom.y;
    const int last_row = min_int(level_bottom ? bottom.y : bottom.y - 1, patch->far.y - 1);
    for (int y = top.y + 1; y <= last_row; y++) {
        /* Corners are skipped: rounding could give one an error. */
        const double inward = area > 0 ? -0.5 : 0.5;
        const double bent =
            middle.x + (y - middle.y) * (y < middle.y ? upper_run : lower_run) + (y == middle.y ? inward : 0);
        const double straight = top.x + (y - top.y) * long_run - (y == bottom.y ? inward : 0);
        const int first = max_int((int)((area > 0 ? straight : bent) + (1 - NUDGE)), 1);
        const int last = min_int((int)((area > 0 ? bent : straight) + NUDGE), patch->far.x - 1);

        const float *heights = patch_row(patch, y) + first;
        const float start = east * (float)(first - top.x) + south * (float)(y - top.y);
        const int count = last - first + 1;
        if (count >= LONG_RUN && greatest_error(heights, count, base, start, east) <= worst.error)
            continue;
        for (int i = 0; i < count; i++) {
            const float error = fabsf(heights[i] - base - (start + east * (float)i));
            if (error > worst.error)
                worst = (WorstCell){{(int16_t)(first + i), (int16_t)y}, error};
        }
    }
    return worst;
}

/* The priority queue. A heap would take longer than all the rest, so errors are only sorted into buckets, by
 * the exponent and the first bits of their floats. */
enum { BUCKET_SHIFT = 20, BUCKETS = 1 << (31 - BUCKET_SHIFT), NONE = -1 };

/* A triangle's place in the list of its bucket. */
typedef struct {
    Point worst;
    int32_t bucket; /* NONE if the triangle is within the tolerance */
    int32_t before, after;
} QueueEntry;

typedef struct {
    const Patch *patch;
    float tolerance;
    Delaunay mesh;
    QueueEntry *entries; /* for each triangle */
    size_t capacity;
    int32_t firsts[BUCKETS];
    int top; /* every bucket above it is empty */
} Refinement;

static void dequeue(Refinement *work, int triangle)
{
    const QueueEntry *own = &work->entries[triangle];
    if (own->bucket == NONE)
        return;
    *(own->before == NONE ? &work->firsts[own->bucket] : &work->entries[own->before].after) = own->after;
    if (own->after != NONE)
        work->entries[own->after].before = own->before;
}

static void enqueue(Refinement *work, int triangle)
{
    const WorstCell worst = worst_cell(work->patch, &work->mesh.triangles[triangle], work->tolerance);
    if (worst.error == work->tolerance) {
        work->entries[triangle].bucket = NONE;
        return;
    }
    int32_t bits;
    memcpy(&bits, &worst.error, sizeof bits);
    const int32_t bucket = bits >> BUCKET_SHIFT, after = work->firsts[bucket];
    work->entries[triangle] = (QueueEntry){worst.point, bucket, NONE, after};
    if (after != NONE)
        work->entries[after].before = triangle;
    work->firsts[bucket] = triangle;
    work->top = max_int(work->top, bucket);
}

static void reserve_entries(Refinement *work)
{
    if ((size_t)work->mesh.count > work->capacity)
        work->entries = reserve(work->entries, &work->capacity, work->mesh.capacity, sizeof *work->entries);
}

static void refine_inside(Refinement *work)
{
    Delaunay *mesh = &work->mesh;
    for (int bucket = 0; bucket < BUCKETS; bucket++)
        work->firsts[bucket] = NONE;
    work->entries = reserve(NULL, &work->capacity, mesh->capacity, sizeof *work->entries);
    for (int triangle = 0; triangle < mesh->count; triangle++)
        enqueue(work, triangle);

    while (work->top >= 0) {
        const int worst = work->firsts[work->top], old_count = mesh->count;
        if (worst == NONE) {
            work->top--;
            continue;
        }
        delaunay_insert(mesh, worst, work->entries[worst].worst);
        reserve_entries(work);
        for (int i = 0; i < mesh->changed_count; i++) {
            if (mesh->changed[i] < old_count)
                dequeue(work, mesh->changed[i]);
            enqueue(work, mesh->changed[i]);
        }
    }
    free(work->entries);
}

/* The index between `from` and `to` whose height is farthest from the line between them, or `from` if all are
 * within `tolerance`. */
static int worst_between(const float *line, ptrdiff_t stride, int from, int to, float tolerance)
{
    const float base = line[from * stride], slope = (line[to * stride] - base) / (float)(to - from);
    int worst = from;
    for (int i = from + 1; i < to; i++) {
        const float error = fabsf(line[i * stride] - base - slope * (float)(i - from));
        if (error > tolerance) {
            tolerance = error;
            worst = i;
        }
    }
    return worst;
}

static void refine_side(Refinement *work, Point start, bool southward)
{
    const Patch *patch = work->patch;
    const float *line = patch_row(patch, start.y) + start.x;
    const ptrdiff_t stride = southward ? patch->far.x + 1 : 1;
    int16_t ends[PATCH_MAX_SIDE] = {(int16_t)(southward ? patch->far.y : patch->far.x)};
    for (int from = 0, count = 1; count > 0;) {
        const int16_t worst = (int16_t)worst_between(line, stride, from, ends[count - 1], work->tolerance);
        if (worst == from) {
            from = ends[--count];
            continue;
        }
        const Point point = southward ? (Point){start.x, worst} : (Point){worst, start.y};
        delaunay_insert(&work->mesh, delaunay_locate(&work->mesh, point), point);
        ends[count++] = worst;
    }
}

static Delaunay refine_patch(const Patch *patch, float tolerance)
{
    Refinement work = {.patch = patch, .tolerance = tolerance};
    delaunay_begin(&work.mesh, patch->far);
    refine_side(&work, (Point){0, 0}, false);
    refine_side(&work, (Point){0, 0}, true);
    refine_side(&work, (Point){0, patch->far.y}, false);
    refine_side(&work, (Point){patch->far.x, 0}, true);
    refine_inside(&work);
    return work.mesh;
}

Mesh triangulate_patch(const Heightmap *map, Cell near, Cell far, float tolerance)
{
    Patch patch = {.far = {(int16_t)(far.x - near.x), (int16_t)(far.y - near.y)}};
    const CellRect area = {near.x, near.y, far.x + 1, far.y + 1};
    Error no_memory;
    patch.heights =
        try_allocate((size_t)patch.far.y + 1, (size_t)(patch.far.x + 1) * sizeof(float), &no_memory);
    if (!patch.heights)
        return (Mesh){0};
    heightmap_read_area(map, area, patch.heights);

    Delaunay refined = refine_patch(&patch, tolerance);
    const Mesh part = {try_allocate((size_t)refined.count, sizeof(Facet), &no_memory), (size_t)refined.count};
    for (int i = 0; part.facets && i < refined.count; i++) {
        for (int corner = 0; corner < 3; corner++) {
            const Point point = refined.triangles[i].corners[2 - corner];
            part.facets[i].corners[corner] =
                (Corner){(uint16_t)(near.x + point.x), (uint16_t)(near.y + point.y)};
        }
    }
    delaunay_free(&refined);
    free(patch.heights);
    return part;
}
