/* Binary STL: the land as a closed solid, with walls down to a flat bottom at z = 0. */
#include "base/memory.h"
#include "export/model.h"
#include "platform/file.h"

#include <string.h>

static const double PRINT_SIZE_MM = 150, PRINT_BASE_MM = 3; /* the defaults */

enum { HEADER_BYTES = 80, TRIANGLE_BYTES = 50, BATCH_TRIANGLES = 8192 };

/* Buffers triangles, to write many at once. */
typedef struct {
    FILE *stream;
    size_t count;
    uint8_t bytes[BATCH_TRIANGLES][TRIANGLE_BYTES];
} Batch;

typedef struct {
    const Model *model;
    size_t *triangles;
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

static bool is_on_outline(const Heightmap *map, Corner a, Corner b)
{
    return ((a.x == 0 || a.x == map->width - 1) && a.x == b.x) ||
           ((a.y == 0 || a.y == map->height - 1) && a.y == b.y);
}

/* Under an edge of the outline: a piece of wall, and a slice of the bottom that reaches to its middle. */
static void close_under(Batch *batch, const Model *model, vec3s from, vec3s to)
{
    const vec2s extent = model_extent(model);
    const vec3s under_from = {{from.x, from.y, 0}}, under_to = {{to.x, to.y, 0}};
    add_triangle(batch, to, from, under_from);
    add_triangle(batch, to, under_from, under_to);
    add_triangle(batch, under_to, under_from, (vec3s){{extent.x / 2, extent.y / 2, 0}});
}

static bool write_solid(FILE *stream, const void *content, Error *error)
{
    const Solid *solid = content;
    const Model *model = solid->model;
    const char header[HEADER_BYTES + sizeof(uint32_t)] = "isoterra: millimetres, x east, y north, z up";
    fwrite(header, sizeof header, 1, stream);

    Batch *batch = allocate(1, sizeof *batch);
    batch->stream = stream;
    for (size_t i = 0; i < model->mesh.count; i++) {
        const Corner *corners = model->mesh.facets[i].corners;
        const vec3s points[] = {model_point(model, corners[0]), model_point(model, corners[1]),
                                model_point(model, corners[2])};
        add_triangle(batch, points[0], points[1], points[2]);
        for (int from = 2, to = 0; to < 3; from = to++)
            if (is_on_outline(model->map, corners[from], corners[to]))
                close_under(batch, model, points[from], points[to]);
    }
    fwrite(batch->bytes, TRIANGLE_BYTES, batch->count % BATCH_TRIANGLES, stream);
    *solid->triangles = batch->count;
    free(batch);

    if (fseek(stream, HEADER_BYTES, SEEK_SET) != 0)
        return fail_with_errno(error, "write");
    write_u32(stream, *solid->triangles);
    return true;
}

static bool export_stl(const ExportJob *job, Error *error)
{
    const ExportOptions *options = job->options;
    const Statistics heights = statistics_of(&job->file->map);
    const double zoom =
        (options->model_size > 0 ? options->model_size : PRINT_SIZE_MM) / model_side_metres(job);
    Model model;
    if (!model_build(&model, job, zoom, heights, error))
        return false;
    model.floor = heights.min;
    model.floor_z = options->base > 0 ? options->base : PRINT_BASE_MM;
    const bool ok =
        file_write(job->path, FILE_REPLACE, write_solid, &(Solid){&model, &job->summary->triangles}, error);
    model_summarise(job, &model, heights, "mm");
    mesh_free(&model.mesh);
    return ok || fail_within(error, job->path);
}

const ModelFormat stl_format = {MODEL_MESH | MODEL_BASE, export_stl};
