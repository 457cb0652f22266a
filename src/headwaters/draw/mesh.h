/* Builds the island's triangles. Every prop is made of boxes, rods, blobs and stones, in cell widths. */
#pragma once

#include "base/random.h"
#include "headwaters/draw/island.h"
#include "headwaters/draw/setting.h"

/* A surface's colour while the land is parched, and once it is watered. */
typedef struct {
    vec3s dry, green;
} Paint;

/* shaders/board_island.frag knows these values. */
typedef enum { FINISH_PLAIN, FINISH_LEAF, FINISH_STONE, FINISH_BRIGHT, FINISH_LAMP } Finish;

typedef struct {
    vec3s place, normal;
    Rgba dry, green;
} MeshVertex;

/* What a prop adds besides its triangles. */
typedef enum {
    FIXTURE_SHADOW,  /* `place` is the top of a dome, and `size.x` its radius */
    FIXTURE_SKERRY,  /* a rock in the sea, of radius `size.x` */
    FIXTURE_LAMP,    /* lights the ground at night */
    FIXTURE_WINDOW,  /* lit by a win; `size` is half of its width and height */
    FIXTURE_SAILS,   /* of a windmill, `size.x` wide */
    FIXTURE_CHIMNEY, /* smokes after a win */
} FixtureKind;

typedef struct {
    FixtureKind kind;
    vec3s place, size;
} Fixture;

/* Starts as {0}. Shapes are given about the origin, and take the finish that is set. */
typedef struct {
    MeshVertex *vertices;
    uint32_t *indices;
    Fixture *fixtures;
    size_t vertex_count, vertex_capacity, index_count, index_capacity, fixture_count, fixture_capacity;

    vec3s origin;
    float cosine, sine, scale;
    Finish finish;
    bool holds_snow, is_offshore, two_sided;
    bool is_distant; /* its props are small on screen, and need few faces */
    Random random;
    const Setting *setting;
} IslandMesh;

void island_mesh_free(IslandMesh *mesh);

/* Starts a prop: turned by `angle`, with a plain finish. */
void mesh_place(IslandMesh *mesh, vec3s origin, float angle, float scale);
float mesh_random(IslandMesh *mesh, float low, float high);
void mesh_fixture(IslandMesh *mesh, FixtureKind kind, vec3s place, vec3s size);

/* Returns its index. */
uint32_t mesh_vertex(IslandMesh *mesh, vec3s place, vec3s normal, Paint paint);
/* It faces the way of its vertices' normals. */
void mesh_triangle(IslandMesh *mesh, uint32_t a, uint32_t b, uint32_t c);
/* Joins the vertices from `first` on, which were added row by row. */
void mesh_grid(IslandMesh *mesh, uint32_t first, int rows, int columns);
/* A flat face, looking away from the point `inside`. A triangle repeats a corner. */
void mesh_quad(IslandMesh *mesh, const vec3s corners[4], vec3s inside, Paint paint);

/* `axes` are half of its edges. */
void mesh_slab(IslandMesh *mesh, vec3s centre, const vec3s axes[3], Paint paint);
/* `foot` is the middle of its underside. */
void mesh_box(IslandMesh *mesh, vec3s foot, vec3s size, Paint paint);
/* An open cone or tube, with a radius and a paint for each end. */
void mesh_rod(IslandMesh *mesh, vec3s from, vec3s to, vec2s radii, const Paint paints[2], int sides);
void mesh_stick(IslandMesh *mesh, vec3s from, vec3s to, float radius, Paint paint);
/* Upright about the origin, with a radius for its bottom and its top. */
void mesh_drum(IslandMesh *mesh, float bottom, float top, vec2s radii, Paint paint);
/* An ellipsoid, with a radius across and one upwards, and paints for its bottom and top. Its normals lean by
 * `lean`, so that a cluster is lit as one crown. */
void mesh_blob(IslandMesh *mesh, vec3s centre, vec2s radii, const Paint paints[2], vec3s lean);
/* A faceted boulder with a flat top. `size` is half of its width and depth, and all of its height. */
void mesh_stone(IslandMesh *mesh, vec3s foot, vec3s size, float bevel, Paint paint);

#define XYZ(x, y, z) ((vec3s){{x, y, z}})

static inline Paint paint_of(uint32_t rgb)
{
    return (Paint){hex_colour(rgb), hex_colour(rgb)};
}

static inline Paint paint_hue(const IslandMesh *mesh, Hue hue)
{
    return (Paint){mesh->setting->hues[hue], mesh->setting->hues[hue]};
}

static inline Paint leaf_paint(const IslandMesh *mesh, uint32_t parched, Hue watered)
{
    return (Paint){hex_colour(parched), mesh->setting->hues[watered]};
}

static inline Paint paint_mix(Paint from, Paint to, float amount)
{
    return (Paint){glms_vec3_lerp(from.dry, to.dry, amount), glms_vec3_lerp(from.green, to.green, amount)};
}

static inline Paint paint_scaled(Paint paint, float factor)
{
    return (Paint){glms_vec3_scale(paint.dry, factor), glms_vec3_scale(paint.green, factor)};
}

enum { WOOD = 0x8a5a3c, PALE_WOOD = 0xc9955f, DARK_WOOD = 0x5a3c34, PLASTER = 0xfff4e0, CORAL = 0xf0664a };

/* The ground round the north-west corner of a cell. */
void terraces_add(IslandMesh *mesh, const Island *island, int x, int y);

/* What stands on a cell, and then the grass and flowers that a draft leaves out. */
void scenery_add(IslandMesh *mesh, const Island *island, int x, int y);
void scenery_add_details(IslandMesh *mesh, const Island *island, int x, int y);

/* plants.c: one of the setting's own kinds. */
void tree_add(IslandMesh *mesh, Biome biome);
void palm_add(IslandMesh *mesh);
void bushes_add(IslandMesh *mesh, Biome biome);

/* landmarks.c */
void landmark_add(IslandMesh *mesh, Biome biome);

/* buildings.c */
void house_add(IslandMesh *mesh, Biome biome);
void lantern_add(IslandMesh *mesh, vec3s foot);
