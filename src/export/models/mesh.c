/* The map is cut into patches that are meshed separately, so that each fits in the cache and all cores can
 * work. Their sides cost triangles, so a map that needs few triangles is cut into few patches. */
#include "export/models/mesh.h"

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
    const Cuts *cuts;
    bool has_outline;
    Size patches; /* in each tile */
    int count;    /* of all the patches */
    Shell *parts; /* one for each patch, tile by tile */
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

static Size count_patches(Size tile, double density)
{
    const double wanted = sqrt(POINTS_PER_PATCH / fmax(density, 1e-9));
    const int side = (int)clamp_double(wanted, MIN_PATCH_SIDE, PATCH_MAX_SIDE);
    return (Size){(tile.width - 2) / side + 1, (tile.height - 2) / side + 1};
}

static int patch_start(const int *cuts, int tile, int patch, int patches)
{
    return cuts[tile] + (int)((int64_t)patch * (cuts[tile + 1] - cuts[tile]) / patches);
}

static void mesh_patch(void *shared, int index)
{
    MeshJob *job = shared;
    const Size patches = job->patches;
    Error cancelled;
    if (job->out_of_memory || job->triangles > MESH_MAX_TRIANGLES ||
        !progress_report(job->progress, job->done++, job->count, &cancelled))
        return;
    const Cuts *cuts = job->cuts;
    const int place = index / (patches.width * patches.height);
    const Cell tile = {place % cuts->count.width, place / cuts->count.width};
    const int column = index % patches.width, row = index / patches.width % patches.height;
    const Cell near = {patch_start(cuts->columns, tile.x, column, patches.width),
                       patch_start(cuts->rows, tile.y, row, patches.height)};
    const Cell far = {patch_start(cuts->columns, tile.x, column + 1, patches.width),
                      patch_start(cuts->rows, tile.y, row + 1, patches.height)};
    if (!triangulate_patch(&job->parts[index], job->map, near, far, job->has_outline, job->tolerance))
        job->out_of_memory = true;
    job->triangles += job->parts[index].top.count + job->parts[index].underside.count;
}

static bool fail_too_many(Error *error)
{
    error_set(error, "the mesh would have more than %d million triangles", MESH_MAX_TRIANGLES / 1000000);
    return fail_hint(error, "raise --max-error, or --resize");
}

static bool check_parts(const MeshJob *job, Error *error)
{
    if (job->triangles > MESH_MAX_TRIANGLES)
        return fail_too_many(error);
    if (job->out_of_memory) {
        error_set(error, "not enough memory for the mesh");
        return fail_hint(error, "raise --max-error, or --resize");
    }
    return true;
}

static bool gather(Mesh *mesh, const Shell *parts, int count, bool undersides, Error *error)
{
    size_t total = 0;
    for (int i = 0; i < count; i++)
        total += undersides ? parts[i].underside.count : parts[i].top.count;
    if (total == 0)
        return true;
    mesh->facets = try_allocate(total, sizeof *mesh->facets, error);
    for (int i = 0; mesh->facets && i < count; i++) {
        const Mesh *part = undersides ? &parts[i].underside : &parts[i].top;
        memcpy(mesh->facets + mesh->count, part->facets, part->count * sizeof *mesh->facets);
        mesh->count += part->count;
    }
    return mesh->facets != NULL;
}

bool mesh_check_size(Size cells, Error *error)
{
    return min_int(cells.width, cells.height) >= 2 ||
           fail(error, "a mesh needs at least 2x2 cells, and the map has %dx%d", cells.width, cells.height);
}

bool shells_build(Shell *shells, const Heightmap *map, const Cuts *cuts, bool has_outline, float max_error,
                  Progress *progress, Error *error)
{
    const int tiles = cuts->count.width * cuts->count.height;
    memset(shells, 0, (size_t)tiles * sizeof *shells);
    if (!mesh_check_size((Size){map->width, map->height}, error))
        return false;
    MeshJob job = {map, max_error * SAFE_SHARE, cuts, has_outline, .progress = progress};
    const double density = guess_density(map, job.tolerance);
    /* There are two triangles for each corner, but the estimate may be twice too high. */
    if (density * (double)heightmap_cells(map) > MESH_MAX_TRIANGLES)
        return fail_too_many(error);

    job.patches = count_patches(cuts_largest(cuts), density);
    const int each = job.patches.width * job.patches.height;
    job.count = tiles * each;
    job.parts = allocate((size_t)job.count, sizeof *job.parts);
    parallel_for(job.count, mesh_patch, &job);
    bool ok = progress_report(progress, 1, 1, error) && check_parts(&job, error);
    for (int i = 0; ok && i < tiles; i++) {
        const Shell *parts = job.parts + (ptrdiff_t)i * each;
        ok = gather(&shells[i].top, parts, each, false, error) &&
             gather(&shells[i].underside, parts, each, true, error);
    }
    for (int i = 0; i < job.count; i++)
        shell_free(&job.parts[i]);
    for (int i = 0; !ok && i < tiles; i++)
        shell_free(&shells[i]);
    free(job.parts);
    return ok;
}

bool mesh_build(Mesh *mesh, const Heightmap *map, float max_error, Progress *progress, Error *error)
{
    const Cuts whole = cuts_even((Size){map->width, map->height}, (Size){0});
    Shell shell;
    const bool ok = shells_build(&shell, map, &whole, false, max_error, progress, error);
    *mesh = shell.top;
    return ok;
}

void shell_free(Shell *shell)
{
    mesh_free(&shell->top);
    mesh_free(&shell->underside);
}

void mesh_free(Mesh *mesh)
{
    free(mesh->facets);
    *mesh = (Mesh){0};
}
