#include "export/mesh/refine.h"

#include "base/maths.h"
#include "base/memory.h"

#include <string.h>

/* A heap would take longer than all the rest. Errors are only sorted into buckets, by the exponent and the
 * first bits of their floats, which is order enough. */
enum { BUCKET_SHIFT = 20, BUCKETS = 1 << (31 - BUCKET_SHIFT), NOBODY = -1 };

/* A triangle's place in the list of its bucket. */
typedef struct {
    Site worst;
    int32_t bucket; /* NOBODY if it is good enough */
    int32_t before, after;
} Waiting;

typedef struct {
    const Patch *patch;
    float tolerance;
    Delaunay mesh;
    Waiting *waiting; /* for each triangle */
    size_t capacity;
    int32_t firsts[BUCKETS];
    int top; /* no bucket above it has anyone */
} Refinement;

static void dequeue(Refinement *work, int triangle)
{
    const Waiting *own = &work->waiting[triangle];
    if (own->bucket == NOBODY)
        return;
    *(own->before == NOBODY ? &work->firsts[own->bucket] : &work->waiting[own->before].after) = own->after;
    if (own->after != NOBODY)
        work->waiting[own->after].before = own->before;
}

static void enqueue(Refinement *work, int triangle)
{
    const Miss miss = worst_cell(work->patch, &work->mesh.triangles[triangle], work->tolerance);
    if (miss.error == work->tolerance) {
        work->waiting[triangle].bucket = NOBODY;
        return;
    }
    int32_t bits;
    memcpy(&bits, &miss.error, sizeof bits);
    const int32_t bucket = bits >> BUCKET_SHIFT, after = work->firsts[bucket];
    work->waiting[triangle] = (Waiting){miss.site, bucket, NOBODY, after};
    if (after != NOBODY)
        work->waiting[after].before = triangle;
    work->firsts[bucket] = triangle;
    work->top = max_int(work->top, bucket);
}

static void make_room(Refinement *work)
{
    if ((size_t)work->mesh.count > work->capacity)
        work->waiting = reserve(work->waiting, &work->capacity, work->mesh.capacity, sizeof *work->waiting);
}

static void refine_inside(Refinement *work)
{
    Delaunay *mesh = &work->mesh;
    for (int bucket = 0; bucket < BUCKETS; bucket++)
        work->firsts[bucket] = NOBODY;
    work->waiting = reserve(NULL, &work->capacity, mesh->capacity, sizeof *work->waiting);
    for (int triangle = 0; triangle < mesh->count; triangle++)
        enqueue(work, triangle);

    while (work->top >= 0) {
        const int worst = work->firsts[work->top], old_count = mesh->count;
        if (worst == NOBODY) {
            work->top--;
            continue;
        }
        delaunay_insert(mesh, worst, work->waiting[worst].worst);
        make_room(work);
        for (int i = 0; i < mesh->changed_count; i++) {
            if (mesh->changed[i] < old_count)
                dequeue(work, mesh->changed[i]);
            enqueue(work, mesh->changed[i]);
        }
    }
    free(work->waiting);
}

/* Between places `from` and `to` of a line of heights. Returns `from` if none is missed by too much. */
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

static void refine_side(Refinement *work, Site start, bool southward)
{
    const Patch *patch = work->patch;
    const float *line = patch_row(patch, start.y) + start.x;
    const ptrdiff_t stride = southward ? patch->far.x + 1 : 1;
    int16_t ends[DELAUNAY_MAX_SIDE] = {(int16_t)(southward ? patch->far.y : patch->far.x)};
    for (int from = 0, count = 1; count > 0;) {
        const int16_t worst = (int16_t)worst_between(line, stride, from, ends[count - 1], work->tolerance);
        if (worst == from) {
            from = ends[--count];
            continue;
        }
        const Site site = southward ? (Site){start.x, worst} : (Site){worst, start.y};
        delaunay_insert(&work->mesh, delaunay_locate(&work->mesh, site), site);
        ends[count++] = worst;
    }
}

Delaunay refine_patch(const Patch *patch, float tolerance)
{
    Refinement work = {.patch = patch, .tolerance = tolerance};
    delaunay_begin(&work.mesh, patch->far);
    refine_side(&work, (Site){0, 0}, false);
    refine_side(&work, (Site){0, 0}, true);
    refine_side(&work, (Site){0, patch->far.y}, false);
    refine_side(&work, (Site){patch->far.x, 0}, true);
    refine_inside(&work);
    return work.mesh;
}
