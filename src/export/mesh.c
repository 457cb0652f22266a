/* The map is cut into patches that are meshed separately, so that each fits in the cache and all cores can
 * work. Their sides cost triangles, so a map that needs few triangles is cut into few patches. */
#include "export/mesh.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"
#include "platform/jobs.h"

#include <string.h>

enum { PROBES = 2048, POINTS_PER_PATCH = 2000, MIN_PATCH_SIDE = 64 };

/* Of the allowed error: leaves room for the rounding of coordinates in a file. */
static const float SAFE_SHARE = 0.998F;

typedef struct {
    const Heightmap *map;
    float tolerance;
    Size patches;
    Mesh *parts; /* one for each patch */
    atomic_int done;
    atomic_size_t triangles;
    atomic_bool out_of_memory;
    Progress *progress;
} MeshJob;

/* Estimates the share of cells that will be corners: at each scale, those that lie off the line between their
 * neighbours at that scale. */
static double guess_density(const Heightmap *map, float tolerance)
{
    Random random = {0};
    double density = 0;
    for (int reach = 1; 2 * reach < max_int(map->width, map->height); reach *= 2) {
        const int dx = 2 * reach < map->width ? reach : 0, dy = 2 * reach < map->height ? reach : 0;
        int missed = 0;
        for (int i = 0; i < PROBES; i++) {
            const int x = dx + random_below(&random, map->width - 2 * dx);
            const int y = dy + random_below(&random, map->height - 2 * dy);
            const float *here = map->samples + heightmap_index(map, x, y);
            const ptrdiff_t step = i % 2 ? dx : (ptrdiff_t)dy * map->width;
            missed += fabsf(*here - (here[-step] + here[step]) / 2) > tolerance;
        }
        density += 0.75 * missed / PROBES / reach / reach;
    }
    return density;
}

double mesh_guess_triangles(const Heightmap *map, float max_error)
{
    return 2 * guess_density(map, max_error) * (double)heightmap_cells(map);
}

static Size count_patches(const Heightmap *map, double density)
{
    const double wanted = sqrt(POINTS_PER_PATCH / fmax(density, 1e-9));
    const int side = (int)clamp_double(wanted, MIN_PATCH_SIDE, PATCH_MAX_SIDE);
    return (Size){(map->width - 2) / side + 1, (map->height - 2) / side + 1};
}

static int patch_start(int patch, int patches, int cells)
{
    return (int)((int64_t)patch * (cells - 1) / patches);
}

static void mesh_patch(void *shared, int index)
{
    MeshJob *job = shared;
    const Size patches = job->patches;
    Error cancelled;
    if (job->out_of_memory || job->triangles > MESH_MAX_TRIANGLES ||
        !progress_report(job->progress, job->done++, patches.width * patches.height, &cancelled))
        return;
    const Heightmap *map = job->map;
    const int column = index % patches.width, row = index / patches.width;
    const Cell near = {patch_start(column, patches.width, map->width),
                       patch_start(row, patches.height, map->height)};
    const Cell far = {patch_start(column + 1, patches.width, map->width),
                      patch_start(row + 1, patches.height, map->height)};
    job->parts[index] = triangulate_patch(map, near, far, job->tolerance);
    if (!job->parts[index].facets)
        job->out_of_memory = true;
    job->triangles += job->parts[index].count;
}

static bool fail_too_many(Error *error)
{
    error_set(error, "the mesh would have more than %d million triangles", MESH_MAX_TRIANGLES / 1000000);
    return fail_hint(error, "raise --max-error, or --resize");
}

static bool gather(Mesh *mesh, const MeshJob *job, Error *error)
{
    if (job->triangles > MESH_MAX_TRIANGLES)
        return fail_too_many(error);
    if (job->out_of_memory) {
        error_set(error, "not enough memory for the mesh");
        return fail_hint(error, "raise --max-error, or --resize");
    }
    mesh->facets = try_allocate(job->triangles, sizeof *mesh->facets, error);
    for (int i = 0; mesh->facets && i < job->patches.width * job->patches.height; i++) {
        memcpy(mesh->facets + mesh->count, job->parts[i].facets, job->parts[i].count * sizeof *mesh->facets);
        mesh->count += job->parts[i].count;
    }
    return mesh->facets != NULL;
}

bool mesh_build(Mesh *mesh, const Heightmap *map, float max_error, Progress *progress, Error *error)
{
    *mesh = (Mesh){0};
    if (map->width < 2 || map->height < 2)
        return fail(error, "a mesh needs at least 2x2 cells, and the map has %dx%d", map->width, map->height);
    MeshJob job = {.map = map, .tolerance = max_error * SAFE_SHARE, .progress = progress};
    const double density = guess_density(map, job.tolerance);
    /* There are two triangles for each corner, but the estimate may be twice too high. */
    if (density * (double)heightmap_cells(map) > MESH_MAX_TRIANGLES)
        return fail_too_many(error);

    job.patches = count_patches(map, density);
    const int count = job.patches.width * job.patches.height;
    job.parts = allocate((size_t)count, sizeof *job.parts);
    parallel_for(count, mesh_patch, &job);
    const bool ok = progress_report(progress, 1, 1, error) && gather(mesh, &job, error);
    for (int i = 0; i < count; i++)
        mesh_free(&job.parts[i]);
    free(job.parts);
    return ok;
}

void mesh_free(Mesh *mesh)
{
    free(mesh->facets);
    *mesh = (Mesh){0};
}
