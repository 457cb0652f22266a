/* Each setting's trees and bushes. */
#include "base/maths.h"
#include "headwaters/draw/mesh.h"

static void add_shadow(IslandMesh *mesh, float radius, float height)
{
    mesh_fixture(mesh, FIXTURE_SHADOW, XYZ(0, 0, height), XYZ(radius, 0, 0));
}

/* The colours at the foot and at the top of a crown, while it is parched and once it is watered. */
typedef struct {
    uint32_t parched[2], watered[2];
} Foliage;

static const Foliage GREEN_LEAVES = {{0xc89030, 0xffe060}, {0x2c8558, 0x8fd05c}},
                     APPLE_BLOSSOM = {{0xd05830, 0xffa850}, {0xe8709a, 0xffd3dc}},
                     JUNGLE_LEAVES = {{0x307850, 0x98c458}, {0x087050, 0x58d058}},
                     FLAME_FLOWERS = {{0x488050, 0xb8c860}, {0xd83838, 0xff9050}},
                     AMBER_LEAVES = {{0xb86420, 0xf0b040}, {0xe07010, 0xffd840}},
                     RUSSET_LEAVES = {{0xa04420, 0xe88030}, {0xd04010, 0xff9828}},
                     CRIMSON_LEAVES = {{0x80242c, 0xd0503c}, {0xa01030, 0xf84838}},
                     PINK_BLOSSOM = {{0xb8789c, 0xf0c4d4}, {0xe85c98, 0xffd0e0}},
                     WHITE_BLOSSOM = {{0xc098b4, 0xf8e0e4}, {0xf0a0c4, 0xfff8fc}};

static Paint foliage_paint(const Foliage *foliage, float share)
{
    return paint_mix((Paint){hex_colour(foliage->parched[0]), hex_colour(foliage->watered[0])},
                     (Paint){hex_colour(foliage->parched[1]), hex_colour(foliage->watered[1])}, share);
}

static void add_broadleaf(IslandMesh *mesh, const Foliage *foliage)
{
    mesh_rod(mesh, XYZ(0, 0, 0), XYZ(0.02F, 0, 0.6F), (vec2s){{0.075F, 0.045F}},
             (const Paint[]){paint_of(DARK_WOOD), paint_of(WOOD)}, 5);
    mesh->finish = FINISH_LEAF;
    for (int i = 0; i < 10; i += mesh->is_distant ? 2 : 1) {
        const float z = 1 - (float)i / 6.3F, ring = sqrtf(1 - z * z), angle = 2.4F * (float)i;
        const float radius = mesh_random(mesh, 0.18F, 0.245F) * (mesh->is_distant ? 1.35F : 1),
                    share = 0.35F * z + 0.35F;
        const vec3s out = XYZ(0.27F * ring * cosf(angle), 0.27F * ring * sinf(angle), 0.27F * z);
        mesh_blob(mesh, glms_vec3_add(out, XYZ(0, 0, 0.76F)), (vec2s){{radius, 0.9F * radius}},
                  (const Paint[]){foliage_paint(foliage, 0.8F * share), foliage_paint(foliage, share + 0.3F)},
                  glms_vec3_scale(out, 2.2F));
    }
    add_shadow(mesh, 0.42F, 1.15F);
}

/* Crooked boughs, each with a flat cloud of its own. */
static void add_spreading_tree(IslandMesh *mesh, const Foliage *foliage)
{
    enum { BOUGHS = 4, PUFFS = 3 };
    const vec3s fork = XYZ(0.06F, 0, 0.36F);
    const Paint bark[2] = {paint_of(DARK_WOOD), paint_of(DARK_WOOD)};
    mesh_rod(mesh, GLMS_VEC3_ZERO, fork, (vec2s){{0.075F, 0.05F}}, bark, 5);
    for (int bough = 0; bough < BOUGHS; bough++) {
        const float reach = bough ? 0.33F : 0.04F, angle = 2.1F * (float)bough;
        const vec3s tip = XYZ(reach * cosf(angle), reach * sinf(angle),
                              1.02F - (bough ? mesh_random(mesh, 0.2F, 0.38F) : 0));
        mesh->finish = FINISH_PLAIN;
        mesh_rod(mesh, fork, tip, (vec2s){{0.045F, 0.02F}}, bark, 4);
        mesh->finish = FINISH_LEAF;
        for (int puff = 0; puff < PUFFS; puff++) {
            const float turn = angle + 2.6F * (float)puff, radius = mesh_random(mesh, 0.17F, 0.22F);
            const vec3s out = puff ? XYZ(0.14F * cosf(turn), 0.14F * sinf(turn), 0) : XYZ(0, 0, 0.08F);
            mesh_blob(
                mesh, glms_vec3_add(tip, out), (vec2s){{radius, 0.7F * radius}},
                (const Paint[]){foliage_paint(foliage, 0), foliage_paint(foliage, tip.z + out.z - 0.05F)},
                glms_vec3_scale(out, 3));
        }
    }
    add_shadow(mesh, 0.45F, 1);
}

