/* Binary glTF 2.0: the land with its colours as a texture, centred on the origin, and its sea. */
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "export/models/model.h"
#include "export/preparation.h"
#include "terrain/voids.h"

#include <png.h>

static const double BLENDER_CLIP_METRES = 1000; /* its default view shows no farther */

enum { MAX_TEXTURE_SIDE = 4096 };
enum { GLB_VERSION = 2, FILE_HEADER_BYTES = 12, CHUNK_HEADER_BYTES = 8 };

typedef struct {
    vec3s position, normal;
    vec2s texture;
} Vertex;

enum { VERTEX_FLOATS = 8, VERTEX_BYTES = VERTEX_FLOATS * sizeof(float) };

/* The file's binary part is these three arrays, and then the sea's corners. */
typedef struct {
    Vertex *vertices;
    size_t vertex_count;
    uint32_t *indices;
    size_t index_count;
    uint8_t *png;
    size_t png_size;
    vec3s low, high; /* around the land */
    vec3s *sea;      /* three corners for each triangle */
    size_t sea_count;
    vec3s sea_low, sea_high;
} Scene;

/* glTF has y up and z south. */
static vec3s position_of(const Model *model, Corner corner)
{
    const vec3s point = model_point(model, corner);
    const vec2s extent = model_extent(model);
    return (vec3s){{point.x - extent.x / 2, point.z, extent.y / 2 - point.y}};
}

/* `numbers` has 0 for each cell at first. Those that become corners get their vertex's index, plus 1. */
static void number_corners(Scene *scene, const Model *model, uint32_t *numbers)
{
    for (size_t i = 0; i < scene->index_count; i++) {
        const Corner corner = model->mesh.facets[i / 3].corners[i % 3];
        uint32_t *number = &numbers[heightmap_index(model->map, corner.x, corner.y)];
        if (*number == 0)
            *number = (uint32_t)++scene->vertex_count;
        scene->indices[i] = *number - 1;
    }
}

static void place_vertices(Scene *scene, const Model *model, const TopView *colours)
{
    scene->low = glms_vec3_broadcast(INFINITY);
    scene->high = glms_vec3_broadcast(-INFINITY);
    for (size_t i = 0; i < model->mesh.count; i++) {
        const Corner *corners = model->mesh.facets[i].corners;
        const vec3s points[] = {position_of(model, corners[0]), position_of(model, corners[1]),
                                position_of(model, corners[2])};
        /* Scaled to cell units, so that a tiny model's normals do not underflow. */
        const vec3s normal = glms_vec3_scale(triangle_normal(points[0], points[1], points[2]),
                                             (float)(1 / model->cell_width / model->cell_length));
        for (size_t corner = 0; corner < 3; corner++) {
            Vertex *vertex = &scene->vertices[scene->indices[3 * i + corner]];
            *vertex = (Vertex){points[corner], glms_vec3_add(vertex->normal, normal),
                               top_view_uv(colours, corners[corner].x + 0.5, corners[corner].y + 0.5)};
            scene->low = glms_vec3_minv(scene->low, vertex->position);
            scene->high = glms_vec3_maxv(scene->high, vertex->position);
        }
    }
    for (Vertex *vertex = scene->vertices; vertex < scene->vertices + scene->vertex_count; vertex++) {
        /* The square of a cliff's normal could overflow. */
        const float longest = glms_vec3_max(glms_vec3_abs(vertex->normal));
        vertex->normal = glms_vec3_normalize(glms_vec3_divs(vertex->normal, longest));
    }
}

static bool build_land(Scene *scene, const Model *model, const TopView *colours, Error *error)
{
    scene->index_count = 3 * model->mesh.count;
    scene->indices = try_allocate(scene->index_count, sizeof *scene->indices, error);
    uint32_t *numbers = try_allocate(heightmap_cells(model->map), sizeof *numbers, error);
    if (scene->indices && numbers) {
        number_corners(scene, model, numbers);
        scene->vertices = try_allocate(scene->vertex_count, sizeof *scene->vertices, error);
    }
    free(numbers);
    if (scene->vertices)
        place_vertices(scene, model, colours);
    return scene->vertices != NULL;
}

