/* Meshes one patch of a map by Garland and Heckbert's greedy insertion: add the cell with the greatest error
 * to a Delaunay triangulation, until every cell is within the tolerance. */
#include "base/maths.h"
#include "base/memory.h"
#include "export/models/delaunay.h"
#include "export/models/outline.h"

#include <string.h>

/* Heights from 0,0 to `far`, row by row. */
typedef struct {
    float *heights;
    Point far;
    Cell near;                 /* the map's cell at 0,0 */
    const Heightmap *outlined; /* that map, if it has an outline; otherwise NULL */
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

/* Every cell on either side of the outline is a corner. Each square that the outline crosses is then two
 * triangles, and any other triangle is all land or all missing. No height is ever far from a missing one, so
 * nothing more is added there. */
static bool must_be_corner(const Patch *patch, Point point)
{
    return patch->outlined &&
           outline_is_beside(patch->outlined, patch->near.x + point.x, patch->near.y + point.y);
}

static void add_corner(Refinement *work, Point point)
{
    delaunay_insert(&work->mesh, delaunay_locate(&work->mesh, point), point);
}

static Point along_side(Point start, bool southward, int distance)
{
    return southward ? (Point){start.x, (int16_t)distance} : (Point){(int16_t)distance, start.y};
}

/* Between two corners that are already on a side. */
static void refine_stretch(Refinement *work, Point start, bool southward, int from, int to)
{
    const Patch *patch = work->patch;
    const float *line = patch_row(patch, start.y) + start.x;
    const ptrdiff_t stride = southward ? patch->far.x + 1 : 1;
    int16_t ends[PATCH_MAX_SIDE];
    ends[0] = (int16_t)to;
    for (int count = 1; count > 0;) {
        const int16_t worst = (int16_t)worst_between(line, stride, from, ends[count - 1], work->tolerance);
        if (worst == from) {
            from = ends[--count];
            continue;
        }
        add_corner(work, along_side(start, southward, worst));
        ends[count++] = worst;
    }
}

static void refine_side(Refinement *work, Point start, bool southward)
{
    const int length = southward ? work->patch->far.y : work->patch->far.x;
    int from = 0;
    for (int to = 1; to < length; to++) {
        if (!must_be_corner(work->patch, along_side(start, southward, to)))
            continue;
        add_corner(work, along_side(start, southward, to));
        refine_stretch(work, start, southward, from, to);
        from = to;
    }
    refine_stretch(work, start, southward, from, length);
}

static void add_edges(Refinement *work)
{
    const Patch *patch = work->patch;
    refine_side(work, (Point){0, 0}, false);
    refine_side(work, (Point){0, 0}, true);
    refine_side(work, (Point){0, patch->far.y}, false);
    refine_side(work, (Point){patch->far.x, 0}, true);
    for (Point point = {1, 1}; patch->outlined && point.y < patch->far.y; point.y++)
        for (point.x = 1; point.x < patch->far.x; point.x++)
            if (must_be_corner(patch, point))
                add_corner(work, point);
}

/* Whether any of the facet is land. The two triangles of a square that the outline crosses may lie either
 * way, so the one on its north side becomes its solid half, and the other goes. */
static bool fit_to_outline(Facet *facet, const Heightmap *map)
{
    const Corner *corners = facet->corners;
    const Corner least = {(uint16_t)min_int(corners[0].x, min_int(corners[1].x, corners[2].x)),
                          (uint16_t)min_int(corners[0].y, min_int(corners[1].y, corners[2].y))};
    const float *square = map->samples + heightmap_index(map, least.x, least.y);
    int in_square = 0, on_north = 0;
    for (int i = 0; i < 3; i++) {
        in_square += corners[i].x <= least.x + 1 && corners[i].y <= least.y + 1;
        on_north += corners[i].y == least.y;
    }
    if (in_square < 3)
        return !isnan(map->samples[heightmap_index(map, corners[0].x, corners[0].y)]);
    const bool is_solid = !isnan(square[0]) && !isnan(square[1]) && !isnan(square[map->width]) &&
                          !isnan(square[map->width + 1]);
    return is_solid || (on_north == 2 && outline_half_square(facet, map, least));
}

static bool list_facets(Mesh *mesh, const Refinement *work)
{
    const Patch *patch = work->patch;
    mesh->facets = try_allocate((size_t)work->mesh.count, sizeof(Facet), &(Error){0});
    for (int i = 0; mesh->facets && i < work->mesh.count; i++) {
        Facet *facet = &mesh->facets[mesh->count];
        for (int corner = 0; corner < 3; corner++) {
            const Point point = work->mesh.triangles[i].corners[2 - corner];
            facet->corners[corner] =
                (Corner){(uint16_t)(patch->near.x + point.x), (uint16_t)(patch->near.y + point.y)};
        }
        mesh->count += !patch->outlined || fit_to_outline(facet, patch->outlined);
    }
    return mesh->facets != NULL;
}

bool triangulate_patch(Shell *shell, const Heightmap *map, Cell near, Cell far, bool has_outline,
                       float tolerance)
{
    *shell = (Shell){0};
    Patch patch = {
        NULL, {(int16_t)(far.x - near.x), (int16_t)(far.y - near.y)}, near, has_outline ? map : NULL};
    patch.heights =
        try_allocate((size_t)patch.far.y + 1, (size_t)(patch.far.x + 1) * sizeof(float), &(Error){0});
    if (!patch.heights)
        return false;
    heightmap_read_area(map, (CellRect){near.x, near.y, far.x + 1, far.y + 1}, patch.heights);

    Refinement work = {.patch = &patch, .tolerance = tolerance};
    delaunay_begin(&work.mesh, patch.far);
    add_edges(&work);
    bool ok = !has_outline || list_facets(&shell->underside, &work);
    refine_inside(&work);
    ok = ok && list_facets(&shell->top, &work);
    delaunay_free(&work.mesh);
    free(patch.heights);
    return ok;
}