static void add_cypresses(IslandMesh *mesh)
{
    enum { RINGS = 7, SIDES = 8 };
    const Paint dark = {hex_colour(0x346450), hex_colour(0x1f6b58)},
                light = {hex_colour(0x88a858), hex_colour(0x5fae62)};
    for (int tree = 0; tree < 2; tree++) {
        const vec3s foot = tree ? XYZ(0.22F, -0.2F, 0) : XYZ(-0.14F, 0.1F, 0);
        const float size = tree ? 0.7F : 0.95F;
        mesh->finish = FINISH_PLAIN;
        mesh_stick(mesh, foot, XYZ(foot.x, foot.y, 0.2F), 0.035F, paint_of(DARK_WOOD));
        mesh->finish = FINISH_LEAF;
        const uint32_t first = (uint32_t)mesh->vertex_count;
        for (int ring = 0; ring < RINGS; ring++) {
            const float along = (float)ring / (RINGS - 1), share = powf(along, 1.4F);
            const float radius = 0.2F * size * sinf(GLM_PIf * powf(share, 0.62F));
            for (int side = 0; side <= SIDES; side++) {
                const float angle = 2 * GLM_PIf * (float)(side % SIDES) / SIDES, east = cosf(angle),
                            south = sinf(angle);
                mesh_vertex(
                    mesh, XYZ(foot.x + radius * east, foot.y + radius * south, 0.1F + 1.25F * size * share),
                    glms_vec3_normalize(XYZ(east, south, share - 0.25F)), paint_mix(dark, light, share));
            }
        }
        mesh_grid(mesh, first, RINGS, SIDES + 1);
        mesh_fixture(mesh, FIXTURE_SHADOW, XYZ(foot.x, foot.y, 1.15F * size), XYZ(0.19F, 0, 0));
    }
}

static void add_snowy_conifer(IslandMesh *mesh)
{
    const float height = mesh_random(mesh, 1, 1.35F);
    mesh_stick(mesh, XYZ(0, 0, 0), XYZ(0, 0, 0.3F), 0.045F, paint_of(DARK_WOOD));
    mesh->finish = FINISH_LEAF;
    for (int tier = 0; tier < 4; tier++) {
        const float z = 0.16F + (float)tier * height * 0.2F, radius = 0.36F - (float)tier * 0.072F;
        mesh_rod(mesh, XYZ(0, 0, z), XYZ(0, 0, z + height * 0.36F), (vec2s){{radius, 0}},
                 (const Paint[]){paint_hue(mesh, HUE_LEAF_DARK), paint_hue(mesh, HUE_LEAF_LIGHT)}, 9);
        mesh_rod(mesh, XYZ(0, 0, z + height * 0.11F), XYZ(0, 0, z + height * 0.37F),
                 (vec2s){{radius * 0.735F, 0}},
                 (const Paint[]){paint_hue(mesh, HUE_DRY_MIDDLE), paint_hue(mesh, HUE_DRY_HIGH)}, 9);
    }
    add_shadow(mesh, 0.28F, 0.8F * height);
}

void palm_add(IslandMesh *mesh)
{
    enum { JOINTS = 6, FRONDS = 9, FROND_POINTS = 6 };
    const float lean = mesh_random(mesh, 0.1F, 0.3F);
    vec3s crown = GLMS_VEC3_ZERO;
    for (int joint = 1; joint <= JOINTS; joint++) {
        const float share = (float)joint / JOINTS;
        const vec3s next = XYZ(lean * share * share, 0, 1.08F * share);
        mesh_rod(mesh, crown, next, (vec2s){{0.04F, 0.055F}},
                 (const Paint[]){paint_of(WOOD), paint_of(PALE_WOOD)}, 5);
        crown = next;
    }
    mesh->finish = FINISH_LEAF;
    mesh->two_sided = true;
    const Paint dark = leaf_paint(mesh, 0x588050, HUE_LEAF_DARK),
                light = leaf_paint(mesh, 0xc0c464, HUE_LEAF_LIGHT);
    for (int frond = 0; frond < FRONDS; frond++) {
        const float angle = 2.4F * (float)frond, length = mesh_random(mesh, 0.5F, 0.62F),
                    lift = frond < 5 ? 0.35F : 0.7F;
        const vec3s out = XYZ(cosf(angle), sinf(angle), 0), aside = XYZ(-out.y, out.x, 0);
        const uint32_t first = (uint32_t)mesh->vertex_count;
        for (int i = 0; i < FROND_POINTS * 3; i++) {
            const int point = i / 3;
            const float along = (float)point / (FROND_POINTS - 1), side = (float)(i % 3 - 1);
            const float width = 0.11F * sinf(GLM_PIf * (0.1F + 0.9F * along));
            vec3s place =
                glms_vec3_muladds(out, along * length, glms_vec3_muladds(aside, side * width, crown));
            place.z += lift * along - 0.62F * along * along - fabsf(side) * width / 2;
            mesh_vertex(mesh, place,
                        glms_vec3_normalize(glms_vec3_muladds(
                            aside, 0.6F * side, glms_vec3_muladds(out, along - 0.3F, XYZ(0, 0, 1)))),
                        paint_mix(dark, light, 0.6F * along + (frond < 5 ? 0 : 0.4F)));
        }
        mesh_grid(mesh, first, FROND_POINTS, 3);
    }
    mesh_fixture(mesh, FIXTURE_SHADOW, XYZ(lean, 0, 0.8F), XYZ(0.24F, 0, 0));
}

