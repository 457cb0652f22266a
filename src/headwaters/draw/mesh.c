#include "headwaters/draw/mesh.h"

#include "base/maths.h"
#include "base/memory.h"

#include <string.h>

void island_mesh_free(IslandMesh *mesh)
{
    free(mesh->vertices);
    free(mesh->indices);
    free(mesh->fixtures);
    *mesh = (IslandMesh){0};
}

void mesh_place(IslandMesh *mesh, vec3s origin, float angle, float scale)
{
    mesh->origin = origin;
    mesh->cosine = cosf(angle);
    mesh->sine = sinf(angle);
    mesh->scale = scale;
    mesh->finish = FINISH_PLAIN;
    mesh->holds_snow = mesh->is_offshore = mesh->two_sided = false;
}

float mesh_random(IslandMesh *mesh, float low, float high)
{
    return lerp(low, high, random_unit(&mesh->random));
}

static vec3s turned(const IslandMesh *mesh, vec3s way)
{
    return XYZ(way.x * mesh->cosine - way.y * mesh->sine, way.x * mesh->sine + way.y * mesh->cosine, way.z);
}

static vec3s placed(const IslandMesh *mesh, vec3s place)
{
    return glms_vec3_muladds(turned(mesh, place), mesh->scale, mesh->origin);
}

void mesh_fixture(IslandMesh *mesh, FixtureKind kind, vec3s place, vec3s size)
{
    mesh->fixtures =
        reserve(mesh->fixtures, &mesh->fixture_capacity, mesh->fixture_count + 1, sizeof(Fixture));
    size = glms_vec3_scale(kind == FIXTURE_WINDOW ? turned(mesh, size) : size, mesh->scale);
    mesh->fixtures[mesh->fixture_count++] = (Fixture){kind, placed(mesh, place), size};
}

static Rgba to_bytes(vec3s colour, int alpha)
{
    const vec3s bytes = glms_vec3_adds(glms_vec3_scale(glms_vec3_clamp(colour, 0, 1), 255), 0.5F);
    return (Rgba){(uint8_t)bytes.x, (uint8_t)bytes.y, (uint8_t)bytes.z, (uint8_t)alpha};
}

uint32_t mesh_vertex(IslandMesh *mesh, vec3s place, vec3s normal, Paint paint)
{
    if (mesh->vertex_count == mesh->vertex_capacity)
        mesh->vertices =
            reserve(mesh->vertices, &mesh->vertex_capacity, mesh->vertex_count + 1, sizeof(MeshVertex));
    mesh->vertices[mesh->vertex_count] =
        (MeshVertex){placed(mesh, place), turned(mesh, normal), to_bytes(paint.dry, (int)mesh->finish),
                     to_bytes(paint.green, mesh->holds_snow + 2 * mesh->is_offshore)};
    return (uint32_t)mesh->vertex_count++;
}

static void add_indices(IslandMesh *mesh, uint32_t a, uint32_t b, uint32_t c)
{
    if (mesh->index_count + 3 > mesh->index_capacity)
        mesh->indices = reserve(mesh->indices, &mesh->index_capacity, mesh->index_count + 3, sizeof a);
    mesh->indices[mesh->index_count++] = a;
    mesh->indices[mesh->index_count++] = b;
    mesh->indices[mesh->index_count++] = c;
}

void mesh_triangle(IslandMesh *mesh, uint32_t a, uint32_t b, uint32_t c)
{
    const MeshVertex *first = &mesh->vertices[a], *second = &mesh->vertices[b], *third = &mesh->vertices[c];
    const vec3s across = glms_vec3_cross(glms_vec3_sub(second->place, first->place),
                                         glms_vec3_sub(third->place, first->place));
    const float area = glms_vec3_norm(across);
    if (area < 1e-7F)
        return;
    const bool agrees =
        glms_vec3_dot(across, glms_vec3_add(first->normal, glms_vec3_add(second->normal, third->normal))) > 0;
    /* The camera never sees what faces steeply down. */
    if (!mesh->two_sided && (agrees ? across.z : -across.z) < -0.8F * area)
        return;
    if (agrees || mesh->two_sided)
        add_indices(mesh, a, c, b);
    if (!agrees || mesh->two_sided)
        add_indices(mesh, a, b, c);
}