enum { SEA_BLOCKS = 128 }; /* along each side, at most */

/* From `near` to `far`, both included. */
static bool has_water(const Heightmap *map, float sea, Corner near, Corner far)
{
    for (int y = near.y; y <= far.y; y++)
        for (int x = near.x; x <= far.x; x++)
            if (map->samples[heightmap_index(map, x, y)] < sea)
                return true;
    return false;
}

/* If it adjoins the last rectangle, the two are merged. */
static void add_rectangle(Mesh *sheet, Corner near, Corner far)
{
    if (sheet->count > 0) {
        const Corner *last = sheet->facets[sheet->count - 1].corners;
        if (last[2].x == near.x && last[2].y == near.y) {
            near = last[0];
            sheet->count -= 2;
        }
    }
    sheet->facets[sheet->count++] = (Facet){{near, {near.x, far.y}, far}};
    sheet->facets[sheet->count++] = (Facet){{near, far, {far.x, near.y}}};
}

/* The sea's triangles; none if `sea` is NaN. One rectangle over the whole map would show from under the
 * land's edges, so they cover only the blocks of cells that are partly under water. */
static Mesh sea_sheet_of(const Heightmap *map, float sea)
{
    Mesh sheet = {allocate((size_t)2 * SEA_BLOCKS * SEA_BLOCKS, sizeof(Facet)), 0};
    const int side = (max_int(map->width, map->height) - 2) / SEA_BLOCKS + 1;
    for (int y = 0; !isnan(sea) && y < map->height - 1; y += side) {
        for (int x = 0; x < map->width - 1; x += side) {
            const Corner near = {(uint16_t)x, (uint16_t)y};
            const Corner far = {(uint16_t)min_int(x + side, map->width - 1),
                                (uint16_t)min_int(y + side, map->height - 1)};
            if (has_water(map, sea, near, far))
                add_rectangle(&sheet, near, far);
        }
    }
    return sheet;
}

static void build_sea(Scene *scene, const Model *model, float sea)
{
    Mesh sheet = sea_sheet_of(model->map, sea);
    scene->sea_count = 3 * sheet.count;
    scene->sea = allocate(scene->sea_count + 1, sizeof *scene->sea);
    scene->sea_low = glms_vec3_broadcast(INFINITY);
    scene->sea_high = glms_vec3_broadcast(-INFINITY);
    for (size_t i = 0; i < scene->sea_count; i++) {
        scene->sea[i] = position_of(model, sheet.facets[i / 3].corners[i % 3]);
        scene->sea[i].y = model_z(model, sea);
        scene->sea_low = glms_vec3_minv(scene->sea_low, scene->sea[i]);
        scene->sea_high = glms_vec3_maxv(scene->sea_high, scene->sea[i]);
    }
    mesh_free(&sheet);
}

static bool encode_texture(Scene *scene, const Picture *picture, Error *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture->width,
                       .height = (png_uint_32)picture->height,
                       .format = PNG_FORMAT_RGBA,
                       .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    scene->png = try_allocate(size + sizeof(uint32_t), 1, error); /* with room for padding */
    if (!scene->png)
        return false;
    if (!png_image_write_to_memory(&image, scene->png, &size, false, picture->pixels, 0, NULL))
        return fail(error, "cannot encode the colours: %s", image.message);
    scene->png_size = size;
    return true;
}

static size_t padded(size_t bytes)
{
    return (bytes + 3) / 4 * 4;
}

/* Where each part of the binary chunk starts. */
typedef struct {
    size_t indices, png, sea, end;
} Offsets;

static Offsets offsets_of(const Scene *scene)
{
    Offsets at = {.indices = scene->vertex_count * VERTEX_BYTES};
    at.png = at.indices + scene->index_count * sizeof(uint32_t);
    at.sea = at.png + padded(scene->png_size);
    at.end = at.sea + scene->sea_count * sizeof(float[3]);
    return at;
}

