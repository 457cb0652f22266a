/* What stands on the island besides its pieces: rocks, trees, bushes, lanterns, a jetty, grass and flowers.
 * Each cell's hash chooses, so the same board always looks the same. */
#include "base/maths.h"
#include "headwaters/draw/live.h"
#include "headwaters/draw/mesh.h"

/* A wider board would look bare without trees on its fields too. */
enum { WOODED_COLUMNS = 20 + 2 * ISLAND_MARGIN };

static Paint leaf_paint(const IslandMesh *mesh, uint32_t parched, Hue watered)
{
    return (Paint){hex_colour(parched), mesh->setting->hues[watered]};
}

static void add_shadow(IslandMesh *mesh, float radius, float height)
{
    mesh_fixture(mesh, FIXTURE_SHADOW, XYZ(0, 0, height), XYZ(radius, 0, 0));
}

/* In autumn colours while it is parched. Some blossom once they are watered. */
static void add_broadleaf(IslandMesh *mesh)
{
    const float kind = mesh_random(mesh, 0, 1);
    Paint dark = leaf_paint(mesh, kind < 0.4F ? 0xc8502c : 0xc8842c, HUE_LEAF_DARK),
          light = leaf_paint(mesh, kind < 0.4F ? 0xff9c58 : 0xffd468, HUE_LEAF_LIGHT);
    if (kind < 0.3F) {
        dark.green = hex_colour(0xe8709a);
        light.green = hex_colour(0xffd3dc);
    }
    mesh_rod(mesh, XYZ(0, 0, 0), XYZ(0.02F, 0, 0.6F), (vec2s){{0.075F, 0.045F}},
             (const Paint[]){paint_of(DARK_WOOD), paint_of(WOOD)}, 5);
    mesh->finish = FINISH_LEAF;
    for (int i = 0; i < 10; i++) {
        const float z = 1 - (float)i / 6.3F, ring = sqrtf(1 - z * z), angle = 2.4F * (float)i;
        const float radius = mesh_random(mesh, 0.18F, 0.245F), share = 0.35F * z + 0.35F;
        const vec3s out = XYZ(0.27F * ring * cosf(angle), 0.27F * ring * sinf(angle), 0.27F * z);
        mesh_blob(mesh, glms_vec3_add(out, XYZ(0, 0, 0.76F)), (vec2s){{radius, 0.9F * radius}},
                  (const Paint[]){paint_mix(dark, light, 0.8F * share), paint_mix(dark, light, share + 0.3F)},
                  glms_vec3_scale(out, 2.2F));
    }
    add_shadow(mesh, 0.42F, 1.15F);
}

