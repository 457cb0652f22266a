/* Each setting's landmark, on the ridge behind the board. None is like a piece. */
#include "base/maths.h"
#include "headwaters/draw/mesh.h"

enum { GOLD = 0xffc840, SLATE = 0x4c5078, SANDSTONE = 0xf4c888 };

/* Four faces, from a square of one half-width up to a square of another. */
static void add_frustum(IslandMesh *mesh, vec2s heights, vec2s halves, Paint paint)
{
    for (int side = 0; side < 4; side++) {
        vec3s corners[4];
        for (int i = 0; i < 4; i++) {
            const float angle = GLM_PI_2f * ((float)(side + (i == 1 || i == 2)) + 0.5F),
                        reach = GLM_SQRT2f * halves.raw[i / 2];
            corners[i] = XYZ(reach * cosf(angle), reach * sinf(angle), heights.raw[i / 2]);
        }
        mesh_quad(mesh, corners, XYZ(0, 0, heights.x - 0.01F), paint);
    }
}

static void add_castle(IslandMesh *mesh)
{
    const vec3s foot = mesh->origin;
    for (int tower = 0; tower < 2; tower++) {
        const float aside = tower ? 0.26F : -0.1F;
        mesh_place(mesh, XYZ(foot.x + aside, foot.y + aside / 2, foot.z), 0, tower ? 0.56F : 0.82F);
        mesh_drum(mesh, 0, 1.15F, (vec2s){{0.33F, 0.28F}}, paint_of(PLASTER));
        mesh_drum(mesh, 1.1F, 1.3F, (vec2s){{0.3F, 0.35F}}, paint_of(0xe8e0e0));
        mesh_drum(mesh, 1.3F, 1.95F, (vec2s){{0.39F, 0}}, paint_of(0x6870b0));
        mesh_box(mesh, XYZ(0, 0, 0.75F), XYZ(0.6F, 0.08F, 0.2F), paint_of(SLATE));
        mesh_box(mesh, XYZ(0, 0, 0.75F), XYZ(0.08F, 0.6F, 0.2F), paint_of(SLATE));
        mesh_stick(mesh, XYZ(0, 0, 1.9F), XYZ(0, 0, 2.15F), 0.015F, paint_of(DARK_WOOD));
        mesh_box(mesh, XYZ(0.11F, 0, 2.02F), XYZ(0.22F, 0.02F, 0.12F), paint_of(CORAL));
    }
}

static void add_obelisk(IslandMesh *mesh)
{
    for (int step = 0; step < 3; step++) {
        const float side = 0.92F - 0.2F * (float)step;
        mesh_box(mesh, XYZ(0, 0, 0.13F * (float)step), XYZ(side, side, 0.13F), paint_of(SANDSTONE));
    }
    add_frustum(mesh, (vec2s){{0.39F, 1.8F}}, (vec2s){{0.19F, 0.12F}}, paint_of(0xfce0b0));
    mesh_box(mesh, XYZ(0, 0, 0.6F), XYZ(0.38F, 0.38F, 0.08F), paint_of(0x2898a8));
    mesh->finish = FINISH_BRIGHT;
    add_frustum(mesh, (vec2s){{1.8F, 2.05F}}, (vec2s){{0.125F, 0}}, paint_of(GOLD));
}

static void add_lighthouse(IslandMesh *mesh)
{
    for (int band = 0; band < 5; band++) {
        const float z = 0.29F * (float)band, radius = 0.34F - 0.026F * (float)band;
        mesh_drum(mesh, z, z + 0.29F, (vec2s){{radius, radius - 0.026F}},
                  paint_of(band % 2 ? 0xe04848 : 0xffffff));
    }
    mesh_drum(mesh, 1.45F, 1.52F, (vec2s){{0.32F, 0.1F}}, paint_of(SLATE));
    mesh_drum(mesh, 1.78F, 2.05F, (vec2s){{0.26F, 0}}, paint_of(0xe04848));
    mesh->finish = FINISH_LAMP;
    mesh_drum(mesh, 1.5F, 1.8F, (vec2s){{0.17F, 0.17F}}, paint_of(0xffe8a0));
    mesh_fixture(mesh, FIXTURE_LAMP, XYZ(0, 0, 1.62F), XYZ(1.1F, 0, 0));
    mesh_fixture(mesh, FIXTURE_LAMP, XYZ(0, 0, 0.5F), GLMS_VEC3_ZERO);
}