static void append_positions(Text *json, int view, size_t count, vec3s low, vec3s high)
{
    text_append(json,
                "{'bufferView':%d,'componentType':5126,'type':'VEC3','count':%zu,"
                "'min':[%.17g,%.17g,%.17g],'max':[%.17g,%.17g,%.17g]}",
                view, count, low.x, low.y, low.z, high.x, high.y, high.z);
}

/* The numbers are OpenGL's: 5125 is u32 and 5126 float; 34962 marks vertices and 34963 indices; 9729 and
 * 9987 are smooth filters, and 33071 clamps to the edge. */
static void append_arrays(Text *json, const Scene *scene, bool has_sea)
{
    const Offsets at = offsets_of(scene);
    text_append(json,
                "'buffers':[{'byteLength':%zu}],'bufferViews':["
                "{'buffer':0,'byteLength':%zu,'byteStride':%d,'target':34962},"
                "{'buffer':0,'byteOffset':%zu,'byteLength':%zu,'target':34963},"
                "{'buffer':0,'byteOffset':%zu,'byteLength':%zu}",
                at.end, at.indices, VERTEX_BYTES, at.indices, at.png - at.indices, at.png, scene->png_size);
    if (has_sea)
        text_append(json, ",{'buffer':0,'byteOffset':%zu,'byteLength':%zu,'target':34962}", at.sea,
                    at.end - at.sea);
    text_append(json, "],'accessors':[");
    append_positions(json, 0, scene->vertex_count, scene->low, scene->high);
    text_append(json,
                ",{'bufferView':0,'byteOffset':12,'componentType':5126,'type':'VEC3','count':%zu},"
                "{'bufferView':0,'byteOffset':24,'componentType':5126,'type':'VEC2','count':%zu},"
                "{'bufferView':1,'componentType':5125,'type':'SCALAR','count':%zu}%s",
                scene->vertex_count, scene->vertex_count, scene->index_count, has_sea ? "," : "");
    if (has_sea)
        append_positions(json, 3, scene->sea_count, scene->sea_low, scene->sea_high);
    text_append(json, "],'images':[{'name':'colours','bufferView':2,'mimeType':'image/png'}],"
                      "'samplers':[{'magFilter':9729,'minFilter':9987,'wrapS':33071,'wrapT':33071}],"
                      "'textures':[{'source':0,'sampler':0}]");
}

/* Written with single quotes, which are easier to read in C, and converted at the end. It holds no text of
 * the user's. */
static Text describe(const Scene *scene)
{
    const bool has_sea = scene->sea_count > 0;
    Text json = {0};
    text_append(&json,
                "{'asset':{'version':'2.0','generator':'isoterra " ISOTERRA_VERSION "'},"
                "'scene':0,'scenes':[{'nodes':[0%s]}],'nodes':[{'name':'land','mesh':0}%s],",
                has_sea ? ",1" : "", has_sea ? ",{'name':'sea','mesh':1}" : "");
    text_append(&json,
                "'meshes':[{'name':'land','primitives':[{'material':0,'indices':3,"
                "'attributes':{'POSITION':0,'NORMAL':1,'TEXCOORD_0':2}}]}%s],",
                has_sea ? ",{'name':'sea','primitives':[{'material':1,'attributes':{'POSITION':4}}]}" : "");
    text_append(&json,
                "'materials':[{'name':'land','pbrMetallicRoughness':"
                "{'baseColorTexture':{'index':0},'metallicFactor':0,'roughnessFactor':1}}%s],",
                has_sea ? ",{'name':'sea','alphaMode':'BLEND','pbrMetallicRoughness':"
                          "{'baseColorFactor':[0.03,0.2,0.36,0.35],'metallicFactor':0,'roughnessFactor':0.2}}"
                        : "");
    append_arrays(&json, scene, has_sea);
    text_append(&json, "}");
    text_append(&json, "%*s", (int)(padded(json.length) - json.length), "");
    for (char *letter = json.chars; *letter; letter++)
        if (*letter == '\'')
            *letter = '"';
    return json;
}