static void add_cactus(IslandMesh *mesh)
{
    const Paint paints[2] = {leaf_paint(mesh, 0x4c7c5c, HUE_LEAF_DARK),
                             leaf_paint(mesh, 0x9cb878, HUE_LEAF_LIGHT)};
    mesh->finish = FINISH_LEAF;
    mesh_blob(mesh, XYZ(0, 0, 0.36F), (vec2s){{0.11F, 0.46F}}, paints, GLMS_VEC3_ZERO);
    for (int arm = -1; arm <= 1; arm += 2) {
        const vec3s elbow = XYZ(0.2F * (float)arm, 0, 0.34F + 0.07F * (float)arm);
        mesh_rod(mesh, XYZ(0, 0, elbow.z - 0.04F), elbow, (vec2s){{0.05F, 0.05F}}, paints, 5);
        mesh_blob(mesh, XYZ(elbow.x, 0, elbow.z + 0.1F), (vec2s){{0.065F, 0.18F}}, paints, GLMS_VEC3_ZERO);
    }
    add_shadow(mesh, 0.16F, 0.7F);
}

void tree_add(IslandMesh *mesh, Biome biome)
{
    const float kind = mesh_random(mesh, 0, 1);
    switch (biome) {
    case BIOME_HIGHLAND:
        add_snowy_conifer(mesh);
        break;
    case BIOME_DESERT:
        (kind < 0.45F ? add_cactus : palm_add)(mesh);
        break;
    case BIOME_TROPICS:
        if (kind < 0.55F)
            palm_add(mesh);
        else
            add_spreading_tree(mesh, kind < 0.85F ? &JUNGLE_LEAVES : &FLAME_FLOWERS);
        break;
    case BIOME_AUTUMN:
        add_broadleaf(mesh, kind < 0.4F ? &AMBER_LEAVES : kind < 0.65F ? &RUSSET_LEAVES : &CRIMSON_LEAVES);
        break;
    case BIOME_BLOSSOM:
        add_spreading_tree(mesh, kind < 0.65F ? &PINK_BLOSSOM : &WHITE_BLOSSOM);
        break;
    default:
        if (kind < 0.35F)
            add_cypresses(mesh);
        else
            add_broadleaf(mesh, kind < 0.8F ? &GREEN_LEAVES : &APPLE_BLOSSOM);
    }
}

void bushes_add(IslandMesh *mesh, Biome biome)
{
    const bool stands_out = mesh_random(mesh, 0, 1) < 0.4F;
    const Foliage *const kinds[BIOME_COUNT][2] = {[BIOME_MEADOW] = {&GREEN_LEAVES, &GREEN_LEAVES},
                                                  [BIOME_DESERT] = {&GREEN_LEAVES, &GREEN_LEAVES},
                                                  [BIOME_HIGHLAND] = {&JUNGLE_LEAVES, &JUNGLE_LEAVES},
                                                  [BIOME_TROPICS] = {&JUNGLE_LEAVES, &FLAME_FLOWERS},
                                                  [BIOME_AUTUMN] = {&AMBER_LEAVES, &CRIMSON_LEAVES},
                                                  [BIOME_BLOSSOM] = {&GREEN_LEAVES, &PINK_BLOSSOM}};
    const Paint paints[2] = {foliage_paint(kinds[biome][stands_out], 0),
                             foliage_paint(kinds[biome][stands_out], 1)};
    mesh->finish = FINISH_LEAF;
    mesh->holds_snow = true;
    for (int i = 0; i < 3; i++) {
        const float radius = 0.18F - 0.035F * (float)i;
        mesh_blob(mesh, XYZ(i == 1 ? 0.02F : -0.22F, i == 2 ? 0.02F : -0.22F, 0.6F * radius),
                  (vec2s){{radius, 0.9F * radius}}, paints, GLMS_VEC3_ZERO);
    }
}
