#include "export/models/delaunay.h"

#include "base/memory.h"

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

void delaunay_begin(Delaunay *mesh, Point far)
{
    reserve_triangles(mesh, 2);
    mesh->triangles[0] = (Triangle){{far, {0, 0}, {far.x, 0}}, {4, NO_EDGE, NO_EDGE}};
    mesh->triangles[1] = (Triangle){{{0, 0}, far, {0, far.y}}, {0, NO_EDGE, NO_EDGE}};
    mesh->count = 2;
}

void delaunay_free(Delaunay *mesh)
{
    free(mesh->triangles);
    free(mesh->changed);
    free(mesh->rim);
    free(mesh->pending);
    *mesh = (Delaunay){0};
}

int delaunay_locate(const Delaunay *mesh, Point point)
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

void delaunay_insert(Delaunay *mesh, int triangle, Point point)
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