static bool write_scene(FILE *stream, const void *content, Error *error)
{
    (void)error;
    const Scene *scene = content;
    const size_t binary_bytes = offsets_of(scene).end;
    Text json = describe(scene);
    fputs("glTF", stream);
    write_u32(stream, GLB_VERSION);
    write_u32(stream, FILE_HEADER_BYTES + 2 * CHUNK_HEADER_BYTES + json.length + binary_bytes);
    write_u32(stream, json.length);
    fprintf(stream, "JSON%s", json.chars);
    text_free(&json);

    write_u32(stream, binary_bytes);
    fwrite("BIN", 1, sizeof "BIN", stream);
    for (const Vertex *vertex = scene->vertices; vertex < scene->vertices + scene->vertex_count; vertex++) {
        write_floats(stream, vertex->position.raw, 3);
        write_floats(stream, vertex->normal.raw, 3);
        write_floats(stream, vertex->texture.raw, 2);
    }
    for (size_t i = 0; i < scene->index_count; i++)
        write_u32(stream, scene->indices[i]);
    fwrite(scene->png, 1, padded(scene->png_size), stream);
    for (size_t i = 0; i < scene->sea_count; i++)
        write_floats(stream, scene->sea[i].raw, 3);
    return true;
}

/* A transparent sheet of water lies at the height `sea`, unless that is NaN. `triangles` gets the file's
 * count. */
static bool glb_write(const Model *model, const TopView *colours, float sea, const char *path,
                      size_t *triangles, Error *error)
{
    Scene scene = {0};
    build_sea(&scene, model, sea);
    const bool ok = build_land(&scene, model, colours, error) &&
                    encode_texture(&scene, &colours->picture, error) &&
                    file_write(path, FILE_REPLACE, write_scene, &scene, error);
    *triangles = model->mesh.count + scene.sea_count / 3;
    free(scene.vertices);
    free(scene.indices);
    free(scene.png);
    free(scene.sea);
    return ok;
}

static bool export_painted(const ExportJob *job, const TopView *colours, Error *error)
{
    if (!reshape_crop(job->file, job->area, error))
        return false;
    Heightmap *map = &job->file->map;
    missing_cells_set(map, job->surroundings);
    const Statistics heights = statistics_of(map);
    const double millimetres = job->options->model_size;
    const double side = job_side_metres(job, (Size){map->width, map->height});
    Model model = model_place(job, millimetres > 0 ? millimetres / 1000 / side : 1, heights);
    if (!mesh_build(&model.mesh, map, (float)job->summary->max_error, job->progress, error))
        return false;
    /* A sheet of water would z-fight with a level bed, so such a sea is only painted on. */
    const float sea = sea_has_depth(map, colours->sea) ? colours->sea : NAN;
    const bool ok = glb_write(&model, colours, sea, job->path, &job->summary->triangles, error);
    model_summarise(job, &model, heights, "m");
    if (glms_vec2_norm(model_extent(&model)) > BLENDER_CLIP_METRES)
        summary_add_hinted(job->summary, "note", "--model-size shrinks it",
                           "to see it in Blender, raise View > Clip End");
    mesh_free(&model.mesh);
    return ok || fail_within(error, job->path);
}

static bool export_glb(const ExportJob *job, Error *error)
{
    const TopRequest request = {&job->file->map, job->look,     job->area, MAX_TEXTURE_SIDE,
                                TOP_COLOURS,     job->progress, 0};
    TopView top;
    const bool ok = top_view_paint(&top, &request, error) && export_painted(job, &top, error);
    top_view_free(&top);
    return ok;
}

const ModelFormat glb_format = {MODEL_MESH | MODEL_COLOURS, export_glb};
