#include "export/models.h"

#include "base/maths.h"
#include "base/memory.h"
#include "formats/picture.h"
#include "platform/file.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint8_t *bytes;
    size_t size;
} Bytes;

static Bytes read_bytes(const char *path)
{
    Error error;
    int64_t size;
    FILE *stream = file_open(path, NOT_AN_INPUT, &size, &error);
    assert_ok(stream);
    const Bytes file = {allocate((size_t)size, 1), (size_t)size};
    assert_int_equal(fread(file.bytes, 1, file.size, stream), file.size);
    fclose(stream);
    return file;
}

static uint32_t u32_at(Bytes file, size_t offset)
{
    expect(offset + 4 <= file.size, "the file ends before byte %zu", offset + 4);
    const uint8_t *at = file.bytes + offset;
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static float float_at(Bytes file, size_t offset)
{
    const uint32_t bits = u32_at(file, offset);
    float number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

static Triangles triangles_for(size_t count)
{
    return (Triangles){allocate(count + 1, sizeof(Point)),
                       0,
                       {INFINITY, INFINITY, INFINITY},
                       {-INFINITY, -INFINITY, -INFINITY}};
}

static void add_point(Triangles *all, Point point)
{
    all->points[all->count++] = point;
    all->low = (Point){fmin(all->low.x, point.x), fmin(all->low.y, point.y), fmin(all->low.z, point.z)};
    all->high = (Point){fmax(all->high.x, point.x), fmax(all->high.y, point.y), fmax(all->high.z, point.z)};
}

Triangles stl_read(const char *path)
{
    const Bytes file = read_bytes(path);
    const size_t count = u32_at(file, 80);
    assert_int_equal(file.size, 84 + 50 * count);
    assert_memory_not_equal(file.bytes, "solid", 5);
    Triangles all = triangles_for(3 * count);
    for (size_t i = 0; i < 3 * count; i++) {
        const size_t at = 84 + 50 * (i / 3) + 12 * (1 + i % 3);
        add_point(&all, (Point){float_at(file, at), float_at(file, at + 4), float_at(file, at + 8)});
    }
    free(file.bytes);
    return all;
}

typedef struct {
    Bytes file;
    cJSON *json;
    size_t binary; /* where that chunk's content starts */
} Glb;

typedef struct {
    size_t start, stride, count;
} Accessor;

static const cJSON *item_of(const cJSON *object, const char *list, double index)
{
    return cJSON_GetArrayItem(cJSON_GetObjectItem(object, list), (int)index);
}

static size_t size_in(const cJSON *object, const char *name, size_t otherwise)
{
    return cJSON_HasObjectItem(object, name) ? (size_t)number_in(object, name) : otherwise;
}

static Accessor accessor_of(const Glb *glb, const cJSON *owner, const char *name, size_t item_size)
{
    const cJSON *accessor = item_of(glb->json, "accessors", number_in(owner, name));
    const cJSON *view = item_of(glb->json, "bufferViews", number_in(accessor, "bufferView"));
    return (Accessor){glb->binary + size_in(view, "byteOffset", 0) + size_in(accessor, "byteOffset", 0),
                      size_in(view, "byteStride", item_size), size_in(accessor, "count", 0)};
}

static Picture texture_of(const Glb *glb)
{
    const cJSON *view =
        item_of(glb->json, "bufferViews", number_in(item_of(glb->json, "images", 0), "bufferView"));
    Picture texture;
    Error error;
    assert_ok(picture_read_memory(&texture, "texture.png",
                                  glb->file.bytes + glb->binary + size_in(view, "byteOffset", 0),
                                  size_in(view, "byteLength", 0), &error));
    return texture;
}

static Triangles read_primitive(const Glb *glb, const cJSON *primitive, const Picture *texture)
{
    const cJSON *attributes = cJSON_GetObjectItem(primitive, "attributes");
    const bool indexed = cJSON_HasObjectItem(primitive, "indices");
    const Accessor positions = accessor_of(glb, attributes, "POSITION", 12);
    const Accessor indices = indexed ? accessor_of(glb, primitive, "indices", 4) : positions;
    const Accessor places = texture ? accessor_of(glb, attributes, "TEXCOORD_0", 8) : positions;
    Triangles all = triangles_for(indices.count);
    for (size_t i = 0; i < indices.count; i++) {
        const size_t vertex = indexed ? u32_at(glb->file, indices.start + 4 * i) : i;
        const size_t at = positions.start + vertex * positions.stride,
                     place = places.start + vertex * places.stride;
        Point point = {float_at(glb->file, at), -float_at(glb->file, at + 8), float_at(glb->file, at + 4)};
        if (texture) {
            const int x = (int)(float_at(glb->file, place) * (float)texture->width);
            const int y = (int)(float_at(glb->file, place + 4) * (float)texture->height);
            point.z = texture->pixels[y * texture->width + x].r;
        }
        add_point(&all, point);
    }
    return all;
}

static Triangles read_mesh(const char *path, int mesh, bool textured)
{
    Glb glb = {.file = read_bytes(path)};
    glb.json = cJSON_ParseWithLength((const char *)glb.file.bytes + 20, u32_at(glb.file, 12));
    glb.binary = 28 + (size_t)u32_at(glb.file, 12);
    const cJSON *primitive = item_of(item_of(glb.json, "meshes", mesh), "primitives", 0);
    Picture texture = textured ? texture_of(&glb) : (Picture){0};
    const Triangles all =
        primitive ? read_primitive(&glb, primitive, textured ? &texture : NULL) : (Triangles){0};
    picture_free(&texture);
    cJSON_Delete(glb.json);
    free(glb.file.bytes);
    return all;
}

Triangles glb_read(const char *path, int mesh)
{
    return read_mesh(path, mesh, false);
}

Triangles glb_read_red(const char *path)
{
    return read_mesh(path, 0, true);
}

static double turn(Point a, Point b, Point c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* x and y are in cells from the south-west. */
static void cover(Heightmap *map, Point a, Point b, Point c)
{
    const double SLACK = 1e-3, area = turn(a, b, c);
    if (area < SLACK)
        return;
    for (int y = (int)fmin(a.y, fmin(b.y, c.y));
         y <= min_int((int)(fmax(a.y, fmax(b.y, c.y)) + SLACK), map->height - 1); y++) {
        for (int x = (int)fmin(a.x, fmin(b.x, c.x));
             x <= min_int((int)(fmax(a.x, fmax(b.x, c.x)) + SLACK), map->width - 1); x++) {
            const Point here = {x, y, 0};
            const double of_a = turn(b, c, here), of_b = turn(c, a, here), of_c = turn(a, b, here);
            float *top = &map->samples[heightmap_index(map, x, map->height - 1 - y)];
            if (fmin(of_a, fmin(of_b, of_c)) >= -SLACK)
                *top = fmaxf(*top, (float)((of_a * a.z + of_b * b.z + of_c * c.z) / area));
        }
    }
}

static float shape_missing(int x, int y)
{
    (void)x, (void)y;
    return NAN;
}

Heightmap seen_from_above(Triangles triangles, int width, int height)
{
    Heightmap map = land_of(width, height, shape_missing);
    const Point low = triangles.low, high = triangles.high;
    for (size_t i = 0; i < triangles.count; i++) {
        Point *point = &triangles.points[i];
        point->x = (point->x - low.x) / (high.x - low.x) * (width - 1);
        point->y = (point->y - low.y) / (high.y - low.y) * (height - 1);
        if (i % 3 == 2)
            cover(&map, point[-2], point[-1], *point);
    }
    free(triangles.points);
    return map;
}

/* Where the content of one of MAIN's children starts. */
static size_t find_chunk(Bytes file, const char *name)
{
    size_t at = 20;
    for (size_t length = u32_at(file, at + 4); memcmp(file.bytes + at, name, 4) != 0;
         length = u32_at(file, at + 4))
        at += 12 + length;
    return at + 12;
}

void vox_read(const char *path, Heightmap *heights, Heightmap *reds)
{
    const Bytes file = read_bytes(path);
    assert_memory_equal(file.bytes, "VOX \x96\0\0\0MAIN", 12);
    assert_int_equal(file.size, 20 + u32_at(file, 16));
    const size_t size = find_chunk(file, "SIZE"), voxels = find_chunk(file, "XYZI"),
                 palette = find_chunk(file, "RGBA");
    const int width = (int)u32_at(file, size), length = (int)u32_at(file, size + 4),
              tall = (int)u32_at(file, size + 8);
    expect(max_int(width, max_int(length, tall)) <= 256, "%dx%dx%d is too large", width, length, tall);
    *heights = land_of(width, length, shape_missing);
    *reds = land_of(width, length, shape_missing);
    for (size_t i = 0; i < u32_at(file, voxels); i++) {
        const uint8_t *voxel = file.bytes + voxels + 4 + 4 * i;
        expect(voxel[0] < width && voxel[1] < length && voxel[2] < tall && voxel[3] > 0,
               "voxel %zu is not valid", i);
        const size_t column = heightmap_index(heights, voxel[0], length - 1 - voxel[1]);
        if (heights->samples[column] > (float)voxel[2])
            continue;
        heights->samples[column] = (float)voxel[2] + 1;
        reds->samples[column] = file.bytes[palette + (size_t)4 * (voxel[3] - 1)];
    }
    free(file.bytes);
}

Heightmap vox_read_slice(const char *path, int z)
{
    const Bytes file = read_bytes(path);
    const size_t size = find_chunk(file, "SIZE"), voxels = find_chunk(file, "XYZI"),
                 palette = find_chunk(file, "RGBA");
    const Heightmap reds = land_of((int)u32_at(file, size), (int)u32_at(file, size + 4), shape_missing);
    for (size_t i = 0; i < u32_at(file, voxels); i++) {
        const uint8_t *voxel = file.bytes + voxels + 4 + 4 * i;
        if (voxel[2] == z)
            reds.samples[heightmap_index(&reds, voxel[0], reds.height - 1 - voxel[1])] =
                file.bytes[palette + (size_t)4 * (voxel[3] - 1)];
    }
    free(file.bytes);
    return reds;
}

/* The first figure after the name: where there are two, it is of the file as it was read. */
static double admesh_figure(const char *report, const char *name)
{
    const char *line = strstr(report, name);
    const char *colon = line ? strchr(line, ':') : NULL;
    expect(colon, "admesh did not say \"%s\": %s", name, report);
    return strtod(colon + 1, NULL);
}

double admesh_check(const char *path)
{
    static const char *const faults[] = {
        "Total disconnected facets", "Degenerate facets", "Edges fixed",  "Facets removed", "Facets added",
        "Facets reversed",           "Backwards edges",   "Normals fixed"};
    const Outcome outcome = must_run("admesh %s", path);
    for (int i = 0; i < COUNT_OF(faults); i++)
        expect(admesh_figure(outcome.out, faults[i]) == 0, "%s: %s", faults[i], outcome.out);
    assert_near(admesh_figure(outcome.out, "Number of parts"), 1, 0);
    return admesh_figure(outcome.out, "Volume");
}

void gltf_validate(const char *path)
{
    must_run("node \"$SOURCE/tests/export/validate_gltf.js\" %s", path);
}

typedef struct {
    Point from, to;
} Edge;

static int compare_edges(const void *a, const void *b)
{
    const Edge *first = a, *second = b;
    const double differences[] = {first->from.x - second->from.x, first->from.y - second->from.y,
                                  first->from.z - second->from.z, first->to.x - second->to.x,
                                  first->to.y - second->to.y,     first->to.z - second->to.z};
    for (int i = 0; i < COUNT_OF(differences); i++)
        if (differences[i] != 0)
            return differences[i] > 0 ? 1 : -1;
    return 0;
}

double assert_watertight(const char *path)
{
    const Triangles solid = stl_read(path);
    const size_t count = solid.count;
    expect(count > 0, "%s is empty", path);
    Edge *edges = allocate(count, sizeof *edges);
    double volume = 0;
    for (size_t i = 0; i < count; i += 3) {
        const Point a = solid.points[i], b = solid.points[i + 1], c = solid.points[i + 2];
        memcpy(edges + i, (Edge[]){{a, b}, {b, c}, {c, a}}, 3 * sizeof *edges);
        volume += (a.z + b.z + c.z) / 3 * ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;
    }
    qsort(edges, count, sizeof *edges, compare_edges);
    for (size_t i = 0; i < count; i++) {
        const Edge back = {edges[i].to, edges[i].from};
        expect(i == 0 || compare_edges(&edges[i - 1], &edges[i]) != 0,
               "%s: more than two facets meet at %g, %g", path, back.to.x, back.to.y);
        expect(bsearch(&back, edges, count, sizeof *edges, compare_edges), "%s: is open at %g, %g", path,
               back.to.x, back.to.y);
    }
    free(edges);
    free(solid.points);
    return volume;
}