void mesh_grid(IslandMesh *mesh, uint32_t first, int rows, int columns)
{
    for (int row = 0; row + 1 < rows; row++) {
        for (int column = 0; column + 1 < columns; column++) {
            const uint32_t corner = first + (uint32_t)(row * columns + column),
                           below = corner + (uint32_t)columns;
            mesh_triangle(mesh, corner, corner + 1, below + 1);
            mesh_triangle(mesh, corner, below + 1, below);
        }
    }
}

void mesh_quad(IslandMesh *mesh, const vec3s corners[4], vec3s inside, Paint paint)
{
    vec3s normal = glms_vec3_normalize(
        glms_vec3_cross(glms_vec3_sub(corners[2], corners[0]), glms_vec3_sub(corners[3], corners[1])));
    if (glms_vec3_dot(normal, glms_vec3_sub(corners[0], inside)) < 0)
        normal = glms_vec3_negate(normal);
    const uint32_t first = mesh_vertex(mesh, corners[0], normal, paint);
    for (int i = 1; i < 4; i++)
        mesh_vertex(mesh, corners[i], normal, paint);
    mesh_triangle(mesh, first, first + 1, first + 2);
    mesh_triangle(mesh, first, first + 2, first + 3);
}

void mesh_slab(IslandMesh *mesh, vec3s centre, const vec3s axes[3], Paint paint)
{
    for (int face = 0; face < 6; face++) {
        const vec3s middle = glms_vec3_muladds(axes[face / 2], face % 2 ? 1 : -1, centre);
        vec3s corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] =
                glms_vec3_muladds(axes[(face / 2 + 1) % 3], i % 3 ? 1 : -1,
                                  glms_vec3_muladds(axes[(face / 2 + 2) % 3], i < 2 ? -1 : 1, middle));
        mesh_quad(mesh, corners, centre, paint);
    }
}

void mesh_box(IslandMesh *mesh, vec3s foot, vec3s size, Paint paint)
{
    const vec3s axes[3] = {XYZ(size.x / 2, 0, 0), XYZ(0, size.y / 2, 0), XYZ(0, 0, size.z / 2)};
    mesh_slab(mesh, glms_vec3_add(foot, axes[2]), axes, paint);
}

void mesh_rod(IslandMesh *mesh, vec3s from, vec3s to, vec2s radii, const Paint paints[2], int sides)
{
    const vec3s along = glms_vec3_normalize(glms_vec3_sub(to, from));
    const vec3s right = glms_vec3_normalize(glms_vec3_cross(along, XYZ(0.31F, 0.17F, 0.05F))),
                up = glms_vec3_cross(along, right);
    const float taper = (radii.x - radii.y) / glms_vec3_distance(from, to);
    const uint32_t first = (uint32_t)mesh->vertex_count;
    for (int side = 0; side <= sides; side++) {
        const float angle = 2 * GLM_PIf * (float)(side % sides) / (float)sides;
        const vec3s out = glms_vec3_muladds(right, cosf(angle), glms_vec3_scale(up, sinf(angle)));
        const vec3s normal = glms_vec3_normalize(glms_vec3_muladds(along, taper, out));
        mesh_vertex(mesh, glms_vec3_muladds(out, radii.x, from), normal, paints[0]);
        mesh_vertex(mesh, glms_vec3_muladds(out, radii.y, to), normal, paints[1]);
    }
    mesh_grid(mesh, first, sides + 1, 2);
}