static void add_cypresses(IslandMesh *mesh)
{
    enum { RINGS = 7, SIDES = 8 };
    const Paint dark = {hex_colour(0x5c6c48), hex_colour(0x1f6b58)},
                light = {hex_colour(0xa8ac60), hex_colour(0x5fae62)};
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

static void add_palm(IslandMesh *mesh)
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

static void add_tree(IslandMesh *mesh, Biome biome)
{
    const bool is_other_kind = mesh_random(mesh, 0, 1) < 0.35F;
    if (biome == BIOME_HIGHLAND)
        add_snowy_conifer(mesh);
    else if (biome == BIOME_MEADOW)
        (is_other_kind ? add_cypresses : add_broadleaf)(mesh);
    else
        (is_other_kind && biome == BIOME_DESERT ? add_cactus : add_palm)(mesh);
}

static void add_bushes(IslandMesh *mesh)
{
    const Paint paints[2] = {leaf_paint(mesh, 0xa87446, HUE_LEAF_DARK),
                             leaf_paint(mesh, 0xd8ac66, HUE_LEAF_LIGHT)};
    mesh->finish = FINISH_LEAF;
    mesh->holds_snow = true;
    for (int i = 0; i < 3; i++) {
        const float radius = 0.18F - 0.035F * (float)i;
        mesh_blob(mesh, XYZ(i == 1 ? 0.02F : -0.22F, i == 2 ? 0.02F : -0.22F, 0.6F * radius),
                  (vec2s){{radius, 0.9F * radius}}, paints, GLMS_VEC3_ZERO);
    }
}

/* One slab, whose top is at the cell's height. A crag has two, which are rougher. */
static void add_rock(IslandMesh *mesh, const Island *island, int x, int y)
{
    const Plot plot = island_plot(island, x, y);
    const bool is_crag = plot.kind == PLOT_CRAG;
    const float top = level_z(plot.level),
                foot = level_z(min_int(plot.level - 1, island_lowest_around(island, x, y))) - 0.03F;
    const float tone = 0.9F + 0.2F * (float)plot.level / (float)(island->highest + 1);
    if (!is_crag) {
        mesh_place(mesh, XYZ((float)x + 0.5F, (float)y + 0.5F, 0), 0, 1);
        mesh_stone(mesh, XYZ(0, 0, foot), XYZ(0.535F, 0.535F, top - foot), 0.045F,
                   paint_scaled(paint_hue(mesh, HUE_ROCK), tone + mesh_random(mesh, 0.02F, 0.08F)));
        /* A flake on top, too thin to be counted as a block. */
        mesh_place(mesh, mesh->origin, mesh_random(mesh, 0, 6), 1);
        mesh_stone(mesh, XYZ(0.17F, 0, top - 0.05F), XYZ(0.2F, mesh_random(mesh, 0.16F, 0.3F), 0.085F), 0.03F,
                   paint_scaled(paint_hue(mesh, HUE_ROCK), tone + 0.1F));
    }
    for (int slab = 0; slab < 2 && is_crag; slab++) {
        mesh_place(mesh, XYZ((float)x + 0.5F, (float)y + 0.5F, 0),
                   ((x + y) & 1 ? GLM_PI_2f : 0) + mesh_random(mesh, -0.2F, 0.2F), 1);
        mesh->holds_snow = true;
        const float rise = mesh_random(mesh, -0.25F, 0.05F);
        mesh_stone(mesh, XYZ(0, slab ? 0.31F : -0.18F, foot),
                   XYZ(slab ? 0.49F : 0.53F, slab ? 0.22F : 0.36F, top - foot + rise), 0.07F,
                   paint_scaled(paint_hue(mesh, HUE_ROCK), tone + mesh_random(mesh, -0.04F, 0.04F)));
    }
}

static void add_skerry(IslandMesh *mesh, const Island *island, int x, int y)
{
    int land = 0;
    for (int i = 0; i < 9; i++) {
        const Plot plot = island_plot(island, x + i % 3 - 1, y + i / 3 - 1);
        land += plot.kind == PLOT_BED || plot.kind == PLOT_FRESH ? -9 : plot.level > 1;
    }
    if (mesh_random(mesh, 0, 1) > (land > 0 ? 0.2F : 0))
        return;
    const float radius = mesh_random(mesh, 0.12F, 0.26F), east = mesh_random(mesh, 0.3F, 0.7F);
    mesh_place(mesh, XYZ((float)x + east, (float)y + mesh_random(mesh, 0.3F, 0.7F), 0), 3 * east, 1);
    mesh->is_offshore = mesh->holds_snow = true;
    mesh_stone(mesh, XYZ(0, 0, -0.02F), XYZ(radius, radius, radius * mesh_random(mesh, 0.9F, 1.7F)),
               0.4F * radius, paint_hue(mesh, HUE_ROCK));
    mesh_fixture(mesh, FIXTURE_SKERRY, GLMS_VEC3_ZERO, XYZ(radius, 0, 0));
}

static void add_rowing_boat(IslandMesh *mesh, vec3s place)
{
    enum { RIBS = 9, STRAKES = 7 };
    static const float across[STRAKES] = {-0.7F, -1, -0.8F, 0, 0.8F, 1, 0.7F};
    static const uint32_t colours[STRAKES] = {0xe2573f, PLASTER, PLASTER, WOOD, PLASTER, PLASTER, 0xe2573f};
    mesh_place(mesh, place, 0.25F, 1);
    mesh->two_sided = mesh->is_offshore = true;
    const uint32_t first = (uint32_t)mesh->vertex_count;
    for (int rib = 0; rib < RIBS; rib++) {
        const float along = (float)rib / 4 - 1, bow = along * along,
                    width = 0.2F * (1 - bow * bow) * (1 - 0.2F * bow);
        for (int i = 0; i < STRAKES; i++) {
            const bool is_keel = i == 0 || i == STRAKES - 1;
            mesh_vertex(mesh,
                        XYZ(0.48F * along, across[i] * width,
                            is_keel  ? -0.02F
                            : i == 3 ? 0.04F
                                     : 0.14F + 0.06F * bow),
                        is_keel ? glms_vec3_normalize(XYZ(0, across[i], 0.3F)) : XYZ(0, 0, 1),
                        paint_of(colours[i]));
        }
    }
    mesh_grid(mesh, first, RIBS, STRAKES);
    mesh_box(mesh, XYZ(0.1F, 0, 0.1F), XYZ(0.09F, 0.32F, 0.02F), paint_of(PALE_WOOD));
}

static void add_jetty(IslandMesh *mesh)
{
    mesh->is_offshore = true;
    for (int plank = 0; plank < 8; plank++)
        mesh_box(mesh, XYZ(0, 0.35F + 0.15F * (float)plank, 0.04F), XYZ(0.46F, 0.13F, 0.035F),
                 paint_of(plank % 2 ? PALE_WOOD : 0xb98250));
    for (int post = 0; post < 4; post++) {
        const float x = post % 2 ? 0.23F : -0.23F, y = post < 2 ? 0.85F : 1.4F;
        mesh_stick(mesh, XYZ(x, y, -0.2F), XYZ(x, y, 0.17F), 0.035F, paint_of(WOOD));
    }
    add_rowing_boat(mesh, XYZ(mesh->origin.x + 0.8F, mesh->origin.y + 1.5F, 0));
}

/* On a small board, only the far shore has trees: there they hide nothing. */
static bool is_far_shore(const Island *island, int x, int y)
{
    const Plot own = island_plot(island, x, y);
    bool on_shore = false;
    for (int way = 0; way < 4; way++) {
        const Plot beside = island_plot(island, x + (way == 0) - (way == 2), y + (way == 1) - (way == 3));
        const bool is_outside = beside.kind == PLOT_SEA || beside.kind >= PLOT_WILD;
        if ((beside.piece && way >= 2) || (!is_outside && beside.level > own.level + 2))
            return false;
        on_shore |= is_outside && way >= 2;
    }
    return on_shore && island_plot(island, x - 1, y - 2).kind % PLOT_WILD == PLOT_SEA;
}

static void begin_cell(IslandMesh *mesh, const Island *island, int x, int y, uint64_t salt)
{
    mesh->random = (Random){hash_cell(x + island->columns, y + island->highest) + salt};
    mesh_place(mesh, XYZ((float)x + 0.5F, (float)y + 0.5F, level_z(island_plot(island, x, y).level)), 0, 1);
}

static void add_vegetation(IslandMesh *mesh, const Island *island, int x, int y, bool is_wild)
{
    const float chance = mesh_random(mesh, 0, 1), angle = mesh_random(mesh, 0, 6);
    if (island_has_hut(island, x, y)) {
        mesh_place(mesh, mesh->origin, angle > 4 ? GLM_PI_2f : 0, 1.05F);
        cottage_add(mesh, XYZ(0.7F, 0.6F, 0.5F),
                    island->has_cottages || angle < 3 ? paint_of(0x3f86a8) : paint_hue(mesh, HUE_ROOF));
    } else if (is_wild ? chance < 0.7F && !island_has_hut(island, x, y - 1) &&
                             !island_has_hut(island, x - 1, y - 1)
                       : chance < 0.7F && is_far_shore(island, x, y)) {
        mesh_place(mesh, mesh->origin, angle, mesh_random(mesh, 0.95F, 1.2F));
        add_tree(mesh, island->biome);
    } else if (chance < 0.045F && island->columns > WOODED_COLUMNS) {
        mesh_place(mesh, mesh->origin, angle, 0.85F);
        add_tree(mesh, island->biome);
    } else if (is_wild || chance > 0.955F) {
        add_bushes(mesh);
    } else if (island->biome == BIOME_HIGHLAND && chance > 0.905F) {
        lantern_add(mesh, XYZ(-0.3F, -0.3F, 0));
    }
}

/* Only where it hides no more than a cliff. */
static void add_beach_palm(IslandMesh *mesh, const Island *island, int x, int y)
{
    enum { PALM_BLOCKS = 5 };
    bool has_room = island->biome == BIOME_TROPICS || island->biome == BIOME_DESERT;
    for (int i = 1; i < 6; i++) {
        const Plot behind = island_plot(island, x - i % 2, y - i / 2);
        has_room &= behind.level <= 1 || (behind.level >= PALM_BLOCKS && !behind.piece);
    }
    if (!has_room || mesh_random(mesh, 0, 1) > 0.3F)
        return;
    mesh_place(mesh, mesh->origin, mesh_random(mesh, 0, 6), 1);
    add_palm(mesh);
}

void scenery_add(IslandMesh *mesh, const Island *island, int x, int y)
{
    const Plot plot = island_plot(island, x, y);
    if (plot_is_stone(plot)) {
        begin_cell(mesh, island, x, y, 2);
        add_rock(mesh, island, x, y);
    }
    begin_cell(mesh, island, x, y, 0);
    if (plot.piece)
        piece_looks[plot.piece - 1].build(mesh, (Ink)plot.ink);
    else if (plot.kind == PLOT_SEA)
        add_skerry(mesh, island, x, y);
    else if (plot.kind == PLOT_SOIL || plot.kind == PLOT_WILD)
        add_vegetation(mesh, island, x, y, plot.kind == PLOT_WILD);
    else if (island->has_jetty && cell_equal(island->jetty, (Cell){x, y}))
        add_jetty(mesh);
    else if (plot.kind == PLOT_BEACH)
        add_beach_palm(mesh, island, x, y);
}

static void add_tuft(IslandMesh *mesh, float x, float y)
{
    const Paint root = leaf_paint(mesh, 0xb98848, HUE_GREEN_LOW),
                tip = leaf_paint(mesh, 0xf6e0a8, HUE_GREEN_HIGH);
    mesh->finish = FINISH_LEAF;
    mesh->two_sided = true;
    for (int blade = 0; blade < 4; blade++) {
        const float angle = mesh_random(mesh, 0, 6.28F), east = cosf(angle), south = sinf(angle);
        const uint32_t first =
            mesh_vertex(mesh, XYZ(x - 0.02F * south, y + 0.02F * east, 0), XYZ(0, 0, 1), root);
        mesh_vertex(mesh, XYZ(x + 0.02F * south, y - 0.02F * east, 0), XYZ(0, 0, 1), root);
        mesh_vertex(mesh, XYZ(x + 0.06F * east, y + 0.06F * south, mesh_random(mesh, 0.09F, 0.15F)),
                    XYZ(0, 0, 1), tip);
        mesh_triangle(mesh, first, first + 1, first + 2);
    }
}

/* They pass for grit until they are watered. */
static void add_daisies(IslandMesh *mesh, vec2s middle)
{
    static const uint32_t colours[] = {0xffffff, 0xffe066, 0xffc0d8, 0xffffff};
    const Paint paint = {glms_vec3_scale(mesh->setting->hues[HUE_DRY_LOW], 0.9F),
                         hex_colour(colours[random_below(&mesh->random, 4)])};
    mesh->finish = FINISH_LEAF;
    mesh->two_sided = false;
    for (int i = 0; i < 5; i++) {
        const float x = middle.x + mesh_random(mesh, -0.17F, 0.17F),
                    y = middle.y + mesh_random(mesh, -0.17F, 0.17F);
        mesh_rod(mesh, XYZ(x, y, 0.015F), XYZ(x, y, 0.035F), (vec2s){{0.032F, 0}},
                 (const Paint[]){paint, paint}, 5);
    }
}

void scenery_add_details(IslandMesh *mesh, const Island *island, int x, int y)
{
    const Plot plot = island_plot(island, x, y);
    if (plot.piece || (plot.kind != PLOT_SOIL && plot.kind != PLOT_WILD))
        return;
    begin_cell(mesh, island, x, y, 1);
    for (int i = 0; i < 3; i++) {
        const float east = mesh_random(mesh, -0.25F, 0.25F), south = mesh_random(mesh, -0.25F, 0.25F);
        if (mesh_random(mesh, 0, 1) > 0.4F)
            continue;
        if (i == 0)
            add_daisies(mesh, (vec2s){{east, south}});
        else if (mesh->setting->snow == 0)
            add_tuft(mesh, 1.4F * east, 1.4F * south);
    }
}