static void add_stupa(IslandMesh *mesh)
{
    static const vec2s outline[] = {{{0.48F, 0}},     {{0.46F, 0.22F}}, {{0.38F, 0.24F}}, {{0.37F, 0.42F}},
                                    {{0.36F, 0.5F}},  {{0.3F, 0.8F}},   {{0.22F, 0.98F}}, {{0.11F, 1.08F}},
                                    {{0.15F, 1.18F}}, {{0.07F, 1.4F}},  {{0, 2.1F}}};
    mesh->finish = FINISH_BRIGHT;
    for (size_t i = 1; i < sizeof outline / sizeof *outline; i++)
        mesh_drum(mesh, outline[i - 1].y, outline[i].y, (vec2s){{outline[i - 1].x, outline[i].x}},
                  paint_of(i < 4   ? PLASTER
                           : i % 4 ? GOLD
                                   : 0xe09820));
}

static void add_windmill(IslandMesh *mesh)
{
    mesh_drum(mesh, 0, 0.3F, (vec2s){{0.46F, 0.43F}}, paint_hue(mesh, HUE_ROCK));
    mesh_drum(mesh, 0, 1.25F, (vec2s){{0.44F, 0.26F}}, paint_of(PLASTER));
    mesh_drum(mesh, 1.22F, 1.62F, (vec2s){{0.34F, 0}}, paint_of(0xa03828));
    mesh_box(mesh, XYZ(0, 0, 0.45F), XYZ(0.77F, 0.12F, 0.18F), paint_of(SLATE));
    mesh_box(mesh, XYZ(0, 0, 0.45F), XYZ(0.12F, 0.77F, 0.18F), paint_of(SLATE));
    mesh_fixture(mesh, FIXTURE_SAILS, XYZ(0, 0, 1.12F), XYZ(1.35F, 0, 0));
}

static void add_pagoda(IslandMesh *mesh)
{
    for (int storey = 0; storey < 4; storey++) {
        const float z = 0.42F * (float)storey, half = 0.3F - 0.04F * (float)storey;
        mesh_box(mesh, XYZ(0, 0, z), XYZ(2 * half, 2 * half, 0.34F), paint_of(0xe04838));
        mesh_box(mesh, XYZ(0, 0, z + 0.06F), XYZ(2.04F * half, half, 0.2F), paint_of(PLASTER));
        mesh_box(mesh, XYZ(0, 0, z + 0.06F), XYZ(half, 2.04F * half, 0.2F), paint_of(PLASTER));
        add_frustum(mesh, (vec2s){{z + 0.33F, z + 0.36F}}, (vec2s){{half + 0.17F, half + 0.04F}},
                    paint_of(0x6870a0));
        add_frustum(mesh, (vec2s){{z + 0.36F, z + 0.56F}}, (vec2s){{half + 0.04F, 0}}, paint_of(SLATE));
    }
    mesh_drum(mesh, 1.75F, 2.2F, (vec2s){{0.04F, 0}}, paint_of(GOLD));
}

void landmark_add(IslandMesh *mesh, Biome biome)
{
    static void (*const landmarks[BIOME_COUNT])(IslandMesh *) = {
        [BIOME_MEADOW] = add_castle, [BIOME_DESERT] = add_obelisk,  [BIOME_HIGHLAND] = add_lighthouse,
        [BIOME_TROPICS] = add_stupa, [BIOME_AUTUMN] = add_windmill, [BIOME_BLOSSOM] = add_pagoda};
    mesh_place(mesh, mesh->origin, 0, 0.88F);
    mesh_fixture(mesh, FIXTURE_SHADOW, XYZ(0, 0, 1.5F), XYZ(0.35F, 0, 0));
    landmarks[biome](mesh);
}
