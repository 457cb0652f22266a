/* Binary STL: the land as a closed solid, with walls down to a flat bottom at z = 0. Tiles keep their
 * places in the whole, so that their edges are the same numbers. */
#include "base/memory.h"
#include "export/file_set.h"
#include "export/models/model.h"
#include "export/models/outline.h"
#include "export/models/print.h"
#include "export/parts.h"

#include <string.h>

enum { HEADER_BYTES = 80, TRIANGLE_BYTES = 50, BATCH_TRIANGLES = 8192 };

/* Buffers triangles, to write many at once. */
typedef struct {
    FILE *stream;
    size_t count;
    uint8_t bytes[BATCH_TRIANGLES][TRIANGLE_BYTES];
} Batch;

typedef struct {
    const ExportJob *job;
    Model model;
    Print print;
    Shell *shells;            /* for each tile, row by row */
    atomic_size_t *triangles; /* written so far */
} Solid;

static void add_triangle(Batch *batch, vec3s a, vec3s b, vec3s c)
{
    const vec3s normal = triangle_normal(a, b, c);
    const float length = glms_vec3_norm(normal);
    const vec3s vectors[] = {glms_vec3_scale(normal, length > 0 ? 1 / length : 0), a, b, c};
    uint8_t *out = batch->bytes[batch->count % BATCH_TRIANGLES];
    for (int i = 0; i < 3 * COUNT_OF(vectors); i++, out += sizeof(float)) {
        const float stored = SDL_SwapFloatLE(vectors[i / 3].raw[i % 3]);
        memcpy(out, &stored, sizeof stored);
    }
    if (++batch->count % BATCH_TRIANGLES == 0)
        fwrite(batch->bytes, TRIANGLE_BYTES, BATCH_TRIANGLES, batch->stream);
}

static bool is_on_side(CellRect area, Corner a, Corner b)
{
    return ((a.x == area.x0 || a.x == area.x1 - 1) && a.x == b.x) ||
           ((a.y == area.y0 || a.y == area.y1 - 1) && a.y == b.y);
}

static vec3s under(vec3s point)
{
    return (vec3s){{point.x, point.y, 0}};
}

/* The land and its walls. A rectangle's bottom is a slice from each piece of wall to its middle. */
static void add_top(Batch *batch, const Solid *solid, const Mesh *mesh, CellRect area)
{
    const Model *model = &solid->model;
    const bool has_outline = solid->print.has_outline;
    const vec3s middle = under(
        glms_vec3_center(model_point(model, (Corner){(uint16_t)area.x0, (uint16_t)area.y0}),
                         model_point(model, (Corner){(uint16_t)(area.x1 - 1), (uint16_t)(area.y1 - 1)})));
    for (size_t i = 0; i < mesh->count; i++) {
        const Corner *corners = mesh->facets[i].corners;
        const vec3s points[] = {model_point(model, corners[0]), model_point(model, corners[1]),
                                model_point(model, corners[2])};
        add_triangle(batch, points[0], points[1], points[2]);
        for (int from = 2, to = 0; to < 3; from = to++) {
            if (!is_on_side(area, corners[from], corners[to]) &&
                !(has_outline && outline_runs_along(model->map, corners[from], corners[to])))
                continue;
            add_triangle(batch, points[to], points[from], under(points[from]));
            add_triangle(batch, points[to], under(points[from]), under(points[to]));
            if (!has_outline)
                add_triangle(batch, under(points[to]), under(points[from]), middle);
        }
    }
}

static void add_underside(Batch *batch, const Model *model, const Mesh *mesh)
{
    for (size_t i = 0; i < mesh->count; i++) {
        const Corner *corners = mesh->facets[i].corners;
        add_triangle(batch, under(model_point(model, corners[2])), under(model_point(model, corners[1])),
                     under(model_point(model, corners[0])));
    }
}

static bool write_tile(FILE *stream, const void *content, int index, Error *error)
{
    const Solid *solid = content;
    const Cuts *cuts = &solid->print.cuts;
    const Cell tile = cuts_filled_tile(cuts, index);
    const Shell *shell = &solid->shells[tile.y * cuts->count.width + tile.x];
    const char header[HEADER_BYTES + sizeof(uint32_t)] = "isoterra: millimetres, x east, y north, z up";
    fwrite(header, sizeof header, 1, stream);

    Batch *batch = allocate(1, sizeof *batch);
    batch->stream = stream;
    add_top(batch, solid, &shell->top, cuts_area(cuts, tile));
    add_underside(batch, &solid->model, &shell->underside);
    fwrite(batch->bytes, TRIANGLE_BYTES, batch->count % BATCH_TRIANGLES, stream);
    const size_t triangles = batch->count;
    free(batch);

    if (fseek(stream, HEADER_BYTES, SEEK_SET) != 0)
        return fail_with_errno(error, "write");
    write_u32(stream, triangles);
    *solid->triangles += triangles;
    return true;
}

static bool write_whole(FILE *stream, const void *content, Error *error)
{
    return write_tile(stream, content, 0, error);
}

static void name_tile(char name[PATH_SIZE], const void *content, int index)
{
    const Solid *solid = content;
    parts_name(name, solid->job->path, solid->job->options, &solid->print.cuts, index);
}

static bool write_solid(const Solid *solid, Error *error)
{
    const ExportJob *job = solid->job;
    if (job->options->tiles.width == 0 && !path_has_extension(job->path, ".zip"))
        return file_write(job->path, FILE_REPLACE, write_whole, solid, error) ||
               fail_within(error, job->path);
    const FileSet set = {cuts_filled_count(&solid->print.cuts), name_tile, write_tile, solid};
    return file_set_write(&set, job->path, job->options->convert.inputs, job->progress, error);
}

static void summarise(const Solid *solid)
{
    const ExportJob *job = solid->job;
    Summary *summary = job->summary;
    summary->triangles = *solid->triangles;
    summary->cuts = solid->print.cuts;
    summary->size = cuts_largest(&summary->cuts);
    summary->spacing = (CellSize){solid->model.cell_width, solid->model.cell_length};
    model_summarise(job, &solid->model, solid->print.heights, "mm");
    summary_add_tiles(job);
    if (solid->print.has_outline)
        summary_add_hinted(summary, "outline", "--fill-voids sets it on a rectangle",
                           "the land is cut out along its missing cells");
}

static bool export_stl(const ExportJob *job, Error *error)
{
    Heightmap *map = &job->file->map;
    const Statistics heights = print_heights_in(map, job->area);
    atomic_size_t triangles = 0;
    Solid solid = {.job = job, .triangles = &triangles};
    Print *print = &solid.print;
    if (!(heights.missing > 0 ? print_cut_out(print, job, map, error)
                              : print_measure(print, job, job->area, heights, error)))
        return false;
    solid.model = model_place(job, print->zoom, print->heights);
    solid.model.floor = print->heights.min;
    solid.model.floor_z = print->base;

    const int tiles = print->cuts.count.width * print->cuts.count.height;
    solid.shells = allocate((size_t)tiles, sizeof *solid.shells);
    const bool ok = shells_build(solid.shells, map, &print->cuts, print->has_outline,
                                 (float)job->summary->max_error, job->progress, error) &&
                    write_solid(&solid, error);
    summarise(&solid);
    for (int i = 0; i < tiles; i++)
        shell_free(&solid.shells[i]);
    free(solid.shells);
    return ok;
}

const ModelFormat stl_format = {MODEL_MESH | MODEL_BASE, export_stl};