void mesh_stick(IslandMesh *mesh, vec3s from, vec3s to, float radius, Paint paint)
{
    mesh_rod(mesh, from, to, (vec2s){{radius, radius}}, (const Paint[]){paint, paint}, 4);
}

void mesh_drum(IslandMesh *mesh, float bottom, float top, vec2s radii, Paint paint)
{
    mesh_rod(mesh, XYZ(0, 0, bottom), XYZ(0, 0, top), radii,
             (const Paint[]){paint_scaled(paint, 0.95F), paint}, 14);
}

void mesh_blob(IslandMesh *mesh, vec3s centre, vec2s radii, const Paint paints[2], vec3s lean)
{
    const int sides = mesh->is_distant || radii.x <= 0.1F ? 5
                      : radii.x > 0.25F                   ? 12
                                                          : 7,
              rings = sides / 2 + 2;
    const uint32_t first = (uint32_t)mesh->vertex_count;
    for (int ring = 0; ring < rings; ring++) {
        const float latitude = GLM_PIf * (float)ring / (float)(rings - 1), width = sinf(latitude),
                    z = cosf(latitude);
        const Paint paint = paint_mix(paints[0], paints[1], z / 2 + 0.5F);
        for (int side = 0; side <= sides; side++) {
            const float angle = 2 * GLM_PIf * (float)(side % sides) / (float)sides;
            const vec3s out = XYZ(width * cosf(angle), width * sinf(angle), z);
            mesh_vertex(mesh, glms_vec3_muladd(out, XYZ(radii.x, radii.x, radii.y), centre),
                        glms_vec3_normalize(glms_vec3_add(out, lean)), paint);
        }
    }
    mesh_grid(mesh, first, rings, sides + 1);
}

void mesh_stone(IslandMesh *mesh, vec3s foot, vec3s size, float bevel, Paint paint)
{
    /* An octagon: a rectangle with each corner cut by a different amount, at the foot, brow and top. */
    vec3s rings[3][8];
    for (int corner = 0; corner < 4; corner++) {
        const float cut = mesh_random(mesh, 0.18F, 0.42F), east = corner % 3 ? -1.0F : 1.0F,
                    south = corner < 2 ? 1.0F : -1.0F;
        for (int end = 0; end < 2; end++) {
            const bool cuts_x = end != corner % 2;
            const vec2s out = {
                {east * size.x * (cuts_x ? 1 - cut : 1), south * size.y * (cuts_x ? 1 : 1 - cut)}};
            const float swell = mesh_random(mesh, 0.96F, 1.05F),
                        brow = size.z - bevel * mesh_random(mesh, 0.7F, 1.4F);
            const float inset = 1 - bevel / size.x * mesh_random(mesh, 0.8F, 1.6F);
            rings[0][2 * corner + end] = glms_vec3_add(foot, XYZ(out.x * swell, out.y * swell, 0));
            rings[1][2 * corner + end] = glms_vec3_add(foot, XYZ(out.x, out.y, brow));
            rings[2][2 * corner + end] = glms_vec3_add(foot, XYZ(out.x * inset, out.y * inset, size.z));
        }
    }
    const Finish finish = mesh->finish;
    mesh->finish = FINISH_STONE;
    for (int i = 0; i < 8; i++) {
        const int next = (i + 1) % 8;
        mesh_quad(mesh, (const vec3s[]){rings[0][i], rings[0][next], rings[1][next], rings[1][i]}, foot,
                  paint_scaled(paint, mesh_random(mesh, 0.93F, 1.02F)));
        mesh_quad(mesh, (const vec3s[]){rings[1][i], rings[1][next], rings[2][next], rings[2][i]}, foot,
                  paint_scaled(paint, 1.1F));
    }
    for (int i = 1; i < 7; i += 2)
        mesh_quad(mesh, (const vec3s[]){rings[2][0], rings[2][i], rings[2][i + 1], rings[2][i + 2]}, foot,
                  paint_scaled(paint, 1.06F));
    mesh->finish = finish;
}
